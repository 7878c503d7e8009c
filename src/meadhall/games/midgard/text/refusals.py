"""Why a move is refused."""

from typing import Final

from meadhall.kernel.steps import Reason

NOT_NOW: Final = Reason("That does not answer the question that you are being asked.")

LEADER_TAKEN: Final = Reason("Another player has that leader.", "§2")

OCCUPIED: Final = Reason("A worker is already there this round.", "§4")
ALREADY_THERE: Final = Reason("You already have a worker there this round.", "§4")
NO_SUCH_STALL: Final = Reason("That stall is not in this game.", "§2")
MUST_PLACE: Final = Reason("You must place a worker. Begging is always open.", "§4")
# By good.
CANNOT_PAY: Final = [
    Reason(f"You do not have the {goods} that this costs.", "R2")
    for goods in ["swords", "spears", "axes", "Food", "Wood", "Coins", "Favor", "Glory", "Blame"]
]
NO_SUCH_PRICE: Final = Reason("Nothing is sold here for that price.", "§4")
NO_RUNES_LEFT: Final = Reason("The Runesmith has no Runes left.", "R4")
RUNE_NOT_ON_SALE: Final = Reason("That Rune is not face up at the Runesmith.", "§4")
RUNE_DECK_EMPTY: Final = Reason("The Rune deck is empty.", "R10")
HAS_BOUGHT_WORKER: Final = Reason("You can buy only one worker in a game.", "R4")
HAS_SHIP: Final = Reason("You can build only one longship in a game.", "R4")
HAS_NO_SHIP: Final = Reason("You have not built a longship of your own.", "§4")
NO_SHIP_AFFORDABLE: Final = Reason("You cannot pay for any longship that is on sale.", "R2")
SHIP_NOT_ON_SALE: Final = Reason("That longship is not on sale.", "§4")
NO_FREE_SHORE: Final = Reason("Every open shore already has a ship.", "R4")
SHORE_CLOSED: Final = Reason("That shore is closed with this many players.", "R1")
SHORE_TAKEN: Final = Reason("A ship is already bound for that shore.", "§4")
NOTHING_TO_SWAP: Final = Reason("You have none of that left to swap.", "§4")
SWAPS_BACK: Final = Reason("That would partly reverse a swap that you have just made.", "R23")
NOT_OFFERED: Final = Reason("No warrior of that kind is on offer.", "§4")
NOT_DRAWN: Final = Reason("That is not one of the Destinies that you drew.", "§4")

NOT_YOUR_RUNE: Final = Reason("You do not have that Rune.", "§8")
RUNE_SPENT: Final = Reason("That Rune has been played, and works only once.", "§8")
# By moment.
RUNE_UNTIMELY: Final = [
    Reason(f"That Rune is played {moment}.", "§8")
    for moment in [
        "before you place a worker, after the last placement, or at the end of the game",
        "at the Sage's House",
        "as your ship meets its Journey",
        "while you may reroll",
        "in a fight, once your dice stand",
        "when you win a fight",
    ]
]
RUNE_WASTED: Final = Reason("That Rune would change nothing now.", "R24")
NOT_YOUR_DESTINY: Final = Reason("You do not have that Destiny.", "§8")

NOT_YOUR_POST: Final = Reason("You have no worker on that fight or shore.", "§5")
FOOD_ON_LAND: Final = Reason("Food is only loaded on ships.", "§5")
BANNED: Final = Reason("That enemy cannot be fought with that kind of warrior.", "§5")
SHIP_FULL: Final = Reason("That ship is full: warriors and Food both take up room.", "§5")
NONE_LEFT: Final = Reason("You have no more of those to send.", "§5")

NO_FAVOR: Final = Reason("A reroll costs 1 Favor, and you have none.", "§7")
NO_SUCH_DIE: Final = Reason("No die that is left to pick shows that.", "§7")
NOTHING_PICKED: Final = Reason("First pick the dice to reroll.", "§7")
DICE_PICKED: Final = Reason("You have picked dice: reroll them, or undo the picks.", "§7")
CANNOT_LOSE: Final = Reason("This loss cannot be paid with that.", "§6")
NOT_IN_CREW: Final = Reason("This crew has none of those.", "§7")
NOT_A_RIVAL: Final = Reason("The Blame must go to another player in this game.", "§7")
