"""The part of the grammar's table that has the lists of fixed words, and their values."""

from collections.abc import Mapping

from meadhall.games.nordic_glory.cards.effects import (
    amounts,
    conditions,
    dice,
    patterns,
    predicates,
    selectors,
)
from meadhall.games.nordic_glory.cards.syntax.forms import Category
from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.constants import (
    ANYWHERE,
    BATTLEFIELD,
    BOTTOM,
    DISCARD,
    ELEMENT,
    HAND,
    MOVEMENT,
    ON_JARL,
    ONE_STEP,
    PHASES,
    RITUAL,
    RITUAL_DECK,
    RITUALS,
    SHIELD,
    SHIELD_DECK,
    SWAP_ADJACENT,
    TOP,
    TROLL,
)
from meadhall.games.nordic_glory.rules.script import ONCE_A_GAME, ONCE_A_TURN
from meadhall.kernel.bitsets import only


def _numbered(*words: str) -> dict[str, int]:
    return {word: number for number, word in enumerate(words)}


_BOUNDS = {
    "at most": selectors.LESS | selectors.EQUAL,
    "at least": selectors.MORE | selectors.EQUAL,
    "less than": selectors.LESS,
    "more than": selectors.MORE,
}
_BACK_KINDS = {
    "card": only(SHIELD) | selectors.RITUAL_DECK_KINDS,
    "shield": only(SHIELD),
    "ritual deck card": selectors.RITUAL_DECK_KINDS,
}
_KINDS = _BACK_KINDS | {
    "ritual": only(RITUAL) | only(TROLL),
    "troll": only(TROLL),
    "element": only(ELEMENT),
    "element card": only(ELEMENT),
}
_TRAITS = {
    "element": predicates.BASE_ELEMENT,
    "sub-element": predicates.SUB_ELEMENT,
    "enhancement": predicates.ENHANCEMENT,
    "rune": predicates.RUNE,
    "symbol": predicates.SYMBOL,
    "attack gem": predicates.ATTACK_GEM,
    "defense gem": predicates.DEFENSE_GEM,
    "tag": predicates.TAG,
    "name": predicates.CARD_NAME,
}
_PLAYERS = {"you": patterns.YOU, "enemy": patterns.THE_ENEMY}
_FOUND = {"keep": HAND, "place": BATTLEFIELD, "attach": ON_JARL, "discard": DISCARD}

WORD_LISTS: Mapping[str, Category] = {
    "side": Category("a side", words=_numbered("own", "enemy")),
    "card-side": Category(
        "a side",
        words={"own": patterns.YOU, "enemy": patterns.THE_ENEMY, "any": patterns.EITHER},
        synonyms={"a": patterns.EITHER},
    ),
    "player": Category("a player", words=_PLAYERS, synonyms={"the enemy": patterns.THE_ENEMY}),
    "who": Category("a player", words={"anyone": patterns.EITHER}, includes=("player",)),
    "phase": Category("a phase", words=_numbered(*PHASES)),
    "acting-phase": Category(
        "a phase in which abilities are used", words={"movement": MOVEMENT, "rituals": RITUALS}
    ),
    "limit": Category("a limit", words={"once a turn": ONCE_A_TURN, "once a game": ONCE_A_GAME}),
    "up-to": Category(words={"up to": 1}),
    "random": Category(words={"random": 1}),
    "unresisted": Category(words={"ignoring dr": changes.IGNORES_DR}),
    "rounding": Category(
        words={"rounded down": amounts.OVER_ROUNDED_DOWN, "rounded up": amounts.OVER}
    ),
    "operator": Category(
        words={
            "plus": amounts.PLUS,
            "minus": amounts.MINUS,
            "times": amounts.TIMES,
            "divided by": amounts.OVER,
        }
    ),
    "combiner": Category(
        words={
            "difference between": amounts.DIFFERENCE,
            "lesser of": amounts.LESSER,
            "greater of": amounts.GREATER,
        }
    ),
    "is": Category("a comparison", words={"is": 1, "is not": 0}),
    "comparison": Category(
        "a comparison",
        words={"is": selectors.EQUAL, "is not": selectors.LESS | selectors.MORE, **_BOUNDS},
        synonyms={f"is {words}": bound for words, bound in _BOUNDS.items()},
    ),
    "superlative": Category(
        "a number", words={"highest": selectors.MORE, "lowest": selectors.LESS}
    ),
    "die-extreme": Category(
        "a die", words={"highest": dice.HIGHEST_DIE, "lowest": dice.LOWEST_DIE}
    ),
    "shield-number": Category(
        "a shield's number",
        words=_numbered("attack", "base attack", "defense", "damage", "row", "column"),
    ),
    "state": Category(
        "a state",
        words={
            "damaged": predicates.DAMAGED,
            "undamaged": predicates.DAMAGED,
            "attached": predicates.ATTACHED,
            "unattached": predicates.ATTACHED,
            "token": predicates.A_TOKEN,
        },
    ),
    "bearing": Category(
        "a relation",
        words=_numbered("adjacent to", "facing", "other than", "behind", "in front of"),
    ),
    "trait": Category("a trait", words=_TRAITS),
    "traits": Category("a trait", words={f"{word}s": trait for word, trait in _TRAITS.items()}),
    "nameable": Category(
        "something to name", words={word: _TRAITS[word] for word in ("element", "rune")}
    ),
    "measure": Category(
        "something that a side has",
        words=_numbered(
            "jarl defense",
            "hand size",
            "valhalla size",
            "filled slots",
            "element cards",
            "dice sum",
            "total",
            "losses",
            "rituals played",
            "different elements",
            "different faces",
            "shield deck size",
            "ritual deck size",
            "discard size",
            "dice count",
            "rituals this turn",
            "elements this turn",
        ),
    ),
    "battle-result": Category(
        "a result", words={"won": conditions.WON, "lost": conditions.LOST, "tied": conditions.TIED}
    ),
    "outcome": Category("a result", words={"right": 1, "wrong": 0}),
    "direction": Category(words={"raise": 1, "lower": -1}),
    "scaling": Category(words=_numbered("double", "halve")),
    "main-stat": Category("a shield's number", words=_numbered("attack", "defense")),
    "stat": Category(
        "something that can change",
        words={"attack": effects.ADD_ATTACK, "defense": effects.ADD_DEFENSE, "dr": effects.DR},
    ),
    "side-stat": Category(
        "something of a side's that can change",
        words={
            "total": effects.TOTAL,
            "dice count": effects.EXTRA_DICE,
            "ritual plays": effects.RITUAL_PLAYS,
            "element plays": effects.ELEMENT_PLAYS,
        },
    ),
    "doubled": Category(
        "something of a side's that can be doubled",
        words={"dice sum": effects.DOUBLE_DICE, "total": effects.DOUBLE_TOTAL},
    ),
    "settable": Category(
        "something that can be set",
        words={
            "attack": effects.SET_ATTACK,
            "defense": effects.SET_DEFENSE,
            "damage cap": effects.CAP,
        },
    ),
    "element-slot": Category(
        "something that can be set",
        words={"element": effects.SET_ELEMENT, "second element": effects.SECOND_ELEMENT},
    ),
    "reach": Category("how far it moves", words={"one step": ONE_STEP, "anywhere": ANYWHERE}),
    "grant": Category(
        "a kind of move",
        words={
            "move one step": ONE_STEP,
            "move anywhere": ANYWHERE,
            "swap with a neighbour": SWAP_ADJACENT,
        },
        synonyms={"swap with a neighbor": SWAP_ADJACENT},
    ),
    "shield-ban": Category(
        "something that a shield can be forbidden",
        words={
            "be picked by enemy cards": effects.UNPICKABLE,
            "be the battle target": effects.UNTARGETABLE,
            "pass on battle damage": effects.NO_OVERFLOW,
        },
    ),
    "side-ban": Category(
        "something that a player can be forbidden",
        words={
            "play rituals": effects.NO_RITUALS,
            "play elements": effects.NO_ELEMENTS,
            "place shields": effects.NO_PLACING,
        },
    ),
    "back": Category("a deck", words={"shield deck": SHIELD_DECK, "ritual deck": RITUAL_DECK}),
    "kind": Category(
        "a kind of card",
        words=_KINDS,
        synonyms={f"{word}s": kinds for word, kinds in _KINDS.items()},
    ),
    "back-kind": Category("a kind of card that its back shows", words=_BACK_KINDS),
    "pile-name": Category("a pile", words={"hand": HAND, "valhalla": DISCARD}),
    "return-place": Category(
        "a place that cards return to",
        words={"hand": HAND, "top of deck": TOP, "bottom of deck": BOTTOM},
    ),
    "arrival": Category(
        "a place that a shield comes back to", words={"play": BATTLEFIELD, "hand": HAND}
    ),
    "found": Category(
        "what to do with it",
        words={f"{verb} it": place for verb, place in _FOUND.items()} | {"put it on top": TOP},
        synonyms={f"{verb} them": place for verb, place in _FOUND.items()}
        | {"put them on top": TOP},
    ),
}
