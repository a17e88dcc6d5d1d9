"""`Als Website speichern`: the page that shows the progress, and the ZIP. Both are for writers."""

import re
from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import cast

from flask import Blueprint, Response, current_app, redirect, render_template, request, send_file
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from app.language import t
from app.rules import RuleError
from app.store import StoredGroup
from app.web.common.context import store
from app.web.common.downloads import file_name, waited_for
from app.web.common.errors import refusal
from app.web.common.look import page_url
from app.web.common.paper import asked_paper
from app.web.common.slots import View
from app.web.competitions.pages.organiser import shared as organiser
from app.web.groups.pages import shared as groups
from app.web.webspace.website.jobs import Jobs, TooLarge, WebsiteJob
from app.web.webspace.website.site import Public

blueprint = Blueprint("website", __name__)


@blueprint.record_once
def _install(state: BlueprintSetupState) -> None:
    state.app.extensions["websites"] = Jobs()


@blueprint.get("/turnier/<token>/website")
def of_competition(token: str) -> ResponseReturnValue:
    stored = organiser.organised(token)
    frame = organiser.context(stored) | {"frame": "competitions/organiser/frame.html"}
    public = store().competitions.open(stored.view_token)
    return _page(public, frame, partial(page_url, "website.competition_zip", token=token))


@blueprint.get("/runde/<token>/website")
def of_group(token: str) -> ResponseReturnValue:
    group = groups.opened(token, write=True)
    frame = groups.context(group) | {"frame": "groups/frame.html", "part": "menue"}
    public = store().groups.open(group.view_token)
    return _page(public, frame, partial(page_url, "website.group_zip", token=token))


@blueprint.get("/turnier/<token>/website.zip")
def competition_zip(token: str) -> Response:
    competitions = store().competitions
    return _zip(competitions.open(competitions.stamp(token, write=True).view_token))


@blueprint.get("/runde/<token>/website.zip")
def group_zip(token: str) -> Response:
    return _zip(store().groups.open(store().groups.stamp(token, write=True).view_token))


def _page(public: Public, frame: View, zip_url: Callable[..., str]) -> ResponseReturnValue:
    paper = "letter" if asked_paper() == "letter" else None
    here = partial(page_url, str(request.endpoint), **request.view_args or {}, paper=paper)
    pdf = None if _wants_pdfs() else "0"
    values = frame | {
        "here": here,
        "pdf": pdf,
        "letter": bool(paper),
        "lists_hidden": _hides_lists(public),
    }
    try:
        job = _job(public)
    except TooLarge as refused:
        return render_template("website/saving.html", **values, refused=refused), 422
    # The address names the job's start, so that a reload or Back finds that job again.
    if _since() is None:
        return redirect(here(pdf=pdf, ab=job.begun), 303)
    if ready := job.ready:
        # Called only to raise the error if the job has failed.
        job.result()
    outdated = ready and job.stamp != public.stamp
    # Only a page that says so links to an older state: any other may outlast a correction.
    file = zip_url(pdf=pdf, paper=paper, ab=job.begun if outdated else None)
    return render_template(
        "website/saving.html", **values, job=job, ready=ready, outdated=outdated, file=file
    )


def _hides_lists(public: Public) -> bool:
    if isinstance(public, StoredGroup):
        return not all(one.view_token for one in public.lists)
    return not all(table.view_token for series in public.series for table in series.tables)


def _zip(public: Public) -> Response:
    try:
        job = _job(public)
    except TooLarge as refused:
        return refusal(422, "too_large", str(refused))
    job.awaited = True
    waited_for(job)
    name = f"{file_name(public.terms.title, 'Website')}.zip"
    return send_file(BytesIO(job.content()), "application/zip", True, name)


def _job(public: Public) -> WebsiteJob:
    jobs = cast(Jobs, current_app.extensions["websites"])
    paper = asked_paper()
    return jobs.find_or_start(public, paper=paper if _wants_pdfs() else None, since=_since())


def _wants_pdfs() -> bool:
    typed = request.args.get("pdf", "1")
    if typed not in ("0", "1"):
        raise RuleError("pdf", t("PDF: Möglich ist 1 für „mit PDFs“ oder 0 für „ohne PDFs“."))
    return typed == "1"


def _since() -> int | None:
    typed = request.args.get("ab", "")
    return int(typed) if re.fullmatch(r"[0-9]{1,15}", typed) else None
