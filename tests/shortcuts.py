"""Spares the tests work that proves nothing, and that each of them would repeat."""

import gc
from contextlib import contextmanager
from unittest.mock import patch

from jinja2 import BytecodeCache
from sqlalchemy import event
from werkzeug.routing import Rule

from app.web.factory import Application


class _CompiledTemplates(BytecodeCache):
    """Jinja itself checks that a template's source is still the same."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


@contextmanager
def compiling_once():
    """Applications share the code of their templates and of `url_for`, which holds no state."""
    builders, compile_builder = {}, Rule._compile_builder

    def builder(rule, append_unknown):
        key = (rule.rule, rule.host, rule.subdomain, repr(rule.defaults), append_unknown)
        if key not in builders:
            builders[key] = compile_builder(rule, append_unknown)
        return builders[key]

    options = {**Application.jinja_options, "bytecode_cache": _CompiledTemplates()}
    with (
        patch.object(Application, "jinja_options", options),
        patch.object(Rule, "_compile_builder", builder),
    ):
        yield


def collect_garbage_seldom():
    """Python would walk through every module and collected test again and again."""
    gc.freeze()
    gc.set_threshold(200_000)


def never_wait_for_the_disk(store):
    """For SQLite. No test cuts the power, and waiting would be most of a write's time."""
    engine = store.database.engine
    if engine.name == "sqlite":
        event.listen(engine, "connect", lambda file, _: file.execute("PRAGMA synchronous = OFF"))
        engine.dispose()
