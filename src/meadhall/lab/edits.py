"""What differs between two variants of a game, and whose score would show it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from meadhall.kernel.game import Game
from meadhall.kernel.observer import Holding, Observer, Role
from meadhall.kernel.phrases import listed
from meadhall.kernel.rule_options import PerSeat
from meadhall.lab.run.seating import observer_of
from meadhall.packs.capabilities import Sheets
from meadhall.packs.sheets.layout import TABLE_ONLY
from meadhall.workshop.diff import Change, changes

# The last words of the headings and settings that have no effect on play.
_WORDING = ("name", "note", "text", "art", "stand-in", "id")
_PACK_NAME = "Name (Pack)"
_LONGEST_VALUE = 60


class Edit(NamedTuple):
    """One difference between two variants of a game, and who holds the thing that changed."""

    subject: str
    # Such as "Attack from 7 to 9".
    detail: str
    # None if it is not any one side's.
    holding: Holding | None
    is_wording: bool = False
    # Its holding in the old pack, if it had another id there.
    earlier: Holding | None = None
    # The id of the card or deck that it is in, if that is still in the pack.
    key: str = ""

    def is_played(self) -> bool:
        return self.holding is None or self.holding.is_played

    def describe(self, with_detail: bool) -> str:
        remark = self.holding.remark if self.holding else ""
        detail = f": {self.detail}" if with_detail else ""
        return f"{self.subject}{detail}. {remark}".strip()


def edits_between(old: Game[Any], new: Game[Any]) -> list[Edit]:
    """List the differences in options and packs. Those that only change wording come last."""
    edits = [*_of_options(old, new), *_of_packs(old, new)]
    return sorted(edits, key=lambda edit: edit.is_wording)


def own_changes(earlier: Game[Any], game: Game[Any]) -> list[Edit]:
    """List what a designer has changed in a game's pack and rules. The choice of decks is none.

    Nor is the pack's own name. The changes to one deck's list count as one.
    """
    chosen = {option.label for option in game.offered if isinstance(option, PerSeat)}
    edits: dict[str, Edit] = {}
    for edit in edits_between(earlier, game):
        if part := re.fullmatch(rf"{re.escape(edit.key)} / (.+) (\(.+\))", edit.subject):
            subject, detail = f"{edit.key} {part[2]}", f"{part[1]} {edit.detail}"
            detail = f"{edits[subject].detail}; {detail}" if subject in edits else detail
            edits[subject] = edit._replace(subject=subject, detail=detail)
        elif edit.subject not in {*chosen, _PACK_NAME}:
            edits[f"{edit.subject} {len(edits)}"] = edit
    return list(edits.values())


def earlier_roles(edits: Sequence[Edit]) -> dict[int | Role, Role]:
    """Map the role of each thing that has a new id to its role in the old pack."""
    return {
        now: was
        for edit in edits
        if edit.holding and edit.earlier
        for now, was in zip(edit.holding.holders, edit.earlier.holders, strict=False)
        if isinstance(now, Role) and isinstance(was, Role)
    }


def options_to_show(old: Game[Any], new: Game[Any]) -> Mapping[str, Any]:
    """If nothing that changed is in play, the options that would bring some of it in."""
    edits = [edit for edit in edits_between(old, new) if not edit.is_wording]
    if any(edit.is_played() for edit in edits):
        return {}
    return next(filter(None, (edit.holding and edit.holding.options for edit in edits)), {})


def with_shared_options(games: Sequence[Game[Any]], options: Mapping[str, Any]) -> list[Game[Any]]:
    """Load each game again with these options. One that lacks a deck keeps its own in that seat."""
    return [
        game.load(game.pack, game.players, game.options | _within(game, games, options))
        for game in games
    ]


def _within(
    game: Game[Any], games: Sequence[Game[Any]], options: Mapping[str, Any]
) -> dict[str, Any]:
    settled = dict(options)
    for name, own in per_seat_choices(game).items():
        picks = options.get(name)
        if isinstance(picks, list) and len(picks) == len(game.options[name]):
            elsewhere = [pick for each in games for pick in per_seat_choices(each)[name]]
            lacking = [pick for pick in elsewhere if pick not in own]
            pairs = zip(picks, game.options[name], strict=True)
            settled[name] = [usual if pick in lacking else pick for pick, usual in pairs]
    return settled


def per_seat_choices(game: Game[Any]) -> dict[str, Mapping[str, str]]:
    """The choices of each option that is set for every seat, such as the decks."""
    return {option.name: option.choices for option in game.offered if isinstance(option, PerSeat)}


def _of_options(old: Game[Any], new: Game[Any]) -> Iterator[Edit]:
    for option in new.offered:
        was, now = old.options[option.name], new.options[option.name]
        if not isinstance(option, PerSeat):
            if was != now:
                yield Edit(f"The option {option.name}", _from_to(was, now), None)
            continue
        for seat, (one, other) in enumerate(zip(was, now, strict=True)):
            if one != other:
                yield Edit(option.label, f"{other} in place of {one}", Holding("", [seat]))


def _of_packs(old: Game[Any], new: Game[Any]) -> Iterator[Edit]:
    if old.fingerprint == new.fingerprint:
        return
    if not new.has(Sheets):
        yield Edit("The pack", "it differs", None)
        return
    found = list(changes(old, new))
    # A deck that is added or removed is one change, not one for each of its cards.
    whole = {each.id for each in found if each.sheet == "Decks" and each.change != "changed"}
    before, after = observer_of(old), observer_of(new)
    for change in found:
        owner, is_part, _ = change.id.partition(" / ")
        if is_part and owner in whole:
            continue
        subject = f"{change.name} ({change.sheet})"
        key = "" if change.change == "removed" and not is_part else owner
        if _is_wording(change):
            yield Edit(subject, _detail(change), None, is_wording=True, key=key)
        else:
            observer = before if change.change == "removed" else after
            is_renamed = change.earlier_id() != change.id
            earlier = before.holding(change.sheet, change.earlier_id()) if is_renamed else None
            holding = observer.holding(change.sheet, change.id)
            if TABLE_ONLY in change.values:
                holding = _of_marked(before, after, change)
            yield Edit(subject, _detail(change), holding, earlier=earlier, key=key)


def _of_marked(before: Observer[Any], after: Observer[Any], change: Change) -> Holding | None:
    """Who holds a card that is played in only one variant. In the other, nobody draws it."""
    was_played = not change.values[TABLE_ONLY][0]
    observer, key = (before, change.earlier_id()) if was_played else (after, change.id)
    holding = observer.holding(change.sheet, key)
    return holding and holding._replace(holders=[h for h in holding.holders if isinstance(h, int)])


def _is_wording(change: Change) -> bool:
    if change.sheet == "Pack":
        return change.id.split()[-1].lower() in _WORDING
    return bool(change.values) and all(
        name.split()[-1].lower() in _WORDING for name in change.values
    )


def _detail(change: Change) -> str:
    parts = [f"{heading} {_from_to(*pair)}" for heading, pair in change.values.items()]
    return listed(parts) if parts else change.change


def _from_to(was: object, now: object) -> str:
    return f"from {_shown(was)} to {_shown(now)}"


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "; ".join(str(value).splitlines())
    cut = text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"
    return f'"{cut}"' if " " in cut else cut or "nothing"
