"""The people at a table: their seats, names, tokens and invitations."""

import hashlib
import secrets
from collections.abc import Sequence

import msgspec

from meadhall.tables.channels import ChatMessage, ReadMarkers, seats_in
from meadhall.tables.errors import Forbidden, NoToken
from meadhall.tables.proposals import Proposal

# The person who opened the table.
CREATOR = 0
MAX_DEVICES = 10


def hash_of(secret: str) -> str:
    """Hash a token, an invitation or a key for storage."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Occupant(msgspec.Struct, kw_only=True):
    """The person who holds a seat, or is invited to. Only hashes of their secrets are kept."""

    # The seats of one person share this number.
    person: int
    # The person who was given this seat's invitation, and alone may renew it while it is empty.
    inviter: int = CREATOR
    # If the seat was opened after several people had sat at the table: its inviter's `voter`.
    sponsor: int | None = None
    name: str | None = None
    tokens: list[str] = []
    invitation: str | None = None
    invitation_ends: float | None = None
    # False until an invitation or a rematch is taken up.
    arrived: bool = False
    # What they have read of the chat.
    reader: ReadMarkers = msgspec.field(default_factory=ReadMarkers)

    @property
    def voter(self) -> int:
        """The person whose vote this counts as, since an inviter could use their own invitation."""
        return self.person if self.sponsor is None else self.sponsor

    def new_token(self) -> str:
        token = secrets.token_urlsafe(32)
        self.tokens = [*self.tokens, hash_of(token)][-MAX_DEVICES:]
        return token

    def new_invitation(self, ends: float | None = None) -> str:
        """Issue an invitation in place of any earlier one. For a taken seat, it adds a device."""
        invitation = secrets.token_urlsafe(32)
        self.invitation = hash_of(invitation)
        self.invitation_ends = ends
        return invitation

    def is_invited_by(self, invitation: str, now: float) -> bool:
        is_current = self.invitation_ends is None or now < self.invitation_ends
        return is_current and self.invitation == hash_of(invitation)


class Seating(msgspec.Struct, kw_only=True):
    """The occupants of a table's seats, with their settings, open proposal and chat counters."""

    # The occupant of each seat, or None for a bot. Field names here are stored, and cannot change.
    sitters: list[Occupant | None]
    # How long the game must have waited for a seat before the others may give it away.
    patience: float | None = None
    # Whether they have agreed to play with hints.
    hints: bool = False
    # The stored pack that it is played with, which may have artwork.
    pack: str | None = None
    # Whether several people have sat here together, of whom one has since left.
    was_shared: bool = False
    proposal: Proposal | None = None
    proposals: int = 0
    rematch: str | None = None
    # How many chat messages there are in all, and in each channel.
    chat_length: int = 0
    channels: dict[int, int] = {}

    def people(self) -> dict[int, Occupant]:
        """The occupants by seat, invited ones included."""
        return {seat: occupant for seat, occupant in enumerate(self.sitters) if occupant}

    def allows_hints(self) -> bool:
        """Whether hints are allowed. A lone person among bots always has them."""
        return self.hints or len(self.people()) == 1

    def seats_with(self, seat: int) -> list[int]:
        """Every seat of the person who holds this one."""
        people = self.people()
        person = people[seat].person if seat in people else None
        return [other for other, occupant in people.items() if occupant.person == person]

    def is_solo(self) -> bool:
        """Whether only one person has ever sat here, so that nobody else's secrets are at stake."""
        seated = {occupant.person for occupant in self.people().values() if occupant.tokens}
        return len(seated) < 2 and not self.was_shared

    def are_independent(self, seat: int, other: int) -> bool:
        """Whether two seats' votes count as two people's."""
        people = self.people()
        return people[seat].voter != people[other].voter

    def holds_invitation(self, by: int, seat: int) -> bool:
        """Whether the person in seat `by` was given this seat's invitation."""
        people = self.people()
        return people[by].person == people[seat].inviter

    def holds(self, seat: int, token_hash: str) -> bool:
        """Whether the token with this hash is one of the seat's."""
        occupant = self.people().get(seat)
        return occupant is not None and token_hash in occupant.tokens

    def viewer(self, token: str | None) -> int | None:
        """The seat that a token belongs to, or None for a spectator, who has no token."""
        return None if token is None else self.seat_of(token)

    def seat_of(self, token: str | None) -> int:
        """The seat that a token belongs to. Raises `NoToken` or `Forbidden`."""
        if token is None:
            raise NoToken
        return self.seat_with_hash(hash_of(token))

    def seat_with_hash(self, token_hash: str) -> int:
        """The seat of the token that has this hash. Raises `Forbidden`."""
        for seat, occupant in enumerate(self.sitters):
            if occupant and token_hash in occupant.tokens:
                return seat
        raise Forbidden("That token belongs to no seat at this table.")

    def reserve(self, seat: int, by: Occupant | None = None) -> None:
        """Keep a seat for somebody new. Its invitation is for `by`, or else for the creator."""
        inviter = by.person if by else CREATOR
        sponsor = by.voter if by and not self.is_solo() else None
        # A number that is still referred to is not given out again.
        known = [max(each.person, each.inviter) for each in self.people().values()]
        person = max([inviter, *known]) + 1
        reader = ReadMarkers(first_after=dict(self.channels), read=dict(self.channels))
        self.sitters[seat] = Occupant(
            person=person, inviter=inviter, sponsor=sponsor, reader=reader
        )

    def unseat(self, seat: int) -> None:
        self.was_shared = not self.is_solo()
        self.sitters[seat] = None

    def add_message(
        self, seat: int, name: str, text: str, channel: int, voice: str | None, now: float
    ) -> ChatMessage:
        """Number a new chat message in its channel, and return it."""
        self.chat_length += 1
        number = self.channels[channel] = self.channels.get(channel, 0) + 1
        # One's own message counts as read, unless that would hide earlier unread ones.
        if (occupant := self.sitters[seat]) and occupant.reader.read.get(channel, 0) == number - 1:
            occupant.reader.read_to(channel, number)
        to = seats_in(channel)
        return ChatMessage(
            number=number, seat=seat, name=name, text=text, time=now, to=to, voice=voice
        )

    def visible_messages(
        self, viewer: int | None, messages: Sequence[ChatMessage]
    ) -> list[ChatMessage]:
        """Those of these messages that a viewer may read."""
        occupant = None if viewer is None else self.sitters[viewer]
        if viewer is None or occupant is None:
            return [message for message in messages if message.to is None]
        markers = occupant.reader
        return [each for each in messages if each.to is None or markers.may_read(viewer, each)]

    def admit(self, invitation: str, name: str | None, now: float) -> tuple[int, str]:
        """Exchange an invitation for its seat and a token."""
        for seat, occupant in self.people().items():
            if occupant.is_invited_by(invitation, now):
                occupant.invitation, occupant.name, occupant.arrived = (
                    None,
                    name or occupant.name,
                    True,
                )
                return seat, occupant.new_token()
        raise Forbidden("That invitation has been used or has run out. Ask for a new one.")
