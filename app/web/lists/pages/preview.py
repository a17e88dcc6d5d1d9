"""The picture in the preview of a list's reading link."""

from flask import Blueprint, Response

from app.web.common.context import store
from app.web.common.previews import preview_response
from app.web.lists.pages.reading import reading_stamp
from app.web.lists.views.preview import list_preview

blueprint = Blueprint("preview", __name__)


@blueprint.get("/ansehen/<token>/vorschau.png")
def picture(token: str) -> Response:
    stored = store().open(token, reading_stamp(token))
    return preview_response(list_preview(stored.result, at_table=bool(stored.competition)))
