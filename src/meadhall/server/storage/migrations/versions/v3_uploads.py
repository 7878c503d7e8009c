"""What each upload held before it was merged."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "uploads",
        sa.Column("design_id", sa.String(32), sa.ForeignKey("designs.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("download", sa.String(64), nullable=False),
        sa.Column("files", sa.Text, nullable=False),
        sa.Column("artwork", sa.Text, nullable=False),
    )
