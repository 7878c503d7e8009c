"""Phrases that labels, the log and the view share."""

from typing import Final

from meadhall.games.nordic_glory.model import changes as ch
from meadhall.games.nordic_glory.model import effects as fx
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
    fx.SET_ATTACK: "attack {value}",
    fx.DOUBLE_ATTACK: "double attack",
    fx.HALVE_ATTACK: "half attack",
    fx.ADD_ATTACK: "{value:+} attack",
    fx.SET_DEFENSE: "Defense {value}",
    fx.DOUBLE_DEFENSE: "double Defense",
    fx.HALVE_DEFENSE: "half Defense",
    fx.ADD_DEFENSE: "{value:+} Defense",
    fx.SET_ELEMENT: "Base Element {name}",
    fx.SECOND_ELEMENT: "a second Base Element, {name}",
    fx.SET_ENHANCEMENT: "the {name} enhancement",
    fx.DR: "{value:+} DR",
    fx.CAP: "a cap of {value} damage a turn",
    fx.CAGED: "no way to move",
    fx.GRANT: "leave to {name} in each Movement phase",
    fx.ATTACHED: "this card attached",
    fx.COURAGEOUS: "Courage",
    fx.LOVED: "Love",
    fx.AT_PEACE: "only its printed numbers, under Peace",
    fx.STRONG: "Strength",
    fx.TOTAL: "{value:+} to the total",
    fx.EXTRA_DICE: "{value:+} to the number of battle dice",
    fx.DOUBLE_DICE: "a doubled dice sum",
    fx.RITUAL_PLAYS: "{value:+} to the Ritual allowance",
    fx.ELEMENT_PLAYS: "{value:+} to the Element allowance",
    fx.PREDICTION: "a prediction of {name} dice",
    fx.IN_FORCE: "in force",
    fx.SET_RUNE: "the rune {name}",
    fx.KEYWORD: "{name}",
    fx.SILENCED: "no abilities",
    fx.EXCHANGED: "its attack and Defense exchanged",
    fx.CONTROLLED: "a new side",
    fx.UNPICKABLE: "cover from the picks of enemy cards",
    fx.UNTARGETABLE: "cover from being the battle's target",
    fx.MUST_TARGET: "to be the battle's target",
    fx.NO_OVERFLOW: "no overflow of battle damage",
    fx.NO_RITUALS: "no leave to play rituals",
    fx.NO_ELEMENTS: "no leave to play Elements",
    fx.NO_PLACING: "no leave to place a shield",
    fx.ANY_ROW: "leave to name a target in any row",
    fx.LOWER_WINS: "a battle that the lower total wins",
    fx.DOUBLE_TOTAL: "a doubled total",
}

_CHANGES: Final = {
    ch.DAMAGE: "{amount} damage to {subject}",
    ch.HEAL: "the healing of {subject} by {amount}",
    ch.DESTROY: "the destruction of {subject}",
    ch.RETURN: "the return of {subject} to hand",
    ch.PLACE: "the arrival of {subject}",
    ch.MOVE: "the move of {subject}",
    ch.PICK: "the pick of {subject}",
    ch.PLAY: "{who}'s {card}",
    ch.DRAW: "{who}'s draw",
    ch.DISCARD: "{who}'s discard",
    ch.DIE: "{who}'s roll of {amount}",
    ch.RUNE_ROLL: "the roll of the rune die",
    ch.RUNE: "this turn's rune",
    ch.BATTLE: "the result of the battle",
}


def change(state: GloryState, change: Change) -> str:
    """A change, as a noun phrase."""
    who, spot = SEAT_NAMES[max(0, change.seat)], state.find(change.subject)
    departed, cards = state.last_known(change.subject), state.config.cards
    subject = f"{who}'s Jarl" if spot == NONE else owned(state, spot)
    if departed is not None:
        subject = f"{who}'s {cards[departed.card].name}"
    card = cards[change.card].name if change.kind == ch.PLAY else ""
    return _CHANGES[change.kind].format(who=who, subject=subject, amount=change.amount, card=card)


def rune_name(state: GloryState) -> str:
    """The name of this turn's rune."""
    return state.config.glossary.runes[state.rune].title()


def keyword(config: Config, value: int) -> str:
    """A keyword with its number, such as "Regenerate 2"."""
    name, number = config.glossary.keywords[fx.keyword_in(value)].name, fx.number_in(value)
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
    if effect.kind == fx.DELAYED:
        return f"acts in {_phase_of(state, effect.until)}"
    what = _EFFECTS[effect.kind].format(value=effect.value, name=_name_in(state.config, effect))
    where = "" if effect.row == NONE else f" in Row {effect.row + 1}"
    return f"{what}{where} {_lasting(state, effect)}"


def _name_in(config: Config, effect: Effect) -> str:
    if effect.kind == fx.KEYWORD:
        return keyword(config, effect.value)
    if effect.kind == fx.SET_RUNE:
        return config.glossary.runes[effect.value].title()
    if effect.kind in (fx.SET_ELEMENT, fx.SECOND_ELEMENT):
        return config.glossary.elements[effect.value].title()
    if effect.kind == fx.SET_ENHANCEMENT:
        return config.glossary.enhancements[effect.value].title()
    if effect.kind == fx.GRANT:
        return _REACHES[effect.value]
    return "higher" if effect.value > 0 else "lower"


def _lasting(state: GloryState, effect: Effect) -> str:
    if effect.until >= fx.WHILE_ATTACHED:
        return "for good" if effect.until == fx.FOR_GOOD else "while the card is attached"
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
