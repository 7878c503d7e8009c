"""Compares variants of a game in paired games, with common random numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from meadhall.kernel.errors import InputError, unknown
from meadhall.kernel.observer import Role
from meadhall.kernel.phrases import capital, counted, listed
from meadhall.lab.edits import Edit, earlier_roles, edits_between
from meadhall.lab.report.card_texts import card_texts
from meadhall.lab.report.changes import change_reports
from meadhall.lab.report.findings import format_estimate
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import CsvRow, Samples, Study
from meadhall.lab.stats.estimates import Difference, Estimate, Proportion, ratio, standard_error
from meadhall.lab.stats.moments import SCALE, Moments, Tally
from meadhall.packs.capabilities import left_out_of_play

# The smallest difference in score that is worth suggesting more games for.
_WORTHWHILE = 0.01
_ENOUGH_TO_PLAN = 20
# Each role that is measured widens the others' intervals, through the Bonferroni correction.
_MOST_FOLLOWED = 6
_MOST_NAMED = 12

Result = dict[str, Any]


class Variant(NamedTuple):
    """One version of a game in a comparison, and the roles whose scores are measured in it."""

    name: str
    lineup: Lineup
    # Whose scores are compared. Every variant has as many, in the same order.
    followed: tuple[Role, ...]

    def scores(self) -> dict[str, Role]:
        return {f"score {n + 1}" if n else "score": role for n, role in enumerate(self.followed)}

    def measures(self) -> dict[str, tuple[str, str]]:
        """For each measure's name, the topic and item under which a game counts it."""
        first, *others = ((name, role[:2]) for name, role in self.scores().items())
        length = ("length", f"{self.lineup.observer().unit}s")
        return dict([first, ("length", length), ("draws", ("draws", "drawn")), *others])


@dataclass(frozen=True)
class Comparison(Study):
    """A study that plays each game in every variant, and estimates differences from the first."""

    variants: tuple[Variant, ...]
    # What differs and who holds it, in sentences; and whether any of it is in these games.
    changes: tuple[str, ...]
    is_played: bool
    # In a sweep: the number that is changed, and its value in each variant.
    number: str = ""
    values: tuple[int, ...] = ()
    edits: tuple[Edit, ...] = ()

    @classmethod
    def of(
        cls,
        lineups: Sequence[tuple[str, Lineup]],
        side: str | None = None,
        number: str = "",
        values: Sequence[int] = (),
    ) -> "Comparison":
        """Compare these lineups by the scores of whoever holds what changed.

        `side` names a deck, seat, bot or role to measure instead.
        """
        first = lineups[0][1]
        edits = edits_between(first.game, lineups[-1][1].game)
        holders = _holders(edits, first.game.seats)
        later, renamed = holders[:_MOST_FOLLOWED], earlier_roles(edits)
        earlier = [renamed.get(holder, holder) for holder in later]
        variants = tuple(
            Variant(name, lineup, _followed(lineup, side, earlier if lineup is first else later))
            for name, lineup in lineups
        )
        changes = [f"Changed: {edit.describe(not number)}" for edit in edits[:_MOST_NAMED]]
        if len(edits) > _MOST_NAMED:
            changes.append(f"And {counted(len(edits) - _MOST_NAMED, 'more change')}.")
        if side is None:
            changes += _following(edits, len(holders), first.sides()[0])
        of_play = [edit for edit in edits if not edit.is_wording]
        is_played = not of_play or any(edit.is_played() for edit in of_play)
        changes += _left_out(variants)
        return cls(variants, tuple(changes), is_played, number, tuple(values), tuple(edits))

    def describe(self) -> dict[str, Any]:
        variants = [
            {"name": each.name, "side": each.followed[0].item}
            | {"followed": [role.name for role in each.followed]}
            | each.lineup.describe()
            for each in self.variants
        ]
        sweep = {"number": self.number, "values": list(self.values)} if self.number else None
        shared = {part: variants[0][part] for part in ("game", "bots", "seed")}
        return shared | {"sweep": sweep, "variants": variants}

    def headings(self) -> list[str]:
        return [f"{each.name} {measure}" for each in self.variants for measure in each.measures()]

    def play(self, number: int) -> tuple[Samples, CsvRow]:
        rows: Samples = {}
        line: CsvRow = []
        for index, variant in enumerate(self.variants):
            items = variant.lineup.play(number).notes.items
            for measure, key in variant.measures().items():
                part, whole = items.get(key, (0, 0))
                own = round(part * SCALE), round(whole * SCALE)
                rows[measure, str(index)] = own + rows.get((measure, "0"), own)[:2]
                line.append(part / whole if whole else "")
        return rows, line

    def target_estimates(self, tally: Tally) -> list[Estimate]:
        changes = [
            self._change(tally, measure, index)
            for measure in self.variants[0].scores()
            for index in range(1, len(self.variants))
        ]
        return [change for change in changes if change]

    def report(self, tally: Tally) -> dict[str, Any]:
        results = [
            {"name": variant.name}
            | {measure: self._figures(tally, measure, index) for measure in variant.measures()}
            for index, variant in enumerate(self.variants)
        ]
        findings = [*self._findings(tally, results), *self.changes]
        return {"changes": self._change_reports(), "findings": findings, "results": results}

    def _change_reports(self) -> list[dict[str, Any]]:
        """Describe the changes. Each names the finding that says the same, if there is one."""
        has_cards = any(edit.key for edit in self.edits)
        texts = card_texts(self.variants[-1].lineup.game) if has_cards else {}
        swept = (
            {"detail": f"{self.number} is each of {listed([*map(str, sorted(self.values))])}"}
            if self.number
            else {}
        )
        return [
            report
            | {"results": [edit.holding.remark] if edit.holding and edit.holding.remark else []}
            | {"finding": f"Changed: {edit.describe(not self.number)}"}
            | swept
            for edit, report in zip(self.edits, change_reports(self.edits, texts, {}), strict=True)
        ]

    def running_scores(self, tally: Tally) -> Iterator[str]:
        """Describe the scores so far, with no test: repeated tests would pass by chance."""
        for measure in self.variants[0].scores():
            scores = [
                f"{variant.scores()[measure].name} has scored {figures['value']:.0%}"
                f" with {variant.name}"
                for index, variant in enumerate(self.variants)
                if (figures := self._figures(tally, measure, index))
            ]
            if scores:
                yield f"So far, {listed(scores)}."

    def _figures(self, tally: Tally, measure: str, index: int) -> dict[str, Any] | None:
        moments = tally.topics.get(measure, {}).get(str(index))
        if moments is None or not moments.sums[1]:
            return None
        own = Moments(rows=moments.rows, sums=moments.sums[:2], products=moments.products[:2])
        figures = ratio(Estimate if measure == "length" else Proportion, own, SCALE).as_json()
        change = self._change(tally, measure, index) if index else None
        if change is None:
            return figures | {"difference": None}
        scores = self.variants[0].scores()
        tests = (len(self.variants) - 1) * (len(scores) if measure in scores else 1)
        is_shown, needed = change.differs_from(0, tests), None
        if (
            not is_shown
            and measure in scores
            and self.is_played
            and moments.rows >= _ENOUGH_TO_PLAN
        ):
            needed = change.games_to_show(max(_WORTHWHILE, abs(change.value)))
        verdict = {"shown": is_shown, "games_needed": needed}
        return figures | {"difference": change.as_json() | verdict}

    def _change(self, tally: Tally, measure: str, index: int) -> Estimate | None:
        """The paired difference between a variant's ratio and the first's, by the delta method."""
        moments = tally.topics.get(measure, {}).get(str(index))
        if moments is None or not (moments.sums[1] and moments.sums[3]):
            return None
        part, whole, old_part, old_whole = moments.sums
        weights = [1 / whole, -part / whole**2, -1 / old_whole, old_part / old_whole**2]
        # A pseudo-count of one differing pair keeps a few games that agree from seeming certain.
        squares = moments.square(weights) + (SCALE / whole) ** 2
        difference = part / whole - old_part / old_whole
        kind = Estimate if measure == "length" else Difference
        # A card that is seldom held is known only from the games in which it was.
        games = min(moments.rows, min(whole, old_whole) // SCALE)
        error = standard_error(squares, games)
        return kind(difference, error, moments.rows, games)

    def _findings(self, tally: Tally, results: Sequence[Result]) -> Iterator[str]:
        if not self.is_played:
            yield "Nothing that changed is in play, so no number of these games can measure it."
            return
        first, old = self.variants[0], results[0]
        for variant, new in zip(self.variants[1:], results[1:], strict=True):
            for measure, role in variant.scores().items():
                if tally.games > tally.crashed():
                    yield _verdict(first.scores()[measure].name, role.name, measure, old, new)
            if new["length"] and new["length"]["difference"]["shown"]:
                change = format_estimate(new["length"]["difference"], "+.1f")
                yield f"With {new['name']}, games change by {change} {self.unit()}."

    def unit(self) -> str:
        return self.variants[0].measures()["length"][1]


def _holders(edits: Sequence[Edit], seats: int) -> list[int | Role]:
    """The seats and roles that hold what changed. A change that affects all adds the first seat."""
    holders: list[int | Role] = [
        holder for edit in edits if edit.holding for holder in edit.holding.holders
    ]
    if not holders or any(map(_is_common, edits)):
        holders.append(0)
    if seats == 2 and 0 in holders and 1 in holders:
        # In a duel, one side's score determines the other's.
        second = max(0, 1, key=holders.index)
        holders = [holder for holder in holders if holder != second]
    return list(dict.fromkeys(holders))


def _is_common(edit: Edit) -> bool:
    is_held = edit.holding is not None and bool(edit.holding.holders)
    return edit.is_played() and not is_held and not edit.is_wording


def _following(edits: Sequence[Edit], holders: int, first: str) -> Iterator[str]:
    if not edits:
        yield "Nothing differs between the two."
    elif all(edit.is_wording for edit in edits):
        yield "Only wording differs."
    elif holders == 1 and not any(edit.holding and edit.holding.holders for edit in edits):
        if any(map(_is_common, edits)):
            yield f"No one side holds what changed, so {first}'s score shows who gains by it."
    elif holders > _MOST_FOLLOWED:
        yield f"Of {holders} holders, {_MOST_FOLLOWED} are followed. Measure fewer changes at once."


def _followed(lineup: Lineup, side: str | None, holders: Sequence[int | Role]) -> tuple[Role, ...]:
    sides = lineup.sides()
    if side is None:
        return tuple(
            Role("sides", sides[each], sides[each]) if isinstance(each, int) else each
            for each in holders
        )
    roles: Mapping[str, Sequence[str]] = {
        "sides": sides,
        "seats": lineup.game.seat_names,
        "bots": lineup.bots,
        **lineup.observer().roles(),
    }
    known = {item.lower(): Role(topic, item, item) for topic in roles for item in roles[topic]}
    if side.lower() not in known:
        raise InputError(unknown("side", side, [role.item for role in known.values()]))
    return (known[side.lower()],)


def _verdict(earlier: str, later: str, measure: str, old: Result, new: Result) -> str:
    was, now = old[measure], new[measure]
    if not (was or now):
        return f"No score: {later} appears in none of these games."
    if not (was and now):
        name, there, absent = (later, new, old) if now else (earlier, old, new)
        return (
            f"{capital(name)} scores {format_estimate(was or now)} with {there['name']}, and"
            f" appears in no game with {absent['name']}."
        )
    change, whose = now["difference"], "" if earlier == later else f"{earlier}'s "
    facts = (
        f"{later} scores {now['value']:.1%} with {new['name']}, against {whose}{was['value']:.1%}"
        f" with {old['name']}: a difference of {format_estimate(change, '+.1%')}"
    )
    if change["shown"]:
        return f"{'Higher' if change['value'] > 0 else 'Lower'}: {facts}."
    size, needed = max(_WORTHWHILE, abs(change["value"])), change["games_needed"]
    advice = f" A true {size:.1%} would take about {needed:,} games to show." if needed else ""
    return f"Cannot tell: {facts}.{advice}"


def _left_out(variants: Sequence[Variant]) -> Iterator[str]:
    """Say what the games are played without, and in which variants unless that is all of them."""
    notes = [left_out_of_play(variant.lineup.game) for variant in variants]
    for note in dict.fromkeys(note for own in notes for note in own):
        names = [variant.name for variant, own in zip(variants, notes, strict=True) if note in own]
        yield note if len(names) == len(variants) else f"With {listed(names)}: {note}"
