"""A night from dusk to dawn, and the end of the game."""

from barrow.model.state import Raid, Raider
from barrow.rules.turn import Turn
from meadhall.plugin import EMPTY_PILE, EVERYONE, Chance, Fate, Rule, viewer_bit


class Dusk(Rule[Raid]):
    NAME = "dusk"

    def run(self, state: Raid) -> None:
        config, seats = state.config, state.game.seats
        state.night += 1
        state.raiders = [Raider(raider.hoard) for raider in state.raiders]
        state.omen_deck, state.treasure_deck = config.omen_deck, config.treasure_deck
        state.heap = EMPTY_PILE
        state.tell("turn", f"Night {state.night}", None, {})
        first = (state.night - 1) % seats
        state.schedule([*map(Dream, range(seats)), Uncover(), Turn(first), Dawn()])


class Dream(Fate[Raid]):
    """A raider draws an omen, which only they see."""

    NAME = "dream"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def fields(self) -> tuple[int]:
        return (self.seat,)

    def request(self, state: Raid) -> Chance:
        return Chance("omen", self.seat, state.omen_deck.next_cards(), state.config.omen_keys)

    def resolve(self, state: Raid, card: int) -> None:
        seen = viewer_bit(self.seat)
        state.omen_deck = state.omen_deck.after_drawing(card, seen, state.journal)
        state.raiders[self.seat].omen = EMPTY_PILE.plus(card, seen)
        draws = f"{state.game.seat_names[self.seat]} draws"
        secret = f"{draws} {state.config.omens[card].name}."
        state.confide("omen", self.seat, secret, f"{draws} an omen.")


class Uncover(Fate[Raid]):
    """Treasures are turned face up, one at a time, until the heap is full."""

    NAME = "uncover"

    def request(self, state: Raid) -> Chance | None:
        if state.heap.count() >= state.config.heap_size:
            return None
        cards = state.treasure_deck.next_cards()
        return Chance("treasure", None, cards, state.config.treasure_keys)

    def resolve(self, state: Raid, card: int) -> None:
        state.treasure_deck = state.treasure_deck.after_drawing(card, EVERYONE, state.journal)
        state.heap = state.heap.plus(card, EVERYONE)
        if state.heap.count() == state.config.heap_size:
            state.tell("heap", "The treasures are uncovered.", None, {})
        state.push(self)


class Dawn(Rule[Raid]):
    NAME = "dawn"

    def run(self, state: Raid) -> None:
        for raider in state.raiders:
            raider.omen = raider.omen.shown(EVERYONE, state.journal)
        noise, sleep = state.noise(), state.sleep()
        outcome = "wakes" if noise > sleep else "sleeps on"
        text = f"The noise is {noise}, and the omens bear {sleep}. The dragon {outcome}."
        state.tell("dawn", text, None, {})

        loudest = max(raider.noise for raider in state.raiders)
        for seat, raider in enumerate(state.raiders):
            is_caught = noise > sleep and raider.noise == loudest
            gold, raider.sack = raider.sack, 0
            raider.hoard += 0 if is_caught else gold
            deed = "is caught, and loses" if is_caught else "keeps"
            state.tell("sack", f"{state.game.seat_names[seat]} {deed} {gold} gold.", seat, {})

        if state.night < state.game.options["nights"]:
            state.push(Dusk())
        else:
            _finish(state)


def _finish(state: Raid) -> None:
    hoards = [raider.hoard for raider in state.raiders]
    best = max(hoards)
    share = 1.0 if hoards.count(best) == 1 else 0.5
    result = tuple(share if hoard == best else 0.0 for hoard in hoards)
    state.finish(result, f"The richest hoard holds {best} gold.")
