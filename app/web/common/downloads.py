"""Answering with a PDF or a spreadsheet."""

import atexit
import re
import threading
from collections.abc import Sized
from io import BytesIO
from typing import Any, TypeVar, cast

from flask import Flask, Response, current_app, render_template, send_file

from app.language import translated
from app.sheets import Job, PrintingError, QueueFull, Renderer
from app.spreadsheets import Table, csv_bytes, xlsx_bytes
from app.web.common.errors import refusal
from app.web.common.paper import asked_paper

T = TypeVar("T")

# A long PDF is rendered in small jobs, so that another PDF waits for one of them at most.
_PAGES_IN_A_JOB = 2
# Limits the requests that wait for a `Job`: each blocks a server thread, perhaps for minutes.
_waiting = threading.Semaphore(2)

# Shared by all Flask applications of the process. Its worker process starts with the first PDF.
_RENDERER = Renderer()
atexit.register(_RENDERER.close)

_NOT_IN_FILE_NAMES = re.compile(r'[\s\\/:*?"<>|]+')
# File systems take 255 bytes, and a character has up to four.
_LONGEST_FILE_NAME = 60
_FORMATS = {
    "csv": (csv_bytes, "text/csv"),
    "xlsx": (xlsx_bytes, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def install(app: Flask) -> None:
    app.extensions["renderer"] = _RENDERER
    app.register_error_handler(PrintingError, _printing_refusal)


def renderer() -> Renderer:
    return cast(Renderer, current_app.extensions["renderer"])


def waited_for(job: Job[T]) -> T:
    """The job's result. Raises QueueFull if too many requests are waiting already."""
    if job.ready:
        return job.result()
    if not _waiting.acquire(blocking=False):
        raise QueueFull
    try:
        return job.result()
    finally:
        _waiting.release()


def file_name(title: str, *details: object) -> str:
    """A download's name without its extension, valid on every system: Skatliste 2026-12-26."""
    name = _NOT_IN_FILE_NAMES.sub(" ", translated(title))[:_LONGEST_FILE_NAME].strip(" .")
    return " ".join(
        [name or "Skatliste", *(str(translated(detail)) for detail in details if detail)]
    )


def pdf_response(pdf: bytes, name: str) -> Response:
    """On the paper that the request asks for. Shown in the browser, and saved under `name`."""
    pdf = renderer().on_paper(pdf, asked_paper())
    return send_file(BytesIO(pdf), "application/pdf", download_name=f"{name}.pdf")


def spreadsheet_response(table: Table, name: str, ending: str) -> Response:
    """A spreadsheet as a download. `ending` is the file's extension, csv or xlsx."""
    write, media_type = _FORMATS[ending]
    file = BytesIO(write(table))
    return send_file(file, media_type, as_attachment=True, download_name=f"{name}.{ending}")


def _printing_refusal(error: PrintingError) -> Response:
    return refusal(503, "unavailable", str(error))


def paged_pdf(template: str, pages: Sized, **values: Any) -> bytes:
    """Renders a template that writes its `pages` from `start` up to `end`."""
    parts = [
        render_template(template, **values, pages=pages, start=start, end=start + _PAGES_IN_A_JOB)
        for start in range(0, len(pages), _PAGES_IN_A_JOB)
    ]
    return renderer().parts_pdf(parts)
