"""Sends "Your move" to the devices of a player who is not looking at the table.

Servers poll for the seats whose table has changed, so a move does no work for this, and a crash
loses no notice. Whether one is sent depends only on what that seat may know.
"""

import time
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property, partial

from meadhall.kernel.errors import InputError
from meadhall.server.errors import NoSuchTable, NotFound, UnreadableTable
from meadhall.server.service.players import web_push
from meadhall.server.service.players.web_push import Delivery, Device
from meadhall.server.storage.database import WriteConflict
from meadhall.server.storage.notices import NoticeStore, WatchedSeat
from meadhall.server.storage.retry import retrying
from meadhall.server.storage.tables import TableStore
from meadhall.tables.table import Table

# A page that is in view says so every 30 seconds, and counts as looking for this long.
LOOKING_SECONDS = 75
# A notice that has failed, or whose server has crashed, is sent again after this long.
RETRY_SECONDS = 300
# A table that cannot be read is looked at again after this long.
UNREADABLE_SECONDS = 86_400


class Notices:
    """Keeps players' devices, and sends their notices. Every method blocks."""

    def __init__(self, store: NoticeStore, tables: TableStore, services: Collection[str]) -> None:
        self.store = store
        self._tables = tables
        self._services = services

    @cached_property
    def _private_key(self) -> str:
        if not web_push.is_available():
            raise NotFound("This server cannot send notices: it lacks the libraries for Web Push.")
        return self.store.server_key("vapid", web_push.generate_key)

    def public_key(self) -> str:
        return web_push.public_key(self._private_key)

    def check_device(self, device: Device) -> None:
        """Raise `InputError` unless notices can be sent to a device."""
        self.public_key()
        if not web_push.is_allowed(device.endpoint, self._services):
            raise InputError(
                "This server does not post to this browser's push service. Its host can add one"
                " with --push-service."
            )
        try:
            web_push.encrypt(device, None)
        except ValueError:
            raise InputError("The subscription's keys are not valid.") from None

    def add_device(self, player_id: str, device: Device) -> None:
        """Store a device. A player's first gets no notice of the turns that are waiting already."""
        if not self.store.subscriptions_of(player_id):
            for seat in self.store.unfinished_seats(player_id):
                with suppress(NoSuchTable, UnreadableTable):
                    turn = turn_of(self._tables.load(seat.table_id), seat.seat)
                    if turn not in (None, seat.known_turn):
                        retrying(partial(self.store.update, seat, known_turn=turn))
        subscription = device.model_dump_json()
        retrying(partial(self.store.add_device, player_id, device.endpoint, subscription))

    def remove_device(self, player_id: str, endpoint: str) -> None:
        retrying(partial(self.store.remove_device, player_id, endpoint))

    def note_looking(self, player_id: str, table_id: str) -> None:
        """Hold back a player's notices at a table, for as long as this is repeated."""
        until = time.time() + LOOKING_SECONDS
        retrying(partial(self.store.set_quiet, player_id, table_id, until, {}))

    def note_gone(self, player_id: str, table_id: str, seat: int | None, version: int) -> None:
        """Allow notices again, but not of a turn that the page had shown by this version."""
        table, known = self._tables.load(table_id), {}
        is_current = seat in table.seating.people() and table.version(seat) == version
        if seat is not None and is_current and (turn := turn_of(table, seat)):
            known[seat] = turn
        retrying(partial(self.store.set_quiet, player_id, table_id, 0, known))

    def check(self, seat: WatchedSeat) -> None:
        """Send a notice if the seat has a turn that its player does not know of."""
        # After a conflict, another server has dealt with the seat, or the next round will.
        with suppress(WriteConflict, NoSuchTable):
            try:
                table = self._tables.load(seat.table_id)
            except UnreadableTable:
                return self.store.update(seat, quiet_until=time.time() + UNREADABLE_SECONDS)
            is_held = table.seating.holds(seat.seat, seat.token)
            turn = turn_of(table, seat.seat) if is_held else None
            if turn is None or turn == seat.known_turn:
                return self.store.update(seat, checked=table.revision)
            until = time.time() + RETRY_SECONDS
            if self.store.claim(seat, until) and self._send(seat.player_id, table):
                retrying(partial(self.store.release, seat, until, table.revision, turn))

    def _send(self, player_id: str, table: Table) -> bool:
        """Post to each of a player's devices. Returns False if it is worth trying again."""
        notice = {"title": "Your move", "body": table.match.state.game.title, "table": table.id}
        deliveries = []
        for device in map(Device.model_validate_json, self.store.subscriptions_of(player_id)):
            deliveries.append(web_push.post(device, notice, self._private_key, self._services))
            if deliveries[-1] is Delivery.GONE:
                self.remove_device(player_id, device.endpoint)
        return Delivery.SENT in deliveries or Delivery.FAILED not in deliveries


def turn_of(table: Table, seat: int) -> str | None:
    """Name the seat's present turn, or give None if no other person is waiting for it.

    A prompt's id changes only by what its seat knows. The arrival of the last player is news too.
    """
    match, clock, people = table.match, table.clock, table.seating.people()
    is_alone = len(table.seating.seats_with(seat)) == len(people)
    if is_alone or seat not in match.waiting or seat in clock.away or clock.paused_at:
        return None
    has_begun = all(occupant.arrived for occupant in people.values())
    return f"{match.prompt_id(seat)}/{match.progress.stage}/{has_begun:d}"
