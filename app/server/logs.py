"""The log, which holds no secret link and no name."""

import logging
import re
import warnings
from typing import Any

from app.web.common.tracebacks import trace

_TOKEN = re.compile(r"[0-9a-f]{32}")


def configure() -> None:
    """Sets up logging and routes warnings into it. Call it once in each process."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(handlers=[handler])
    warnings.showwarning = _show_warning


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub("<link>", super().format(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return trace(ei[1])


def _show_warning(*details: Any, **_: Any) -> None:
    # Leave out the warning's text: those of a spreadsheet library quote cells, which may hold
    # names.
    _text, kind, file, line = details[:4]
    logging.getLogger("warnings").warning("%s at %s:%s", kind.__name__, file, line)
