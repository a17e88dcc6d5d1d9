"""Idempotency keys for forms, so that one that is sent twice changes something once."""

import hashlib
import secrets

from flask import request

_ONCE_BYTES = 16


def once() -> str:
    """A random value for a form's hidden field `once`, which goes into `form_key`."""
    return secrets.token_hex(_ONCE_BYTES)


def form_key() -> str | None:
    """The posted form's idempotency key: a hash of its path and all its fields.

    It is the same for a form that is sent twice, and differs if the user went back and changed it.
    """
    if len(request.form.get("once", "")) != 2 * _ONCE_BYTES:
        return None
    sent = (request.path, list(request.form.items(multi=True)))
    return hashlib.sha256(repr(sent).encode()).hexdigest()
