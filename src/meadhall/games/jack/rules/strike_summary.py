"""Sums up an attack's strikes, for the view, for previews and for the event that announces it."""

from meadhall.games.jack.model import events
from meadhall.games.jack.model.constants import NONE
from meadhall.games.jack.model.state import Attack, JackState, Strike
from meadhall.games.jack.rules import combat, legality


def strike_summaries(state: JackState, attack: Attack) -> list[events.Strike]:
    """Each strike's numbers, and what would come of it if nothing more were done."""
    return [_summary(state, attack, strike) for strike in attack.strikes]


def attack_preview(state: JackState, attack: Attack) -> dict[str, object]:
    """The strikes of an attack that an option would draft, and whether it could be confirmed."""
    is_ready = legality.attack_refusal(state, attack) is None
    return {"strikes": strike_summaries(state, attack), "ready": is_ready}


def _summary(state: JackState, attack: Attack, strike: Strike) -> events.Strike:
    strength = combat.strength(state, strike)
    defence: int | None = None
    outlook: events.Outlook = "gone"
    if state.find(strike.target) != NONE:
        target = state.piece(strike.target)
        defence = combat.standing_defence(state, target, state.defender())
        margin = strength - defence - combat.total(state, strike.guards)
        if combat.shatters(state, state.card(attack.attacker), target):
            outlook = "shatters"
        elif margin > 0:
            outlook = "guardable" if combat.saving_sets(state, strike) else "kills"
        else:
            outlook = "ties" if margin == 0 else "short"
    return {
        "target": state.card(strike.target).id,
        "offset": strike.offset,
        "share": strike.share,
        "arms": [card.id for card in state.config.listed(strike.arms)],
        "strength": strength,
        "defence": defence,
        "guards": [card.id for card in state.config.listed(strike.guards)],
        "guarded": combat.total(state, strike.guards),
        "outlook": outlook,
    }
