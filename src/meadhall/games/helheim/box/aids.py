"""The rules of Shadow of Helheim: a page for the players, and one for the Game Master."""

from collections.abc import Mapping

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.pack.load import Pack
from meadhall.games.helheim.text import labels
from meadhall.kernel.phrases import listed
from meadhall.packs.components import Aid, Section, starred
from meadhall.packs.faces import Paragraph

STAND_IN = "* A stand-in for what the rulebook does not give."

# Each section's paragraphs, as a lead and a text. The pack's numbers go between the braces.
_Texts = Mapping[str, list[tuple[str, str]]]

_ROUND: _Texts = {
    "Winning": [
        (
            "",
            "The nations win if Ĉiaro loses its home, or has too few territories when the secret"
            " last round ends. The survivor with the most Prestige is then Champion. A nation with"
            " no territory is out.",
        ),
    ],
    "A round": [
        ("1. Intel.", "Draw a card. The initiative is drawn anew."),
        ("2. Diplomacy.", "Talk, sign agreements, give Gold, and show your Intel if you wish."),
        (
            "3. Resources.",
            "Collect your yields. Escort or intercept convoys. Pay tributes, then trades. Every"
            " army and ship eats 1 Food; an unfed one has a die fewer this round.",
        ),
        (
            "4. Mobilization.",
            "Write your orders in secret. You have {action_points} AP, and one more with"
            " {large_realm} territories. The order sheet has the costs.",
        ),
        ("5. Combat.", "At sea, then on land. Neutral land stays yours only with an army in it."),
        ("6. Stability.", "Add up your ledger. Agreements run out."),
    ],
    "Goods": [
        (
            "Market.",
            f"{constants.GOLD_PER_RESOURCE} Gold buys any resource, and"
            f" {constants.LUXURY_PER_GOLD} Luxury sell for 1 Gold.",
        ),
        (
            "Merchant Powers",
            "yield {merchant_luxury} Luxury or more. They gain 1 Gold a delivery, and may broker"
            " one agreement a round.",
        ),
        (
            "Routes.",
            "By land, with at most {land_route} territories between and none hostile; by sea, coast"
            " to coast; or anywhere, if one side gives only Timber. A neutral sells up to"
            " {neutral_bundle} of its export for as many other resources, once a round.",
        ),
    ],
}
_WAR: _Texts = {
    "Moving": [
        (
            "Act of War.",
            "Entering a power's land without passage or an alliance makes you hostile. So does"
            " entering a zone where it has a Port and the only ships, unless you have a coast"
            " there.",
        ),
        (
            "",
            "New units cannot move. Cavalry may march again from friendly land. Ships stop where an"
            " enemy's began the phase.",
        ),
    ],
    "Battles": [
        (
            "",
            "Both sides roll at once, and each 4+ destroys a unit. Roll again while both stand and"
            " neither retreats. The winner takes the land, and its buildings fall. Beaten ships go"
            " to the nearest friendly Port.",
        ),
        (
            "Walls.",
            "Defenders of a Fort hit on 3+, and a Citadel also adds a die. A Siege Train has one"
            " more die against either.",
        ),
        (
            "Stances.",
            "Hold never retreats; land defenders do this by default. Cautious, the default for all"
            " others, retreats when outnumbered. Probe retreats after one volley.",
        ),
    ],
    "At sea": [
        (
            "Landing.",
            "Once a round for each fleet. On a hostile coast, each ship first fires one die, and"
            " the defenders have an extra die throughout.",
        ),
        (
            "Boarding.",
            "A winning attacker with an army aboard takes a beaten ship on 4+. It has a die fewer"
            " until repaired.",
        ),
        (
            "Blockade.",
            "From next round, two ships stop all sea trade of nations with a coast there.",
        ),
        (
            "Convoys.",
            "A fleet on a trade's route may try once to end it: on 3+ it does, and gains 1 Gold. A"
            " Carrack on the route can make one trade safe.",
        ),
    ],
    f"Stability, 0 to {constants.MOST_STABILITY}": [
        ("+1", "for a trade delivered, a defence won, a ship sunk, a brokered agreement signed."),
        (
            "\N{MINUS SIGN}1",
            "for a battle lost or fled, a round of hunger, a breach of what you brokered, and at"
            " once for each victim of your Acts of War.",
        ),
        (
            "",
            "At {unrest} or less you have 1 AP fewer. At {turmoil} or less, 2 fewer, and you cannot"
            " broker. At 0 your least garrisoned land outside your home revolts, or else you lose"
            " half of each stock; then go to {after_revolt}.",
        ),
    ],
}
_AGREEMENTS = {
    "trade": ("Trade", "Swap up to {bundle} goods each round. You may have {trades}."),
    "nap": ("NAP", "A pact of non-aggression, which ends hostility."),
    "alliance": (
        "Alliance",
        "A NAP with passage, shared sight and joint battles. You may have {alliances}.",
    ),
    "passage": ("Passage", "One may enter the other's land and zones."),
    "tribute": ("Tribute", "One pays up to {tribute} Gold each round."),
}
_GUIDE: _Texts = {
    "Setting up": [
        (
            "",
            "Players choose nations that lie far apart, or take these in order: {quick_start}. Give"
            " each its Nation Card, a nation sheet, an order sheet and a set of counters. Mark its"
            " territories and buildings. Deal {intel_cards} Intel Cards each.",
        ),
        (
            "",
            "Show Ĉiaro's card, and hide the other Nation Cards. Fill in the secrets on your sheet."
            " Place Ĉiaro's ships off its home, and its armies as you like with one in each"
            " territory, such as {armies}.",
        ),
    ],
    "What is secret": [
        (
            "",
            "Control, buildings, blockades, wars, NAPs, alliances and passages are public. Stocks,"
            " yields, Stability, trades and tributes are not. Tell a power a territory's yield when"
            " it takes it.",
        ),
        (
            "Sight.",
            "A power and its allies see armies in or beside its land and armies, and on coasts off"
            " which it has ships. They see ships, without cargo, in zones where it has a coast or"
            " ships. Keep all units in your register, and tell each power what it sees. For an"
            " easier game, leave every counter on the map.",
        ),
    ],
    "Intel": [
        (
            "",
            "For each card, pick a subject at random, and write the truth and the round on a slip."
            " Redraw a card that has no subject. Shuffle the cards back; the player keeps the slip."
            " Ask for a player's nation sheet when you need its figures. For the initiative, draw"
            " the powers' counters from a cup.",
        ),
    ],
    "Playing Ĉiaro": [
        (
            "",
            "It follows the players' rules, with its stage's AP and extra income. One order"
            " recruits up to {levy} Infantry. It draws no Intel, signs no alliance, and ignores"
            " Stability.",
        ),
        (
            "Its mark",
            "is the nearest player (Continent), the nearest with a coast (Seas), or the one with"
            " most territories (Crowns). Court with gifts and fair offers, then demand tribute of"
            " the mark, and then attack.",
        ),
    ],
    "Trades and breaches": [
        (
            "",
            "Deliver in the order of signing, whole or not at all. A trade with a closed route is"
            " skipped without blame. Renouncing, failing to pay, or attacking a partner is a"
            " breach, and only the largest penalty toward each partner counts in a round. Hostile"
            " powers may sign only a NAP, an alliance or a tribute. The round of signing is the"
            " first.",
        ),
    ],
    "Carrying out the orders": [
        ("", "Write Ĉiaro's orders before you read the others. Then resolve all in this order."),
        ("1.", "Declarations of war."),
        ("2.", "Market, disbanding, buildings, repairs, recruits and new ships."),
        ("3.", "Embarking, and then all sailing."),
        (
            "4.",
            "All marches, and then Cavalry's second ones. If two groups cross one border into each"
            " other's land, the smaller stays to defend.",
        ),
        ("5.", "Acts of War, and the breaches that they cause."),
        ("6.", "Landings and their battles, by initiative. Then new blockades."),
    ],
    "Running a battle": [
        (
            "Losses.",
            "On land: the unfed, Infantry, Siege Trains, Cavalry. At sea: the damaged, empty ships"
            " from the smallest, then the least loaded, with their cargo.",
        ),
        (
            "Retreats.",
            "The attacker checks its stance first. It goes back the way it came, and a defender to"
            " safe land of its own or an ally's. A side with nowhere to go fights on. If both sides"
            " die, both have lost. Taking empty land is no battle.",
        ),
        (
            "Several powers.",
            "Allies fight as one, and the largest member takes the next hit. The largest group of"
            " invaders goes first. Later ones attack only a captor that they are hostile to, or"
            " else go back. The winner with most survivors takes the land. Initiative breaks ties.",
        ),
    ],
    "The end of a round": [
        (
            "",
            "Check in this order. The nations win if Ĉiaro has lost its home. Ĉiaro wins if it has"
            " enough territories, or no player is left. The nations win if this was the last"
            " round.",
        ),
    ],
}


def starred_numbers(pack: Pack) -> dict[str, str]:
    """The pack's numbers as they are printed, with an asterisk on each stand-in."""
    return {name: starred(number.value, number.stand_in) for name, number in pack.heading.numbers}


def player_aid(pack: Pack) -> Aid:
    numbers = starred_numbers(pack)
    agreements = Section(
        "Agreements",
        [
            Paragraph(
                f"{_AGREEMENTS[kind][1].format_map(numbers)} It lasts {terms.shortest} to"
                f" {starred(terms.longest, terms.stand_in)} rounds. A breach costs"
                f" {starred(terms.penalty, terms.stand_in and kind != 'nap')} Stability.",
                f"{_AGREEMENTS[kind][0]}.",
            )
            for kind, terms in pack.heading.agreements
        ],
    )
    sections = [*_sections(_ROUND, numbers), agreements, *_sections(_WAR, numbers)]
    return Aid("Player aid", sections, stand_in=STAND_IN)


def game_master_guide(pack: Pack) -> Aid:
    start, ciaro = pack.heading.start, pack.heading.ciaro
    nations = listed([pack.map_table.nations[nation].name for nation in start.nations])
    armies = "; ".join(
        f"{labels.units(labels.tally(force.kinds()))} in {land.upper()}"
        for land, force in ciaro.armies.items()
    )
    values = starred_numbers(pack) | {
        "quick_start": starred(nations, start.stand_in),
        "armies": starred(armies, ciaro.stand_in),
        "levy": starred(ciaro.levy, ciaro.stand_in),
    }
    note = "It and the next two parts are for the Game Master's eyes only."
    return Aid("Game Master's guide", _sections(_GUIDE, values), note=note, stand_in=STAND_IN)


def _sections(texts: _Texts, values: Mapping[str, str]) -> list[Section]:
    return [
        Section(title, [Paragraph(text.format_map(values), lead) for lead, text in paragraphs])
        for title, paragraphs in texts.items()
    ]
