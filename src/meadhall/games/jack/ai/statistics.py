"""The statistics that the lab collects from games of Jack O' the Green."""

from collections import Counter
from typing import Any

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.constants import NONE
from meadhall.games.jack.model.state import Attack, JackState
from meadhall.games.jack.rules.defence import is_foiled
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.game import Game
from meadhall.kernel.observer import HOLDERS, Draws, Holding, Notes, Observer, Role, Topic


class JackObserver(Observer[JackState]):
    """Records the scores of one game, and what each side's cards did."""

    deeds = {
        "damage": Topic(
            "Damage",
            "mean",
            "The strength that it put into strikes that landed, as an attacker, weapon or boost.",
            headline="The most damage, in a game in which it is played, comes from {items}.",
        ),
        "killing_blows": Topic(
            "Killing blows", "mean", "The characters that were killed by those strikes."
        ),
    }
    topics = {
        "points": Topic("Points", "mean", "A side's points at the end."),
        "shut_outs": Topic("Shut-outs", "rate", "The games in which this side scored nothing."),
    }

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._draws = [Draws(game.outcome_count), Draws(game.outcome_count)]
        # By seat and card.
        self._damage = Counter[tuple[int, int]]()
        self._kills = Counter[tuple[int, int]]()
        # The strikes that are past the reaction window: the seat, the target and the cards in it.
        self._landing: list[tuple[int, int, list[int]]] = []

    def card_played(self, state: JackState, option: int) -> str | None:
        move = state.keys.moves[option]
        return state.card(move.card).id if keys.PLACE <= move.verb <= keys.RAISE else None

    def may_play(self, side: str, card: str) -> bool:
        return self.game.pack["cards"][card].get("side") in (None, side.lower())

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
        if state.attack is None:
            self._count_kills(state)
        elif move.verb == keys.PASS and not is_foiled(state):
            self._count_damage(state, state.attack)

    def _count_damage(self, state: JackState, attack: Attack) -> None:
        seat = state.mover()
        for strike in attack.strikes:
            if state.find(strike.target) != NONE:
                arms = members(strike.arms)
                self._damage[seat, attack.attacker] += strike.share
                self._damage.update({(seat, card): state.card(card).rank for card in arms})
                self._landing.append((seat, strike.target, [attack.attacker, *arms]))

    def _count_kills(self, state: JackState) -> None:
        """Credit the attack that has just ended. Only it can have taken its targets away."""
        while self._landing:
            seat, target, cards = self._landing.pop()
            if state.find(target) == NONE:
                self._kills.update((seat, card) for card in cards)

    def at_end(self, state: JackState, notes: Notes) -> None:
        self._count_kills(state)
        for seat, draws in enumerate(self._draws):
            side = state.side(seat)
            notes.add("points", notes.sides[seat], side.score)
            notes.add("shut_outs", notes.sides[seat], side.score == 0)
            for card in state.config.cards:
                is_left = has(side.hand.cards, card.number)
                notes.cards[seat, card.id] = draws.use(card.number, is_left)
                if card.number in draws.played:
                    key = seat, card.number
                    notes.deeds[seat, card.id] = self._damage[key], self._kills[key]

    def ending(self, state: JackState) -> str:
        return "The draw pile runs out" if state.closes_after else "The turn limit"


OBSERVER = JackObserver
