"""What the lab counts in Champions of Midgard."""

from typing import Any

from meadhall.games.midgard.rules.scoring import Sheet, final_score
from meadhall.games.midgard.rules.state import MidgardState
from meadhall.games.midgard.rules.words import DECKS, GLORY, JOURNEYS
from meadhall.kernel.game import Game
from meadhall.kernel.observer import Notes, Observer, Topic


class MidgardObserver(Observer[MidgardState]):
    unit = "round"
    topics = {
        "leaders": Topic("Leaders", "score", "The score of the seat that had this leader."),
        "locations": Topic("Locations", "split", "Of all workers placed, those placed here."),
        "glory": Topic("Sources of Glory", "mean", "A player's Glory from this source."),
    }

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._visits: list[int] = []

    def roles(self) -> dict[str, list[str]]:
        cards = self.game.reference()["cards"].values()
        return {"leaders": [card["id"] for card in cards if card["kind"] == "leader"]}

    def before_pick(self, state: MidgardState, seat: int, option: int) -> None:
        if state.keys.place.has(option):
            self._visits.append(state.keys.place.index(option))

    def at_end(self, state: MidgardState, notes: Notes) -> None:
        cards = state.board.cards
        for location in self._visits:
            notes.add("locations", cards.locations[location].name)
        for seat, player in enumerate(state.players):
            notes.score("leaders", cards.leaders[player.leader].id, seat)
            for source, glory in _glory(state, seat).items():
                notes.add("glory", source, glory)

    def ending(self, state: MidgardState) -> str:
        if "share" in state.ending:
            return "A shared win"
        return "A tie, broken by enemy cards" if "tie" in state.ending else "The most Glory"


def _glory(state: MidgardState, seat: int) -> dict[str, int]:
    sheet, total = Sheet(state, seat), final_score(state, seat)
    slain = [state.enemy(card) for card in state.players[seat].defeated]
    fights = {
        f"{deck.title()} cards": sum(enemy.reward[GLORY] for enemy in slain if enemy.kind == kind)
        for kind, deck in enumerate(DECKS[:JOURNEYS])
    }
    return fights | {
        "Other Glory in play": sheet.earned - sum(fights.values()),
        "Colour sets": sheet.sets,
        "Runes": sheet.runes,
        "Longship": sheet.ship,
        "Favor": sheet.favor,
        "Coins": sheet.coins,
        "Blame": sheet.blame,
        "Destinies": total - sheet.total(),
        "Total": total,
    }


OBSERVER = MidgardObserver
