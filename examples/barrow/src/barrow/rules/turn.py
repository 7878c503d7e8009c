"""A raider's turn: take a treasure, spy on an omen, or flee."""

from barrow.model.state import Raid
from meadhall.plugin import EVERYONE, Choice, Reason, viewer_bit


class Turn(Choice[Raid]):
    NAME = "turn"

    def candidates(self, state: Raid) -> list[int]:
        config = state.config
        return [*map(config.take.at, state.heap.distinct()), *config.spy.every(), config.flee]

    def refusal(self, state: Raid, option: int) -> Reason | None:
        config = state.config
        if config.take.has(option):
            is_there = state.heap.has(config.take.index(option))
            return None if is_there else Reason("That treasure is not in the heap.")
        if config.spy.has(option):
            is_known = state.raiders[config.spy.index(option)].omen.known(self.seat)
            return Reason("You already know that omen.") if is_known else None
        return None if option == config.flee else Reason("You may take, spy or flee.")

    def question(self, state: Raid) -> str:
        return "The dragon sleeps. Take a treasure, spy, or flee?"

    def label(self, state: Raid, option: int) -> str:
        config = state.config
        if config.take.has(option):
            card = config.treasures[config.take.index(option)]
            return f"Take {card.name}: {card.gold} gold, {card.noise} noise"
        if config.spy.has(option):
            name = state.game.seat_names[config.spy.index(option)]
            return f"Spy on {name}: {config.spy_noise} noise"
        return "Flee"

    def preview(self, state: Raid, option: int) -> dict[str, int]:
        """Tonight's noise after this option."""
        return {"noise": state.noise() + noise_of(state, option)}

    def answer(self, state: Raid, option: int) -> None:
        config, raider = state.config, state.raiders[self.seat]
        raider.noise += noise_of(state, option)
        if config.take.has(option):
            self._take(state, config.take.index(option))
        elif config.spy.has(option):
            self._spy(state, config.spy.index(option))
        else:
            raider.is_inside = False
            state.tell("flee", f"{state.game.seat_names[self.seat]} flees.", self.seat, {})
        self._pass_on(state)

    def _take(self, state: Raid, number: int) -> None:
        card = state.config.treasures[number]
        state.heap = state.heap.minus(number, EVERYONE, state.journal)
        state.raiders[self.seat].sack += card.gold
        state.tell("take", f"{state.game.seat_names[self.seat]} takes {card.name}.", self.seat, {})

    def _spy(self, state: Raid, target: int) -> None:
        names, rival = state.game.seat_names, state.raiders[target]
        # The zone counts this reveal in the journal, so the spy cannot undo the move.
        rival.omen = rival.omen.shown(viewer_bit(self.seat), state.journal)
        (number,) = rival.omen.cards()
        spies = f"{names[self.seat]} spies on {names[target]}"
        secret = f"{spies}, and sees {state.config.omens[number].name}."
        state.confide("spy", self.seat, secret, f"{spies}.")

    def _pass_on(self, state: Raid) -> None:
        """Ask the next raider who is inside. With none, dawn is next on the stack."""
        seats = state.game.seats
        for offset in range(1, seats + 1):
            seat = (self.seat + offset) % seats
            if state.raiders[seat].is_inside:
                state.push(Turn(seat))
                return


def noise_of(state: Raid, option: int) -> int:
    config = state.config
    if config.take.has(option):
        return config.treasures[config.take.index(option)].noise
    return config.spy_noise if config.spy.has(option) else 0
