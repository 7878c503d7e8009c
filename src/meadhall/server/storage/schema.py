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
# Artwork, and the files of templates. A version's `artwork` has the digests of both.
pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column("jpeg", sa.LargeBinary, nullable=False),
)
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),  # The hash of the player's key.
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("name", sa.Text),
    # Whether others may see the name in the lists of ratings.
    sa.Column("is_ranked", sa.Boolean, nullable=False),
    # Encrypted with the key. Null once the player has been deleted.
    sa.Column("keyring", sa.LargeBinary),
)


def _table_id() -> sa.Column[str]:
    """The key of a row that is deleted with its table."""
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(32), table, primary_key=True)


# A seat that a player holds or has held.
player_seats = sa.Table(
    "player_seats",
    metadata,
    _table_id(),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column(
        "player_id", sa.String(64), sa.ForeignKey("players.id"), primary_key=True, index=True
    ),
    sa.Column("token", sa.String(64), nullable=False),  # As a hash.
    # The length of the table's history when the player first showed the token.
    sa.Column("joined_at", sa.Integer, nullable=False),
    sa.Column("started", sa.Double, nullable=False),
    # These are null until the result is counted, and the ratings stay so in an unrated game.
    sa.Column("played", sa.Double, index=True),
    sa.Column("score", sa.Double),
    sa.Column("rating_before", sa.Double),
    sa.Column("rating_after", sa.Double),
    # For "Your move": the last revision looked at, and the last turn that the player knows of.
    sa.Column("checked", sa.Integer, nullable=False),
    sa.Column("known_turn", sa.String(32)),
    # No notice is sent before this time: the player is looking, or a server is sending one.
    sa.Column("quiet_until", sa.Double, nullable=False),
)
# The edit key, as a hash, that a player has for a pack.
player_packs = sa.Table(
    "player_packs",
    metadata,
    sa.Column(
        "design_id",
        sa.String(32),
        sa.ForeignKey("designs.id", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column(
        "player_id", sa.String(64), sa.ForeignKey("players.id"), primary_key=True, index=True
    ),
    sa.Column("key", sa.String(64), nullable=False),
)
# A row is written with the changes to the ratings, so its key keeps a game from counting twice.
results = sa.Table("results", metadata, _table_id(), sa.Column("unrated", sa.String(32)))
# A reason not to rate a game that its table does not show, such as a hint.
unrated = sa.Table(
    "unrated", metadata, _table_id(), sa.Column("reason", sa.String(32), nullable=False)
)
ratings = sa.Table(
    "ratings",
    metadata,
    # A player's id, or "bot:" and a bot's name.
    sa.Column("holder", sa.String(200), primary_key=True),
    sa.Column("game", sa.String(64), primary_key=True),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
)
# The tables in the open lobby.
listings = sa.Table(
    "listings",
    metadata,
    _table_id(),
    # The seats that anybody may still take, as bits.
    sa.Column("seats", sa.Integer, nullable=False),
    sa.Column("listed", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, nullable=False, index=True),
)
# The devices that have asked for Web Push.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),  # The hash of the endpoint.
    sa.Column("player_id", sa.String(64), sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("subscription", sa.Text, nullable=False),
    sa.Column("added", sa.Double, nullable=False),
)
# The private keys that all servers share, each made at its first use.
server_keys = sa.Table(
    "server_keys",
    metadata,
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("key", sa.Text, nullable=False),
)
