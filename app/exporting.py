"""What `skatliste export-app` and `export-website` do: write static files into a folder."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from app.settings import Settings
from app.sheets import NoPango, Paper, PrintingError, Renderer
from app.store import NoCompetition, NoGroup, NoList, Store
from app.web.common.forms.pasted_link import tokens_in
from app.web.webspace.app import app_files
from app.web.webspace.folders import Occupied, write_folder
from app.web.webspace.website.site import Make, Public, Website

_PAUSE_SECONDS = 0.1


class NotExported(Exception):
    """Its text is one line for the operator."""


def export_app(settings: Settings, folder: Path) -> int:
    """Returns the number of files."""
    with _explained(folder):
        return write_folder(app_files(settings), "app", folder, prune=False)


def export_website(
    store: Store, settings: Settings, link: str, folder: Path, *, pdfs: bool, paper: Paper = "a4"
) -> int:
    """Writes the public view of the competition or group that `link` leads to."""
    website = Website(_public(store, link), store, settings, paper)
    with (
        _explained(folder, without_pango=" Or leave the PDFs out with --no-pdfs."),
        closing(Renderer()) as renderer,
        closing(_Progress(website.steps(pdfs=pdfs))) as progress,
    ):
        files = website.files(renderer if pdfs else None, progress.step)
        return write_folder(files, "website", folder, prune=True)


def _public(store: Store, link: str) -> Public:
    for token in tokens_in(link):
        with suppress(NoCompetition):
            return store.competitions.open(store.competitions.stamp(token).view_token)
        with suppress(NoGroup):
            return store.groups.open(store.groups.stamp(token).view_token)
    raise NotExported("No competition or group has this link. `skatliste links` prints theirs.")


class _Progress:
    """Counts the files on one line of a terminal. A pipe or a cron job's mail gets nothing."""

    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0
        self._due = 0.0
        self._on_terminal = sys.stderr.isatty()

    def step(self, _path: str, make: Make) -> bytes:
        content = make()
        self._done += 1
        if self._on_terminal and (self._done == self._total or time.monotonic() >= self._due):
            self._due = time.monotonic() + _PAUSE_SECONDS
            print(f"\rMaking files: {self._done * 100 // self._total}%", end="", file=sys.stderr)
            sys.stderr.flush()
        return content

    def close(self) -> None:
        if self._on_terminal and self._done:
            print(file=sys.stderr)


@contextmanager
def _explained(folder: Path, without_pango: str = "") -> Iterator[None]:
    try:
        yield
    except Occupied as error:
        raise NotExported(
            f"{error} is not from an earlier export, so nothing was written. Use another folder."
        ) from None
    except OSError as error:
        raise NotExported(f"{folder} cannot be written ({error.strerror}).") from None
    except NoPango as error:
        raise NotExported(f"PDFs need Pango: {error.remedy}.{without_pango}") from None
    except PrintingError:
        raise NotExported(f"A PDF could not be made. {folder} is as it was.") from None
    except (NoCompetition, NoGroup, NoList):
        raise NotExported(
            f"A list or link was removed meanwhile. {folder} is as it was. Try again."
        ) from None
