"""Records when a server was running, so that the clocks can give back the time when none was.

Each server keeps a row for its present run, and moves that row's end forward. Downtime is what no
row covers, so it needs no clean shutdown, and one server's stop costs nothing while another runs.
"""

import secrets

import sqlalchemy as sa

from meadhall.server.storage import schema as db

HEARTBEAT_SECONDS = 2
# A server that has written nothing for this long has stopped, slept or lost its database.
SILENCE_SECONDS = 6

_RUNS = (
    sa.select(db.uptime.c.began, db.uptime.c.seen)
    .where(db.uptime.c.seen > sa.bindparam("since"))
    .order_by(db.uptime.c.began)
)


class Heartbeat:
    """Keeps one server's row of `uptime` up to date."""

    def __init__(self) -> None:
        self._run = ""

    def beat(self, connection: sa.Connection, now: float) -> None:
        """Lengthen the present run, or begin another after a silence."""
        is_unbroken = db.uptime.c.seen >= now - SILENCE_SECONDS
        lengthen = db.uptime.update().filter_by(id=self._run).where(is_unbroken).values(seen=now)
        if not connection.execute(lengthen).rowcount:
            self._run = secrets.token_hex(12)
            connection.execute(db.uptime.insert(), {"id": self._run, "began": now, "seen": now})


def downtime(connection: sa.Connection, since: float, now: float) -> float:
    """Count the seconds in which no server has run, since a time at which one did."""
    lost, reached = 0.0, since
    for began, seen in connection.execute(_RUNS, {"since": since}).all():
        lost += max(0.0, began - reached)
        reached = max(reached, seen)
    return lost + (now - reached if now - reached > SILENCE_SECONDS else 0)


def has_recent_heartbeat(connection: sa.Connection, now: float) -> bool:
    """Whether any server has written to the database within `SILENCE_SECONDS`."""
    return connection.execute(_RUNS, {"since": now - SILENCE_SECONDS}).first() is not None
