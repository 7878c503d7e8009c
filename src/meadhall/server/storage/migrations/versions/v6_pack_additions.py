"""A row of `packs` may hold only what a table adds to another row, such as built decks."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column("packs", sa.Column("base", sa.String(64)))
