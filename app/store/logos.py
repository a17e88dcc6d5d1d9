"""Clubs' logos, each under the id of what it belongs to. The owner's writes lock it."""

from sqlalchemy import Connection, delete, insert, select

from app.documents.club import Logo
from app.store.schema import logos


def read(connection: Connection, owner_id: str) -> Logo | None:
    image = connection.scalar(select(logos.c.image).where(logos.c.owner_id == owner_id))
    return Logo(image) if image else None


def put(connection: Connection, owner_id: str, logo: Logo | None) -> None:
    """Replaces the owner's logo, or with None removes it."""
    connection.execute(delete(logos).where(logos.c.owner_id == owner_id))
    if logo:
        connection.execute(insert(logos), {"owner_id": owner_id, "image": logo.image})
