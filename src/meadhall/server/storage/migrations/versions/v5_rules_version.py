"""The version of the rules that each table was last changed under."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("rules_version", sa.Integer, nullable=False, server_default="1")
    )
