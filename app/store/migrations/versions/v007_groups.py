"""Groups, with their bookings and their evenings known by totals alone."""

import sqlalchemy as sa
from alembic import op

revision = "007"
down_revision = "006"


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("edit_token", sa.String(64), nullable=False),
        sa.Column("view_token", sa.String(64), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("idle_since", sa.BigInteger),
        sa.PrimaryKeyConstraint("id", name="pk_groups"),
        sa.UniqueConstraint("edit_token", name="uq_groups_edit_token"),
        sa.UniqueConstraint("view_token", name="uq_groups_view_token"),
    )
    _create_part(
        "bookings",
        sa.Column("id", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("batch", sa.Integer, nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("cents", sa.BigInteger, nullable=False),
        sa.Column("date", sa.Date, nullable=False),
        sa.Column("member", sa.String(64)),
        sa.Column("to", sa.String(64)),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("evening", sa.Date),
        sa.Column("adoption", sa.String(64)),
        sa.Column("cancelled", sa.Date),
    )
    _create_part(
        "results",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("date", sa.Date, nullable=False),
        sa.Column("totals", sa.JSON, nullable=False),
    )
    for table in ("lists", "competitions"):
        op.add_column(table, sa.Column("group_id", sa.String(64)))
        op.add_column(table, sa.Column("adopted", sa.Boolean))
    op.create_index("ix_lists_group_id", "lists", ["group_id", "revision"])
    op.create_index("ix_competitions_group_id", "competitions", ["group_id"])


def _create_part(name: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("group_id", sa.String(64), nullable=False),
        *columns,
        sa.PrimaryKeyConstraint("group_id", "id", name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name=f"fk_{name}_group_id", ondelete="CASCADE"
        ),
    )
