"""Every reason for refusing an option or losing a throw, with the section or ruling behind it."""

from typing import Final

from meadhall.kernel.steps import Reason

NOT_A_MOVE: Final = Reason("That is not a move in this game.", "§5")
MUST_MOVE: Final = Reason("You cannot pass while one of your ships can move.", "§5.1")
MUST_USE_REMAINDER: Final = Reason("What is left of the throw must be played.", "R10")
MUST_GO_FORWARD: Final = Reason("You go backward only when no ship can go forward.", "§5.5")
WRONG_DISTANCE: Final = Reason("A ship moves exactly the number that you have to play.", "§5.1")
SHORT_OF_GATE: Final = Reason("That ship cannot reach the gate with this number.", "§5.4")
NO_SHIP: Final = Reason("You have no ship on that space.", "§5.1")
ENEMY_SHIP: Final = Reason("That ship is your opponent's.", "§5.1")
NONE_WAITING: Final = Reason("All of your ships have entered already.", "§5.2")
NONE_DAMAGED: Final = Reason("You have no damaged ship.", "§6.2")
NEEDS_GEBO: Final = Reason("A damaged ship moves only forward, on a throw of Gebo (4).", "R15")

ENTRY_IS_TAKEN: Final = Reason("A ship can enter only on an empty space.", "§5.2")
OWN_SHIP: Final = Reason("Two ships of a fleet share only a harbour or the shipyard.", "§5.3")
IN_HARBOUR: Final = Reason("An enemy ship is safe in that harbour.", "R12")
YARD_IS_HELD: Final = Reason("A damaged ship or a stack in the shipyard cannot be swapped.", "R13")
SWAP_FROM_STACK: Final = Reason("A ship cannot swap an enemy into the stack that it leaves.", "R8")
BLOCKADED: Final = Reason("An enemy blockade can be neither attacked nor passed.", "§6.3")
SHIP_IN_FIRST_ROW: Final = Reason("A fleet bears off only once it has left the first row.", "§5.4")
SHIP_IS_WAITING: Final = Reason("A fleet bears off only once all its ships have entered.", "R9")

# What is wrong with the way that a key is written.
OFF_THE_TRACK: Final = Reason("A ship on the track stays on it until it passes the gate.", "R7")
WRITE_ENTER: Final = Reason("A waiting ship can only enter, on the number thrown.", "§5.2")
WRITE_OFF: Final = Reason('A move to the gate or past it ends in "off", as in 35-off.', "§5.4")
WRITE_DAMAGED: Final = Reason('That ship is damaged, so its key has a "d" after the space.', "R15")
ONLY_IN_SHIPYARD: Final = Reason("Damaged ships lie only in the shipyard.", "§6.2")

# Why nothing moved.
BLANK_THROW: Final = Reason("A blank moves no ship.", "R4")
FORFEIT: Final = Reason("The entry space is taken, and no other ship can go forward.", "R6")
NO_WAY: Final = Reason("No ship can move that far, forward or backward.", "R4")
