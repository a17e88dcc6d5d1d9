"""Names for values that have no id."""

import hashlib


def digest(*values: object, length: int = 16) -> str:
    """A short name that changes whenever the values do. Some are stored, as idempotency keys."""
    return hashlib.sha256(repr(values).encode()).hexdigest()[:length]


def cache_tag(*values: object) -> str:
    """The same for an ETag or the key of a cache."""
    return hashlib.blake2b(repr(values).encode(), digest_size=12).hexdigest()
