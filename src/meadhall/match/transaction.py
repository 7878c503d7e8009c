"""Carries out one command on a copy of a match, so that a failure changes nothing."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from meadhall.bots import bot
from meadhall.kernel.chance import Chance
from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.game import is_game_master
from meadhall.kernel.hidden.zones import viewer_bit
from meadhall.kernel.state import Journal, State
from meadhall.match.history import Input, StoredEvent, perform
from meadhall.match.state import HUMAN, MatchState, continues_move
from meadhall.match.transition import Transition, combine
from meadhall.match.tutorial.script import ScriptedInput, TutorialStep
from meadhall.match.typed_dice import ROLL, typed_face
from meadhall.match.undo import Checkpoint

SNAPSHOT_EVERY = 50
UNDO_DEPTH = 40
# Among the picks of one answer, this ends a move and begins another.
NEXT_MOVE = "&"
# The kinds of event with which a new stage of the game begins.
_STAGES = ("turn", "phase")
# The notices that a take-back leaves in force.
_LASTING_NOTICES = ("seat-change", "return", "tutorial-end")


class MatchTransaction(MatchState):
    """A private copy of a match's state, which records what is done to it."""

    def __init__(self, match: MatchState) -> None:
        old = match.progress
        progress = replace(old, streams=dict(old.streams), prompts=[*old.prompts], undo=[*old.undo])
        super().__init__(match.state.clone(), match.players, progress, plays_bots=match.plays_bots)
        self._original = match
        self._everybody = frozenset([*range(len(self.players)), None])
        # A transition for each input and each rewind so far, after an empty one.
        self._steps = [Transition(self.state, progress.length)]

    def transition(self) -> Transition:
        """Return all that has been done, as one transition."""
        return combine(self._steps)

    def answer(self, seat: int, keys: list[str], late: bool) -> None:
        """Make the picks of one move, or of several, and run to the next prompt."""
        while NEXT_MOVE in keys:
            end, phase = keys.index(NEXT_MOVE), self.state.phase_id
            # Otherwise a refusal of the later move would undo one whose result the seat has seen.
            is_harmless = phase is not None and not self._move(seat, keys[:end], late)
            is_open = self.state.phase_id == phase and seat in self.state.waiting
            is_scripted = self.script is not None and self.tutorial_step() is None
            if not (is_harmless and is_open) or is_scripted or self._is_mid_move(seat):
                raise IllegalMove("That move cannot be followed by another in the same request.")
            keys = keys[end + 1 :]
        self._move(seat, keys, late)
        self.run()

    def _move(self, seat: int, keys: list[str], late: bool) -> bool:
        """Make the picks of one move. Returns whether they revealed anything to the seat."""
        taught, has_revealed = self._taught_step(seat), False
        while keys:
            drafted = len(self.state.draft(seat).picks)
            has_revealed |= self._pick(seat, keys.pop(0), late).reveals(seat) > 0
            self._check_follows(taught)
            # Stop at the move's end. A later key's refusal would store nothing, and so let the
            # seat learn of a roll and then take it back.
            if not (keys and self._is_mid_move(seat)):
                break
            for filled in self.state.draft(seat).picks[drafted + 1 :]:
                if keys and keys[0] == self.state.key(seat, filled):
                    del keys[0]
        return has_revealed

    def _pick(self, seat: int, key: str, late: bool) -> Journal:
        """Make one pick, and add an undo checkpoint if the seat may take it back."""
        state, undo, first_step = self.state, self.progress.undo, len(self._steps)
        # A snapshot is costly, and a bot makes hundreds of picks in a row.
        is_final = late or bool(state.drafts) or self.players[seat] != HUMAN or key == ROLL
        current = self._original if first_step == 1 else self
        snapshot = None if is_final else current.encoded_snapshot()
        length, stage = self.progress.length, self.progress.stage
        if chance := state.chance:
            face = self._roll(chance) if key == ROLL else typed_face(chance, key)
            journal = self.make(Input(type="chance", seat=chance.seat, key=face))
            self._close_prompts([seat])
        else:
            journal = self.make(Input(type="deadline" if late else "choice", seat=seat, key=key))
        # Others' picks are secret, so undo cannot wait for the first of them to close it.
        is_shared = bool(state.drafts) and state.waiting != (seat,)
        # A die that a Game Master types shows nothing that was hidden from that seat.
        has_learnt = journal.reveals(seat) and not (chance and is_game_master(state.game, seat))
        if snapshot is None or is_shared or state.over or has_learnt:
            return journal
        before = Checkpoint(seat=seat, length=length, stage=stage, snapshot=snapshot)
        if chance is None and continues_move(state, seat):
            before.unfinished = self._steps[-1].moves[0]
            self._hide_steps(first_step, seat)
            # Another seat's undo stays open, or its closing would show that a reply had begun.
            self.progress.undo = [*undo, before]
        else:
            own = [point for point in undo if point.seat == seat]
            self.progress.undo = [*own, before][-UNDO_DEPTH:]
        return journal

    def strike(self, seat: int, entry: str) -> None:
        taught = self._taught_step(seat)
        self.make(Input(type="retract", seat=seat, key=entry))
        self._check_follows(taught)

    def _taught_step(self, seat: int) -> TutorialStep | None:
        """Return the step that the seat must follow now. A tutorial with none left is ended."""
        step = self.tutorial_step()
        if step and step.keys:
            return step
        self.end_tutorial(seat)
        return None

    def _check_follows(self, taught: TutorialStep | None) -> None:
        """Refuse a legal pick that has led away from the tutorial."""
        if taught and self.script and self.script.at(self.state) is None:
            raise IllegalMove(
                f"The rules allow that, but try this first. {taught.task}"
                " Or leave the guide, and play as you like."
            )

    def end_tutorial(self, seat: int) -> None:
        if self.progress.in_tutorial:
            self.progress.in_tutorial = False
            self.make(Input(type="tutorial-end", seat=seat))
            self._close_prompts(self.waiting)

    def _is_mid_move(self, seat: int) -> bool:
        state = self.state
        if state.drafts:
            return len(state.draft(seat).picks) > state.completed_picks(seat)
        return self.unfinished is not None

    def undo(self, seat: int) -> None:
        if self.state.can_retract(seat):
            self.make(Input(type="retract", seat=seat))
            return
        if self.hidden_from(seat):
            self._drop_unfinished()
        point, first_step = self.progress.undo.pop(), len(self._steps)
        self._return_to(point)
        if point.unfinished:
            self._hide_steps(first_step, seat)

    def _hide_steps(self, first: int, seat: int) -> None:
        """Make the steps from `first` on visible to this seat alone."""
        alone = frozenset([seat])
        self._steps[first:] = [step._replace(visible_to=alone) for step in self._steps[first:]]

    def call_time(self, seat: int) -> None:
        self.make(Input(type="time-out", seat=seat))
        while self._is_mid_move(seat):
            self.make(Input(type="retract", seat=seat))

    def change_player(self, seat: int, player: str, notice: Input) -> None:
        self.end_tutorial(seat)
        if self.state.can_retract(seat):
            self.make(Input(type="clear", seat=seat))
        self.players[seat] = player
        self.make(notice)
        self._close_prompts([seat])
        self.run()

    def take_back(self, seat: int, history: Sequence[Input]) -> None:
        state, length = self.before_last_move(seat, history)
        changes = [move for move in history[length:] if move.type in _LASTING_NOTICES]
        self.progress.undo = []
        self._rewind(state, length)
        for change in changes:
            self.make(Input(type=change.type, seat=change.seat, key=change.key))
        self.make(Input(type="take-back", seat=seat))
        self._steps[-1] = self._steps[-1]._replace(began_phase=True)
        self.run()

    def _drop_unfinished(self) -> None:
        if move := self.unfinished:
            del self.progress.undo[-len(move.picks) :]
            self._return_to(move.start)

    def _return_to(self, point: Checkpoint) -> None:
        self._rewind(point.position(self.state.game), point.length)
        self.progress.stage = point.stage

    def _rewind(self, state: State, length: int) -> None:
        self._close_prompts(self.waiting)
        self.state = state
        self.progress.length = length
        self.progress.rewinds += 1
        self._steps.append(Transition(state, length, visible_to=self._everybody, rewound=True))

    def _close_prompts(self, seats: Sequence[int]) -> None:
        """Give these seats new prompt ids, so that answers to the old ones are stale."""
        for seat in seats:
            self.progress.prompts[seat] += 1

    def run(self) -> None:
        """Play a tutorial's part, chance and the bots if it `plays_bots`, to a person's prompt."""
        state, script = self.state, self.script
        while script and isinstance(scripted := script.at(state), ScriptedInput):
            self.make(scripted.new_input())
        while not state.over and self.roller is None:
            if state.chance is not None:
                self.make(
                    Input(type="chance", seat=state.chance.seat, key=self._roll(state.chance))
                )
                continue
            seat = next((seat for seat in state.waiting if self.players[seat] != HUMAN), None)
            if seat is None or not self.plays_bots:
                return
            player = bot(self.players[seat], self.bot_seed(seat))
            self.make(
                Input(type="choice", seat=seat, key=state.key(seat, player.choose(state, seat)))
            )

    def _roll(self, chance: Chance) -> str:
        """Sample an outcome from its purpose's and seat's own stream, which no other shifts."""
        stream = f"{chance.purpose}/{chance.seat}"
        count = self.progress.streams[stream] = self.progress.streams.get(stream, 0) + 1
        return chance.key(chance.sample(Random(f"{self.progress.seed}/{stream}/{count}")))

    def make(self, move: Input) -> Journal:
        """Apply one input to the state, and add it to the history."""
        # Any other input closes undo, which would publish the picks of an unfinished move.
        if move.type not in ("choice", "deadline"):
            self._drop_unfinished()
        state = self.state
        phase, kept, awaited = state.phase_id, self.progress.length, state.awaited(None)
        journal = perform(state, move)
        move.events = [StoredEvent.of(event) for event in journal.events]
        self.progress.length += 1
        self.progress.stage += any(e.kind in _STAGES and e.audience is None for e in move.events)
        self.progress.undo = []
        if self.progress.length % SNAPSHOT_EVERY == 0 or state.over:
            move.snapshot = self.snapshot()
        if move.type in ("choice", "deadline", "retract", "clear") and move.seat is not None:
            self._close_prompts([move.seat])
        began_phase, visible_to = phase != state.phase_id, self._everybody
        is_private = all(event.audience is not None for event in move.events)
        if phase is not None and not began_phase and is_private:
            audience = {seat for event in move.events for seat in event.audience or []}
            # A private offer can make a seat that was ready be awaited again, which all are shown.
            if state.awaited(None) == awaited:
                marked = [v for v in self._everybody if journal.changed_for & viewer_bit(v)]
                visible_to = frozenset([move.seat, *audience, *marked])
            # A bot may be choosing at this moment, and must choose again with the new information.
            bots = [seat for seat, player in enumerate(self.players) if player != HUMAN]
            self._close_prompts([seat for seat in bots if seat in audience and seat != move.seat])
        frames = tuple(zip(move.events, journal.positions, strict=True))
        self._steps.append(Transition(state, kept, (move,), frames, visible_to, False, began_phase))
        return journal
