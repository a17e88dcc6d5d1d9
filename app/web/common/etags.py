"""ETags, by which a poll gets 304 while nothing has changed."""

from flask import Response, request

from app.store import CompetitionStamp, GroupStamp, Stamp
from app.web.common.digest import cache_tag


def etag(stamp: Stamp | CompetitionStamp | GroupStamp, *variant: object) -> str:
    """`variant` is whatever else the answer depends on, such as the version of the templates."""
    return cache_tag(stamp, variant)


def not_modified(tag: str) -> Response | None:
    """A 304 response if the request's If-None-Match has `tag`, and else None."""
    if not request.if_none_match.contains_weak(tag):
        return None
    return Response(status=304, headers={"ETag": f'W/"{tag}"'})
