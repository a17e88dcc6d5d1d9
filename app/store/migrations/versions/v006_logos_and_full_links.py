"""Clubs' logos, and a competition's third link, which reads what the public does not see."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "006"
down_revision = "005"


def upgrade() -> None:
    op.create_table(
        "logos",
        sa.Column("owner_id", sa.String(64), nullable=False),
        sa.Column("image", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("owner_id", name="pk_logos"),
    )
    op.add_column("competitions", sa.Column("full_token", sa.String(64)))
    op.create_index("ix_competitions_full_token", "competitions", ["full_token"], unique=True)
    competitions = sa.table("competitions", sa.column("id"), sa.column("full_token"))
    connection = op.get_bind()
    for its_id in connection.scalars(sa.select(competitions.c.id)).all():
        this = competitions.update().where(competitions.c.id == its_id)
        connection.execute(this.values(full_token=secrets.token_hex(16)))
