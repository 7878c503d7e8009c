"""A match's history: each input, with the events that it caused. Records and tables store it."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import BaseModel, Field

from meadhall.kernel.capabilities import GameMaster
from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.events import Event
from meadhall.kernel.hidden.zones import viewer_bit
from meadhall.kernel.state import Journal, State
from meadhall.match.positions import lay_out

# A `retract` goes back one step in a sealed order, or takes out the entry in its key. A `clear`
# empties the order. A `time-out` marks that a seat's time ran out, and a `deadline` is a key then
# played for it. A `seat-change` hands a seat to the player in its key. A `take-back` marks where
# moves were taken back by agreement. A `correction` is a Game Master's edit. A `cancel` ends the
# game as a draw. A `position` can only come first, and its key is the text of a position to start
# from. A `forfeit` loses the game, for the cause in its key. A `tutorial` can only come first,
# and all that follows it was scripted, up to a `tutorial-end`. The rest are notices.
InputType = Literal[
    "position",
    "choice",
    "chance",
    "retract",
    "clear",
    "resign",
    "forfeit",
    "time-out",
    "deadline",
    "seat-change",
    "take-back",
    "correction",
    "cancel",
    "pause",
    "resume",
    "extension",
    "excuse",
    "absence",
    "return",
    "tutorial",
    "tutorial-end",
]

Forfeit = Literal["time", "absence"]
_FORFEITS = {"time": "lost on time", "absence": "stayed away, and lost by forfeit"}

# The inputs that go into the log, and leave the position as it is.
NOTICES = {
    "time-out": "{seat} runs out of time.",
    "seat-change": "{seat} is to be played by {player}.",
    "take-back": "{seat} takes back a move.",
    "pause": "The game is paused.",
    "resume": "The game goes on.",
    "extension": "{seat} extends the deadline.",
    "excuse": "{seat} misses a deadline for the first time, so it is extended by half.",
    "absence": "{seat} has missed two deadlines running, and the caretaker steps in.",
    "return": "{seat} is back.",
    "tutorial": "This is a guided game. Its dice, draws and moves are scripted, and it is unrated.",
    "tutorial-end": "The guide ends here. Nothing more is scripted.",
}


class StoredEvent(BaseModel):
    """An event as it is stored. `audience` is None for all; a None within it is a spectator."""

    kind: str
    text: str
    seat: int | None
    data: dict[str, Any]
    audience: list[int | None] | None = None

    @classmethod
    def of(cls, event: Event) -> "StoredEvent":
        audience = None if event.audience is None else list(event.audience)
        return cls(
            kind=event.kind, text=event.text, seat=event.seat, data=event.data, audience=audience
        )

    def to_event(self) -> Event:
        audience = None if self.audience is None else tuple(self.audience)
        return Event(self.kind, self.text, self.seat, self.data, audience)

    def is_visible_to(self, viewer: int | None) -> bool:
        return self.audience is None or viewer in self.audience

    def is_redacted(self) -> bool:
        """Whether this is the public stand-in for an event that only some seats may see."""
        return self.audience is not None and None in self.audience

    def as_json(self) -> dict[str, Any]:
        """The event as a viewer is sent it, without its audience."""
        return {"kind": self.kind, "text": self.text, "seat": self.seat, "data": self.data}


class Input(BaseModel):
    """One entry of the history: a pick, a random outcome or a notice. It is stored as a move."""

    type: InputType
    seat: int | None
    key: str = ""
    events: list[StoredEvent] = Field(default_factory=list)
    # The position just after this move, kept at intervals.
    snapshot: dict[str, Any] | None = None


def log_for(moves: Iterable[Input], viewer: int | None) -> list[StoredEvent]:
    """The events of these moves that a viewer may see."""
    return [event for move in moves for event in move.events if event.is_visible_to(viewer)]


def perform(state: State, move: Input) -> Journal:
    """Apply one input to the state, or raise `IllegalMove` and change nothing.

    The returned journal has the input's events, and counts what it revealed to each viewer.
    """
    hidden = {viewer: state.secrets(viewer) for viewer in [*range(state.game.seats), None]}
    journal = state.journal = Journal()
    try:
        if move.type == "chance" and state.chance is not None:
            state.resolve(state.chance.outcome(move.key))
        elif move.type in ("choice", "deadline") and move.seat is not None:
            state.play(move.seat, move.key)
        elif move.type == "retract" and move.key and move.seat is not None:
            state.strike(move.seat, move.key)
        elif move.type in ("retract", "clear") and move.seat is not None:
            state.retract(move.seat, everything=move.type == "clear")
        elif move.type == "correction" and move.seat is not None:
            _correct(state, move.seat, move.key)
        elif move.type == "position":
            lay_out(state, move.key)
        elif move.type == "resign" and move.seat is not None:
            state.resign(move.seat)
        elif move.type == "forfeit" and move.seat is not None and move.key in _FORFEITS:
            state.resign(move.seat, _FORFEITS[move.key])
        elif move.type == "cancel" and not state.over:
            state.finish((0.5,) * state.game.seats, "The players agreed to cancel the game.")
        elif move.type in NOTICES and move.seat is not None and 0 <= move.seat < state.game.seats:
            player = "somebody new" if move.key == "human" else "a bot"
            name = state.game.seat_name(state, move.seat)
            text = NOTICES[move.type].format(seat=name, player=player)
            if move.type == "time-out" and move.seat not in state.awaited(None):
                state.log_private(move.type, text, move.seat, {}, [move.seat])
            else:
                state.tell(move.type, text, move.seat, {})
        else:
            raise IllegalMove(f"The game is not waiting for a {move.type}.")
    finally:
        state.journal = None
    for viewer, before in hidden.items():
        if state.secrets(viewer) < before:
            journal.count_reveal(viewer_bit(viewer))
    return journal


def _correct(state: State, seat: int, correction: str) -> None:
    game_master = state.game.capability(GameMaster)
    if game_master is None:
        raise IllegalMove("This game has no Game Master.")
    game_master.correct(state, seat, correction)
