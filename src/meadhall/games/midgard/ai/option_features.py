"""The features from which a model's policy corrects the heuristic's estimates of options."""

from random import Random
from typing import Final, final

from meadhall.games.midgard.ai.heuristic import estimate, fixed_answer
from meadhall.games.midgard.ai.placing import MoveEvaluator
from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.cards import Location
from meadhall.games.midgard.model.constants import FIRST_SHORE, GLORY, LOCATION_KINDS, NONE, POWERS
from meadhall.games.midgard.model.keys import SWAPS
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.odds import Odds
from meadhall.games.midgard.rules.setup import PickLeader
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.learning import NO_OPTION, PRIOR, Columns, Sink

# The policy's logits for a point of Glory, before any training.
_LOGITS_A_GLORY: Final = 2.0
# An option that trails the best by this much Glory is not described.
_HOPELESS: Final = 5.0
_OF_A_VISIT: Final = [
    *["estimate", "rounds left", "last round", "last worker", "idle workers"],
    *["warriors", "coins", "food", "posts held", "rivals"],
]


@final
class OptionFeatures:
    def __init__(
        self, columns: Columns, odds: Odds, locations: CardColumns, runes: CardColumns
    ) -> None:
        self._odds: Final = odds
        self._leader: Final = columns.block("leader", list(POWERS))
        self._location: Final = locations.add(columns, "visit")
        self._visit: Final = [columns.block(kind, _OF_A_VISIT) for kind in LOCATION_KINDS]
        self._enemy: Final = columns.block("enemy", ["attack", "defense", "glory", "coins"])
        self._shore: Final = columns.counted("shore", constants.SHORES)
        self._rune: Final = runes.add(columns, "buy")
        self._swap: Final = columns.counted("swap", len(SWAPS))
        self._good: Final = columns.block("take", list(constants.GOODS))
        self._other: Final = columns.block("other", ["price", "capacity", "unseen rune"])

    def describe(
        self, state: MidgardState, seat: int, legal: list[int], rng: Random, sink: Sink
    ) -> None:
        question, keys = state.choice(seat), state.keys
        assert question is not None
        if isinstance(question, PickLeader):
            for option in legal:
                sink.begin(option)
                sink.add(
                    self._leader + state.config.cards.leaders[keys.leader.index(option)].power, 1.0
                )
            return
        answer = fixed_answer(state, question, self._odds, legal)
        if answer != NO_OPTION:
            sink.begin(answer)
            return
        evaluator = MoveEvaluator(state, seat, self._odds)
        options = sorted([option for option in legal if not keys.rune.has(option)])
        glories = [estimate(state, question, evaluator, option) for option in options]
        best = max(glories)
        for option, glory in zip(options, glories, strict=True):
            if glory >= best - _HOPELESS:
                sink.begin(option)
                sink.add(PRIOR, _LOGITS_A_GLORY * (glory - best))
                self._describe_option(state, seat, option, glory, sink)

    def _describe_option(
        self, state: MidgardState, seat: int, option: int, glory: float, sink: Sink
    ) -> None:
        keys, cards = state.keys, state.config.cards
        if keys.place.has(option):
            sink.add(self._location + keys.place.index(option), 1.0)
            self._describe_visit(
                state, seat, cards.locations[keys.place.index(option)], glory, sink
            )
        elif keys.sail.has(option):
            sink.add(self._shore + keys.sail.index(option), 1.0)
            self._describe_enemy(state, FIRST_SHORE + keys.sail.index(option), sink)
        elif keys.buy.has(option):
            sink.add(self._rune + keys.buy.index(option), 1.0)
        elif keys.swap.has(option):
            sink.add(self._swap + keys.swap.index(option), 1.0)
        elif keys.take.has(option):
            sink.add(self._good + keys.take.index(option), 1.0)
        elif keys.pay.has(option):
            sink.add(self._other, keys.pay.index(option) / 2)  # price
        elif keys.build.has(option):
            capacity = cards.ships[keys.build.index(option)].capacity / 6
            sink.add(self._other + 1, capacity)  # capacity
        elif option == keys.buy_unseen:
            sink.add(self._other + 2, 1.0)  # unseen rune

    def _describe_visit(
        self, state: MidgardState, seat: int, location: Location, glory: float, sink: Sink
    ) -> None:
        player, first = state.players[seat], self._visit[location.kind]
        rounds_left, posts = state.config.numbers.rounds - state.round, 0
        for post in state.posts:
            posts += int(post.seat == seat)
        sink.add(first, glory / 3 - 1)  # estimate
        sink.add(first + 1, rounds_left / 4 - 1)  # rounds left
        sink.add(first + 2, float(rounds_left == 0))  # last round
        sink.add(first + 3, float(player.idle == 1))  # last worker
        sink.add(first + 4, player.idle / 2 - 1)  # idle workers
        sink.add(first + 5, player.warriors() / 3 - 1)  # warriors
        sink.add(first + 6, min(player.goods[constants.COIN], 9) / 3 - 1)  # coins
        sink.add(first + 7, min(player.goods[constants.FOOD], 9) / 3 - 1)  # food
        sink.add(first + 8, float(posts))  # posts held
        sink.add(first + 9, state.config.seats / 2 - 2)  # rivals
        if location.kind == constants.FIGHT:
            self._describe_enemy(state, location.subject, sink)

    def _describe_enemy(self, state: MidgardState, post: int, sink: Sink) -> None:
        if state.posts[post].enemy != NONE:
            enemy = state.enemy(state.posts[post].enemy)
            sink.add(self._enemy, enemy.attack / 2 - 1)  # attack
            sink.add(self._enemy + 1, enemy.defense / 3 - 1)  # defense
            sink.add(self._enemy + 2, enemy.reward[GLORY] / 7 - 1)  # glory
            sink.add(self._enemy + 3, state.posts[post].coins / 2)  # coins
