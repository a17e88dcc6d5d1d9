"""The rows that a recount changed, and the list that follows another."""

import sqlalchemy as sa
from alembic import op

revision = "003"
down_revision = "002"


def upgrade() -> None:
    op.add_column("changes", sa.Column("recount", sa.JSON))
    op.add_column("lists", sa.Column("next_edit", sa.String(64)))
    op.add_column("lists", sa.Column("next_view", sa.String(64)))
    op.add_column("lists", sa.Column("next_until", sa.BigInteger))
