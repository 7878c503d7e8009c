"""Offers a change to replacements and answers before it is committed (R55, R56)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import sources
from meadhall.games.nordic_glory.rules.answers import window_for
from meadhall.games.nordic_glory.rules.ending import ensure_end_check
from meadhall.games.nordic_glory.rules.nesting import spend_work
from meadhall.games.nordic_glory.rules.reactions import Consequence, listening, set_off
from meadhall.kernel.steps import Step


class Commit(Step[GloryState]):
    """What a batch of proposed changes does in the end. It runs only through `apply`."""

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        """Carry out the changes as cards have left them. Cancelled ones are included."""
        raise NotImplementedError


def propose(state: GloryState, commit: Commit, batch: list[Change]) -> None:
    """Propose changes of one kind that happen at the same time. Unheard, they commit at once."""
    if batch and state.hears(changes.before(batch[0].kind)):
        ensure_end_check(state)
        state.push(Proposal(commit, tuple(batch)))
    else:
        commit.apply(state, tuple(batch))


@final
class Proposal(Consequence):
    """Takes each change of a batch through its replacements and windows, and then commits all.

    For the change at `index`, `applied` names the replacements that have had their turn, and
    `asked` counts the seats that have had their window.
    """

    NAME: ClassVar[str] = "proposal"

    def __init__(
        self,
        commit: Commit,
        batch: tuple[Change, ...],
        index: int = 0,
        applied: tuple[tuple[int, ...], ...] = (),
        asked: int = 0,
    ) -> None:
        self.commit: Final = commit
        self.batch: Final = batch
        self.index: Final = index
        self.applied: Final = applied
        self.asked: Final = asked

    def fields(self) -> tuple[object, ...]:
        return self.commit, self.batch, self.index, self.applied, self.asked

    def run(self, state: GloryState) -> None:
        if self.index >= len(self.batch):
            self.commit.apply(state, self.batch)
            return
        change = self.batch[self.index]
        if change.is_void() or not (self._replace(state, change) or self._ask(state, change)):
            state.push(Proposal(self.commit, self.batch, self.index + 1))

    def _replace(self, state: GloryState, change: Change) -> bool:
        """Start the next replacement, and say whether there was one."""
        # A replacement never applies to the changes that it makes itself.
        running = [s.applied[-1] for s in state.steps if isinstance(s, Proposal) and s.applied]
        for frame, listener in listening(state, change, changes.before(change.kind)):
            name: tuple[int, ...] = (frame.source, frame.script, frame.routine)
            if name not in self.applied and name not in running and spend_work(state):
                applied = self.applied + (name,)
                state.push(Proposal(self.commit, self.batch, self.index, applied, self.asked))
                state.push(set_off(state, frame, listener))
                return True
        return False

    def _ask(self, state: GloryState, change: Change) -> bool:
        """Open the next response window, and say whether there was one."""
        for asked in range(self.asked, 2):
            seat = sources.in_turn(state)[asked]
            window = window_for(state, seat, change, changes.before(change.kind))
            if window is not None:
                state.push(Proposal(self.commit, self.batch, self.index, self.applied, asked + 1))
                state.push(window)
                return True
        return False


def _innermost(state: GloryState) -> tuple[int, Proposal]:
    """The proposal that the running card was set off by, and its place on the stack."""
    index = len(state.steps) - 1
    while True:
        step = state.steps[index]
        if isinstance(step, Proposal):
            return index, step
        index -= 1


def pending(state: GloryState) -> Change:
    """The change that the running replacement or answer is about, as it now stands."""
    proposal = _innermost(state)[1]
    return proposal.batch[proposal.index]


def amend(state: GloryState, change: Change) -> None:
    """Put another change in the place of the pending one."""
    at, old = _innermost(state)
    batch = old.batch[: old.index] + (change,) + old.batch[old.index + 1 :]
    state.steps[at] = Proposal(old.commit, batch, old.index, old.applied, old.asked)


def is_being_destroyed(state: GloryState, serial: int) -> bool:
    """Whether a piece's destruction has been proposed, and is not yet decided."""
    for step in state.steps:
        if isinstance(step, Proposal):
            for change in step.batch:
                if change.kind == changes.DESTROY and change.subject == serial:
                    return True
    return False
