"""Lays out a position of Champions of Midgard, for a test to play on by script."""

from functools import cache

import meadhall
from meadhall.games.midgard.model.constants import DECKS, FIRST_SHORE, GOODS, NONE, POSTS, WARRIORS
from meadhall.kernel.hidden.zones import EMPTY_PILE, NOBODY, held_card, shuffled, viewer_bit
from tests.scripted import Scripted

A, B, C, D = range(4)
LEADERS = "asmundr", "dagrun", "gylfir", "svanhildr", "ullr"


@cache
def game(players):
    """Load the usual pack, with four more leaders that have no power."""
    usual = meadhall.load("midgard", players=players)
    plain = {"kind": "leader", "name": "Nobody", "power": "pious", "amount": 0}
    pack = usual.pack | {"plain": {f"plain-{seat}": plain for seat in range(4)}}
    return usual.load(pack, players, {"marker": "wolf"})


def village(players=2, leader=None, **goods):
    """Start round 1, with A to place. Everyone has what setup gives, but for the `goods` of A."""
    return seated(game(players), leader).set(A, **goods)


def seated(loaded, leader=None):
    """Play a game's setup, giving A this leader and the others none with a power."""
    scenario = Scenario(loaded.new()).deal()
    for seat in reversed(range(loaded.seats)):
        scenario.answer(seat, f"leader:{leader if leader and seat == A else f'plain-{seat}'}")
    scenario.deal().lines.clear()
    return scenario


def in_fight(enemy, leader=None, runes=(), players=2, favor=0, **crew):
    """Set up A's warriors, about to roll against this Troll, Draugr or Monster."""
    if not enemy.startswith("m"):
        post = "troll" if enemy.startswith("t") else "draugr-left"
        scenario = village(players, leader, favor=favor, **({"sword": 0} | crew))
        scenario.lay(post, enemy).give_runes(A, *runes).answer(A, f"place:{post}")
        return scenario.end_placement().order(A, {post: crew})
    food = (sum(crew.values()) + 1) // 2
    return at_sea("all-quiet", 1, enemy, leader, runes, players, favor, food=food, **crew)


def at_sea(journey, shore=1, enemy="m1-red", leader=None, runes=(), players=2, favor=0, **crew):
    """Set up A's large longship, which has just turned up its Journey."""
    scenario = village(players, leader, favor=favor, **({"sword": 0, "food": 0} | crew))
    scenario.lay(f"shore-{shore}", enemy).lay_journey(shore, journey).give_runes(A, *runes)
    scenario.answer(A, "place:large-longship", f"sail:{shore}")
    scenario.end_placement()
    return scenario.order(A, {f"shore-{shore}": crew}) if crew else scenario


class Scenario(Scripted):
    """A game with methods to set up a position, to play moves and to read the result."""

    def __init__(self, state):
        super().__init__(state)
        self.cards = state.config.cards

    def number(self, kind, card):
        return [each.id for each in getattr(self.cards, kind)].index(card)

    # Laying out

    def deal(self):
        """Turn up the first card of each deck that is asked for. No die is ever rolled here."""
        while (chance := self.state.chance) is not None:
            assert chance.purpose.endswith("draw")
            self.chance(chance.key(chance.outcomes()[0][0]))
        return self

    def set(self, seat, **goods):
        """Set a seat's goods. Warriors come from the supply, and go back to it."""
        held, supply = self.state.players[seat].goods, list(self.state.supply)
        for name, count in goods.items():
            good = GOODS.index(name)
            if good < WARRIORS:
                supply[good] += held[good] - count
            held[good] = count
        self.state.supply = tuple(supply)
        return self

    def stock(self, place, **counts):
        """Set what is in the `supply`, or is `crafted`."""
        old = zip(GOODS, getattr(self.state, place), strict=False)
        setattr(self.state, place, tuple(counts.get(good, count) for good, count in old))
        return self

    def lay(self, post, enemy):
        self.state.edit_post(POSTS.index(post)).enemy = self.number("enemies", enemy)
        return self

    def lay_journey(self, shore, journey):
        held = held_card(self.number("journeys", journey), NOBODY)
        self.state.journeys = self.state.journeys.replacing(shore - 1, held)
        return self

    def lay_merchant(self, card):
        self.state.merchants = (self.number("merchants", card),)
        return self

    def lay_stall(self, stall):
        self.state.stalls = (self.number("locations", stall),)
        return self

    def lay_deck(self, deck, *cards):
        kind = {"destiny": "destinies"}.get(deck, f"{deck}s")
        self.state.decks[DECKS.index(deck)] = shuffled([self.number(kind, card) for card in cards])
        return self

    def give_runes(self, seat, *runes, spent=False):
        for rune in runes:
            self.state.players[seat].runes |= 1 << self.number("runes", rune)
            self.state.players[seat].unspent |= (not spent) << self.number("runes", rune)
        return self

    def give_destinies(self, seat, *cards):
        """Replace the seat's Destinies."""
        pile = EMPTY_PILE
        for card in cards:
            pile = pile.plus(self.number("destinies", card), viewer_bit(seat))
        self.state.players[seat].destinies = pile
        return self

    def give_slain(self, seat, *enemies):
        self.state.players[seat].defeated = tuple(self.number("enemies", e) for e in enemies)
        return self

    def give_ship(self, seat, ship):
        self.state.players[seat].ship = self.number("ships", ship)
        return self

    def end_placement(self):
        """Take away the workers that are still to be placed."""
        assert self.asked[1] == "place"
        for player in self.state.players:
            player.idle = 0
        self.state.steps.pop()
        self.state.advance()
        return self

    def end_game(self):
        """Finish this round as the last, with a Troll that brings no Blame."""
        self.state.round = self.state.config.numbers.rounds
        for player in self.state.players:
            player.goods[GOODS.index("blame")] -= 1
        return self.end_placement()

    # Playing

    def send(self, seat, post, **crew):
        for cargo, count in crew.items():
            self.answer(seat, *[f"send:{post}:{cargo}"] * count)
        return self

    def order(self, seat, crews):
        for post, crew in crews.items():
            self.send(seat, post, **crew)
        self.answer(seat, "confirm")
        return self

    def wait(self, *seats):
        """Have these seats take their turns by begging."""
        for seat in seats:
            self.answer(seat, "place:begging")
        return self

    # Reading

    def view(self, viewer=None):
        return self.state.view(viewer)

    def player(self, seat):
        return self.view(seat)["players"][seat]

    def has(self, seat, *goods):
        held = tuple(self.player(seat)["goods"][good] for good in goods)
        return held[0] if len(held) == 1 else held

    def post(self, post, viewer=None):
        return self.view(viewer)["posts"][POSTS.index(post)]

    def crew(self, post):
        return {cargo: count for cargo, count in self.post(post)["crew"].items() if count}

    def journey(self, shore, viewer):
        return self.post(POSTS[FIRST_SHORE + shore - 1], viewer)["journey"]["card"]

    def is_preparing(self):
        """Whether the round is over, and the next Troll is awaited."""
        return self.asked == "troll draw" and self.state.posts[0].enemy == NONE
