"""Decides whether a finished game is rated, and who is rated for each of its seats."""

from collections.abc import Sequence

from meadhall.bots import bot_labels
from meadhall.server.service.players.ratings import Entrant, bot_holder
from meadhall.server.storage.results import HeldSeat
from meadhall.tables.table import Table

# The score of somebody who gave up their seat. It ranks below a loss.
LEFT = -1.0
# A key must hold a seat by this pick. Otherwise a player could show it only in games that go well.
OPENING_PICKS = 3

# By the code that is stored, the end of the sentence "This game is unrated, because ...".
REASONS = {
    "hints": "it was played with hints",
    "take-back": "a move was taken back",
    "position": "it began from a set position",
    "typed-dice": "its dice were typed in",
    "two-seats": "one person held two seats",
    "pack": "it was played with a changed pack",
    "decks": "it was played with a built deck",
    "record": "it was opened from a record",
    "correction": "the Game Master changed the position",
    "cancel": "it was cancelled",
    "unplayed": "it ended before everybody had moved",
    "seat-change": "a seat changed hands",
    "no-key": "somebody began it without a player key",
    "bot": "one of its bots has no rating",
    "joined-late": "your key did not hold the seat from the start",
}


class Unrated(Exception):
    """The game does not count. `reason` is one of `REASONS`."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


def entrants(table: Table, seats: Sequence[HeldSeat]) -> list[Entrant]:
    """List who is rated for each seat, or raise `Unrated`. The table must have its history."""
    if reason := unrated_setting(table):
        raise Unrated(reason)
    for move in table.history:
        if move.type in ("take-back", "correction", "cancel"):
            raise Unrated(move.type)
    if len({(held.player_id, held.seat) for held in seats}) > len({s.player_id for s in seats}):
        raise Unrated("two-seats")
    return [
        _entrant(table, seat, [held for held in seats if held.seat == seat])
        for seat in range(len(table.match.players))
    ]


def unrated_setting(table: Table) -> str | None:
    """The reason, if there is one, why a table could not be rated however it were played."""
    progress, seating = table.match.progress, table.seating
    people = [occupant.person for occupant in seating.people().values()]
    settings = {
        "position": progress.is_laid_out,
        "typed-dice": progress.typed_dice,
        "hints": seating.hints,
        "two-seats": len(set(people)) < len(people),
        "pack": seating.pack is not None,
        # The table's maker chooses every seat's deck, and so could give the other side a bad one.
        "decks": bool(table.match.state.game.pack_parts().additions),
    }
    return next((reason for reason, applies in settings.items() if applies), None)


def score_of(table: Table, held: HeldSeat) -> float:
    """A player's score in a finished game: their seat's, if they still hold it."""
    scores = table.match.state.result
    return scores[held.seat] if scores and table.seating.holds(held.seat, held.token) else LEFT


def _entrant(table: Table, seat: int, holders: Sequence[HeldSeat]) -> Entrant:
    """Find who began the game in a seat. `holders` are in the order in which they joined."""
    own = [(number, move.type) for number, move in enumerate(table.history) if move.seat == seat]
    picks = [number for number, kind in own if kind in ("choice", "deadline")]
    if not picks:
        raise Unrated("unplayed")
    starters = [held for held in holders if held.joined_at <= picks[:OPENING_PICKS][-1]]
    for held in starters:
        if table.seating.holds(seat, held.token):
            return Entrant(held.player_id, score_of(table, held))
    if any(kind == "seat-change" and number > picks[0] for number, kind in own):
        # Leaving must not be a way to avoid a loss, nor replacing a bot a way to an easy win.
        if not starters:
            raise Unrated("seat-change")
        return Entrant(starters[-1].player_id, LEFT)
    if table.seating.sitters[seat]:
        raise Unrated("no-key")
    if table.match.players[seat] not in bot_labels():
        raise Unrated("bot")
    return Entrant(bot_holder(table.match.players[seat]), (table.match.state.result or [])[seat])
