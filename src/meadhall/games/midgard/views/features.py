"""Encodes what a seat may know (§10) as an observation tensor, with its own clan first."""

from collections.abc import Sequence
from typing import Final, final

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.cards import Card, Catalogue
from meadhall.games.midgard.model.config import Config
from meadhall.games.midgard.model.constants import (
    CARGO,
    FIRST_SHORE,
    GOODS,
    NONE,
    POSTS,
    WARRIORS,
    Goods,
)
from meadhall.games.midgard.model.state import Fight, MidgardState
from meadhall.games.midgard.rules.assignment import crew_for
from meadhall.games.midgard.rules.goods import KeepWarrior
from meadhall.games.midgard.rules.harbour import SetCourse, is_on_sale
from meadhall.games.midgard.rules.losses import ChooseLoss
from meadhall.games.midgard.rules.sage import is_shown_offer
from meadhall.games.midgard.rules.shops import Pay
from meadhall.games.midgard.rules.village import merchant_price, worker_price
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.features import Layout
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.zones import card_of, viewer_bit
from meadhall.kernel.learning import Sink

_CARGO: Final = list(GOODS)[:CARGO]


@final
class Encoder:
    """The village, each clan, each post, the open question, the seat's order, and any fight."""

    def __init__(self, game: Game[MidgardState]) -> None:
        layout, config = Layout(), game.new().config
        index = _CardIndex(list(game.reference()["cards"]), config.cards)
        clans = ["own"] + [f"clan +{later}" for later in range(1, config.seats)]
        posts = list(POSTS)[: FIRST_SHORE + config.numbers.shores]
        self._village: Final = _VillageColumns(layout, config, index)
        self._clans: Final = [_ClanColumns(layout.part(clan), config, index) for clan in clans]
        self._posts: Final = [_PostColumns(layout.part(post), config) for post in posts]
        self._question: Final = _QuestionColumns(layout.part("question"), config)
        self._order: Final = _OrderColumns(layout.part("order"))
        self._fight: Final = _FightColumns(layout.part("fight"), config)
        self.names: Final = layout.names

    def write(self, state: MidgardState, seat: int, sink: Sink) -> None:
        self._village.write(state, seat, sink)
        for later, clan in enumerate(self._clans):
            clan.write(state, (seat + later) % state.config.seats, seat, sink)
        for post, columns in enumerate(self._posts):
            columns.write(state, post, seat, sink)
        if state.waiting:
            self._question.write(state, sink)
        if state.drafts and (seat in state.waiting or state.draft(seat).confirmed):
            self._order.write(state, seat, sink)
        if state.fight is not None:
            self._fight.write(state.fight, sink)


@final
class _CardIndex:
    """For each kind of card, where each one is in a block of all the pack's cards."""

    def __init__(self, ids: list[str], cards: Catalogue) -> None:
        self.ids: Final = ids
        self.enemies: Final = _places(cards.enemies, ids)
        self.journeys: Final = _places(cards.journeys, ids)
        self.runes: Final = _places(cards.runes, ids)
        self.destinies: Final = _places(cards.destinies, ids)
        self.merchants: Final = _places(cards.merchants, ids)
        self.ships: Final = _places(cards.ships, ids)
        self.leaders: Final = _places(cards.leaders, ids)


@final
class _VillageColumns:
    """The round, the prices and supplies, and the cards that are on offer or gone."""

    def __init__(self, layout: Layout, config: Config, index: _CardIndex) -> None:
        self._index: Final = index
        self._round: Final = layout.add("round")
        self._merchant_price: Final = layout.add("merchant price")
        self._worker_price: Final = layout.add("worker price")
        self._crafted: Final = layout.block("crafted", _CARGO)
        self._supply: Final = layout.block("supply", _CARGO[:WARRIORS])
        self._decks: Final = layout.block("deck", constants.DECKS)
        self._phase: Final = layout.block("phase", constants.PHASES)
        self._voyage: Final = layout.block("voyage", POSTS)
        self._on_offer: Final = layout.block("on offer", index.ids)
        self._gone: Final = layout.block("discarded or put back", index.ids)
        self._in_play: Final = layout.block("location", _ids(config.cards.locations))

    def write(self, state: MidgardState, seat: int, sink: Sink) -> None:
        sink.add(self._round, state.round)
        sink.add(self._merchant_price, merchant_price(state, seat))
        sink.add(self._worker_price, worker_price(state))
        _add_goods(self._crafted, state.crafted, sink)
        _add_goods(self._supply, state.supply, sink)
        for kind, deck in enumerate(state.decks):
            sink.add(self._decks + kind, deck.count())
        sink.add(self._phase + state.phase, 1)
        if state.voyage != NONE:
            sink.add(self._voyage + FIRST_SHORE + state.voyage, 1)
        for location in range(state.config.first_stall):
            sink.add(self._in_play + location, 1)
        for location in state.stalls:
            sink.add(self._in_play + location, 1)
        self._write_cards(state, seat, sink)

    def _write_cards(self, state: MidgardState, seat: int, sink: Sink) -> None:
        index = self._index
        for earlier, merchant in enumerate(state.merchants):
            is_latest = earlier == len(state.merchants) - 1
            sink.add((self._on_offer if is_latest else self._gone) + index.merchants[merchant], 1)
        for rune in state.rune_spaces:
            if rune != NONE:
                sink.add(self._on_offer + index.runes[rune], 1)
        for ship in state.config.private_ships:
            if is_on_sale(state, ship):
                sink.add(self._on_offer + index.ships[ship], 1)
        if is_shown_offer(state, seat):
            for held in state.offer.places:
                sink.add(self._on_offer + index.destinies[card_of(held)], 1)
        for enemy in state.enemy_discards:
            sink.add(self._gone + index.enemies[enemy], 1)
        for journey in state.journey_discards:
            sink.add(self._gone + index.journeys[journey], 1)
        for held in state.decks[constants.DESTINIES].bottom:
            if held & viewer_bit(seat):
                sink.add(self._gone + index.destinies[card_of(held)], 1)


@final
class _ClanColumns:
    """One clan's goods, cards and workers."""

    def __init__(self, layout: Layout, config: Config, index: _CardIndex) -> None:
        self._index: Final = index
        self._goods: Final = layout.block("goods", GOODS)
        self._workers: Final = layout.add("workers")
        self._idle: Final = layout.add("idle workers")
        self._destinies: Final = layout.add("destinies")
        self._has_sealed: Final = layout.add("has sealed")
        self._has_marker: Final = layout.add("has marker")
        self._cards: Final = layout.block("cards", index.ids)
        self._spent: Final = layout.block("spent", _ids(config.cards.runes))
        self._posts: Final = layout.block("post", POSTS)
        self._visits: Final = layout.block("workers at", _ids(config.cards.locations))

    def write(self, state: MidgardState, seat: int, viewer: int, sink: Sink) -> None:
        player = state.players[seat]
        for good, amount in enumerate(player.goods):
            sink.add(self._goods + good, amount)
        sink.add(self._workers, player.workers)
        sink.add(self._idle, player.idle)
        sink.add(self._destinies, player.destinies.count())
        sink.add(self._has_sealed, state.draft(seat).confirmed)
        sink.add(self._has_marker, state.marker == seat)
        self._write_cards(state, seat, seat == viewer or state.over, sink)
        for number, post in enumerate(state.posts):
            if post.seat == seat:
                sink.add(self._posts + number, 1)
        for location, visitors in enumerate(state.visitors):
            if has(visitors, seat):
                workers = player.begging if location == state.config.begging else 1
                sink.add(self._visits + location, workers)

    def _write_cards(self, state: MidgardState, seat: int, is_open: bool, sink: Sink) -> None:
        player, index = state.players[seat], self._index
        if player.leader != NONE:
            sink.add(self._cards + index.leaders[player.leader], 1)
        if player.ship != NONE:
            sink.add(self._cards + index.ships[player.ship], 1)
        for rune in members(player.runes):
            sink.add(self._cards + index.runes[rune], 1)
            sink.add(self._spent + rune, not has(player.unspent, rune))
        for destiny in player.destinies.cards() if is_open else player.destinies.known(None):
            sink.add(self._cards + index.destinies[destiny], 1)
        if is_open:
            for enemy in player.defeated:
                sink.add(self._cards + index.enemies[enemy], 1)


@final
class _PostColumns:
    """One post's enemy and crew, and at a shore its ship and Journey."""

    def __init__(self, layout: Layout, config: Config) -> None:
        self._coins: Final = layout.add("coins")
        self._crew: Final = layout.block("crew", _CARGO)
        self._is_face_up: Final = layout.add("journey is face up")
        self._enemy: Final = layout.block("enemy", _ids(config.cards.enemies))
        self._ship: Final = layout.block("ship", _ids(config.cards.ships))
        self._journey: Final = layout.block("journey", _ids(config.cards.journeys))
        self._peeked_by: Final = layout.block("peeked at by seat", range(config.seats))

    def write(self, state: MidgardState, number: int, viewer: int, sink: Sink) -> None:
        post = state.posts[number]
        sink.add(self._coins, post.coins)
        _add_goods(self._crew, post.crew, sink)
        if post.enemy != NONE:
            sink.add(self._enemy + post.enemy, 1)
        if post.ship != NONE:
            sink.add(self._ship + post.ship, 1)
        if number >= FIRST_SHORE:
            self._write_journey(state, number - FIRST_SHORE, viewer, sink)

    def _write_journey(self, state: MidgardState, shore: int, viewer: int, sink: Sink) -> None:
        journeys = state.journeys
        if journeys.is_known(shore, viewer):
            sink.add(self._journey + journeys.card(shore), 1)
        if journeys.is_known(shore, None):
            sink.add(self._is_face_up, 1)
            return
        for seat in range(state.config.seats):
            sink.add(self._peeked_by + seat, journeys.is_known(shore, seat))


@final
class _QuestionColumns:
    """What the open question is about."""

    def __init__(self, layout: Layout, config: Config) -> None:
        self._losses: Final = layout.add("losses")
        self._offered: Final = layout.block("offered", _CARGO)
        self._location: Final = layout.block("location", _ids(config.cards.locations))
        self._ship: Final = layout.block("ship", _ids(config.cards.ships))
        self._post: Final = layout.block("post", POSTS)

    def write(self, state: MidgardState, sink: Sink) -> None:
        step = state.steps[-1]
        if isinstance(step, ChooseLoss):
            sink.add(self._losses, step.loss.count)
            sink.add(self._post + step.loss.post, 1)
        elif isinstance(step, KeepWarrior):
            _add_goods(self._offered, step.offered[:WARRIORS], sink)
        elif isinstance(step, Pay):
            sink.add(self._location + step.location, 1)
        elif isinstance(step, SetCourse):
            sink.add(self._ship + step.ship, 1)


@final
class _OrderColumns:
    """The seat's own sealed order, as far as it has got."""

    def __init__(self, layout: Layout) -> None:
        self._hunts: Final = layout.add("hunts")
        self._left: Final = layout.block("left", _CARGO)
        self._crews: Final = [layout.block(post, _CARGO) for post in POSTS]

    def write(self, state: MidgardState, seat: int, sink: Sink) -> None:
        sink.add(self._hunts, has(state.visitors[state.config.hunting_grounds], seat))
        left = state.players[seat].goods[:CARGO]
        for number, post in enumerate(state.posts):
            if post.seat == seat:
                for cargo, amount in enumerate(crew_for(state, state.draft(seat), number)):
                    sink.add(self._crews[number] + cargo, amount)
                    left[cargo] -= amount
        _add_goods(self._left, tuple(left), sink)


@final
class _FightColumns:
    """A fight or hunt. Its dice are counted by kind, face and whether they are to be rerolled."""

    def __init__(self, layout: Layout, config: Config) -> None:
        faces = ["unrolled"] + _ids(config.cards.faces)
        dice = [f"{face}{picked}" for face in faces for picked in ("", ", picked")]
        self._damage: Final = layout.add("damage")
        self._is_struck: Final = layout.add("is struck")
        self._seat: Final = layout.block("seat", range(config.seats))
        self._post: Final = layout.block("post", POSTS)
        self._enemy: Final = layout.block("enemy", _ids(config.cards.enemies))
        self._dice: Final = [layout.block(kind, dice) for kind in _CARGO[:WARRIORS]]

    def write(self, fight: Fight, sink: Sink) -> None:
        sink.add(self._damage, fight.damage)
        sink.add(self._is_struck, fight.is_struck)
        sink.add(self._seat + fight.seat, 1)
        if fight.post != NONE:
            sink.add(self._post + fight.post, 1)
        if fight.enemy != NONE:
            sink.add(self._enemy + fight.enemy, 1)
        for die, kind in enumerate(fight.kinds):
            face = 0 if fight.faces[die] == NONE else 1 + fight.faces[die]
            sink.add(self._dice[kind] + 2 * face + int(has(fight.picked, die)), 1)


def _ids(cards: Sequence[Card]) -> list[str]:
    return [card.id for card in cards]


def _places(cards: Sequence[Card], ids: list[str]) -> list[int]:
    return [ids.index(card.id) for card in cards]


def _add_goods(first: int, goods: Goods, sink: Sink) -> None:
    for good, amount in enumerate(goods):
        sink.add(first + good, amount)
