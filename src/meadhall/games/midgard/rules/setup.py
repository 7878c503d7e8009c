"""Setting up (§2): the stalls, the marker, the leaders, and what each player starts with."""

from typing import Any, ClassVar, Final, final

from meadhall.games.midgard.model.config import Config
from meadhall.games.midgard.model.constants import (
    ALL_GOODS,
    ALL_POSTS,
    NO_CREW,
    NONE,
    NOTHING,
    SEAT_NAMES,
)
from meadhall.games.midgard.model.keys import Keys
from meadhall.games.midgard.model.state import MidgardState, Player, Post
from meadhall.games.midgard.rules.draws import DrawDestiny
from meadhall.games.midgard.rules.goods import exchange
from meadhall.games.midgard.rules.questions import Ask
from meadhall.games.midgard.rules.rounds import NextRound
from meadhall.games.midgard.rules.sage import KeepDestiny
from meadhall.games.midgard.text import log, refusals
from meadhall.kernel.chance import Chance
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.zones import Deck
from meadhall.kernel.steps import Choice, Fate, Reason, Rule, Step

_MARKER_KEYS: Final = tuple([f"marker:{name.lower()}" for name in list(SEAT_NAMES)])


def new_state(
    game: Game[MidgardState], config: Config, keys: Keys, decks: list[Deck], marker: int
) -> MidgardState:
    """Start a game. `marker` is the Starting Player's seat, or NONE to draw one."""
    state = _empty_state(game, config, keys, decks)
    state.marker = marker
    state.schedule(_setup_steps(config))
    state.advance()
    return state


def _empty_state(
    game: Game[MidgardState], config: Config, keys: Keys, decks: list[Deck]
) -> MidgardState:
    """Create the state before setup, with nothing dealt and no steps."""
    players = [Player([0] * ALL_GOODS, config.numbers.workers) for _ in range(config.seats)]
    posts = [Post(NONE, 0, NONE, NONE, NO_CREW)] * ALL_POSTS
    visitors = [0] * len(config.cards.locations)
    state = MidgardState(game, [], config, keys, players, posts, decks.copy(), visitors)
    state.rune_spaces = (NONE,) * config.numbers.rune_spaces
    return state


def _setup_steps(config: Config) -> list[Step[Any]]:
    """Return the steps of setup, and then the first round."""
    steps: list[Step[Any]] = []
    for kind, count in enumerate([config.numbers.military_stalls, config.numbers.economic_stalls]):
        steps.extend([DrawStall(kind)] * count)
    steps.extend([DrawMarker(), LeaderDraft(), NextRound()])
    return steps


@final
class DrawStall(Fate[MidgardState]):
    """Draws one military or economic stall."""

    NAME: ClassVar[str] = "draw-stall"

    def __init__(self, kind: int) -> None:
        self.kind: Final = kind

    def fields(self) -> tuple[object, ...]:
        return (self.kind,)

    def request(self, state: MidgardState) -> Chance | None:
        left = [stall for stall in state.config.stalls[self.kind] if stall not in state.stalls]
        return Chance("stall draw", None, tuple(left), state.config.stall_keys)

    def resolve(self, state: MidgardState, outcome: int) -> None:
        state.stalls += (outcome,)


@final
class DrawMarker(Fate[MidgardState]):
    """Draws the Starting Player, unless an option has named the seat."""

    NAME: ClassVar[str] = "draw-marker"

    def request(self, state: MidgardState) -> Chance | None:
        if state.marker != NONE:
            return None
        return Chance("marker draw", None, tuple(range(state.config.seats)), _MARKER_KEYS)

    def resolve(self, state: MidgardState, outcome: int) -> None:
        state.marker = outcome


@final
class LeaderDraft(Rule[MidgardState]):
    """Schedules the picks of leaders against the order of play, and then each seat's start."""

    NAME: ClassVar[str] = "leader-draft"

    def run(self, state: MidgardState) -> None:
        log.stalls_opened(state)
        log.acted(state, "marker", state.marker, "has the Starting Player marker")
        order = state.from_marker()
        steps: list[Step[Any]] = [Ask(PickLeader(seat)) for seat in order[::-1]]
        for seat in order:
            steps.extend([Equip(seat), DrawDestiny(seat), Ask(KeepDestiny(seat))])
        state.schedule(steps)


@final
class PickLeader(Choice[MidgardState]):
    """Asks a seat for its leader."""

    NAME: ClassVar[str] = "leader"

    def candidates(self, state: MidgardState) -> list[int]:
        return state.keys.leader.every()

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.leader.has(option):
            return refusals.NOT_NOW
        for player in state.players:
            if player.leader == state.keys.leader.index(option):
                return refusals.LEADER_TAKEN
        return None

    def answer(self, state: MidgardState, option: int) -> None:
        leader = state.keys.leader.index(option)
        state.players[self.seat].leader = leader
        log.acted_on_card(
            state, "leader", self.seat, "is led by {}", state.config.cards.leaders[leader]
        )

    def question(self, state: MidgardState) -> str:
        return "Pick your leader."

    def label(self, state: MidgardState, option: int) -> str:
        return state.config.cards.leaders[state.keys.leader.index(option)].name


@final
class Equip(Rule[MidgardState]):
    """Gives a seat its starting goods."""

    NAME: ClassVar[str] = "equip"

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def run(self, state: MidgardState) -> None:
        exchange(state, self.seat, NOTHING, state.config.numbers.starting_goods)
