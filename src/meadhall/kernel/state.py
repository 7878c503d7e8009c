"""A game in progress: plain data, and a stack of the steps still to come."""

import operator
from collections.abc import Mapping
from random import Random
from typing import Any, Final, SupportsIndex, final

from meadhall.kernel.actions import OptionInfo
from meadhall.kernel.chance import Chance
from meadhall.kernel.draft import EMPTY_DRAFT, Draft
from meadhall.kernel.errors import IllegalMove, InputError
from meadhall.kernel.events import Event
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.zones import EVERYONE, RevealCounter, viewer_bit
from meadhall.kernel.mypyc_hints import mypyc_attr
from meadhall.kernel.simultaneous import Concurrent, Sealed, Simultaneous
from meadhall.kernel.steps import Choice, Fate, Rule, Step


@final
class Journal(RevealCounter):
    """Collects a state's events, each with the position just after it, and counts reveals."""

    def __init__(self) -> None:
        super().__init__()
        self.events: Final[list[Event]] = []
        self.positions: Final[list[State]] = []
        # The viewers, as bits, whose views have changed though no event may tell them so.
        self.changed_for = 0


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """One position of a game, with its stack of pending steps.

    At any moment it is over, or waits for `chance`, or waits for the seats in `waiting`. A game
    subclasses it to add its own data.
    """

    def __init__(self, game: Game[Any], steps: list[Step[Any]]) -> None:
        self.game = game
        self.steps = steps
        self.waiting: tuple[int, ...] = ()
        self.chance: Chance | None = None
        # One for each seat while a simultaneous step is open, and otherwise none.
        self.drafts: tuple[Draft, ...] = ()
        self._phases_opened = 0
        self.over = False
        self.result: tuple[float, ...] | None = None
        self.ending = ""
        self.journal: Journal | None = None

    # Playing

    def options(self, seat: int) -> list[int]:
        """List the seat's legal options. The list is empty unless the seat is waiting."""
        choice = self.choice(seat)
        return [] if choice is None else choice.options(self)

    def apply(self, seat: int, option: SupportsIndex) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        picked = _whole(option)
        choice = self._accepting(seat, picked)
        if self.drafts:
            self._pick_simultaneously(seat, picked)
            return
        self.steps.pop()
        self.waiting = ()
        choice.answer(self, picked)
        self.advance()

    def play(self, seat: int, key: str) -> None:
        """Make the move that has this key, as `apply` does."""
        self.apply(seat, self.game.option(key))

    def resolve(self, outcome: SupportsIndex) -> None:
        """Answer the chance request, or raise `IllegalMove` and change nothing."""
        face = _whole(outcome)
        if self.chance is None:
            raise IllegalMove("The game is not waiting for chance.")
        self.chance.check(face)
        fate = self.steps.pop()
        assert isinstance(fate, Fate)
        self.chance = None
        fate.resolve(self, face)
        self.advance()

    def retract(self, seat: int, everything: bool = False) -> None:
        """Reopen a sealed order, or else drop its last pick. A match offers this as undo."""
        if not self.can_retract(seat):
            raise IllegalMove("You have no sealed order to take back.")
        if everything:
            self._redraft(seat, EMPTY_DRAFT)
        elif self.draft(seat).confirmed:
            self._redraft(seat, Draft(self.draft(seat).picks, False))
        else:
            self._redraft(seat, self._open_step().shortened(self, seat))

    def strike(self, seat: int, entry: str) -> None:
        """Remove one entry from the seat's draft, or raise `IllegalMove` and change nothing."""
        if not self.drafts or seat not in self.waiting:
            raise IllegalMove("You have no open order to change.")
        draft = self._open_step().without(self, seat, entry)
        if draft is None:
            raise IllegalMove("That is not in your order.")
        self._redraft(seat, draft)

    def resign(self, seat: int, how: str = "resigned") -> None:
        """End the game: this seat loses and the others win. The ending says `how`."""
        self._check_viewer(seat)
        if self.over:
            raise IllegalMove("The game is over.")
        scores = [0.0 if other == seat else 1.0 for other in range(self.game.seats)]
        self.finish(tuple(scores), f"{self.game.seat_name(self, seat)} {how}.")

    # Queries

    def key(self, seat: int, option: SupportsIndex) -> str:
        """The option's stable name, which means the same in every state."""
        return self.game.key(_whole(option))

    def label(self, seat: int, option: SupportsIndex) -> str:
        """A legal option, in words for a person."""
        picked = _whole(option)
        return self._accepting(seat, picked).label(self, picked)

    def describe_options(self, seat: int) -> list[OptionInfo]:
        """The seat's legal options, each with its key, words and meaning, ready for JSON."""
        choice = self.choice(seat)
        if choice is None:
            return []
        described: list[OptionInfo] = []
        for option in choice.options(self):
            action = self.game.action(option)
            described.append(
                {
                    "key": self.game.key(option),
                    "label": choice.label(self, option),
                    "verb": action.verb,
                    "args": action.args.copy(),
                    "preview": dict(choice.preview(self, option)),
                }
            )
        return described

    def view(self, seat: int | None) -> dict[str, Any]:
        """Return all that a seat may know (its observation) as JSON data. None is a spectator."""
        self._check_viewer(seat)
        return {"seat": seat, "asking": self._asking(seat), **self.game.view(self, seat)}

    def views(self, seats: list[int | None]) -> dict[int | None, dict[str, Any]]:
        """Return several seats' views, which may share their parts, so none may be edited."""
        for seat in seats:
            self._check_viewer(seat)
        return {
            seat: {"seat": seat, "asking": self._asking(seat), **view}
            for seat, view in zip(seats, self.game.views(self, seats), strict=True)
        }

    def known_game(self, seat: int | None) -> Game[Any]:
        """Return the game as a seat may know it now. A hidden deck list is shown at the end."""
        return self.game if self.over else self.game.known_to(seat)

    def choice(self, seat: int) -> Choice[Any] | None:
        """Return the step that asks this seat, or None if it is not being asked."""
        if not self.waiting:
            return None
        step = self.steps[-1]
        if isinstance(step, Choice):
            return step if step.seat == seat else None
        return self._open_step().ask(seat) if seat in self.waiting else None

    def awaited(self, viewer: int | None) -> tuple[int, ...]:
        """Return the waiting seats, less those that the viewer may not know are waiting."""
        if self.drafts and not self._open_step().LOG_PHRASES[0]:
            return tuple([seat for seat in self.waiting if seat == viewer])
        return self.waiting

    @property
    def phase_id(self) -> int | None:
        """Identifies the simultaneous phase that is open, if any.

        Each opening gets a new id, even of the same step. Ids are not saved, so compare them only
        between a state, its clones and their later selves.
        """
        return self._phases_opened if self.drafts else None

    def draft(self, seat: int) -> Draft:
        """The seat's sealed order so far."""
        return self.drafts[seat] if 0 <= seat < len(self.drafts) else EMPTY_DRAFT

    def completed_picks(self, seat: int) -> int:
        """Count the picks of the seat's draft that form whole actions, which a deadline keeps."""
        return self._open_step().completed_picks(self, seat) if self.drafts else 0

    def can_retract(self, seat: int) -> bool:
        draft = self.draft(seat)
        return draft.confirmed or len(draft.picks) > 0

    # Copying

    def clone(self) -> "State":
        """Return an independent copy, which records no events."""
        copy = self.copy_position()
        copy.waiting = self.waiting
        copy.chance = self.chance
        copy.drafts = self.drafts
        copy._phases_opened = self._phases_opened
        copy.over = self.over
        copy.result = self.result
        copy.ending = self.ending
        return copy

    def resample(self, seat: int | None, rng: Random) -> "State":
        """Return a determinization: a copy with all that the seat cannot know dealt again."""
        self._check_viewer(seat)
        copy = self.clone()
        copy.game = self.known_game(seat)
        copy._phases_opened = 0  # A phase that asked nobody may be a secret.
        copy.redeal(seat, rng)
        for other in range(len(copy.drafts)):
            if other != seat:
                copy.set_draft(other, EMPTY_DRAFT)
            if other != seat and self.drafts[other].confirmed:
                copy.set_draft(other, copy._open_step().guess(copy, other, rng))
        copy.advance()  # A pending chance request must be rebuilt from the new deck.
        return copy

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, object]) -> "State":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.game.decode, (self.game.encode(self),)

    # What a game supplies

    def copy_position(self) -> "State":
        """A new state with the game's own data and a copy of the stack."""
        raise NotImplementedError

    def redeal(self, viewer: int | None, rng: Random) -> None:
        """Determinize in place: replace every secret, from `rng` and what the viewer knows."""
        raise NotImplementedError

    def secrets(self, seat: int | None) -> int:
        """Measure what is hidden from the seat outside the zones. Each fall counts as a reveal."""
        return 0

    # What rules call

    def push(self, step: Step[Any]) -> None:
        """Make this the next step."""
        self.steps.append(step)

    def schedule(self, steps: list[Step[Any]]) -> None:
        """Make these the next steps, in the order given."""
        for index in range(len(steps) - 1, -1, -1):
            self.steps.append(steps[index])

    def set_draft(self, seat: int, draft: Draft) -> None:
        self.drafts = self.drafts[:seat] + (draft,) + self.drafts[seat + 1 :]

    def finish(self, result: tuple[float, ...], ending: str) -> None:
        """End the game with a score for each seat, and a sentence that says how."""
        self.steps.clear()
        self.waiting, self.chance, self.drafts = (), None, ()
        self.over, self.result, self.ending = True, result, ending
        self.tell("end", ending, None, {})

    def tell(self, kind: str, text: str, seat: int | None, data: Mapping[str, object]) -> None:
        """Log a public event."""
        self._record(Event(kind, text, seat, dict(data), None))

    def log_private(
        self,
        kind: str,
        text: str,
        seat: int | None,
        data: Mapping[str, object],
        audience: list[int],
    ) -> None:
        """Log an event for the seats in `audience`. The others do not learn that it happened."""
        self._record(Event(kind, text, seat, dict(data), tuple(audience)))

    def confide(
        self,
        kind: str,
        seat: int,
        secret: str,
        cover: str,
        data: Mapping[str, object] | None = None,
        cover_data: Mapping[str, object] | None = None,
    ) -> None:
        """Log `secret` with `data` for one seat, and `cover` with `cover_data` for the rest."""
        others: list[int | None] = [other for other in range(self.game.seats) if other != seat]
        self._record(Event(kind, secret, seat, dict(data or {}), (seat,)))
        self._record(Event(kind, cover, seat, dict(cover_data or {}), tuple(others + [None])))

    def count_reveal(self, viewers: int = EVERYONE) -> None:
        """Count a reveal of something that no zone holds, for these viewers, given as bits."""
        if self.journal is not None:
            self.journal.count_reveal(viewers)

    def mark_changed(self, viewers: int = EVERYONE) -> None:
        """Have these viewers, given as bits, sent a change that logs no event for them."""
        if self.journal is not None:
            self.journal.changed_for |= viewers

    def advance(self) -> None:
        """Run steps until one waits for a seat or for chance, or the game ends."""
        self.waiting, self.chance = (), None
        steps = self.steps
        while not self.over:
            step = steps[-1]
            if isinstance(step, Rule):
                steps.pop()
                step.run(self)
                continue
            if isinstance(step, Choice):
                if step.is_due(self):
                    self.waiting = (step.seat,)
                    return
            elif isinstance(step, Fate):
                self.chance = step.request(self)
                if self.chance is not None:
                    return
            elif isinstance(step, Simultaneous):
                if not self.drafts:
                    self.drafts = (EMPTY_DRAFT,) * self.game.seats
                    self._phases_opened += 1
                self.waiting = self._undecided()
                if self.waiting:
                    return
                self._close_phase(step)
                continue
            steps.pop()

    def _open_step(self) -> Simultaneous[Any]:
        step = self.steps[-1]
        assert isinstance(step, Simultaneous)
        return step

    def _pick_simultaneously(self, seat: int, option: int) -> None:
        step, depth = self._open_step(), len(self.steps)
        draft = step.extended(self, seat, option)
        if self.over:
            return
        if len(self.steps) != depth:
            raise RuntimeError(f'A pick in "{step.NAME}" pushed a step while others were acting.')
        self._redraft(seat, draft)

    def _close_phase(self, step: Simultaneous[Any]) -> None:
        drafts, self.drafts = self.drafts, ()
        self.steps.pop()
        if isinstance(step, Concurrent):
            step.close(self)
            return
        assert isinstance(step, Sealed)
        for seat in step.seats:
            self.count_reveal(EVERYONE ^ viewer_bit(seat))
        step.reveal(self, drafts)

    def _undecided(self) -> tuple[int, ...]:
        return tuple([seat for seat in self._open_step().seats if not self.drafts[seat].confirmed])

    def _redraft(self, seat: int, draft: Draft) -> None:
        has_changed = draft.confirmed != self.drafts[seat].confirmed
        self.set_draft(seat, draft)
        if has_changed and self.journal is not None:
            self.waiting = self._undecided()
            kind, phrases = "seal" if draft.confirmed else "unseal", self._open_step().LOG_PHRASES
            if phrases[0]:
                name = self.game.seat_name(self, seat)
                text = f"{name} {phrases[0] if draft.confirmed else phrases[1]}."
                self.tell(kind, text, seat, {})
        self.advance()

    def _asking(self, viewer: int | None) -> dict[str, Any] | None:
        """The open question, as the viewer may know it."""
        if not self.waiting:
            return None
        if not self.drafts:
            viewer = self.waiting[0]
        choice = None if viewer is None else self.choice(viewer)
        if choice is None:
            return self._open_step().notice(self)
        asked = {"seat": choice.seat, "kind": choice.NAME, "text": choice.question(self)}
        return {**asked, **choice.detail(self)}

    def _record(self, event: Event) -> None:
        if self.journal is not None:
            self.journal.events.append(event)
            self.journal.positions.append(self.clone())

    def _accepting(self, seat: int, option: int) -> Choice[Any]:
        choice = self.choice(seat)
        if choice is None and self.draft(seat).confirmed:
            raise IllegalMove(self._open_step().CONFIRMED_REFUSAL)
        if choice is None:
            raise IllegalMove("The game is over." if self.over else "It is not your move.")
        reason = choice.refusal(self, option)
        if reason is not None:
            raise IllegalMove(reason.sentence, reason.rule)
        return choice

    def _check_viewer(self, seat: int | None) -> None:
        if seat is not None and not 0 <= seat < self.game.seats:
            raise InputError(f"There is no seat {seat}: seats are 0 to {self.game.seats - 1}.")


def _whole(number: SupportsIndex) -> int:
    """Convert an option or outcome to `int`. NumPy's integers are accepted too."""
    if isinstance(number, int):
        return number
    try:
        return operator.index(number)
    except TypeError:
        raise IllegalMove(f"An option or outcome is a whole number, not {number!r}.") from None
