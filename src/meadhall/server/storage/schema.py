"""The database's current schema. `migrations` brings older databases up to it."""

import sqlalchemy as sa

metadata = sa.MetaData()

# JSON is kept as text, which pydantic reads and writes in one pass and a backup copies as it is.
packs = sa.Table(
    "packs",
    metadata,
    sa.Column("fingerprint", sa.String(64), primary_key=True),
    sa.Column("data", sa.Text, nullable=False),
    # If set, `data` holds only what is added to the pack with this fingerprint, such as decks.
    sa.Column("base", sa.String(64)),
)
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("pack", sa.String(64), sa.ForeignKey("packs.fingerprint"), nullable=False),
    sa.Column("players", sa.Integer, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("contents", sa.Text, nullable=False),
    # When a bot or a deadline next needs the server, in seconds since 1970.
    sa.Column("due", sa.Double, index=True),
    # The day of the last change, counted from 1970; null once the game is over.
    sa.Column("active", sa.Integer, index=True),
    # The game's `rules_version` at the last change. A server with older rules refuses the table.
    sa.Column("rules_version", sa.Integer, nullable=False, server_default="1"),
)
moves = sa.Table(
    "moves",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("move", sa.Text, nullable=False),
)
chat = sa.Table(
    "chat",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("channel", sa.Integer, nullable=False),
    sa.Column("remark", sa.Text, nullable=False),  # A `ChatMessage`, as JSON.
)
# A row for each uninterrupted run of a server: its start, and its latest heartbeat.
uptime = sa.Table(
    "uptime",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("began", sa.Double, nullable=False),
    sa.Column("seen", sa.Double, nullable=False),
)
# A design is one of the workshop's packs. The `packs` above are the copies that tables keep.
designs = sa.Table(
    "designs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("key", sa.String(64), nullable=False),
)
versions = sa.Table(
    "versions",
    metadata,
    sa.Column("design_id", sa.String(32), sa.ForeignKey("designs.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("saved", sa.Double, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("fingerprint", sa.String(64), nullable=False),
    sa.Column("files", sa.Text, nullable=False),
    sa.Column("artwork", sa.Text, nullable=False),
)
# What a version's upload held before it was merged. The same file's next upload begins from that.
uploads = sa.Table(
    "uploads",
    metadata,
    sa.Column("design_id", sa.String(32), sa.ForeignKey("designs.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("download", sa.String(64), nullable=False),
    sa.Column("files", sa.Text, nullable=False),
    sa.Column("artwork", sa.Text, nullable=False),
)
pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column("jpeg", sa.LargeBinary, nullable=False),
)
