"""The fields of a position. Whatever card it does not name is in its deck."""

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.constants import CARGO, FIRST_SHORE, GOODS, NONE, POSTS
from meadhall.games.midgard.model.state import MidgardState
from meadhall.packs.positions.fields import (
    Field,
    Flag,
    ListOf,
    Name,
    Names,
    Table,
    Whole,
    amounts,
)

CLANS = [name.lower() for name in constants.SEAT_NAMES]
# A worker on one of these is given with its post.
AT_POSTS = (constants.FIGHT, constants.PUBLIC_SHIP, constants.OWN_SHIP)

_MOST_GOODS = 999
_MOST_GLORY = 99_999
_MOST_CARDS = 500


def open_posts(state: MidgardState) -> tuple[str, ...]:
    """The posts that are in use with this many players."""
    return POSTS[: FIRST_SHORE + state.config.numbers.shores]


def deck_at(post: int) -> int:
    """The deck that a post's enemy comes from."""
    if post == constants.TROLL_POST:
        return constants.TROLLS
    return constants.DRAUGR if post < FIRST_SHORE else constants.MONSTERS


def fields(state: MidgardState) -> dict[str, Field]:
    config, cards = state.config, state.config.cards
    clans = Names.of_words("clan", CLANS[: config.seats])
    phase = Names.of_words(
        "phase", constants.PHASES, range(constants.PREPARATION, constants.CLEAN_UP)
    )
    stalls = Names.of("stall", cards.locations, range(config.first_stall, len(cards.locations)))
    runes = Name(Names.of("Rune", cards.runes), NONE)
    posts = {name: _post(state, post, clans) for post, name in enumerate(open_posts(state))}
    return {
        "round": Whole(1, config.numbers.rounds, 1),
        "phase": Name(phase, constants.PLACEMENT, "Preparation deals the round's cards at random."),
        "marker": Name(clans, 0, "Who has the Starting Player marker."),
        "next": Name(clans, None, "Who places the next worker."),
        **dict.fromkeys(CLANS[: config.seats], _clan(state)),
        "posts": Table(posts, section=True),
        "village": Table(
            {
                "stalls": ListOf(Name(stalls), len(cards.locations), optional=True),
                "crafted": amounts(
                    GOODS[:CARGO], _MOST_GOODS, "On the smiths and the Smokehouse.", optional=True
                ),
                "runes": ListOf(runes, config.numbers.rune_spaces, "Face up.", optional=True),
                "merchants": ListOf(
                    Name(Names.of("Merchant Ship card", cards.merchants)),
                    _MOST_CARDS,
                    "Those turned up so far. This round's is last.",
                    optional=True,
                ),
                "discarded_enemies": ListOf(Name(_enemies(state, None)), _MOST_CARDS),
                "discarded_journeys": ListOf(
                    Name(Names.of("Journey", cards.journeys)), _MOST_CARDS
                ),
                "returned_destinies": ListOf(
                    Name(Names.of("Destiny", cards.destinies)), _MOST_CARDS, "Under the deck."
                ),
            },
            section=True,
        ),
    }


def _enemies(state: MidgardState, deck: int | None) -> Names:
    """The enemies of one deck, or of all three."""
    decks = range(constants.JOURNEYS) if deck is None else [deck]
    enemies = state.config.cards.enemies
    among = [number for number, enemy in enumerate(enemies) if enemy.kind in decks]
    return Names.of("enemy" if deck is None else constants.DECKS[deck], enemies, among)


def _clan(state: MidgardState) -> Table:
    config, cards = state.config, state.config.cards
    village = [n for n, location in enumerate(cards.locations) if location.kind not in AT_POSTS]
    rune, destiny = Name(Names.of("Rune", cards.runes)), Name(Names.of("Destiny", cards.destinies))
    goods = dict.fromkeys(GOODS, Whole(0, _MOST_GOODS))
    goods["glory"] = Whole(-_MOST_GLORY, _MOST_GLORY)
    clan = {
        "leader": Name(Names.of("leader", cards.leaders), None),
        "goods": Table(goods, "Without those in a crew.", optional=True),
        "bought_worker": Flag(),
        "placed": ListOf(
            Name(Names.of("location", cards.locations, village)),
            config.numbers.workers + 1,
            "Its workers in the village. Fights and voyages are given under posts.",
        ),
        "ship": Name(Names.of("private longship", cards.ships, config.private_ships), NONE),
        "runes": ListOf(rune, len(cards.runes)),
        "used_runes": ListOf(rune, len(cards.runes)),
        "destinies": ListOf(destiny, _MOST_CARDS),
        "shown_destinies": ListOf(destiny, _MOST_CARDS, "Those that lie face up."),
        "defeated": ListOf(Name(_enemies(state, None)), _MOST_CARDS),
    }
    return Table(clan, section=True)


def _post(state: MidgardState, post: int, clans: Names) -> Table:
    cards = state.config.cards
    shared = {
        "enemy": Name(_enemies(state, deck_at(post)), None),
        "clan": Name(clans, NONE, "Whose worker is there."),
        "crew": amounts(GOODS[:CARGO], _MOST_GOODS, "In the resolution phase."),
    }
    at_sea = {
        "ship": Name(Names.of("longship", cards.ships), NONE),
        "coins": Whole(0, _MOST_GOODS),
        "journey": Name(Names.of("Journey", cards.journeys), None),
        "seen_by": ListOf(Name(clans), len(CLANS), "Who has looked at the Journey."),
    }
    return Table(shared if post < FIRST_SHORE else shared | at_sea)
