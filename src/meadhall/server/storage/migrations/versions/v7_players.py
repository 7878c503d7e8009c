"""Players, with their seats, packs, results, ratings and devices, and the open lobby."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def _table_id() -> sa.Column[str]:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(32), table, primary_key=True)


def _player_id(*, primary_key: bool) -> sa.Column[str]:
    player = sa.ForeignKey("players.id")
    return sa.Column(
        "player_id", sa.String(64), player, primary_key=primary_key, nullable=False, index=True
    )


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("is_ranked", sa.Boolean, nullable=False),
        sa.Column("keyring", sa.LargeBinary),
    )
    op.create_table(
        "player_seats",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        _player_id(primary_key=True),
        sa.Column("token", sa.String(64), nullable=False),
        sa.Column("joined_at", sa.Integer, nullable=False),
        sa.Column("started", sa.Double, nullable=False),
        sa.Column("played", sa.Double, index=True),
        sa.Column("score", sa.Double),
        sa.Column("rating_before", sa.Double),
        sa.Column("rating_after", sa.Double),
        sa.Column("checked", sa.Integer, nullable=False),
        sa.Column("known_turn", sa.String(32)),
        sa.Column("quiet_until", sa.Double, nullable=False),
    )
    design = sa.ForeignKey("designs.id", ondelete="CASCADE")
    op.create_table(
        "player_packs",
        sa.Column("design_id", sa.String(32), design, primary_key=True),
        _player_id(primary_key=True),
        sa.Column("key", sa.String(64), nullable=False),
    )
    op.create_table("results", _table_id(), sa.Column("unrated", sa.String(32)))
    op.create_table("unrated", _table_id(), sa.Column("reason", sa.String(32), nullable=False))
    op.create_table(
        "ratings",
        sa.Column("holder", sa.String(200), primary_key=True),
        sa.Column("game", sa.String(64), primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
    )
    op.create_table(
        "listings",
        _table_id(),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("listed", sa.Double, nullable=False),
        sa.Column("expires", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(64), primary_key=True),
        _player_id(primary_key=False),
        sa.Column("subscription", sa.Text, nullable=False),
        sa.Column("added", sa.Double, nullable=False),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("key", sa.Text, nullable=False),
    )
