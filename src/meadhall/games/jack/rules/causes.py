"""Works out the numbers behind an attack, and words them for the log."""

from meadhall.games.jack.model.constants import NONE
from meadhall.games.jack.model.state import Attack, JackState, Piece, Strike
from meadhall.games.jack.rules import combat
from meadhall.games.jack.text.labels import titles
from meadhall.kernel.phrases import counted


def of_attack(state: JackState, attack: Attack) -> str:
    """The log line of a confirmed attack."""
    strikes = "; and ".join([_strike(state, strike) for strike in attack.strikes])
    text = f"{state.card(attack.attacker).title()} attacks {strikes}."
    for strike in attack.strikes:
        text += _defence_changed(state, state.piece(strike.target))
    return text + _cost_changed(state, attack)


def _strike(state: JackState, strike: Strike) -> str:
    """The words for a strike against its target's standing defence."""
    text = state.card(strike.target).title()
    if strike.arms:
        text += f" with {titles(state, strike.arms)}"
    target = state.piece(strike.target)
    if combat.shatters(state, state.card(state.current_attack().attacker), target):
        return f"{text}, who is stone"
    defence = combat.standing_defence(state, target, state.defender())
    return f"{text}: {combat.strength(state, strike)} against {defence}"


def _defence_changed(state: JackState, target: Piece) -> str:
    """A sentence on what has changed a target's standing defence, if anything has."""
    name, armour = target.card.title(), target.gear & state.config.armour
    if combat.is_defenceless(state, target, state.defender()):
        cause = state.side(state.defender()).curse if target.stone == NONE else target.stone
        return f" {state.card(cause).title()} leaves {name} defenceless."
    return f" {name} has armour: {titles(state, armour)}." if armour else ""


def _cost_changed(state: JackState, attack: Attack) -> str:
    """A sentence on the weapon that has made an attack quicker, if one has."""
    actions = combat.action_cost(state, attack)
    if len(attack.strikes) > 1 or actions == state.card(attack.attacker).attack.actions:
        return ""
    quick = [card for card in state.config.listed(attack.arms()) if card.attack.actions == actions]
    return f" With {quick[0].title()}, it takes only {counted(actions, 'action')}."
