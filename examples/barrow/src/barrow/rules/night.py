"""The steps of a night: dusk, the raiders' dreams, and their turns until dawn."""

from barrow.model.state import Raid, Raider
from meadhall.plugin import (
    EVERYONE,
    NOBODY,
    VACANT,
    CardRow,
    Chance,
    Choice,
    Fate,
    Reason,
    Rule,
    held_card,
    marked_die,
    viewer_bit,
)


class Dusk(Rule[Raid]):
    """Begins a night, or ends the game after the last."""

    NAME = "dusk"

    def run(self, state: Raid) -> None:
        if state.night == state.game.options["nights"]:
            _finish(state)
            return
        seats = state.game.seats
        state.night += 1
        for raider in state.raiders:
            raider.is_inside = True
        state.tell("turn", f"Night {state.night}", None, {})
        state.schedule([Dream()] * seats + [Act((state.night - 1) % seats)])


class Dream(Fate[Raid]):
    """The next raider draws an omen from their own set, and only they see it."""

    NAME = "dream"

    def request(self, state: Raid) -> Chance:
        return Chance("omen", len(state.dreamt()), state.config.omens, state.config.omen_keys)

    def resolve(self, state: Raid, omen: int) -> None:
        seat = len(state.dreamt())
        face_down = state.omens.replacing(seat, held_card(omen, NOBODY))
        state.omens = face_down.shown(seat, viewer_bit(seat), state.journal)
        dreams = f"{state.game.seat_names[seat]} dreams"
        state.confide("omen", seat, f"{dreams} of a {omen}.", f"{dreams} an omen.")


class Act(Choice[Raid]):
    """A raider's turn: take gold in one of the pack's ways, flee, or spy."""

    NAME = "act"

    def candidates(self, state: Raid) -> list[int]:
        return [*state.config.takes, state.config.flee, *state.config.spy.every()]

    def refusal(self, state: Raid, option: int) -> Reason | None:
        config = state.config
        if option not in self.candidates(state):
            return Reason("That is not one of your moves.")
        if option == config.flee and not state.raiders[self.seat].sack:
            return Reason("Nobody leaves with an empty sack.")
        if config.spy.has(option) and state.omens.is_known(config.spy.index(option), self.seat):
            return Reason("You already know that omen.")
        return None

    def question(self, state: Raid) -> str:
        return "The dragon sleeps. Take more, or flee?"

    def label(self, state: Raid, option: int) -> str:
        config = state.config
        if option == config.flee:
            return "Flee, and keep your sack"
        if config.spy.has(option):
            name = state.game.seat_names[config.spy.index(option)]
            return f"Spy on {name}: make {config.spy_noise} noise"
        way = config.ways[config.takes.index(option)]
        return f"{way.name}: take {way.amounts()} gold"

    def preview(self, state: Raid, option: int) -> dict[str, int]:
        """The most that tonight's noise could be after this option."""
        config, more = state.config, 0
        if config.spy.has(option):
            more = config.spy_noise
        elif option != config.flee:
            more = max(config.ways[config.takes.index(option)].die)
        return {"most_noise": state.noise + more}

    def answer(self, state: Raid, option: int) -> None:
        config = state.config
        if option == config.flee:
            self._flee(state)
        elif config.spy.has(option):
            self._spy(state, config.spy.index(option))
        else:
            state.push(Take(self.seat, config.takes.index(option)))

    def _flee(self, state: Raid) -> None:
        name, raider = state.game.seat_names[self.seat], state.raiders[self.seat]
        state.raiders[self.seat] = Raider(hoard=raider.hoard + raider.sack)
        state.tell("flee", f"{name} flees with {raider.sack} gold.", self.seat, {})
        _pass_turn(state, self.seat)

    def _spy(self, state: Raid, target: int) -> None:
        # The zone counts this reveal in the journal, so the spy cannot undo the move.
        state.omens = state.omens.shown(target, viewer_bit(self.seat), state.journal)
        state.noise += state.config.spy_noise
        names, omen = state.game.seat_names, state.omens.card(target)
        spies = f"{names[self.seat]} spies on {names[target]}"
        state.confide("spy", self.seat, f"{spies}, and sees a {omen}.", f"{spies}.")
        _after_noise(state, self.seat)


class Take(Fate[Raid]):
    """Rolls a way's die for gold."""

    NAME = "take"

    def __init__(self, seat: int, way: int) -> None:
        self.seat, self.way = seat, way

    def fields(self) -> tuple[int, int]:
        return self.seat, self.way

    def request(self, state: Raid) -> Chance:
        return marked_die("gold", self.seat, state.config.ways[self.way].die)

    def resolve(self, state: Raid, gold: int) -> None:
        state.raiders[self.seat].sack += gold
        state.noise += gold
        name, deed = state.game.seat_names[self.seat], state.config.ways[self.way].deed
        state.tell("take", f"{name} {deed}, and takes {gold} gold.", self.seat, {})
        _after_noise(state, self.seat)


def _after_noise(state: Raid, seat: int) -> None:
    if state.noise > sum(state.dreamt()):
        _dawn(state, "The dragon wakes, and those inside drop their sacks!")
        return
    if state.noise > state.game.seats * min(state.config.omens):
        state.count_reveal()  # No card is shown, but everybody can now rule out the lowest omens.
    _pass_turn(state, seat)


def _pass_turn(state: Raid, seat: int) -> None:
    inside = [other for other, raider in enumerate(state.raiders) if raider.is_inside]
    if inside:
        state.push(Act(next((other for other in inside if other > seat), inside[0])))
    else:
        _dawn(state, "The dragon sleeps on.")


def _dawn(state: Raid, outcome: str) -> None:
    for seat in range(state.game.seats):
        state.omens = state.omens.shown(seat, EVERYONE, state.journal)
    omens, noise = state.dreamt(), state.noise
    state.last_omens, state.omens, state.noise = omens, CardRow((VACANT,) * len(omens)), 0
    state.raiders = [Raider(hoard=raider.hoard) for raider in state.raiders]
    total = f"{' + '.join(map(str, omens))} = {sum(omens)}"
    state.tell("dawn", f"{outcome} The omens were {total}, and the noise {noise}.", None, {})
    state.push(Dusk())


def _finish(state: Raid) -> None:
    hoards = [raider.hoard for raider in state.raiders]
    best = max(hoards)
    share = 1.0 if hoards.count(best) == 1 else 0.5
    result = tuple(share if hoard == best else 0.0 for hoard in hoards)
    state.finish(result, f"The richest hoard holds {best} gold.")
