"""A group's imports of evenings, and the placeholders on the lists that they add."""

import sqlalchemy as sa
from alembic import op

revision = "008"
down_revision = "007"


def upgrade() -> None:
    op.create_table(
        "imports",
        sa.Column("group_id", sa.String(64), nullable=False),
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("group_id", "id", name="pk_imports"),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_imports_group_id", ondelete="CASCADE"
        ),
    )
    op.add_column("lists", sa.Column("placeholders", sa.JSON(none_as_null=True)))
