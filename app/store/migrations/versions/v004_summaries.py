"""The cache of the lists' summaries. It is filled when a competition is first read."""

import sqlalchemy as sa
from alembic import op

revision = "004"
down_revision = "003"


def upgrade() -> None:
    op.create_table(
        "summaries",
        sa.Column("list_id", sa.String(64), nullable=False),
        sa.Column("scoring", sa.String(16), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("code", sa.String(64), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("list_id", "scoring", name="pk_summaries"),
        sa.ForeignKeyConstraint(
            ["list_id"], ["lists.id"], name="fk_summaries_list_id", ondelete="CASCADE"
        ),
    )
