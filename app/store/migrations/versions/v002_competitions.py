"""Competitions, and the place that a list has in one."""

import sqlalchemy as sa
from alembic import op

revision = "002"
down_revision = "001"


def upgrade() -> None:
    op.create_table(
        "competitions",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("edit_token", sa.String(64), nullable=False),
        sa.Column("view_token", sa.String(64), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_competitions"),
        sa.UniqueConstraint("edit_token", name="uq_competitions_edit_token"),
        sa.UniqueConstraint("view_token", name="uq_competitions_view_token"),
    )
    # No constraints: to add one, SQLite would drop `lists`, and every deal with it.
    op.add_column("lists", sa.Column("competition_id", sa.String(64)))
    op.add_column("lists", sa.Column("organiser_token", sa.String(64)))
    op.add_column("lists", sa.Column("series", sa.Integer))
    op.add_column("lists", sa.Column("place", sa.JSON))
    op.create_index("ix_lists_competition_id", "lists", ["competition_id", "series"])
    op.create_index("ix_lists_organiser_token", "lists", ["organiser_token"], unique=True)
