"""The position, and the steps that change it."""

from itertools import product
from random import Random
from typing import Any

from meadhall.plugin import Chance, Choice, Fate, Game, Reason, Rule, State, Step, below, marked_die

OMENS = (3, 6, 9, 12)
OMEN_KEYS = tuple(f"omen:{number}" for number in range(max(OMENS) + 1))
KEYS = ("creep", "dig", "flee")
CREEP, DIG, FLEE = range(3)
DICE = {CREEP: [1, 1, 2], DIG: [1, 2, 3, 4, 5, 6]}
LABELS = ("Creep: take 1 or 2 gold", "Dig: take 1 to 6 gold", "Flee, and keep your sack")
# What a position holds. Each is a number or a tuple, so copies can share them.
FIELDS = ("night", "noise", "omens", "shown", "sacks", "hoards", "inside")
Numbers = tuple[int, ...]


def changed(values: Numbers, seat: int, value: int) -> Numbers:
    return (*values[:seat], value, *values[seat + 1 :])


class Raid(State):
    omens: Numbers
    shown: Numbers
    inside: Numbers

    def __init__(self, game: Game[Any], steps: list[Step[Any]]) -> None:
        super().__init__(game, steps)
        self.night = self.noise = 0
        self.omens = self.shown = self.inside = ()
        self.sacks = self.hoards = (0,) * game.seats

    def copy_position(self) -> "Raid":
        twin = Raid(self.game, self.steps.copy())
        for field in FIELDS:
            setattr(twin, field, getattr(self, field))
        return twin

    def deals(self, viewer: int | None) -> list[Numbers]:
        """Every deal that the viewer could believe in: the dragon has slept through the noise."""
        each = [(omen,) if seat == viewer else OMENS for seat, omen in enumerate(self.omens)]
        return [deal for deal in product(*each) if sum(deal) >= self.noise]

    def redeal(self, viewer: int | None, rng: Random) -> None:
        deals = self.deals(viewer)
        self.omens = deals[below(len(deals), rng)]

    def secrets(self, seat: int | None) -> int:
        return len(self.deals(seat)) - 1

    def say(self, kind: str, seat: int, deed: str) -> None:
        self.tell(kind, f"{self.game.seat_names[seat]} {deed}.", seat, {})

    def pass_turn(self, seat: int) -> None:
        later = [other for other in self.inside if other > seat]
        self.push(Act((later or self.inside)[0]))

    def end_night(self, how: str) -> None:
        omens = " + ".join(map(str, self.omens))
        text = f"{how} The omens were {omens} = {sum(self.omens)}, and the noise {self.noise}."
        self.shown, self.omens = self.omens, ()
        self.noise, self.inside, self.sacks = 0, (), (0,) * self.game.seats
        self.tell("dawn", text, None, {})
        self.push(Dusk())


class Dusk(Rule[Raid]):
    NAME = "dusk"

    def run(self, state: Raid) -> None:
        seats, best = state.game.seats, max(state.hoards)
        if state.night == state.game.options["nights"]:
            share = 1.0 if state.hoards.count(best) == 1 else 0.5
            result = tuple(share * (hoard == best) for hoard in state.hoards)
            state.finish(result, f"The richest hoard holds {best} gold.")
            return
        state.night, state.inside = state.night + 1, tuple(range(seats))
        state.tell("turn", f"Night {state.night}", None, {})
        state.schedule([Dream()] * seats + [Act((state.night - 1) % seats)])


class Dream(Fate[Raid]):
    NAME = "dream"

    def request(self, state: Raid) -> Chance:
        return Chance("omen", len(state.omens), OMENS, OMEN_KEYS)

    def resolve(self, state: Raid, omen: int) -> None:
        seat = len(state.omens)
        state.omens += (omen,)
        dreams = f"{state.game.seat_names[seat]} dreams"
        state.confide("omen", seat, f"{dreams} of a {omen}.", f"{dreams} an omen.")


class Act(Choice[Raid]):
    NAME = "act"

    def candidates(self, state: Raid) -> list[int]:
        return [CREEP, DIG, FLEE]

    def refusal(self, state: Raid, option: int) -> Reason | None:
        if option not in self.candidates(state):
            return Reason("You may creep, dig or flee.")
        if option == FLEE and not state.sacks[self.seat]:
            return Reason("Nobody leaves with an empty sack.")
        return None

    def question(self, state: Raid) -> str:
        return "The dragon sleeps. Take more, or flee?"

    def label(self, state: Raid, option: int) -> str:
        return LABELS[option]

    def answer(self, state: Raid, option: int) -> None:
        if option != FLEE:
            state.push(Take(self.seat, option))
            return
        seat, gold = self.seat, state.sacks[self.seat]
        state.hoards = changed(state.hoards, seat, state.hoards[seat] + gold)
        state.sacks = changed(state.sacks, seat, 0)
        state.inside = tuple(other for other in state.inside if other != seat)
        state.say("flee", seat, f"flees with {gold} gold")
        if state.inside:
            state.pass_turn(seat)
        else:
            state.end_night("The dragon sleeps on.")


class Take(Fate[Raid]):
    NAME = "take"

    def __init__(self, seat: int, way: int) -> None:
        self.seat, self.way = seat, way

    def fields(self) -> Numbers:
        return self.seat, self.way

    def request(self, state: Raid) -> Chance:
        return marked_die("gold", self.seat, DICE[self.way])

    def resolve(self, state: Raid, gold: int) -> None:
        state.sacks = changed(state.sacks, self.seat, state.sacks[self.seat] + gold)
        state.noise += gold
        state.say("take", self.seat, f"{KEYS[self.way]}s, and takes {gold} gold")
        if state.noise > sum(state.omens):
            state.end_night("The dragon wakes, and those inside drop their sacks!")
        else:
            state.pass_turn(self.seat)
