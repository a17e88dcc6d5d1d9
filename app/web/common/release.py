"""A hash of the running release, for the URLs of static files and for ETags."""

from functools import cache

from app.resources import PACKAGE, STATIC, TEMPLATES
from app.web.common.digest import digest


@cache
def release() -> str:
    """Changes whenever a static file, a template, a catalogue or the Python code does."""
    static = [path for path in sorted(STATIC.rglob("*")) if path.is_file()]
    makers = [*sorted(TEMPLATES.rglob("*.html")), *sorted(PACKAGE.rglob("*.p[yo]"))]
    names = [path.relative_to(STATIC).as_posix() for path in static]
    contents = [path.read_bytes() for path in static + makers]
    return digest(names, contents, length=10)
