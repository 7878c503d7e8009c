"""The statistics that the lab collects from games of Nordic Glory."""

from typing import Any

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import BATTLEFIELD, NONE
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import scoring
from meadhall.games.nordic_glory.rules.battle import NameTarget
from meadhall.games.nordic_glory.rules.draw import DrawCards
from meadhall.games.nordic_glory.rules.score_sheet import ITEMS
from meadhall.kernel.duel import DRAWN
from meadhall.kernel.game import Game
from meadhall.kernel.observer import HOLDERS, Draws, Holding, Notes, Observer, Role, Topic
from meadhall.kernel.phrases import listed

_COMEBACK_DEFICIT = 10
_BIN_WIDTH = 5
_LAST_BIN = 40
_CARD_SHEETS = ("Shields", "Rituals", "Trolls", "Elements", "Jarls")


class GloryObserver(Observer[GloryState]):
    """Records the battles of one game, and which cards each side drew and played."""

    topics = {
        "match_ups": Topic("Deck match-ups", "score", "The first deck's score against the other."),
        "first_player": Topic(
            "The first player's edge", "score", "The score of whoever went first in turn 1."
        ),
        "margin": Topic(
            "The spread of N", "split", "Of the battles that named a target, those won by this N."
        ),
        "scoring": Topic(
            "Scoring items",
            "share",
            "Each compared item's part of both totals, in the battles that named a target.",
        ),
        "comebacks": Topic(
            "Comebacks",
            "rate",
            "Of the games with a winner, those whose winner's Jarl once trailed by"
            f" {_COMEBACK_DEFICIT} Defense or more.",
        ),
    }

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._draws = [Draws(game.outcome_count), Draws(game.outcome_count)]
        sides = game.new().sides
        self._dealt = [side.shield_deck.pool + side.ritual_deck.pool for side in sides]
        self._first = NONE
        self._margins: list[int] = []
        self._sheets: list[list[int]] = []
        self._leads = [0]

    def holding(self, sheet: str, key: str) -> Holding | None:
        """Say which seats a changed row of a sheet affects, through the decks that hold it."""
        pack, played = self.game.pack, self.game.options["decks"]
        is_card = sheet in _CARD_SHEETS
        if is_card:
            decks = [name for name, deck in pack["decks"].items() if key in _cards_in(deck)]
        elif sheet in ("Decks", "Deck lists"):
            decks = [key.partition(" / ")[0]]
        else:
            return None
        seats = [seat for seat, deck in enumerate(played) if deck in decks]
        if not decks:
            return Holding("It is in no deck.", is_played=False)
        if is_card and sheet != "Jarls" and pack["cards"][key].get("table_only"):
            return Holding("It is table only, so it is left out of play.", is_played=False)
        if not seats:
            remark = f"It is only in {listed(decks)}, which" if is_card else "It is a deck that"
            options = {"decks": [decks[0], played[1]]}
            return Holding(f"{remark} neither side plays.", (), False, options)
        if len(seats) == 1:
            return Holding(f"It is in {played[seats[0]]} alone." if is_card else "", seats)
        if not is_card:
            return Holding("Both sides play that deck.")
        drawer = Role(HOLDERS, key, f"a side that draws {pack['cards'][key]['name']}")
        return Holding("It is in both decks.", [] if sheet == "Jarls" else [drawer])

    def before_chance(self, state: GloryState, outcome: int) -> None:
        step = state.steps[-1]
        if isinstance(step, DrawCards) and state.chance is not None:
            self._draws[step.seat].draw(outcome, state.chance.faces)
            if step.place == BATTLEFIELD:
                self._draws[step.seat].played.add(outcome)

    def before_pick(self, state: GloryState, seat: int, option: int) -> None:
        if self._first == NONE:
            self._first = state.first
        if keys.use_in(option) == keys.PLAY:
            self._draws[seat].played.add(keys.card_in(option))
        elif isinstance(state.steps[-1], NameTarget):
            self._note_battle(state)

    def _note_battle(self, state: GloryState) -> None:
        self._margins.append(state.margin)
        self._sheets += [scoring.score(state, 0, None), scoring.score(state, 1, None)]
        self._leads.append(state.sides[0].defense - state.sides[1].defense)
        for piece in state.grid:  # Cards put shields into play in many ways.
            if piece is not None:
                self._draws[piece.player].played.add(piece.card.number)

    def at_end(self, state: GloryState, notes: Notes) -> None:
        one, other = sorted(notes.sides)
        notes.score("match_ups", f"{one} against {other}", notes.sides.index(one))
        notes.score("first_player", "first player", self._first)
        for margin in self._margins:
            notes.add("margin", _margin_bin(margin))
        for item, values in enumerate(zip(*self._sheets, strict=True)):
            if item != scoring.DEFENSE_GEMS:
                notes.add("scoring", ITEMS[item][0], sum(values))
        if 1 in notes.result:
            deficit = -min(self._leads) if notes.result[0] else max(self._leads)
            notes.add("comebacks", "comeback", deficit >= _COMEBACK_DEFICIT)
        for seat, draws in enumerate(self._draws):
            hand = state.sides[seat].hand.cards()
            # Undrawn cards count too: leaving them out would bias the estimate of a card's effect.
            for card in {*draws.drawn, *self._dealt[seat]}:
                notes.cards[seat, state.config.cards[card].id] = draws.use(card, card in hand)

    def ending(self, state: GloryState) -> str:
        if state.result == DRAWN:
            return "The turn limit" if state.ending.startswith("Turn") else "Both sides lose"
        if " wins by " in state.ending:
            return "A card wins the game"
        return "A Jarl falls" if "Jarl" in state.ending else "A side has no shields"


def _cards_in(deck: dict[str, Any]) -> list[str]:
    return [deck["jarl"], *deck.get("shields", ()), *deck.get("rituals", ())]


def _margin_bin(margin: int) -> str:
    low = (margin - 1) // _BIN_WIDTH * _BIN_WIDTH + 1
    return f"{_LAST_BIN + 1} or more" if margin > _LAST_BIN else f"{low} to {low + _BIN_WIDTH - 1}"


OBSERVER = GloryObserver
