"""Describes a card by what it does, so that a model can judge one that it has never seen."""

from collections import defaultdict
from collections.abc import Iterator

from meadhall.games.nordic_glory.cards.effects import selectors
from meadhall.games.nordic_glory.cards.effects.amounts import Fixed, Negative, PerShield
from meadhall.games.nordic_glory.cards.effects.card_moves import Transfer
from meadhall.games.nordic_glory.cards.effects.dice import AffectSide
from meadhall.games.nordic_glory.cards.effects.picking import Pick
from meadhall.games.nordic_glory.cards.effects.shields import AffectShields, Damage, Heal
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import ENHANCEMENTS, KINDS, RUNES
from meadhall.games.nordic_glory.rules.script import (
    Amount,
    Duration,
    Instruction,
    Script,
    script_of,
)

Trait = tuple[str, float]

# Amounts are in tens, so that traits are near 1, and no printed number counts for more than this.
_LARGEST = 3.0
# What an amount counts as where it is known only in play, and how many shields a group has.
_USUAL_AMOUNT = 0.4
_USUAL_SHIELDS = 2
_SIDES = {selectors.OWN: "own", selectors.QUALIFYING: "own", selectors.ENEMY: "enemy"}


def card_traits(card: Card) -> dict[str, float]:
    """A card's kind and numbers, and the verbs, effects and headings of its lines."""
    traits: dict[str, float] = defaultdict(float)
    for name, value in [*_printed(card), *_of_script(script_of(card))]:
        traits[name] += value
    return {name: max(-_LARGEST, min(_LARGEST, value)) for name, value in traits.items() if value}


def _printed(card: Card) -> Iterator[Trait]:
    kind = KINDS[card.kind]
    yield kind, 1.0
    yield f"{kind} attack", card.attack / 10
    yield f"{kind} defense", card.defense / 20
    yield "keyword", len(card.keywords)
    if 0 <= card.enhancement < len(ENHANCEMENTS):
        yield ENHANCEMENTS[card.enhancement], 1.0
    if 0 <= card.rune < len(RUNES):
        yield RUNES[card.rune], 1.0


def _of_script(script: Script) -> Iterator[Trait]:
    yield "face down", script.is_laid_face_down
    yield "answer", len(script.answers)
    yield "listener", len(script.listeners)
    yield "ability", len(script.abilities)
    yield "requirement", len(script.requires)
    for trigger in script.triggers:
        yield f"{'once' if trigger.once else 'always'} at moment {trigger.moment}", 1.0
    for line in script.standing:
        name = f"standing {'enemy' if line.enemy else 'own'} effect {line.kind}"
        yield from _with_amount(name, line.amount)
        yield "condition", len(line.guards) / 2
    for routine in script.routines:
        for step in routine:
            yield "condition", len(step.guards) / 2
            for name, value in _of_verb(step.verb):
                yield name + " by enemy" * step.by_enemy, value


def _of_verb(verb: Instruction) -> Iterator[Trait]:
    name = type(verb).__name__
    if isinstance(verb, AffectSide):
        name = f"{'enemy' if verb.enemy else 'own'} effect {verb.kind}"
    elif isinstance(verb, AffectShields):
        name = f"{_SIDES.get(verb.shields.group, 'some')} shields effect {verb.kind}"
    elif isinstance(verb, Pick):
        name += f" {_SIDES.get(verb.shields.group, 'any')}"
    elif isinstance(verb, Transfer):
        name += f" {'enemy' if verb.enemy else 'own'} {verb.start} to {verb.end}"
    if isinstance(verb, AffectSide | AffectShields):
        yield "lasts", _turns(verb.duration) / 3
    if isinstance(verb, AffectSide | AffectShields | Damage | Heal):
        yield from _with_amount(name, verb.amount)
    else:
        yield name, 1.0


def _with_amount(name: str, amount: Amount) -> Iterator[Trait]:
    size = _size(amount)
    yield name + " lowered" * (size < 0), 1.0
    yield f"{name} amount", size


def _size(amount: Amount) -> float:
    if isinstance(amount, Negative):
        return -_size(amount.amount)
    if isinstance(amount, PerShield):
        return _USUAL_SHIELDS * amount.each / 10
    return amount.number / 10 if isinstance(amount, Fixed) else _USUAL_AMOUNT


def _turns(duration: Duration) -> int:
    return min(duration.count, 3)
