"""Names for values that have no id."""

import hashlib


def digest(*values: object) -> str:
    """A short name that changes whenever the values do."""
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]
