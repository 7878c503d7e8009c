"""Chat's data: messages, channels and read markers.

Every table has a public channel. A game with negotiation also has private ones, called press.
"""

from collections.abc import Iterable

import msgspec
from pydantic import BaseModel, ConfigDict, Field

from meadhall.kernel.bitsets import has, members, only, set_of
from meadhall.kernel.capabilities import Negotiation
from meadhall.kernel.errors import InputError, unknown
from meadhall.kernel.state import State

MAX_CHAT = 500
MAX_PRESS = 2000
# A private channel is the set of its seats, as bits.
PUBLIC = 0


def channel_of(seats: Iterable[int] | None) -> int:
    """The channel of these seats. None is the public channel."""
    return PUBLIC if seats is None else set_of(list(seats))


def seats_in(channel: int) -> list[int] | None:
    """The seats of a channel, or None for the public one."""
    return None if channel == PUBLIC else members(channel)


def voices_of(state: State, seat: int) -> list[str]:
    """The names besides its own under which a seat may write."""
    negotiation = state.game.capability(Negotiation)
    return negotiation.voices(state, seat) if negotiation else []


def check_message(state: State, seat: int, text: str, channel: int, voice: str | None) -> None:
    """Raise `InputError` unless the seat may send this message."""
    game = state.game
    if not game.has(Negotiation) and (len(text) > MAX_CHAT or "\n" in text):
        raise InputError(f"A remark is one line of at most {MAX_CHAT} characters.")
    if channel != PUBLIC and not game.has(Negotiation):
        raise InputError(f"{game.title} has no private press.")
    if channel == only(seat):
        raise InputError("A private message needs somebody to send it to.")
    if voice is not None and voice not in (voices := voices_of(state, seat)):
        raise InputError(unknown("voice", voice, voices) if voices else "Speak for yourself.")


class ChatMessage(BaseModel):
    """One message, in the public channel or in a private one."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    # Counted in each channel alone, so that no gap tells of what others have said in private.
    number: int = Field(description="Its place in its channel, from 1.")
    seat: int
    name: str
    text: str
    time: float
    to: list[int] | None = Field(None, description="A private channel's seats, the sender's too.")
    voice: str | None = Field(None, description="Whom a Game Master is speaking for.")


class ReadMarkers(msgspec.Struct, kw_only=True):
    """How far one occupant has read in each channel, and where their access to it begins."""

    # Private press is for the people who were there: whoever takes over a seat starts after it.
    first_after: dict[int, int] = {}
    read: dict[int, int] = {}

    def may_read(self, seat: int, message: ChatMessage) -> bool:
        channel = channel_of(message.to)
        return has(channel, seat) and message.number > self.first_after.get(channel, 0)

    def read_to(self, channel: int, number: int) -> None:
        self.read[channel] = max(number, self.read.get(channel, 0))

    def unread(self, seat: int, lengths: dict[int, int]) -> dict[int, int]:
        """Count the unread messages by channel, omitting channels that have none."""
        return {
            channel: length - self.read.get(channel, 0)
            for channel, length in lengths.items()
            if (channel == PUBLIC or has(channel, seat)) and length > self.read.get(channel, 0)
        }
