"""Commands for chat, public and private."""

from collections.abc import Iterable, Sequence

from meadhall.kernel.capabilities import Negotiation
from meadhall.match.transition import Frame
from meadhall.tables.channels import channel_of, check_message
from meadhall.tables.transaction import TableTransaction


def say(
    tx: TableTransaction,
    seat: int,
    text: str,
    to: Sequence[int] | None = None,
    voice: str | None = None,
) -> None:
    """Send a message. Without `to`, everybody gets it."""
    state, channel = tx.match.state, _channel(tx, seat, to)
    check_message(state, seat, text, channel, voice)
    name = tx.seating.people()[seat].name or state.game.seat_name(state, seat)
    _send(tx, seat, name, text, channel, voice)


def mark_read(tx: TableTransaction, seat: int, to: Sequence[int] | None, number: int) -> None:
    """Move the seat's read marker in a channel. Nobody else learns of this."""
    channel = _channel(tx, seat, to)
    latest = min(number, tx.seating.channels.get(channel, 0))
    tx.seating.people()[seat].reader.read_to(channel, latest)
    tx.visible_to.add(seat)


def send_bot_messages(tx: TableTransaction, seat: int, frames: Iterable[Frame]) -> None:
    """Send the messages that the game has a bot write about the events that it has caused."""
    game = tx.match.state.game
    negotiation = game.capability(Negotiation)
    if negotiation is None:
        return
    for event, position in frames:
        if event.seat == seat and (text := negotiation.bot_message(position, event.to_event())):
            to = None if event.audience is None else [s for s in event.audience if s is not None]
            voice = next(iter(negotiation.voices(position, seat)), None)
            _send(tx, seat, game.seat_name(position, seat), text, channel_of(to), voice)


def _channel(tx: TableTransaction, seat: int, to: Sequence[int] | None) -> int:
    for recipient in to or ():
        tx.table.check_seat(recipient)
    return channel_of(None if to is None else [seat, *to])


def _send(
    tx: TableTransaction, seat: int, name: str, text: str, channel: int, voice: str | None
) -> None:
    message = tx.seating.add_message(seat, name, text, channel, voice, tx.now)
    tx.said.append(message)
    tx.visible_to.update(tx.table.viewers() if message.to is None else message.to)
