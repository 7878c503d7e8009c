"""The optional parts of a game, each a protocol that one of the game's modules implements.

A game names those modules in `Game.capabilities`, and each is imported when it is first used.
`Features` and `Statistics` are beside their base classes, and a pack's protocols are in `packs`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from meadhall.kernel.errors import InputError
from meadhall.kernel.events import Event

if TYPE_CHECKING:  # It needs typing_extensions, and this module only the standard library.
    from meadhall.kernel.view_types import Correction

# A game's state, the game itself, a tool's query and a deck.
S_contra = TypeVar("S_contra", contravariant=True)
G_contra = TypeVar("G_contra", contravariant=True)
G = TypeVar("G")
Q = TypeVar("Q")
D = TypeVar("D", bound="CheckedDeck")
T = TypeVar("T")

_DEFAULT_MODULES: dict[type, str] = {}


def default_module(name: str) -> Callable[[type[T]], type[T]]:
    """Let a game supply this protocol without declaring it, in a module of this name."""

    def register(protocol: type[T]) -> type[T]:
        _DEFAULT_MODULES[protocol] = name
        return protocol

    return register


def find_default_module(protocol: type, package: str) -> str | None:
    """The full name of the protocol's default module, if it has one and the package holds it."""
    name = _DEFAULT_MODULES.get(protocol)
    return f"{package}.{name}" if package and name and find_spec(f"{package}.{name}") else None


@cache
def import_as(protocol: type, name: str) -> object:
    """Import a module, and raise `InputError` if it lacks a member of the protocol."""
    module = import_module(name)
    members = [member for member in dir(protocol) if not member.startswith("_")]
    if missing := [member for member in members if not hasattr(module, member)]:
        lacks = ", ".join(missing)
        raise InputError(f"{name} is taken as a game's {protocol.__name__}, but has no {lacks}.")
    return module


class Negotiation(Protocol[S_contra]):
    """The players negotiate, so their table has private channels and long messages."""

    def voices(self, state: S_contra, seat: int, /) -> list[str]:
        """List the other names under which a seat may write. A bot uses the first."""

    def bot_message(self, state: S_contra, event: Event, /) -> str | None:
        """What a bot writes to the audience of an event that it has just caused, if anything."""


class Period(NamedTuple):
    """A step's time under a schedule. With `counts_misses`, giving no order in it is a miss."""

    seconds: float
    counts_misses: bool = False


class Schedules(Protocol[S_contra]):
    """The game has its own sets of deadlines, which all the seats share."""

    @property
    def SCHEDULES(self) -> Mapping[str, str]:
        """Each schedule's label, by its name."""

    def period(self, state: S_contra, schedule: str, /) -> Period:
        """The time that a schedule gives for the open step."""


class Caretaking(Protocol[S_contra]):
    """The rules say what a seat does while its player is away. Otherwise the heuristic plays."""

    def default_action(self, guess: S_contra, seat: int, /) -> int:
        """Choose the most passive option. `guess` is a determinization, and may be changed."""


class GameMaster(Protocol[S_contra]):
    """One more seat follows the players' own, and may edit the position."""

    def correction_forms(self, state: S_contra, /) -> "list[Correction]":
        """The edits that are on offer."""

    def correct(self, state: S_contra, seat: int, correction: str, /) -> None:
        """Make an edit, or raise `IllegalMove` and change nothing."""


class TypedDice(Protocol[S_contra]):
    """People may roll real dice, and type what they show."""

    def question(self, state: S_contra, /) -> str | None:
        """The words that ask for the awaited chance, or None if it is not a die."""

    def label(self, state: S_contra, face: int, /) -> str:
        """The words for one face."""


class SecretDice(Protocol[S_contra]):
    """Not everybody may know of a die that is typed. A Game Master types them all."""

    def witnesses(self, state: S_contra, /) -> list[int]:
        """The seats that may know of the awaited die."""


class Tool(Protocol[G_contra, Q]):
    """A game's extra page, such as a calculator, and the one query that it sends the server."""

    @property
    def Query(self) -> type[Q]:
        """The pydantic model of the question."""

    def answer(self, game: G_contra, query: Q, /) -> Mapping[str, object]:
        """The reply, ready for JSON."""


class Calculator(Tool[G_contra, Q], Protocol):
    """A tool that gives the exact odds of a battle."""

    def before_dice(
        self,
        game: G_contra,
        totals: Sequence[int],
        dice: Sequence[int],
        doublings: Sequence[int],
        luck: Sequence[int],
        battle_rerolls: Sequence[int],
        /,
    ) -> Mapping[str, Any]:
        """The first side's chances, and the spread of its lead. Each argument is by side."""


class Positions(Tool[G_contra, Q], Protocol[G_contra, Q, S_contra]):
    """A game may start from a position that is written as text. Its tool edits one."""

    def lay_out(self, state: S_contra, text: str, /) -> None:
        """Turn a new game into the position, or raise `InputError` and change nothing."""


class PositionWriter(Protocol[S_contra]):
    """A game under way can be written as a position, so that a replay can be played on."""

    def can_resume(self, state: S_contra, /) -> bool:
        """Whether a position can describe this state. The answer depends on no secret.

        It is asked between two inputs, and at each "turn" and "phase" event.
        """

    def write(self, state: S_contra, /) -> str:
        """The text that `Positions.lay_out` reads as this state."""


class CheckedDeck(Protocol):
    @property
    def problems(self) -> Sequence[str]:
        """Why the deck is not legal. Empty if it is."""


class DeckLists(Tool[G, Q], Protocol[G, Q, D]):
    """Players may bring their own decks, which are written as lists. Its tool builds one."""

    def pack_decks(self, game: G, /) -> Mapping[str, D]:
        """The pack's own decks, by id."""

    def read(self, game: G, text: str, name: str = "", /) -> D:
        """The deck in a list. `name` is for a list that gives none."""

    def report(self, game: G, deck: D, seed: int | None, /) -> Mapping[str, Any]:
        """A deck's counts and problems, and with a seed a sample hand."""

    def playing(self, game: G, decks: Sequence[D | None], /) -> G:
        """Load the game with these legal decks, by seat. None keeps a seat's deck."""
