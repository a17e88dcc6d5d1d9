"""Rate limits by IP address, on creating and rendering. Reading and saving deals have no limit.

A whole hall shares one IP address, so each allowance is several times what 1,000 players need. Each
process counts on its own.
"""

import math
import time
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import cast

from flask import Flask, abort, current_app, request
from limits import RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from app.web.common.context import settings


@dataclass(frozen=True)
class Allowance:
    name: str
    an_hour: int


LISTS = Allowance("lists", 3000)
# A series can hold 250 lists.
SERIES = Allowance("series", 200)
FILES = Allowance("files", 6000)

_WRITES = {
    "api_lists.create_list": LISTS,
    "api_lists.create_successor": LISTS,
    "start.page": LISTS,
    "api_competitions.create_competition": SERIES,
    "api_competitions.add_series": SERIES,
    "api_competitions.reseat_series": SERIES,
    "organiser.new": SERIES,
    "organiser.seat": SERIES,
    # A logo takes as long to decode as a series takes to seat.
    "api_competitions.set_logo": SERIES,
    "organiser.public": SERIES,
    "api_groups.create_group": SERIES,
    "groups.found": SERIES,
    "api_clubs.add_competition": SERIES,
    "api_clubs.set_group_logo": SERIES,
    "groups.new_competition": SERIES,
    "groups.choose_logo": SERIES,
    "api_group_imports.import_evenings": LISTS,
    "groups.import_files": LISTS,
    "api_groups.add_list": LISTS,
    "api_importing.import_list": LISTS,
    "importing.page": LISTS,
    "organiser.table_file": LISTS,
    "organiser.new_from_file": LISTS,
    "organiser.roster_from_file": LISTS,
}
_RENDERED = (".pdf", ".xlsx", ".zip", "/runde.json")


def install(app: Flask) -> None:
    app.extensions["limiter"] = FixedWindowRateLimiter(MemoryStorage())
    app.before_request(_count)


def spend(allowance: Allowance) -> None:
    """Counts the request, and refuses it with 429 if its IP address has used the allowance up."""
    if not settings().rate_limit:
        return
    limiter = cast(FixedWindowRateLimiter, current_app.extensions["limiter"])
    counted = (RateLimitItemPerHour(allowance.an_hour), allowance.name, _address())
    if not limiter.hit(*counted):
        renewed = limiter.get_window_stats(*counted).reset_time
        abort(429, retry_after=max(1, math.ceil(renewed - time.time())))


def _count() -> None:
    if request.path.endswith(_RENDERED):
        spend(FILES)
    elif request.method in ("POST", "PUT") and request.endpoint in _WRITES:
        spend(_WRITES[request.endpoint])


def _address() -> str:
    """The client's IP address, or for IPv6 its /64 network, since a subscriber has all of it."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
