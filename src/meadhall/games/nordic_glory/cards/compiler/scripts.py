"""Compiles a card's sections into its `Script`."""

from collections.abc import Sequence

from meadhall.games.nordic_glory.cards.checker import is_on_host
from meadhall.games.nordic_glory.cards.compiler import wording
from meadhall.games.nordic_glory.cards.compiler.phrases import CardContext, duration_of
from meadhall.games.nordic_glory.cards.compiler.routines import RoutineCompiler
from meadhall.games.nordic_glory.cards.effects.conditions import Not
from meadhall.games.nordic_glory.cards.effects.dice import AffectSide
from meadhall.games.nordic_glory.cards.effects.picking import PlaceTroll
from meadhall.games.nordic_glory.cards.effects.replacing import ProposeAnswer
from meadhall.games.nordic_glory.cards.effects.shields import AffectShields
from meadhall.games.nordic_glory.cards.syntax.tree import Node, Routine, Sections
from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.constants import END_OF_TURN, FIRST_ROLL, LAST_ROLL
from meadhall.games.nordic_glory.rules.script import (
    FOR_GOOD,
    NEXT_TIME,
    THIS_TURN,
    UNLIMITED,
    WHILE_ATTACHED,
    Ability,
    Condition,
    Listener,
    Script,
    Standing,
    Trigger,
)
from meadhall.games.nordic_glory.rules.triggers import RegisterEffects
from meadhall.kernel.bitsets import only

_MOMENTS = {"first-roll": FIRST_ROLL, "last-roll": LAST_ROLL, "turn-end": END_OF_TURN}


def compile_sections(sections: Sections, script: Script, card: CardContext) -> None:
    """Add checked sections to a script. A Jarl's script is given each ability's in turn."""
    card.offers = wording.offers(sections, card.kind)
    play = RoutineCompiler(script, card, 0)
    play.started_by_a_player(sections.play)
    if card.kind == "troll":
        play.emit(PlaceTroll())
    waits = any(routine.heading.kind == "next-time" for routine in sections.trigger)
    usual = WHILE_ATTACHED if script.attaches else FOR_GOOD if waits else THIS_TURN
    script.lasts = duration_of(sections.lasts) if sections.lasts else usual
    _standing(sections.standing, RoutineCompiler(script, card, 0), [])
    for routine in sections.trigger:
        _routine(routine, sections, script, card)
    if sections.upkeep:
        upkeep = _new_routine(script, card)
        upkeep.price(sections.upkeep, card.offers[id(sections.upkeep)])
        script.upkeep = upkeep.routine
    lasting = (script.standing, script.triggers, script.stays, script.listeners, script.abilities)
    if card.kind == "ritual" and any(lasting):
        play.emit(RegisterEffects())


def _new_routine(script: Script, card: CardContext) -> RoutineCompiler:
    script.routines.append([])
    return RoutineCompiler(script, card, len(script.routines) - 1)


def _standing(actions: Sequence[Node], compiler: RoutineCompiler, guards: list[Condition]) -> None:
    for action in actions:
        body = action["body"].each("actions") if "body" in action else ()
        if action.kind == "stay":
            compiler.script.stays.append(compiler.condition(action["condition"]))
        elif action.kind == "if":
            condition = compiler.condition(action["condition"])
            _standing(body, compiler, [*guards, condition])
            for branch in action.each("otherwise"):
                _standing(branch.each("actions"), compiler, [*guards, Not(condition)])
        elif action.kind == "each-player":
            for is_mirrored in (False, True):
                with compiler.acting(is_mirrored, is_mirrored):
                    _standing(body, compiler, guards)
        elif body:
            _standing(body, compiler, guards)
        else:
            _standing_line(action, compiler, guards)


def _standing_line(action: Node, compiler: RoutineCompiler, guards: list[Condition]) -> None:
    verb, level = compiler.instruction(action), compiler.card.level
    if isinstance(verb, AffectSide):
        line = Standing(verb.kind, verb.amount, None, verb.enemy, level)
    else:
        assert isinstance(verb, AffectShields)
        if is_on_host(action) and not guards and verb.kind not in (effects.DR, effects.GRANT):
            compiler.emit(verb)  # It enters the host's layers, in play order (R27), on attaching.
            return
        line = Standing(verb.kind, verb.amount, verb.shields, False, level)
        line.row = verb.row
    line.guards = guards
    compiler.script.standing.append(line)
    compiler.script.standing_kinds |= only(line.kind)


def _routine(routine: Routine, sections: Sections, script: Script, card: CardContext) -> None:
    heading, compiler = routine.heading, _new_routine(script, card)
    limit = heading["limit"].value if "limit" in heading else UNLIMITED
    if "event" in heading:
        _listener(heading, compiler, NEXT_TIME if heading.kind == "next-time" else limit)
    elif heading.kind.startswith("activate"):
        words = wording.ability(sections, routine, card.kind)
        ability = Ability(heading["phase"].value, limit, compiler.routine, card.level, words)
        if heading.kind == "activate":
            script.abilities.append(ability)
            script.heard |= changes.ABILITIES
        else:
            script.valhalla_ability, script.works_from_valhalla = ability, True
    else:
        moment = heading["phase"].value if "phase" in heading else _MOMENTS[heading.kind]
        once, delay = heading.kind.startswith("in-"), sum(n.value for n in heading.each("count"))
        script.triggers.append(Trigger(moment, once, compiler.routine, card.level, delay))
        script.heard |= changes.MOMENTS | (changes.LAST_ROLL_MOMENT if moment == LAST_ROLL else 0)
    if heading.kind == "answer" or heading.kind.startswith("activate"):
        compiler.started_by_a_player(routine.actions)
    else:
        compiler.actions(routine.actions)


def _listener(heading: Node, compiler: RoutineCompiler, limit: int) -> None:
    script, pattern = compiler.script, compiler.pattern(heading["event"])
    guards = [compiler.condition(condition) for condition in heading.each("condition")]
    listener = Listener(pattern, guards, limit, compiler.routine, compiler.card.level)
    if heading.kind in ("when", "next-time"):
        script.listeners.append(listener)
        script.heard |= pattern.bit
        return
    script.answers.append(listener)
    script.answered |= pattern.bit
    script.is_laid_face_down = heading.kind == "face-down"
    if heading.kind == "answer":
        compiler.emit(ProposeAnswer())
