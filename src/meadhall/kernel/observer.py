"""Observers, which collect a game's own statistics for the lab from outside the rules."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

from meadhall.kernel.capabilities import default_module
from meadhall.kernel.game import Game
from meadhall.kernel.state import State

S = TypeVar("S", bound=State)
S_contra = TypeVar("S_contra", contravariant=True)

# A topic of scores that only comparisons read. Each card has an item, for the seats that drew it.
HOLDERS = "holders"


class Topic(NamedTuple):
    """One table of a report. Each item is a ratio: a sum of parts over a sum of wholes.

    A `score` is of results, a `rate` of things that happened, and a `mean` of amounts. In a
    `split` of events or a `share` of amounts, the whole is the sum of all the topic's parts. A
    `part` is one amount as a percentage of another.
    """

    title: str
    kind: Literal["score", "rate", "mean", "split", "share", "part"]
    definition: str
    # Topics that name the same table are shown as its columns.
    table: str = ""
    # A finding, in which `{items}` stands for the greatest items and their figures.
    headline: str = ""


class Subject(NamedTuple):
    """The card that an item of a topic is about, and which of its words. By default, all."""

    card: str
    text: str = ""


class Role(NamedTuple):
    """Whichever seats are counted under one item of a topic of scores, such as a leader.

    `name` is how a report's sentences refer to it.
    """

    topic: str
    item: str
    name: str


class Holding(NamedTuple):
    """The seats whose score a change to one row of a pack affects. `remark` says so in words."""

    remark: str
    # A number stands for the side that has that seat in a run's first game, since seats rotate.
    holders: Sequence[int | Role] = ()
    # If the row has no part in these games: the options that would give it one, if any would.
    is_played: bool = True
    options: Mapping[str, Any] | None = None


class CardUse(NamedTuple):
    """One seat's use of one card. `luck` is the copies drawn, less the number expected."""

    luck: float
    drawn: bool
    played: bool
    left: bool


class Notes:
    """The statistics that are collected from one game. Amounts are whole numbers or halves."""

    def __init__(self, result: Sequence[float], sides: Sequence[str], bots: Sequence[str]) -> None:
        self.result = result
        self.bots = bots
        # For each seat: its deck, or else its name. No two are alike.
        self.sides = sides
        self.items: dict[tuple[str, str], tuple[float, float]] = {}
        self.cards: dict[tuple[int, str], CardUse] = {}
        # For each seat and card that it had in play: an amount for each of the observer's `deeds`.
        self.deeds: dict[tuple[int, str], tuple[float, ...]] = {}

    def add(self, topic: str, item: str, part: float = 1, whole: float = 1) -> None:
        parts, wholes = self.items.get((topic, item), (0, 0))
        self.items[topic, item] = (parts + part, wholes + whole)

    def score(self, topic: str, item: str, seat: int) -> None:
        self.add(topic, item, self.result[seat])


class Watcher(Protocol[S_contra]):
    """What is told of each of a game's inputs."""

    def before_pick(self, state: S_contra, seat: int, option: int, /) -> None: ...

    def before_chance(self, state: S_contra, outcome: int, /) -> None: ...


class Observer(Generic[S]):
    """Collects statistics from one game. A game exports its subclass as `OBSERVER`."""

    topics: ClassVar[Mapping[str, Topic]] = {}
    # What a card can do in play, such as deal damage. Each is a `mean` or a `rate`.
    deeds: ClassVar[Mapping[str, Topic]] = {}
    # What the guide's clock counts.
    unit: ClassVar[str] = "turn"

    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    def topics_of(self, side: str) -> Mapping[str, Topic]:
        """The further topics that each side has of its own."""
        return {}

    def subjects(self, sides: Sequence[str]) -> Mapping[str, Subject]:
        """The items that are about one card, in a game between these sides."""
        return {}

    def card_played(self, state: S, option: int) -> str | None:
        """The id of the card that a legal option plays from a hand, if it plays one."""
        return None

    def may_play(self, side: str, card: str) -> bool:
        """Whether the rules ever let a side play a card that it has drawn."""
        return True

    def roles(self) -> Mapping[str, Sequence[str]]:
        """For a topic of scores, the items that a comparison may follow, such as leaders."""
        return {}

    def holding(self, sheet: str, key: str) -> Holding | None:
        """Say which seats a pack's row belongs to, or return None if it affects them all.

        The row is named as `cards diff` names it.
        """
        return None

    def watch(self, state: S) -> Watcher[S]:
        """Begin to observe a new game. For speed, its inputs may go to a compiled object."""
        return self

    def before_pick(self, state: S, seat: int, option: int) -> None:
        """Called before each pick. No method of an observer may change the state."""

    def before_chance(self, state: S, outcome: int) -> None: ...

    def at_end(self, state: S, notes: Notes) -> None: ...

    def ending(self, state: S) -> str:
        """How the game ended, in words that games which ended alike share."""
        names = "|".join(map(re.escape, self.game.seat_names))
        return re.sub(r"\d+", "N", re.sub(rf"\b({names})\b", "[side]", state.ending))


class Draws:
    """How much more often than expected one seat drew each card (its luck).

    A long game draws more of every card, but is also expected to. So luck is zero on average
    whatever a game's length, and correlates with winning only if the card itself helps.
    """

    def __init__(self, cards: int) -> None:
        self.luck = [0.0] * cards
        self.drawn: set[int] = set()
        self.played: set[int] = set()

    def draw(self, card: int, among: Sequence[int]) -> None:
        luck, chance = self.luck, 1 / len(among)
        for other in among:
            luck[other] -= chance
        luck[card] += 1
        self.drawn.add(card)

    def use(self, card: int, is_left: bool) -> CardUse:
        is_drawn = card in self.drawn
        played = is_drawn and card in self.played
        return CardUse(self.luck[card], is_drawn, played, is_drawn and is_left)


@default_module("statistics")
class Statistics(Protocol[S]):
    """The capability of adding the game's own figures to the lab's reports."""

    @property
    def OBSERVER(self) -> type[Observer[S]]:
        """The game's subclass of `Observer`."""
