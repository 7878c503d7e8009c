"""Lays out a position of Shadow of Helheim, for a test to play on by script."""

import tomllib
from functools import cache
from random import Random

import meadhall
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import GOODS, NONE, UNITS
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.rules.intel import give_card, make_card
from meadhall.games.helheim.rules.territory import update_holders
from tests.scripted import Scripted

# The seats of the quick start, by their nations' letters. X is Ĉiaro.
A, G, I, K, N, T, V, X = range(8)  # noqa: E741


# Scenarios use these numbers for Ĉiaro, whatever the pack is tuned to.
CIARO = tomllib.loads("""
goods = { food = 10, iron = 6, stone = 4, timber = 4, gold = 8 }
armies.x1 = { infantry = 3 }
armies.x2 = { infantry = 1 }
armies.x3 = { infantry = 2, cavalry = 1 }
armies.x4 = { infantry = 2, cavalry = 1 }
ships = { warship = 2, carrack = 1 }
levy = 3
war_round = [3, 5]
last_round = [11, 14]
target = [16, 18]
war_length = 3
courting = { action_points = 6, income = { food = 6, iron = 3 }, targets = 2 }
war = { action_points = 7, income = { food = 12, iron = 6 }, targets = 3 }
surge = { action_points = 9, income = { food = 20, iron = 10 }, targets = 4 }
""")


@cache
def helheim(players=7, **options):
    game = meadhall.load("helheim")
    heading = game.pack["pack"] | {"ciaro": game.pack["pack"]["ciaro"] | CIARO}
    return game.load(game.pack | {"pack": heading}, players, options)


@cache
def _opening(**options):
    state, rng = helheim(**options).new(), Random(0)
    while state.phase != constants.DIPLOMACY:
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
        else:
            state.play(X, "ready")
    # Initiative is in seat order, and Ĉiaro has a long way to go.
    state.initiative, state.plot = tuple(range(8)), (constants.CONTINENT, 5, 14, 17)
    state.mark = A
    return state


def diplomacy(**options):
    """The first Diplomacy of a quick start."""
    return Scenario(_opening(**options).clone())


def mobilization(**options):
    return diplomacy(**options).until("mobilization")


class Scenario(Scripted):
    """A game with methods to set up a position, to play moves and to read the result."""

    def place(self, place):
        return self.state.map.ids.index(place)

    def nation(self, party):
        """Return the key of a seat's nation, or of a neutral that is given by its id."""
        name = party if isinstance(party, str) else self.view()["powers"][party]["nation"]
        return f"nation:{name}"

    # Laying out

    def stock(self, seat, **goods):
        for good, count in goods.items():
            self.state.powers[seat].stock[GOODS.index(good)] = count
        self.state.parsed_drafts = []
        return self

    def set_stability(self, seat, stability):
        self.state.powers[seat].stability = stability
        return self

    def give(self, seat, *lands):
        for land in lands:
            self.state.set_control(self.place(land), NONE if seat is None else seat)
        return self

    def build(self, land, walls=None, port=None):
        world, land = self.state.world, self.place(land)
        if walls is not None:
            world.walls[land] = constants.WALLS.index(walls)
        if port is not None:
            world.ports = world.ports & ~(1 << land) | port << land
        return self

    def army(self, seat, land, infantry=0, **others):
        """Replace the seat's armies in a territory."""
        world, land = self.state.world, self.place(land)
        kinds = [
            UNITS.index(k) for k, n in ({"infantry": infantry} | others).items() for _ in range(n)
        ]
        rest = [army for army in world.armies[land] if army.seat != seat]
        world.set_armies(land, rest + [Army(seat, kind) for kind in kinds])
        self.state.parsed_drafts = []
        return self

    def fleet(self, seat, berth, *ships):
        """Replace the seat's ships in a zone or Port.

        A ship is like "carrack", "carrack+2" with Infantry aboard, or "galley!" if damaged.
        """
        world, berth, made = self.state.world, self.place(berth), []
        for text in ships:
            kind, _, cargo = text.rstrip("!").partition("+")
            ship = Ship(seat, UNITS.index(kind))
            ship.cargo = tuple(Army(seat, constants.INFANTRY) for _ in range(int(cargo or 0)))
            ship.damaged = text.endswith("!")
            made.append(ship)
        world.set_ships(berth, [ship for ship in world.ships[berth] if ship.seat != seat] + made)
        self.state.parsed_drafts = []
        return self

    def card(self, seat, kind, subject):
        """Deal a card on a seat, a nation, an agenda or a named place, as things now stand."""
        subject = self.place(subject) if isinstance(subject, str) else subject
        give_card(
            self.state, seat, make_card(self.state, constants.CARDS.index(kind), subject), NONE
        )
        return self

    def hold_zones(self):
        update_holders(self.state)
        return self

    def war(self, one, other):
        self.state.powers[one].hostile |= 1 << other
        self.state.powers[other].hostile |= 1 << one
        return self

    # Playing

    def act(self, seat, verb, **slots):
        """Begin an action, and answer each slot that is asked. Every asked slot must be given."""
        self.answer(seat, verb)
        while under_way := self.under_way(seat):
            self.answer(seat, slots[under_way["slot"].replace("-", "_")])
        return self

    def under_way(self, seat):
        draft = self.view(seat)["draft"]
        return draft and draft["under_way"]

    def move(self, seat, verb, start, goal, **counts):
        kinds = [*UNITS, *(f"loaded_{ship}" for ship in UNITS[3:])]
        slots = {kind: f"count:{counts.get(kind, 0)}" for kind in kinds}
        return self.act(seat, verb, **{"from": f"at:{start}", "to": f"at:{goal}"}, **slots)

    def march(self, seat, start, goal, infantry=0, **counts):
        return self.move(seat, "march", start, goal, infantry=infantry, **counts)

    def stance(self, seat, place, stance):
        return self.act(seat, "stance", at=f"at:{place}", stance=f"stance:{stance}")

    def declare(self, seat, victim):
        return self.act(seat, "declare-war", on=self.nation(victim))

    def propose(self, seat, terms, partner, rounds=2, broker="none", gold=1, route="land", **trade):
        """Make a proposal. A trade also takes `give` and `take`, and by sea, `zones`."""
        zones = trade.get("zones", ("", ""))
        answers = {
            "terms": f"terms:{terms}",
            "partner": self.nation(partner),
            "route": f"route:{route}",
            "own-zone": f"at:{zones[0]}",
            "their-zone": f"at:{zones[1]}",
            "gold": f"count:{gold}",
            "rounds": f"count:{rounds}",
            "broker": self.nation(broker),
            "send": "send:offer",
        }
        self.answer(seat, "propose")
        while under_way := self.under_way(seat):
            side, _, is_count = under_way["slot"].partition("-count")
            if side in ("give", "take"):
                named = [key[5:] for slot, key in under_way["picks"] if slot == side]
                left = [good for good in trade[side] if good not in named]
                is_count = under_way["slot"].endswith("-count")
                key = (
                    f"count:{trade[side][named[-1]]}"
                    if is_count
                    else f"good:{(left or ['done'])[0]}"
                )
            else:
                key = answers[under_way["slot"]]
            self.answer(seat, key)
        return self

    def reply(self, seat, verb="accept"):
        """Answer the latest offer that the seat has a part in."""
        return self.act(seat, verb, offer=f"offer:{self.view(seat)['offers'][-1]['number']}")

    def sign(self, seat, terms, partner, broker="none", **details):
        self.propose(seat, terms, partner, broker=broker, **details).reply(partner)
        return self if broker == "none" else self.reply(broker)

    def end_agreement(self, seat, verb, partner, terms):
        return self.act(seat, verb, partner=self.nation(partner), terms=f"terms:{terms}")

    def ready(self):
        """Make every seat that is being asked ready."""
        for seat in self.state.waiting:
            self.answer(seat, "ready")
        return self

    def until(self, phase):
        """Play on, with no orders, until this phase next opens. No die is rolled."""
        is_first = True
        while is_first or self.view()["phase"] != phase or not self.state.waiting:
            is_first, chance = False, self.state.chance
            if chance is None:
                self.ready()
            else:
                assert chance.purpose.startswith(("initiative", "intel")), chance.purpose
                self.chance(chance.key(chance.outcomes()[0][0]))
        return self

    # Reading

    def view(self, viewer=None):
        return self.state.view(viewer)

    def private(self, seat):
        return self.view(X)["powers"][seat]["private"]

    def has(self, seat, *goods):
        held = tuple(self.state.powers[seat].stock[GOODS.index(good)] for good in goods)
        return held[0] if len(held) == 1 else held

    def stability(self, *seats):
        values = [self.state.powers[seat].stability for seat in seats]
        return values[0] if len(values) == 1 else values

    def ledger(self, seat):
        return sum(change for _, change in self.state.powers[seat].this_round.ledger)

    def land(self, land, viewer=X):
        return self.view(viewer)["territories"][self.place(land)]

    def zone(self, zone, viewer=X):
        return next(each for each in self.view(viewer)["zones"] if each["id"] == zone)

    def armies(self, land):
        """Count each seat's armies in a territory."""
        stacks = self.land(land)["armies"]
        return {stack["seat"]: sum(stack[kind] for kind in UNITS[:3]) for stack in stacks}

    def ships(self, berth):
        """List each seat's ships, in the notation of `fleet`."""
        found = {}
        for ship in self.state.world.ships[self.place(berth)]:
            text = UNITS[ship.kind] + f"+{len(ship.cargo)}" * bool(ship.cargo) + "!" * ship.damaged
            found.setdefault(ship.seat, []).append(text)
        return found

    def agreements(self, viewer=X):
        return [agreement["kind"] for agreement in self.view(viewer)["agreements"]]

    def audience(self, phrase):
        """List the viewers, with None for a spectator, whose log has this phrase."""
        return [v for v in (*range(8), None) if any(phrase in line for line in self.log(v))]

    def is_round_over(self):
        """Whether the round has ended with no die left to roll."""
        return self.asked == "initiative"
