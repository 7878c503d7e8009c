"""What a command did to a match, and how several such results combine."""

from collections.abc import Sequence
from typing import NamedTuple

from meadhall.kernel.state import State
from meadhall.match.history import Input, StoredEvent

# An event, with the position just after it.
Frame = tuple[StoredEvent, State]


class Transition(NamedTuple):
    """The result of a command: the new state, the moves and events, and who may see them."""

    # The position afterwards. Later commands leave it as it is.
    state: State
    # How many of the earlier moves stand, and the new ones that follow them.
    kept: int
    moves: tuple[Input, ...] = ()
    frames: tuple[Frame, ...] = ()
    # The viewers who may know that anything has happened. None is a spectator.
    visible_to: frozenset[int | None] = frozenset()
    # Whether the history was cut short, by an undo for example.
    rewound: bool = False
    # Whether a step in which several seats act at once began or ended, or a move was taken back.
    began_phase: bool = False

    def then(self, later: "Transition") -> "Transition":
        """Combine this transition with the one that follows it."""
        return combine([self, later])


def combine(steps: Sequence[Transition]) -> Transition:
    """Merge consecutive transitions into one, in time linear in their moves."""
    kept = steps[0].kept
    moves: list[Input] = []
    frames: list[Frame] = []
    visible_to: set[int | None] = set()
    rewound = began_phase = False
    for step in steps:
        if step.rewound:
            kept, frames, rewound = min(kept, step.kept), [], True
            del moves[step.kept - kept :]
        moves += step.moves
        frames += step.frames
        visible_to |= step.visible_to
        began_phase |= step.began_phase
    return Transition(
        steps[-1].state,
        kept,
        tuple(moves),
        tuple(frames),
        frozenset(visible_to),
        rewound,
        began_phase,
    )
