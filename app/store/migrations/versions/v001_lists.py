"""Lists, their deals, their change log, and receipts for repeated requests."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "001"
down_revision = None


def _belongs_to_a_list(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["list_id"], ["lists.id"], name=f"fk_{table}_list_id", ondelete="CASCADE"
    )


def upgrade() -> None:
    meta = op.create_table(
        "meta",
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_meta"),
    )
    op.bulk_insert(meta, [{"name": "epoch", "value": secrets.token_hex(8)}])
    op.create_table(
        "lists",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("edit_token", sa.String(64), nullable=False),
        sa.Column("view_token", sa.String(64), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("head", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_lists"),
        sa.UniqueConstraint("edit_token", name="uq_lists_edit_token"),
        sa.UniqueConstraint("view_token", name="uq_lists_view_token"),
    )
    op.create_table(
        "deals",
        sa.Column("list_id", sa.String(64), nullable=False),
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("position", sa.Integer),
        sa.Column("body", sa.JSON),
        sa.PrimaryKeyConstraint("list_id", "id", name="pk_deals"),
        _belongs_to_a_list("deals"),
    )
    op.create_table(
        "changes",
        sa.Column("list_id", sa.String(64), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("id", sa.String(128), nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("deal", sa.String(64)),
        sa.Column("row", sa.Integer),
        sa.Column("follows", sa.String(64)),
        sa.Column("before", sa.JSON),
        sa.Column("after", sa.JSON),
        sa.Column("undoes", sa.String(128)),
        sa.PrimaryKeyConstraint("list_id", "revision", name="pk_changes"),
        _belongs_to_a_list("changes"),
    )
    op.create_table(
        "receipts",
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("list_id", sa.String(64), nullable=False),
        sa.Column("action", sa.String(64), nullable=False),
        sa.Column("link", sa.String(64)),
        sa.PrimaryKeyConstraint("digest", name="pk_receipts"),
    )
    op.create_index("ix_receipts_list_id", "receipts", ["list_id"])
