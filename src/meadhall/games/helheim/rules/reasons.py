"""Why a pick is refused."""

from typing import Final

from meadhall.kernel.steps import Reason

NOT_NOW: Final = Reason("That does not answer the question that you are being asked.")
WRONG_PHASE: Final = Reason("That cannot be done in this phase.", "§4")
UNFINISHED: Final = Reason("Finish this action first, or go back.", "§13")
TOO_MANY_ACTIONS: Final = Reason("You have made all the actions that one phase allows.", "§13")
OUT_OF_RANGE: Final = Reason("That number is not on offer.", "§13")
NATION_TAKEN: Final = Reason("That nation cannot be picked.", "§3")
GM_ONLY: Final = Reason("Only the Game Master does that.", "§11")

# By good.
CANNOT_PAY: Final = [
    Reason(f"You do not have the {good} for that.", "§5")
    for good in ["Food", "Iron", "Stone", "Timber", "Luxury", "Gold"]
]
NOT_SOLD: Final = Reason("The market sells the five resources.", "§5")

NOT_A_PARTNER: Final = Reason("That must be another power that is still in the game.", "§6")
NO_PROPOSALS_LEFT: Final = Reason("You have made all your proposals for this round.", "§6")
HAS_THAT_AGREEMENT: Final = Reason("The two already have an agreement of that kind.", "§6")
AT_WAR: Final = Reason("Hostile powers can sign only a NAP, an alliance or a tribute.", "§6")
TOO_MANY_TRADES: Final = Reason("You already have as many trades as a power may.", "§6")
TOO_MANY_ALLIES: Final = Reason("One of the two already has as many allies as a power may.", "§6")
CIARO_HAS_NO_ALLIES: Final = Reason("Ĉiaro signs no alliance.", "§11")
NO_ROUTE: Final = Reason("There is no such route between the two.", "§6")
NOT_THEIR_COAST: Final = Reason("That party controls no coast on that zone.", "§6")
EMPTY_BUNDLE: Final = Reason("Each side of a trade gives at least one good.", "§6")
GOOD_REPEATED: Final = Reason("A kind of good can appear only once in a trade.", "§6")
BUNDLE_FULL: Final = Reason("That side of the trade can hold no more.", "§6")
TIMBER_ALONE: Final = Reason("By the Timber route, one side gives Timber and nothing else.", "§6")
NEUTRALS_ONLY_TRADE: Final = Reason("A neutral signs only a trade, while its home is free.", "§10")
NEUTRAL_TERMS: Final = Reason("A neutral gives its export for as many other resources.", "§10")
ONE_NEUTRAL_TRADE: Final = Reason("You have already traded with a neutral this round.", "§10")
NOT_A_BROKER: Final = Reason("A broker is a third power, and a Merchant Power.", "§6")
BROKERED_ONCE: Final = Reason("You are already party to a brokered agreement this round.", "§6")
CANNOT_BROKER: Final = Reason("You can broker once a round, and not in Turmoil.", "§6")
NO_SUCH_OFFER: Final = Reason("No such offer is waiting for you.", "§6")
NOT_YOUR_OFFER: Final = Reason("You have made no such offer.", "§6")
NO_SUCH_AGREEMENT: Final = Reason("You have no such agreement.", "§6")
NO_SUCH_CARD: Final = Reason("You have no such card among your latest thirty.", "§10")
NOT_A_PLAYER: Final = Reason("That must be a player who is still in the game.", "§11")

NO_CONVOY: Final = Reason("No such convoy passes a fleet of yours.", "§8")
NO_ESCORT: Final = Reason("You have no free Carrack at sea on that route.", "§8")
NO_INTERCEPTOR: Final = Reason("You have no fleet on that route with an attempt left.", "§8")
OWN_CONVOY: Final = Reason("You cannot intercept your own trade.", "§8")
NOT_SHORT: Final = Reason("You have enough Food for all your units.", "§5")
NOTHING_TO_SELL: Final = Reason("You have no Gold, and too little Luxury, to buy Food with.", "§5")
NO_MOUTHS: Final = Reason("You have no more units there that could go hungry.", "§5")

NO_POINTS: Final = Reason("You have no Action Points left.", "§7")
NOT_YOUR_LAND: Final = Reason("You do not control that territory.", "§7")
NOT_AN_ARMY: Final = Reason("That is not a land unit.", "§5")
NOT_A_SHIP: Final = Reason("That is not a ship.", "§5")
NO_SHIPYARD: Final = Reason("Ships are built at a Port of yours that already stood.", "R1")
HAS_CITADEL: Final = Reason("That territory already has a Citadel.", "§5")
NO_ROOM_FOR_PORT: Final = Reason("A Port needs a coast that does not have one.", "§5")
NOTHING_DAMAGED: Final = Reason("You have no such damaged ship in a Port of your own.", "§7")
NO_ARMIES: Final = Reason("You have no armies there that can still move.", "§7")
NO_SHIPS: Final = Reason("You have no ships there that can still move.", "§7")
NO_UNITS: Final = Reason("You have no such units there that are without orders.", "§7")
NOT_ADJACENT: Final = Reason("That place is not next to where they are.", "§2")
EMPTY_GROUP: Final = Reason("An order needs at least one unit.", "§7")
NO_SHELTER: Final = Reason("That is not your own or an ally's Port on this zone.", "§7")
NO_ROOM_ABOARD: Final = Reason("No ship of yours there, that has yet to sail, has room.", "§7")
NO_CARGO: Final = Reason("You have no armies at sea there that can be landed.", "§8")
ONE_LANDING: Final = Reason("That fleet has already made its landing this round.", "§8")
NOT_ITS_COAST: Final = Reason("That territory has no coast on this zone.", "§8")
TOO_FEW_SHIPS: Final = Reason("A blockade needs two ships at sea there that are not new.", "§8")
ALREADY_BLOCKADING: Final = Reason("You are already blockading that zone.", "§8")
NOT_BLOCKADING: Final = Reason("You are not blockading that zone.", "§8")
ALREADY_HOSTILE: Final = Reason("You are already at war with that power.", "§7")
LANDING_TURNS_HOSTILE: Final = Reason(
    "That would make your landing hostile, and you have no Action Point left for it.", "R2"
)
NO_FORCE: Final = Reason("A stance is for a territory or zone where you will have units.", "§8")
LAND_STANCE: Final = Reason("There is no boarding on land.", "§8")
ONE_MUST_STAY: Final = Reason("Each of Ĉiaro's territories must keep an army.", "§11")
