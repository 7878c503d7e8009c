"""The statistics that the lab collects from games of Jack O' the Green."""

from typing import Any

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.constants import NONE
from meadhall.games.jack.model.state import JackState
from meadhall.kernel.bitsets import has
from meadhall.kernel.game import Game
from meadhall.kernel.observer import HOLDERS, Draws, Holding, Notes, Observer, Role, Topic


class JackObserver(Observer[JackState]):
    """Records the scores of one game, and which cards each side drew and played."""

    topics = {
        "points": Topic("Points", "mean", "A side's points at the end."),
        "shut_outs": Topic("Shut-outs", "rate", "The games in which this side scored nothing."),
    }

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._draws = [Draws(game.outcome_count), Draws(game.outcome_count)]

    def holding(self, sheet: str, key: str) -> Holding | None:
        """Say which seats a changed row of a sheet affects."""
        if sheet not in ("Characters", "Items", "Spells"):
            return None
        card = self.game.pack["cards"][key]
        if sheet == "Characters":
            seat = ("jack", "graidon").index(card["side"])
            return Holding(f"It fights for {self.game.seat_names[seat]}.", [seat])
        drawer = Role(HOLDERS, key, f"the side that draws {card['name']}")
        return Holding("It is in the pile that both sides draw from.", [drawer])

    def before_chance(self, state: JackState, outcome: int) -> None:
        if state.chance is not None and state.chance.seat is not None:
            self._draws[state.chance.seat].draw(outcome, state.chance.faces)

    def before_pick(self, state: JackState, seat: int, option: int) -> None:
        move = state.keys.moves[option]
        if move.card != NONE and move.verb not in (keys.REDRAW, keys.DISCARD):
            self._draws[seat].played.add(move.card)

    def at_end(self, state: JackState, notes: Notes) -> None:
        for seat, draws in enumerate(self._draws):
            side = state.side(seat)
            notes.add("points", notes.sides[seat], side.score)
            notes.add("shut_outs", notes.sides[seat], side.score == 0)
            for card in state.config.cards:
                is_left = has(side.hand.cards, card.number)
                notes.cards[seat, card.id] = draws.use(card.number, is_left)

    def ending(self, state: JackState) -> str:
        return "The draw pile runs out" if state.closes_after else "The turn limit"


OBSERVER = JackObserver
