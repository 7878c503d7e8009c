"""What the lab counts in Champions of Midgard."""

from collections.abc import Sequence
from typing import Any

from meadhall.games.midgard.model.constants import DECKS, GLORY, JOURNEYS, NONE
from meadhall.games.midgard.model.state import Fight, MidgardState
from meadhall.games.midgard.rules import dice
from meadhall.games.midgard.rules.scoring import ScoreSheet, final_score
from meadhall.kernel.bitsets import members
from meadhall.kernel.game import Game
from meadhall.kernel.observer import HOLDERS, Holding, Notes, Observer, Role, Subject, Topic

# By sheet, what a player does to make one of its cards their own.
_TAKING = {
    **dict.fromkeys(("Trolls", "Draugr", "Monsters"), "defeats"),
    **dict.fromkeys(("Runes", "Destinies", "Private longships"), "holds"),
    **dict.fromkeys(("Public longships", "Military stalls", "Economic stalls"), "uses"),
}
_ENEMIES = "Enemy cards"


class MidgardObserver(Observer[MidgardState]):
    """Counts the leaders' results, the visits to each location, the fights and the Glory."""

    unit = "round"
    topics = {
        "leaders": Topic("Leaders", "score", "The score of the seat that had this leader."),
        "locations": Topic("Locations", "split", "Of all workers placed, those placed here."),
        "glory": Topic("Sources of Glory", "mean", "A player's Glory from this source."),
        "slain": Topic(
            "Damage",
            "mean",
            "The warriors that it slew in a fight.",
            _ENEMIES,
            "The enemies that slay the most warriors in a fight are {items}.",
        ),
        "routs": Topic(
            "Killing blows", "rate", "The fights that it won, by slaying the whole crew.", _ENEMIES
        ),
    }

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._visits: list[tuple[int, int]] = []
        # The fight under way, and how many warriors began it.
        self._fight: Fight | None = None
        self._warriors = 0
        # For each fight: the enemy, the warriors that it slew, and whether it won.
        self._fights: list[tuple[int, int, bool]] = []

    def subjects(self, sides: Sequence[str]) -> dict[str, Subject]:
        cards = self.game.reference()["cards"]
        return {_enemy_name(card["name"], key): Subject(key) for key, card in cards.items()}

    def roles(self) -> dict[str, list[str]]:
        cards = self.game.reference()["cards"].values()
        return {"leaders": [card["id"] for card in cards if card["kind"] == "leader"]}

    def holding(self, sheet: str, key: str) -> Holding | None:
        if sheet != "Leaders" and sheet not in _TAKING:
            return None
        name = self.game.pack["cards"][key]["name"]
        if sheet == "Leaders":
            return Holding("Any player may take this leader.", [Role("leaders", key, name)])
        taker = Role(HOLDERS, key, f"a player who {_TAKING[sheet]} {name}")
        return Holding("It is open to every player.", [taker])

    def before_chance(self, state: MidgardState, outcome: int) -> None:
        self._follow_fight(state)

    def before_pick(self, state: MidgardState, seat: int, option: int) -> None:
        self._follow_fight(state)
        if state.keys.place.has(option):
            self._visits.append((seat, state.keys.place.index(option)))

    def _follow_fight(self, state: MidgardState) -> None:
        """Count a fight that has just ended, and note one that has just begun."""
        fight = self._fight
        if fight is state.fight:
            return
        if fight and fight.enemy != NONE:
            has_won = fight.damage < state.enemy(fight.enemy).defense
            self._fights.append((fight.enemy, self._warriors - _survivors(state, fight), has_won))
        self._fight = state.fight
        self._warriors = len(state.fight.kinds) if state.fight else 0

    def at_end(self, state: MidgardState, notes: Notes) -> None:
        cards = state.config.cards
        self._follow_fight(state)
        for enemy, slain, has_won in self._fights:
            name = _enemy_name(state.enemy(enemy).name, state.enemy(enemy).id)
            notes.add("slain", name, slain)
            notes.add("routs", name, has_won)
        for _, location in self._visits:
            notes.add("locations", cards.locations[location].name)
        for seat, player in enumerate(state.players):
            notes.score("leaders", cards.leaders[player.leader].id, seat)
            for source, glory in _glory(state, seat).items():
                notes.add("glory", source, glory)
            for card in self._taken(state, seat):
                notes.score(HOLDERS, card, seat)

    def _taken(self, state: MidgardState, seat: int) -> set[str]:
        cards, player = state.config.cards, state.players[seat]
        return {
            *(state.enemy(card).id for card in player.defeated),
            *(cards.runes[rune].id for rune in members(player.runes)),
            *(cards.destinies[card].id for card in player.destinies.cards()),
            *([] if player.ship == NONE else [cards.ships[player.ship].id]),
            *(cards.locations[location].id for who, location in self._visits if who == seat),
        }

    def ending(self, state: MidgardState) -> str:
        if "share" in state.ending:
            return "A shared win"
        return "A tie, broken by enemy cards" if "tie" in state.ending else "The most Glory"


def _enemy_name(name: str, card: str) -> str:
    return f"{name} ({card})"


def _survivors(state: MidgardState, fight: Fight) -> int:
    """Count them from the fight's last dice, since the crew may have lost more by now."""
    then = state.copy_position()
    then.fight = fight
    return max(0, len(fight.kinds) - dice.losses(then))


def _glory(state: MidgardState, seat: int) -> dict[str, int]:
    sheet, total = ScoreSheet(state, seat), final_score(state, seat)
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
