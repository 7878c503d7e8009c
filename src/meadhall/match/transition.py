"""What a command did to a match."""

from dataclasses import dataclass

from meadhall.kernel.state import State
from meadhall.match.history import Input, StoredEvent

# An event, with the position just after it.
Frame = tuple[StoredEvent, State]


@dataclass(frozen=True)
class Transition:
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
        """This transition and the one after it, as one."""
        return Transition(
            later.state,
            min(self.kept, later.kept),
            self.moves[: max(0, later.kept - self.kept)] + later.moves,
            later.frames if later.rewound else self.frames + later.frames,
            self.visible_to | later.visible_to,
            self.rewound or later.rewound,
            self.began_phase or later.began_phase,
        )
