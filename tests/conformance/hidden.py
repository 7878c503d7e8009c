"""Which outcomes of chance each rulebook hides from a viewer, stated independently of `redeal`."""

from meadhall.games.nordic_glory.model.constants import HAND


def _nordic_glory(state, viewer):
    """A card that another seat draws into its hand."""
    step = state.steps[-1]
    return step.NAME == "draw-cards" and step.place == HAND and step.seat != viewer


def _jack(state, viewer):
    return state.chance.purpose == "draw" and state.chance.seat != viewer


def _midgard(state, viewer):
    """A Journey that is dealt to an empty shore, and a Destiny that another seat draws."""
    step = state.steps[-1]
    if step.NAME == "deal-journey":
        return state.journeys.is_vacant(step.target)
    return step.NAME == "draw-destiny" and step.target != viewer


def _helheim(state, viewer):
    """Others' Intel Cards, Ĉiaro's secrets, yields until they are all dealt, and others' dice."""
    step, chance = state.steps[-1], state.chance
    if step.NAME == "roll":
        battle = state.battle
        watchers = battle.sides[0] | battle.sides[1] | 1 << state.config.gm
        is_last = len(battle.rolls) + 1 == sum(battle.dice)
        return not is_last and (viewer is None or not watchers >> viewer & 1)
    is_private = step.NAME in ("draw-card", "roll-plot") and chance.seat != viewer
    return is_private or step.NAME == "deal-yields"


HIDDEN = {"nordic-glory": _nordic_glory, "jack": _jack, "midgard": _midgard, "helheim": _helheim}
