"""What start cards and certificates share: a page of choices that leads to a PDF, or to several.

A request waits for its PDF, so a long one comes in parts that each take a few seconds.
"""

from collections.abc import Sequence
from typing import NamedTuple, NoReturn, TypeVar
from urllib.parse import urlencode, urlsplit

from flask import abort, redirect, request, url_for

from app.language import t
from app.web.common.language import language_query
from app.web.competitions.forms.standings import read_count
from app.web.competitions.views.paging import Part, parts

T = TypeVar("T")


class PartLink(NamedTuple):
    first: int
    last: int
    """The numbers of its first and last card or certificate, from 1."""
    address: str


def back_to_the_choices(page: str, token: str) -> NoReturn:
    """Redirects to the page with the same choices. It shows the faults, or offers the parts."""
    abort(redirect(_with_part(page, token, 0)))


def wanted_part(items: Sequence[T], size: int, page: str, token: str) -> Part[T]:
    """The only part, or the one that `teil` asks for. Without such a one, back to the choices."""
    found = parts(items, size)
    number = read_count("teil", request.args.get("teil", "")) if found[1:] else 1
    if not (items and 1 <= number <= len(found)):
        back_to_the_choices(page, token)
    return found[number - 1]


def part_name(part: Part[T]) -> str:
    """For the file's name."""
    return t("Teil %(number)s", number=part.number) if part.count > 1 else ""


def part_links(count: int, size: int, pdf: str, token: str) -> list[PartLink]:
    """Empty if one PDF holds them all, and until the organiser has asked for the PDF."""
    found = parts(range(1, count + 1), size)
    if len(found) == 1 or "teil" not in request.args:
        return []
    return [PartLink(x.items[0], x.items[-1], _with_part(pdf, token, x.number)) for x in found]


def _with_part(page: str, token: str, number: int) -> str:
    query = request.args.copy()
    query["teil"] = str(number)
    query.update({name: value for name, value in language_query().items() if name not in query})
    path = urlsplit(url_for(f"organiser.{page}", token=token)).path
    return f"{path}?{urlencode(list(query.items(multi=True)))}"
