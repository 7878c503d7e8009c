"""The statistics that the lab collects from games of Nordic Glory."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from meadhall.games.nordic_glory.ai.side_notes import ability_name, note_sides
from meadhall.games.nordic_glory.ai.tracker import Tracker
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.kernel.duel import DRAWN
from meadhall.kernel.observer import HOLDERS, Holding, Notes, Observer, Role, Subject, Topic
from meadhall.kernel.phrases import listed

_COMEBACK_DEFICIT = 10
_BIN_WIDTH = 5
_LAST_BIN = 40
_CARD_SHEETS = ("Shields", "Rituals", "Trolls", "Elements", "Jarls")
_ABILITIES = "Jarl abilities"
_OWN_SCORING = "Each deck's scoring items"


class GloryObserver(Observer[GloryState]):
    """Records the battles of one game, and what each card and Jarl ability did."""

    deeds = {
        "damage": Topic(
            "Damage",
            "mean",
            "The Defense that it took from enemy shields and the enemy Jarl. A battle's damage is"
            " shared by what each card added to the winning total, or took from the losing one.",
            headline="The most damage, in a game in which it is played, comes from {items}.",
        ),
        "destroyed": Topic(
            "Shields destroyed",
            "mean",
            "The enemy shields that it destroyed. In a battle, the card that added most counts.",
        ),
        "killing_blows": Topic(
            "Killing blows",
            "rate",
            "The games in which it felled the enemy Jarl, by itself or as that card in a battle.",
        ),
    }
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
        "unlocked": Topic("Unlocked", "rate", "The games in which it was unlocked.", _ABILITIES),
        "unlock_turn": Topic("Turn", "mean", "The turn in which it was unlocked.", _ABILITIES),
        "ability_uses": Topic(
            "Uses",
            "mean",
            "In a game in which it was unlocked: its triggers and activations, the battles that it"
            " bore on, the hits that it softened and the moves that it allowed.",
            _ABILITIES,
        ),
        "ability_share": Topic(
            "Share of the total",
            "part",
            "What it added to its side's totals or took from the enemy's, as a part of its side's"
            " totals in all battles.",
            _ABILITIES,
            "The Jarl abilities with the largest share of their side's total are {items}.",
        ),
        "ability_damage": Topic(
            "Damage", "mean", "As for a card, in a game in which it was unlocked.", _ABILITIES
        ),
        "ability_blows": Topic(
            "Killing blows", "rate", "As for a card, in those same games.", _ABILITIES
        ),
    }

    def topics_of(self, side: str) -> dict[str, Topic]:
        points = f"What the item adds to {side}'s total, in a battle that names a target."
        points += " As on the score sheet, the enemy's Jarl and rituals may take from it."
        return {
            f"points of {side}": Topic(f"{side}, points", "mean", points, _OWN_SCORING),
            f"scoring of {side}": Topic(
                f"{side}, share", "share", f"The item's part of {side}'s total.", _OWN_SCORING
            ),
        }

    def subjects(self, sides: Sequence[str]) -> dict[str, Subject]:
        faces = self.game.reference()["cards"]
        jarls = [self.game.pack["decks"][deck]["jarl"] for deck in self.game.options["decks"]]
        return {
            ability_name(faces[jarl]["name"], level, side): Subject(jarl, text)
            for side, jarl in zip(sides, jarls, strict=True)
            for level, text in enumerate(faces[jarl]["abilities"], 1)
        }

    def card_played(self, state: GloryState, option: int) -> str | None:
        use = keys.use_in(option)
        is_played = use == keys.PLAY or use >= keys.PLACE
        return state.config.cards[keys.card_in(option)].id if is_played else None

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

    def watch(self, state: GloryState) -> Tracker:
        self._tracker = state.monitor = Tracker(state)
        return self._tracker

    def at_end(self, state: GloryState, notes: Notes) -> None:
        tracker, state.monitor = self._tracker, None
        one, other = sorted(notes.sides)
        notes.score("match_ups", f"{one} against {other}", notes.sides.index(one))
        notes.score("first_player", "first player", tracker.first)
        for name, count in Counter(map(_margin_bin, tracker.margins)).items():
            notes.add("margin", name, count, count)
        if 1 in notes.result:
            deficit = -min(tracker.leads) if notes.result[0] else max(tracker.leads)
            notes.add("comebacks", "comeback", deficit >= _COMEBACK_DEFICIT)
        note_sides(state, tracker, notes)

    def ending(self, state: GloryState) -> str:
        if state.result == DRAWN:
            return "The turn limit" if state.ending.startswith("Turn") else "Both sides lose"
        if " wins by " in state.ending:
            return "A card wins the game"
        return "A Jarl falls" if "Jarl" in state.ending else "A side has no shields"


def _cards_in(deck: dict[str, Any]) -> list[str]:
    return [deck["jarl"], *deck.get("shields", ()), *deck.get("rituals", ())]


@cache
def _margin_bin(margin: int) -> str:
    low = (margin - 1) // _BIN_WIDTH * _BIN_WIDTH + 1
    return f"{_LAST_BIN + 1} or more" if margin > _LAST_BIN else f"{low} to {low + _BIN_WIDTH - 1}"


OBSERVER = GloryObserver
