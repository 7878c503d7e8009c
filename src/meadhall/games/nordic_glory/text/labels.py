"""Phrases that labels, the log and the view share."""

from typing import Final

from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.model.constants import (
    LUCK,
    NONE,
    PHASES,
    RESOLUTION,
    SEAT_NAMES,
)
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import seat_of, slot_words
from meadhall.games.nordic_glory.model.state import PHASES_A_TURN, GloryState
from meadhall.kernel.phrases import listed

_RUNES: Final = [
    "A bearer in Row 2 adds its base attack to your total this turn.",
    "A bearer may trade places with a shield of yours that stands further forward.",
    "A bearer may trade places with a shield of yours that stands further back.",
    "A bearer heals one of its neighbours by up to {healing}.",
    "A bearer in Row 1 resists {love} more damage this turn.",
    "A bearer in Row 1 holds the enemy across from it to its printed numbers this turn.",
    "If you lose the battle, a bearer in any row may take the hit.",
    "A bearer in Row 1 adds {strength} to the number of dice that you roll.",
    "Each bearer lets you re-roll one battle die. It comes when the rune die repeats itself.",
]

_REACHES: Final = ["swap with a neighbour", "move one step", "move anywhere"]

_EFFECTS: Final = {
    effects.SET_ATTACK: "attack {value}",
    effects.DOUBLE_ATTACK: "double attack",
    effects.HALVE_ATTACK: "half attack",
    effects.ADD_ATTACK: "{value:+} attack",
    effects.SET_DEFENSE: "Defense {value}",
    effects.DOUBLE_DEFENSE: "double Defense",
    effects.HALVE_DEFENSE: "half Defense",
    effects.ADD_DEFENSE: "{value:+} Defense",
    effects.SET_ELEMENT: "Base Element {name}",
    effects.SECOND_ELEMENT: "a second Base Element, {name}",
    effects.SET_ENHANCEMENT: "the {name} enhancement",
    effects.DR: "{value:+} DR",
    effects.CAP: "a cap of {value} damage a turn",
    effects.CAGED: "no way to move",
    effects.GRANT: "leave to {name} in each Movement phase",
    effects.ATTACHED: "this card attached",
    effects.COURAGEOUS: "Courage",
    effects.LOVED: "Love",
    effects.AT_PEACE: "only its printed numbers, under Peace",
    effects.STRONG: "Strength",
    effects.TOTAL: "{value:+} to the total",
    effects.EXTRA_DICE: "{value:+} to the number of battle dice",
    effects.DOUBLE_DICE: "a doubled dice sum",
    effects.RITUAL_PLAYS: "{value:+} to the Ritual allowance",
    effects.ELEMENT_PLAYS: "{value:+} to the Element allowance",
    effects.PREDICTION: "a prediction of {name} dice",
    effects.IN_FORCE: "in force",
    effects.SET_RUNE: "the rune {name}",
    effects.KEYWORD: "{name}",
    effects.SILENCED: "no abilities",
    effects.EXCHANGED: "its attack and Defense exchanged",
    effects.CONTROLLED: "a new side",
    effects.UNPICKABLE: "cover from the picks of enemy cards",
    effects.UNTARGETABLE: "cover from being the battle's target",
    effects.MUST_TARGET: "to be the battle's target",
    effects.NO_OVERFLOW: "no overflow of battle damage",
    effects.NO_RITUALS: "no leave to play rituals",
    effects.NO_ELEMENTS: "no leave to play Elements",
    effects.NO_PLACING: "no leave to place a shield",
    effects.ANY_ROW: "leave to name a target in any row",
    effects.LOWER_WINS: "a battle that the lower total wins",
    effects.DOUBLE_TOTAL: "a doubled total",
}

_CHANGES: Final = {
    changes.DAMAGE: "{amount} damage to {subject}",
    changes.HEAL: "the healing of {subject} by {amount}",
    changes.DESTROY: "the destruction of {subject}",
    changes.RETURN: "the return of {subject} to hand",
    changes.PLACE: "the arrival of {subject}",
    changes.MOVE: "the move of {subject}",
    changes.PICK: "the pick of {subject}",
    changes.PLAY: "{who}'s {card}",
    changes.DRAW: "{who}'s draw",
    changes.DISCARD: "{who}'s discard",
    changes.DIE: "{who}'s roll of {amount}",
    changes.RUNE_ROLL: "the roll of the rune die",
    changes.RUNE: "this turn's rune",
    changes.BATTLE: "the result of the battle",
}


def change(state: GloryState, change: Change) -> str:
    """A change, as a noun phrase."""
    who, spot = SEAT_NAMES[max(0, change.seat)], state.find(change.subject)
    departed, cards = state.last_known(change.subject), state.config.cards
    subject = f"{who}'s Jarl" if spot == NONE else owned(state, spot)
    if departed is not None:
        subject = f"{who}'s {cards[departed.card].name}"
    if change.kind == changes.PLACE and change.subject == 0:  # It is not yet a piece.
        subject = f"{who}'s {cards[change.card].name}"
    card = cards[change.card].name if change.kind == changes.PLAY else ""
    return _CHANGES[change.kind].format(who=who, subject=subject, amount=change.amount, card=card)


def rune_name(state: GloryState) -> str:
    """The name of this turn's rune."""
    return state.config.glossary.runes[state.rune].title()


def keyword(config: Config, value: int) -> str:
    """A keyword with its number, such as "Regenerate 2"."""
    name, number = (
        config.glossary.keywords[effects.keyword_in(value)].name,
        effects.number_in(value),
    )
    return f"{name} {number}" if number else name


def rune(config: Config, number: int) -> str:
    """The text of what a rune does."""
    if number > LUCK:
        return config.glossary.added_runes[number].text
    n = config.numbers
    return _RUNES[number].format(healing=n.healing_rune, love=n.love_rune, strength=n.strength_rune)


def listed_or_nothing(names: list[str]) -> str:
    return listed(names) if names else "nothing"


def playing_without(who: str, cards: str) -> str:
    return f"{who} plays without {cards}."


def jarl_without_abilities(who: str, jarl: str) -> str:
    return f"{jarl}, the Jarl of {who}, is table only: it has its Defense, and no abilities."


def owned(state: GloryState, spot: int) -> str:
    """A piece's name, after that of its side."""
    return f"{SEAT_NAMES[seat_of(spot)]}'s {state.piece(spot).card.name}"


def piece_at(state: GloryState, spot: int) -> str:
    """A piece's name with its side and its slot."""
    return f"{owned(state, spot)} ({slot_words(spot)})"


def move(state: GloryState, start: int, end: int) -> str:
    """The label of a move or swap."""
    mover, partner = f"{state.piece(start).card.name} ({slot_words(start)})", state.grid[end]
    if partner is None:
        return f"{mover} goes to {slot_words(end)}"
    return f"{mover} swaps with {partner.card.name} ({slot_words(end)})"


def placing(state: GloryState, seat: int, card: int, column: int) -> str:
    """The label of a placement."""
    return (
        f"Place {state.config.cards[card].name} in {slot_words(state.next_open_spot(seat, column))}"
    )


def effect(state: GloryState, effect: Effect) -> str:
    """What an effect gives, and for how long."""
    if effect.kind == effects.DELAYED:
        return f"acts in {_phase_of(state, effect.until)}"
    what = _EFFECTS[effect.kind].format(value=effect.value, name=_name_in(state.config, effect))
    where = "" if effect.row == NONE else f" in Row {effect.row + 1}"
    return f"{what}{where} {_lasting(state, effect)}"


def _name_in(config: Config, effect: Effect) -> str:
    if effect.kind == effects.KEYWORD:
        return keyword(config, effect.value)
    if effect.kind == effects.SET_RUNE:
        return config.glossary.runes[effect.value].title()
    if effect.kind in (effects.SET_ELEMENT, effects.SECOND_ELEMENT):
        return config.glossary.elements[effect.value].title()
    if effect.kind == effects.SET_ENHANCEMENT:
        return config.glossary.enhancements[effect.value].title()
    if effect.kind == effects.GRANT:
        return _REACHES[effect.value]
    return "higher" if effect.value > 0 else "lower"


def _lasting(state: GloryState, effect: Effect) -> str:
    if effect.until >= effects.WHILE_ATTACHED:
        return "for good" if effect.until == effects.FOR_GOOD else "while the card is attached"
    if effect.since > state.phase_index():
        return "next turn"
    if effect.until == state.turn_end():
        return "this turn"
    if effect.until % PHASES_A_TURN == RESOLUTION:
        return f"until turn {effect.until // PHASES_A_TURN} ends"
    return f"until {_phase_of(state, effect.until)} ends"


def _phase_of(state: GloryState, clock: int) -> str:
    turn, phase = clock // PHASES_A_TURN, PHASES[clock % PHASES_A_TURN].title()
    return f"this turn's {phase}" if turn == state.turn else f"turn {turn}'s {phase}"
