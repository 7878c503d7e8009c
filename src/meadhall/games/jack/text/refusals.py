"""Every reason for refusing an option, with the section or ruling behind it."""

from typing import Final

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.keys import Move
from meadhall.kernel.steps import Reason

NO_SUCH_OPTION: Final = Reason("The game has no such option.")
NOT_IN_HAND: Final = Reason("That card is not in your hand.", "§4")
NO_ACTIONS: Final = Reason("You have too few actions left for that.", "§4")
CANNOT_PAY: Final = Reason("You hold too few cards to pay the sacrifice.", "R9")
NOT_IN_LINE: Final = Reason("That character is not in the battle line.", "§3")
NOT_IN_PLAY: Final = Reason("That card is not in play.", "R6")
NOT_YOURS: Final = Reason("You do not control that character.", "R6")
NOT_AN_ENEMY: Final = Reason("That character is on your own side.", "§3")
IS_STONE: Final = Reason("A character of stone can neither attack nor use its equipment.", "R30")

NOTHING_TO_DRAW: Final = Reason("The draw pile has too few cards for that.", "R7")
OTHER_SIDES_CHARACTER: Final = Reason(
    "That character fights for your opponent. You can only hold it or discard it.", "§3"
)
MIDDLE_ONLY: Final = Reason("This character goes between two others, not on an end.", "R4")
NOT_A_GAP: Final = Reason("Nobody stands to the right of that character.", "R4")
LINE_IS_EMPTY: Final = Reason("An empty line has one place, which is called its left end.", "R3")

ALREADY_CURSED: Final = Reason("Your opponent is already cursed.", "R28")
ALREADY_STONE: Final = Reason("That character is already stone.", "R30")
ALREADY_TURNED: Final = Reason("A wraith or a turned character cannot be turned.", "R31")
RANK_TOO_HIGH: Final = Reason("That character's rank is too high for this spell.", "§8")
NOT_YOUR_KILL: Final = Reason("That character is not in your kill pile.", "R32")

ALREADY_HASTENED: Final = Reason("That card has already bought an action this turn.", "R10")
END_OF_LINE: Final = Reason("Nobody stands on that side to change places with.", "R26")
STILL_RESTING: Final = Reason("That card has resurrected too recently.", "R27")
NOT_THEIR_KILL: Final = Reason("That character is not in your opponent's kill pile.", "R27")
OWN_SHIELD: Final = Reason("Only an enemy's shield can be destroyed.", "R25")
NOT_YOUR_CURSE: Final = Reason("That curse does not lie on you.", "R28")

IS_CURSED: Final = Reason("While you are cursed, you cannot attack.", "R28")
OWN_TARGET: Final = Reason("A target is an enemy, or another character that is turned.", "R13")
WRONG_WAY: Final = Reason("Neither this character nor its weapons face that way.", "R13")
OUT_OF_RANGE: Final = Reason("Neither this character nor its weapons have that range.", "R5")
IS_SHIELDED: Final = Reason("A shield's bearer cannot be attacked from beside it.", "R25")
NEEDS_WEAPON: Final = Reason("The attacker reaches that target only with a weapon.", "R13")
TOO_WEAK: Final = Reason("The attack falls short of the target's standing defence.", "R15")
NO_DOUBLE: Final = Reason("This character cannot attack both ways at once.", "R20")
NEEDS_TWO_TARGETS: Final = Reason("A double attack needs a target on each side.", "R20")
BAD_SPLIT: Final = Reason("Each of the two strikes takes at least 1.", "R20")
MUST_SPLIT: Final = Reason("First share the attack between its two strikes.", "R20")
MUST_FINISH: Final = Reason("First confirm this attack, or undo it.", "§5")
NOT_ON_ATTACKER: Final = Reason("The attacker does not carry that card.", "R13")
NOT_FOR_ATTACK: Final = Reason("That card is neither a weapon nor a boost.", "R13")
WEAPON_MISSES: Final = Reason("That weapon does not reach this target.", "R13")
ALREADY_USED: Final = Reason("You have already picked that card.", "§5")
NAME_A_STRIKE: Final = Reason("In a double attack, a card joins the left or right strike.", "R20")
ONE_STRIKE: Final = Reason("Only a double attack has a left and a right strike.", "R20")

ONLY_SPELLS: Final = Reason("While you are attacked you can only cast spells, or pass.", "R17")
MUST_DEFEND: Final = Reason("First settle how the target is defended.", "R18")
NOT_ON_TARGET: Final = Reason("The target does not carry that card.", "R18")
NOT_A_GUARD: Final = Reason("That card is not a guard.", "R18")
GUARD_MISSES: Final = Reason("That guard does not cover this side and distance.", "R18")
NO_SAVING_SET: Final = Reason(
    "That guard is in no set that saves the target, can be paid for and has none to spare.", "R18"
)
SPELLS_MUST_SAVE: Final = Reason("The target's spells can save it, so it must be saved.", "R19")
DEFENCE_BEGUN: Final = Reason("You have begun to defend: pick the remaining guards.", "R18")
MUST_DISCARD: Final = Reason("First discard the cards that you owe.", "R9")

NOTHING_OWED: Final = Reason("You owe no cards. To swap one for a new one, redraw it.", "§4")
NO_ATTACK: Final = Reason("No attack is being built.", "§5")
NOT_ATTACKED: Final = Reason("You are not under attack.", "§5")


def out_of_turn(move: Move) -> Reason:
    """Why an option of a later question does not answer the question of a turn."""
    if move.verb == keys.DISCARD:
        return NOTHING_OWED
    return NO_ATTACK if move.verb <= keys.CONFIRM else NOT_ATTACKED
