"""Turns a new game into a position, and reports what the rules would not allow in it."""

from collections.abc import Sequence

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.cards import Card
from meadhall.games.midgard.model.constants import CARGO, FIRST_SHORE, GOODS, NONE, WARRIORS
from meadhall.games.midgard.model.state import MidgardState, Post
from meadhall.games.midgard.rules.assignment import BeginAssignment
from meadhall.games.midgard.rules.placement import NextWorker
from meadhall.games.midgard.rules.rounds import NextRound, OfferFreeRunes, Resolve
from meadhall.games.midgard.text import log
from meadhall.games.midgard.tools.positions.fields import CLANS, deck_at, open_posts
from meadhall.kernel.bitsets import has, set_of
from meadhall.kernel.hidden.zones import EVERYONE, NOBODY, Deck, held_card, viewer_bit
from meadhall.kernel.phrases import listed
from meadhall.packs.positions.fields import Problems, Values

_FIRST_STEPS = {
    constants.PLACEMENT: OfferFreeRunes,
    constants.ASSIGNMENT: BeginAssignment,
    constants.RESOLUTION: Resolve,
}
# The locations that take a worker from each clan, or any number of them.
_SHARED = (constants.HUNT, constants.OWN_SHIP, constants.BEGGING)


def arrange(state: MidgardState, values: Values, problems: Problems) -> None:
    _Arranger(state, values, problems).run()


def announce(state: MidgardState) -> None:
    """Log the round, and the defeated enemies, whose fights everybody would have seen (§10)."""
    if state.phase != constants.SETUP:
        log.round_began(state)
    for seat, player in enumerate(state.players):
        if names := [state.enemy(card).name for card in player.defeated]:
            text = f"{constants.SEAT_NAMES[seat]} has defeated {listed(names)}."
            state.tell("setup", text, seat, {})


class _Arranger:
    """Takes each card of a position out of its deck, and puts every piece in its place."""

    def __init__(self, state: MidgardState, values: Values, problems: Problems) -> None:
        self._state, self._values, self._problems = state, values, problems
        self._config, cards = state.config, state.config.cards
        self._phase: int = values["phase"]
        self._is_dealt = self._phase != constants.PREPARATION
        self._decks = [deck.cards() for deck in state.decks]
        self._cards: list[Sequence[Card]] = [cards.enemies] * 3
        self._cards += [cards.journeys, cards.runes, cards.destinies, cards.merchants]
        self._clans = {name: values[name] for name in CLANS[: state.config.seats]}
        self._posts = {name: values["posts"][name] for name in open_posts(state)}

    def run(self) -> None:
        self._take_named_cards()
        self._check_decks_last()
        if self._problems:
            return
        self._deal_the_rest()
        self._set_village()
        for seat, (name, given) in enumerate(self._clans.items()):
            self._set_clan(seat, name, given)
        for post, (name, given) in enumerate(self._posts.items()):
            self._set_post(post, f"posts, {name}", given)
        self._check_workers()
        self._count_warriors()
        self._schedule()

    def _take(self, deck: int, cards: Sequence[int | None], where: str) -> None:
        for card in cards:
            if card in self._decks[deck]:
                self._decks[deck].remove(card)
            elif card is not None and card != NONE:
                name = self._cards[deck][card].name
                self._problems.add(where, f"Every copy of {name} is in use elsewhere.")

    def _take_enemies(self, cards: list[int], where: str) -> None:
        for card in cards:
            self._take(self._state.enemy(card).kind, [card], where)

    def _take_named_cards(self) -> None:
        village = self._values["village"]
        for name, clan in self._clans.items():
            self._take(constants.RUNES, clan["runes"] + clan["used_runes"], f"{name}, runes")
            destinies = clan["destinies"] + clan["shown_destinies"]
            self._take(constants.DESTINIES, destinies, f"{name}, destinies")
            self._take_enemies(clan["defeated"], f"{name}, defeated")
        for post, (name, given) in enumerate(self._posts.items()):
            self._take(deck_at(post), [given["enemy"]], f"posts, {name}, enemy")
            self._take(constants.JOURNEYS, [given.get("journey")], f"posts, {name}, journey")
            if post < FIRST_SHORE and given["enemy"] is not None and not self._is_dealt:
                self._problems.add(f"posts, {name}, enemy", "The preparation turns it up.")
        self._take_enemies(village["discarded_enemies"], "village, discarded_enemies")
        for deck, name in [
            (constants.RUNES, "runes"),
            (constants.MERCHANTS, "merchants"),
            (constants.JOURNEYS, "discarded_journeys"),
            (constants.DESTINIES, "returned_destinies"),
        ]:
            self._take(deck, village[name] or [], f"village, {name}")

    def _check_decks_last(self) -> None:
        """Report a deck that is too short for this round and the later ones (R10)."""
        later = self._config.numbers.rounds - self._values["round"]
        has_merchant = self._is_dealt and bool(self._values["village"]["merchants"])
        needs = {constants.MERCHANTS: later + (not has_merchant)}
        for post, given in enumerate(self._posts.values()):
            needs[deck_at(post)] = needs.get(deck_at(post), 0) + later + (given["enemy"] is None)
        if self._is_dealt:
            shores = [*self._posts.values()][FIRST_SHORE:]
            needs[constants.JOURNEYS] = sum(shore["journey"] is None for shore in shores)
        for deck, need in needs.items():
            if (left := len(self._decks[deck])) < need:
                short = f"The {constants.DECKS[deck]} deck has {left} cards left"
                self._problems.add("", f"{short}, and the rest of the game can need {need}.")

    def _deal_the_rest(self) -> None:
        """Fill in the leaders and stalls, and after the preparation, each card that it deals."""
        config, numbers, village = self._config, self._config.numbers, self._values["village"]
        led = [clan["leader"] for clan in self._clans.values()]
        free = (leader for leader in range(len(config.cards.leaders)) if leader not in led)
        for clan in self._clans.values():
            clan["leader"] = next(free) if clan["leader"] is None else clan["leader"]
            clan["goods"] = clan["goods"] or dict(zip(GOODS, numbers.starting_goods, strict=True))
        if village["stalls"] is None:
            military, economic = config.stalls
            village["stalls"] = [
                *military[: numbers.military_stalls],
                *economic[: numbers.economic_stalls],
            ]
        village["crafted"] = village["crafted"] or dict.fromkeys(GOODS[:CARGO], int(self._is_dealt))
        if not self._is_dealt:
            return
        for post, given in enumerate(self._posts.values()):
            if given["enemy"] is None:
                given["enemy"] = self._decks[deck_at(post)].pop(0)
            if post >= FIRST_SHORE and given["journey"] is None:
                given["journey"] = self._decks[constants.JOURNEYS].pop(0)
        village["merchants"] = village["merchants"] or [self._decks[constants.MERCHANTS].pop(0)]
        if village["runes"] is None:
            village["runes"] = self._decks[constants.RUNES][: numbers.rune_spaces]
            del self._decks[constants.RUNES][: numbers.rune_spaces]

    def _set_village(self) -> None:
        state, village = self._state, self._values["village"]
        state.marker, state.stalls = self._values["marker"], tuple(dict.fromkeys(village["stalls"]))
        state.crafted = tuple(village["crafted"].values())
        runes = village["runes"] or []
        state.rune_spaces = (*runes, *[NONE] * (self._config.numbers.rune_spaces - len(runes)))
        state.merchants = tuple(village["merchants"] or [])
        state.enemy_discards = tuple(village["discarded_enemies"])
        state.journey_discards = tuple(village["discarded_journeys"])
        for deck, cards in enumerate(self._decks):
            under = village["returned_destinies"] if deck == constants.DESTINIES else []
            bottom = tuple(held_card(card, NOBODY) for card in under)
            state.decks[deck] = Deck((), tuple(sorted(cards)), bottom)

    def _set_clan(self, seat: int, name: str, given: Values) -> None:
        player, earlier = self._state.players[seat], self._state.players[:seat]
        player.leader, player.ship = given["leader"], given["ship"]
        if player.leader in [other.leader for other in earlier]:
            self._problems.add(f"{name}, leader", "Another clan has that leader.")
        if player.ship != NONE and player.ship in [other.ship for other in earlier]:
            self._problems.add(f"{name}, ship", "Another clan owns that longship.")
        player.goods[:] = given["goods"].values()
        player.workers = player.idle = self._config.numbers.workers + given["bought_worker"]
        player.unspent = set_of(given["runes"])
        player.runes = player.unspent | set_of(given["used_runes"])
        for field, seen in [("destinies", viewer_bit(seat)), ("shown_destinies", EVERYONE)]:
            for card in given[field]:
                player.destinies = player.destinies.plus(card, seen)
        player.defeated = tuple(given["defeated"])
        for location in given["placed"]:
            self._place(seat, location, f"{name}, placed")

    def _place(self, seat: int, number: int, where: str) -> None:
        state, location = self._state, self._config.cards.locations[number]
        rivals = 1 << seat if location.kind in _SHARED else EVERYONE
        if not self._is_dealt:
            self._problems.add(where, "No worker is placed before the placement phase.")
        elif number >= self._config.first_stall and number not in state.stalls:
            self._problems.add(where, f"{location.name} is not one of this game's stalls.")
        elif state.visitors[number] & rivals and location.kind != constants.BEGGING:
            self._problems.add(where, f"{location.name} has a worker already.")
        state.visitors[number] |= 1 << seat
        state.players[seat].idle -= 1
        state.players[seat].begging += location.kind == constants.BEGGING

    def _set_post(self, number: int, where: str, given: Values) -> None:
        state, enemy = self._state, NONE if given["enemy"] is None else given["enemy"]
        crew = tuple(given["crew"].values())
        post = Post(enemy, given.get("coins", 0), given["clan"], given.get("ship", NONE), crew)
        state.posts[number] = post
        if given.get("journey") is not None:
            seen = sum({viewer_bit(seat) for seat in given["seen_by"]})
            journey = held_card(given["journey"], seen)
            state.journeys = state.journeys.replacing(number - FIRST_SHORE, journey)
        if post.seat == NONE:
            if post.ship != NONE or any(crew):
                self._problems.add(where, 'A ship or a crew needs a "clan".')
        elif (location := self._location_for(number, post)) is None:
            self._problems.add(where, 'It needs a "ship": a public one, or that clan\'s own.')
        else:
            self._place(post.seat, location, where)
            if fault := self._crew_fault(number, post):
                self._problems.add(f"{where}, crew", fault)

    def _location_for(self, number: int, post: Post) -> int | None:
        """Where the worker of a reserved post stands."""
        wanted = constants.PUBLIC_SHIP, post.ship
        if number < FIRST_SHORE:
            wanted = constants.FIGHT, number
        elif post.ship == self._state.players[post.seat].ship != NONE:
            wanted = constants.OWN_SHIP, NONE
        locations = enumerate(self._config.cards.locations)
        return next((n for n, each in locations if (each.kind, each.subject) == wanted), None)

    def _crew_fault(self, number: int, post: Post) -> str | None:
        if not any(post.crew):
            return None
        if self._phase != constants.RESOLUTION:
            return "Crews are sent in the assignment. Start at the resolution."
        if number >= FIRST_SHORE:
            ship = self._config.cards.ships[post.ship]
            return f"The ship holds {ship.capacity}." if sum(post.crew) > ship.capacity else None
        barred = self._state.enemy(post.enemy).bans | constants.ONLY_FOOD
        sent = [GOODS[kind] for kind in range(CARGO) if post.crew[kind] and has(barred, kind)]
        return f"No {sent[0]} can be sent to this fight." if sent else None

    def _check_workers(self) -> None:
        for name, player in zip(self._clans, self._state.players, strict=True):
            if player.idle < 0:
                placed = player.workers - player.idle
                self._problems.add(name, f"It has {player.workers} workers, not {placed}.")
            if self._phase > constants.PLACEMENT:
                player.idle = 0

    def _count_warriors(self) -> None:
        state, numbers = self._state, self._config.numbers
        for seat, (name, player) in enumerate(zip(self._clans, state.players, strict=True)):
            sent = sum(sum(post.crew[:WARRIORS]) for post in state.posts if post.seat == seat)
            if player.warriors() + sent > numbers.warrior_limit:
                most = numbers.warrior_limit
                self._problems.add(f"{name}, goods", f"A clan has at most {most} warriors.")
        holdings: list[Sequence[int]] = [state.crafted, *(post.crew for post in state.posts)]
        holdings += [player.goods for player in state.players]
        used = [sum(goods[kind] for goods in holdings) for kind in range(WARRIORS)]
        state.supply = tuple(dice - count for dice, count in zip(numbers.dice, used, strict=True))
        for kind, left in enumerate(state.supply):
            if left < 0:
                there = f"There are {numbers.dice[kind]} {GOODS[kind]} dice, not {used[kind]}."
                self._problems.add("", there)

    def _schedule(self) -> None:
        state = self._state
        state.round = self._values["round"] - 1
        if not self._is_dealt:
            state.push(NextRound())
            return
        NextRound().run(state)
        while not isinstance(state.steps[-1], _FIRST_STEPS[self._phase]):
            state.steps.pop()
        state.phase = self._phase
        if self._phase == constants.PLACEMENT:
            mover = self._values["next"]
            state.push(NextWorker(state.marker if mover is None else mover))
