"""Every reason for refusing an option, with the section or ruling behind it."""

from typing import Final

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.kernel.steps import Reason

NOT_ASKED: Final = Reason("That does not answer the present question.", "§5")
MUST_CHOOSE: Final = Reason("This choice cannot be passed.", "R40")
ONE_DRAW: Final = Reason("You draw one card a turn, in the Draw phase.", "§5.1")
MUST_DRAW: Final = Reason("You must draw: choose one of your two decks.", "§5.1")
DECK_IS_EMPTY: Final = Reason("That deck is empty, so draw from the other one.", "§5.1")
NOT_IN_HAND: Final = Reason("That card is not in your hand.", "§9")
SLOT_IS_EMPTY: Final = Reason("No shield stands there.", "§4")
TROLL_IS_UNTOUCHABLE: Final = Reason("A troll cannot be moved, picked or harmed.", "R47")

NOT_MOVEMENT: Final = Reason("Shields are placed and moved in the Movement phase.", "§5.2")
NOT_A_SHIELD: Final = Reason("Only shields are placed. Play that in the Rituals phase.", "§5.2")
ONE_PLACEMENT: Final = Reason("You have already placed a shield this turn.", "§5.2")
COLUMN_IS_FULL: Final = Reason("That column is full.", "§5.2")
EMPTY_COLUMN_FIRST: Final = Reason("An empty column must be filled first.", "§5.2")
ONE_SWAP: Final = Reason("You have already made your free swap this turn.", "§5.2")
SLOTS_IN_ORDER: Final = Reason("A swap's key names the earlier slot first.")
SAME_SLOT: Final = Reason("A move needs two different slots.", "§5.2")
OTHER_SIDE: Final = Reason("A shield never crosses to the other battlefield.", "§4")
NOT_ADJACENT: Final = Reason("Those slots do not share an edge.", "§4")
NEEDS_PARTNER: Final = Reason("This move is a swap, so it needs a shield in both slots.", "R16")
JUST_PLACED: Final = Reason("A shield placed this turn cannot join the free swap.", "R13")
PINNED_BY_ICE: Final = Reason("A shield that faces enemy Ice cannot move or swap.", "R15")
IS_CAGED: Final = Reason("A card stops that shield from moving or swapping.", "§5.2")
NO_RAVEN: Final = Reason("Only a shield with Raven can fly to any slot.", "R14")
RAVEN_HAS_FLOWN: Final = Reason("That Raven has already moved this turn.", "R14")
NO_GRANT: Final = Reason("No card or Jarl has a move left for that shield.", "R16")

NOT_RITUALS: Final = Reason("Rituals and Elements are played in the Rituals phase.", "§5.3")
SHIELD_IS_PLACED: Final = Reason("A shield is placed in the Movement phase.", "§5.2")
NO_RITUALS_LEFT: Final = Reason("You have no Ritual play left this turn.", "§5.3")
NO_ELEMENTS_LEFT: Final = Reason("You have no Element play left this turn.", "§5.3")
ALREADY_PICKED: Final = Reason("You have already picked that shield.", "§9")
HOST_IS_TAKEN: Final = Reason("That shield already carries a ritual.", "R43")
NOT_ON_OFFER: Final = Reason("That card is not among those that you may pick.", "§9")
TROLL_NEEDS_ROW_1: Final = Reason("A troll takes the place of a Row 1 shield.", "R46")

NOT_THE_RUNE: Final = Reason("That shield does not bear the rune that was rolled.", "§5.4")
RUNE_IS_USED: Final = Reason("That shield has already used its rune this turn.", "R19")
RUNE_NEEDS_ROW_1: Final = Reason("This rune works only for a shield in Row 1.", "§13")
RUNE_NEEDS_ROW_2: Final = Reason("Courage works only for a shield in Row 2.", "§13")
RUNE_NEEDS_AIM: Final = Reason("This rune needs a second shield to act on.", "§13")
RUNE_HAS_NO_AIM: Final = Reason("This rune does not act on a second shield of yours.", "§13")
NOT_FURTHER_FORWARD: Final = Reason("Energy swaps with a shield in a row further forward.", "R20")
NOT_FURTHER_BACK: Final = Reason("Grace swaps with a shield in a row further back.", "R20")
HEALS_NEIGHBOURS: Final = Reason("Healing mends a shield that shares an edge with it.", "R21")
NOTHING_TO_HEAL: Final = Reason("That shield has no damage to heal.", "§7")
FACES_NO_SHIELD: Final = Reason("No enemy shield stands across from that one.", "R22")

NO_SUCH_DIE: Final = Reason("None of your dice shows that number.", "R25")
MUST_TARGET: Final = Reason("The winner must name an enemy shield in Row 1.", "R33")
NO_PROTECTION: Final = Reason("Only a shield that bears Protection can take the hit.", "R34")
ALREADY_THE_TARGET: Final = Reason("That shield is already the target.", "R34")
NO_UPKEEP_DUE: Final = Reason("No unpaid troll stands there.", "R48")
CANNOT_PAY: Final = Reason("Your Jarl has no Element that matches this troll.", "R48")


IS_FORBIDDEN: Final = Reason("A card forbids that.", "R55")
TARGET_IS_FORCED: Final = Reason("A card says that another shield must be the target.", "R55")
NOT_AN_ANSWER: Final = Reason("That is no answer to what is happening.", "R56")
ONLY_AN_ANSWER: Final = Reason("That card is played only as an answer.", "R56")
NOT_FACE_DOWN: Final = Reason("That card answers only after you have laid it face down.", "R56")
MUST_REVEAL: Final = Reason("Your face-down card answers this, so you must reveal it.", "R56")
NO_SUCH_ABILITY: Final = Reason("You have no such ability in this phase.", "R60")
ABILITY_IS_SPENT: Final = Reason("That ability has been used as often as it may be.", "R60")
NOT_ROLLED: Final = Reason("None of those dice shows that number.", "R63")
CANNOT_BE_NAMED: Final = Reason("That is not among those that you may name.", "§9")


def wrong_kind_of_option(option: int) -> Reason:
    """Why an option of another kind does not answer the question that is being asked."""
    use = keys.use_in(option)
    if option == keys.DONE:
        return MUST_CHOOSE
    if keys.DRAW_FROM.has(option):
        return ONE_DRAW
    if use == keys.PLAY:
        return NOT_RITUALS
    if use >= keys.PLACE or keys.SWAP.has(option) or keys.RAVEN_MOVE.has(option):
        return NOT_MOVEMENT
    return NOT_ASKED


def no_shield(state: GloryState, spot: int) -> Reason | None:
    """Why a spot cannot be picked: it is empty or holds a troll. None if it holds a shield."""
    piece = state.grid[spot]
    if piece is None:
        return SLOT_IS_EMPTY
    return TROLL_IS_UNTOUCHABLE if piece.card.is_troll else None
