"""Writes what a `Tracker` has counted into the lab's notes. There are hundreds, so it is compiled.

`statistics.py` defines the topics.
"""

from meadhall.games.nordic_glory.ai.tracker import Actor, SideLog, Tracker
from meadhall.games.nordic_glory.model.constants import NONE, TOKEN
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import scoring
from meadhall.games.nordic_glory.rules.score_sheet import ITEMS
from meadhall.kernel.duel import opponent
from meadhall.kernel.observer import CardUse, Notes

Items = dict[tuple[str, str], tuple[float, float]]


def ability_name(jarl: str, level: int, side: str) -> str:
    return f"{jarl}, ability {level} ({side})"


def note_sides(state: GloryState, tracker: Tracker, notes: Notes) -> None:
    """Note each side's scoring items, abilities and cards, at the end of a game."""
    for seat in range(2):
        enemy, side = opponent(seat), notes.sides[seat]
        killer = tracker.sides[enemy].felled_by if state.sides[enemy].defense == 0 else None
        _note_scoring(tracker, seat, side, notes.items)
        _note_abilities(tracker.sides[seat], state.sides[seat].jarl.name, side, killer, notes.items)
        _note_cards(state, tracker.sides[seat], seat, killer, notes)


def _note_scoring(tracker: Tracker, seat: int, side: str, items: Items) -> None:
    battles = len(tracker.margins)
    own_points, own_scoring = "points of " + side, "scoring of " + side
    for item, points in enumerate(tracker.sides[seat].items):
        if battles > 0 and item != scoring.DEFENSE_GEMS:
            name, enemy_points = ITEMS[item][0], tracker.sides[opponent(seat)].items[item]
            items["scoring", name] = float(points + enemy_points), 1.0
            items[own_scoring, name] = float(points), 1.0
            items[own_points, name] = float(points), float(battles)


def _note_abilities(log: SideLog, jarl: str, side: str, killer: Actor | None, items: Items) -> None:
    for index, ability in enumerate(log.abilities):
        name, is_unlocked = ability_name(jarl, index + 1, side), ability.unlocked_in != NONE
        items["unlocked", name] = float(is_unlocked), 1.0
        if log.totals > 0:
            items["ability_share", name] = ability.points, float(log.totals)
        if is_unlocked:
            items["unlock_turn", name] = float(ability.unlocked_in), 1.0
            items["ability_uses", name] = float(ability.uses), 1.0
            items["ability_damage", name] = ability.damage, 1.0
            items["ability_blows", name] = float(ability is killer), 1.0


def _note_cards(
    state: GloryState, log: SideLog, seat: int, killer: Actor | None, notes: Notes
) -> None:
    uses, deeds, hand = notes.cards, notes.deeds, state.sides[seat].hand
    for number, card in enumerate(state.config.cards):
        is_drawn, is_played = log.has_drawn[number], log.has_played[number]
        # Undrawn cards count too: leaving them out would bias the estimate of a card's effect.
        if is_drawn or log.is_in_decks[number]:
            is_left = is_drawn and hand.has(number)
            use = CardUse(log.luck[number], is_drawn, is_drawn and is_played, is_left)
            uses[seat, card.id] = use
        if (is_drawn or card.kind == TOKEN) and (is_played or number in log.cards):
            actor = log.card(number)
            deeds[seat, card.id] = actor.damage, float(actor.destroyed), float(actor is killer)
