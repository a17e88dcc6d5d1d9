"""The tables as they are now. Every change to them needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    null,
)

metadata = MetaData(
    # SQLite can alter only those constraints that have a name.
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

meta = Table(
    "meta",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("value", Text, nullable=False),
)

lists = Table(
    "lists",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("edit_token", String(64), nullable=False, unique=True),
    Column("view_token", String(64), nullable=False, unique=True),
    Column("revision", Integer, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("changed_at", DateTime, nullable=False),
    # The list document without its deals.
    Column("head", JSON, nullable=False),
    # The successor's tokens as they were when it was made, and the Unix time until which it is
    # offered.
    Column("next_edit", String(64)),
    Column("next_view", String(64)),
    Column("next_until", BigInteger),
    # For `expiry.py`. Any other write to the row clears it.
    Column("idle_since", BigInteger, onupdate=null()),
    # Both null unless a group holds the list. Deleting the group spares an adopted one.
    Column("group_id", String(64)),
    Column("adopted", Boolean),
    # The names with which an import has filled the table up. They are nobody in the group.
    Column("placeholders", JSON(none_as_null=True)),
    # With the revision, so that a group's stamp reads only this index.
    Index("ix_lists_group_id", "group_id", "revision"),
    # The rest is null unless the list is a competition's.
    Column("competition_id", String(64)),
    Column("organiser_token", String(64), unique=True, index=True),
    Column("series", Integer),
    Column("place", JSON(none_as_null=True)),
    Index("ix_lists_competition_id", "competition_id", "series"),
)

competitions = Table(
    "competitions",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("edit_token", String(64), nullable=False, unique=True),
    Column("view_token", String(64), nullable=False, unique=True),
    Column("revision", Integer, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("changed_at", DateTime, nullable=False),
    # Terms, roster and series.
    Column("body", JSON, nullable=False),
    Column("idle_since", BigInteger, onupdate=null()),
    # Reads what the organiser hides from the public.
    Column("full_token", String(64), unique=True, index=True),
    # As for a list. The lists of its tables have neither.
    Column("group_id", String(64), index=True),
    Column("adopted", Boolean),
)

groups = Table(
    "groups",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("edit_token", String(64), nullable=False, unique=True),
    Column("view_token", String(64), nullable=False, unique=True),
    Column("revision", Integer, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("changed_at", DateTime, nullable=False),
    # Terms and roster.
    Column("body", JSON, nullable=False),
    Column("idle_since", BigInteger, onupdate=null()),
)

# From `id` on, the columns are the fields of `app.rules.groups.cash.Booking`.
bookings = Table(
    "bookings",
    metadata,
    Column("group_id", String(64), ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    # The group's revision that booked or cancelled it.
    Column("revision", Integer, nullable=False),
    # The id of the list or competition whose adoption booked it as paid.
    Column("adoption", String(64)),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("batch", Integer, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("cents", BigInteger, nullable=False),
    Column("date", Date, nullable=False),
    Column("member", String(64)),
    Column("to", String(64)),
    Column("note", Text, nullable=False),
    Column("evening", Date),
    Column("cancelled", Date),
)

# A group's evenings that are known only by their totals.
results = Table(
    "results",
    metadata,
    Column("group_id", String(64), ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("date", Date, nullable=False),
    # By member's id.
    Column("totals", JSON, nullable=False),
)

# A group's imports of evenings, numbered in their order.
imports = Table(
    "imports",
    metadata,
    Column("group_id", String(64), ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("number", Integer, nullable=False),
    # An `app.documents.group_imports.Import` as JSON.
    Column("body", Text, nullable=False),
)

# No foreign key, so that anything with an id can have a logo. Who deletes the owner deletes it.
logos = Table(
    "logos",
    metadata,
    Column("owner_id", String(64), primary_key=True),
    Column("image", LargeBinary, nullable=False),
)

# A deleted deal keeps its row, without position and body, so that its id stays used.
deals = Table(
    "deals",
    metadata,
    Column("list_id", String(64), ForeignKey("lists.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("position", Integer),
    Column("body", JSON(none_as_null=True)),
)

changes = Table(
    "changes",
    metadata,
    Column("list_id", String(64), ForeignKey("lists.id", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("id", String(128), nullable=False),
    Column("at", DateTime, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("deal", String(64)),
    Column("row", Integer),
    Column("follows", String(64)),
    Column("before", JSON(none_as_null=True)),
    Column("after", JSON(none_as_null=True)),
    Column("undoes", String(128)),
    Column("recount", JSON(none_as_null=True)),
)

# A cache, which `summary_cache.py` explains.
summaries = Table(
    "summaries",
    metadata,
    Column("list_id", String(64), ForeignKey("lists.id", ondelete="CASCADE"), primary_key=True),
    Column("scoring", String(16), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("code", String(64), nullable=False),
    Column("body", Text, nullable=False),
)

# No foreign key: the receipts for a list's creation and deletion outlive it, and `list_id` may
# be a competition's or a group's id.
receipts = Table(
    "receipts",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("list_id", String(64), nullable=False, index=True),
    Column("action", String(64), nullable=False),
    Column("link", String(64)),
)
