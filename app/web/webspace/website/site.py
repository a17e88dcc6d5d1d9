"""Makes a website's files, one after the other."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from flask import Flask

from app.language import current, dated, pphrase, speaking
from app.resources import STATIC
from app.settings import Settings
from app.sheets import PAPER_NAMES, Paper, Renderer, Sheet
from app.store import Store, StoredCompetition, StoredGroup
from app.web.webspace.website import markup
from app.web.webspace.website.competition import CompetitionFiles
from app.web.webspace.website.group import GroupFiles
from app.web.webspace.website.plan import HOME, Page, Source, is_pdf

Public = StoredCompetition | StoredGroup
"""As its reading link opens it."""
Make = Callable[[], bytes]
Step = Callable[[str, Make], bytes]
"""Is given each planned file's path and what makes it. It calls that, and may count or wait."""

_ICON = "icon.svg"


class Website:
    """The public view of a competition or a group, as it is now and in the current language."""

    def __init__(
        self, public: Public, store: Store, settings: Settings, paper: Paper = "a4"
    ) -> None:
        self._paper = paper
        self.made_at = datetime.datetime.now().astimezone()
        self._store, self._settings, self._language = store, settings, current()
        if isinstance(public, StoredGroup):
            sources = GroupFiles(public, store).sources()
        else:
            logo = store.competitions.logo(public.view_token)
            sources = CompetitionFiles(_on_its_own(public), logo).sources()
        self._sources = dict(sources)
        # The start page comes last, so that in a folder it never leads to what is not there yet.
        self._sources[HOME] = self._sources.pop(HOME)

    def steps(self, *, pdfs: bool) -> int:
        """How many files are planned. The few stylesheets and the icon are not among them."""
        return sum(pdfs or not is_pdf(path) for path in self._sources)

    def files(self, renderer: Renderer | None, step: Step) -> Iterator[tuple[str, bytes]]:
        """Without a `renderer` there are no PDFs. Raises a StoreError if a list has gone since."""
        application, styles = self._application(renderer), set[str]()
        yield _ICON, (STATIC / "icons/icon.svg").read_bytes()
        for path, source in self._sources.items():
            if renderer or not is_pdf(path):
                wanted = set[str]()
                content = step(path, partial(self._made, application, path, source, wanted))
                for style in sorted(wanted - styles):
                    yield style, markup.stylesheet(style).encode()
                styles |= wanted
                yield path, content

    def _application(self, renderer: Renderer | None) -> Flask:
        """What the views take the store and the settings from. It has no routes."""
        application = Flask("app", static_folder=None)
        application.jinja_env = markup.environment()  # type: ignore[assignment]
        printer = _InTurn(renderer) if renderer else None
        application.extensions.update(store=self._store, settings=self._settings, renderer=printer)
        return application

    def _made(self, application: Flask, path: str, source: Source, styles: set[str]) -> bytes:
        """Adds the stylesheets that a page links to `styles`."""
        printer: _InTurn = application.extensions["renderer"]
        with_pdfs = bool(printer)
        root = "../" * path.count("/") or "./"

        def link(target: str) -> str:
            return root + target if with_pdfs or not is_pdf(target) else ""

        def style_link(target: str) -> str:
            styles.add(target)
            return link(target)

        with speaking(self._language), application.app_context():
            if not isinstance(source, Page):
                return printer.on_paper(source(), self._paper) if is_pdf(path) else source()
            shared = {
                "exported": dated(self.made_at, pphrase("date", "dd.MM.y, HH:mm")),
                "without_pdfs": not with_pdfs,
                "paper": PAPER_NAMES[self._paper],
                "site": self._settings,
                "icon_link": link(_ICON),
                "style_link": style_link,
            }
            return markup.rendered(source.template, shared | source.values(link))


class _InTurn:
    """Stands in for the `Renderer`, so that a website's many PDFs fill neither queue nor cache."""

    def __init__(self, renderer: Renderer) -> None:
        self._run = renderer.in_turn

    def sheet_pdf(self, sheet: Sheet) -> bytes:
        return self._run("sheets", (sheet,))

    def html_pdf(self, html: str) -> bytes:
        return self._run("html", html)

    def parts_pdf(self, parts: Sequence[str]) -> bytes:
        pdfs = list(map(self.html_pdf, parts))
        return self._run("joined", pdfs) if pdfs[1:] else pdfs[0]

    def on_paper(self, pdf: bytes, paper: Paper) -> bytes:
        return pdf if paper == "a4" else self._run(paper, pdf)


def _on_its_own(stored: StoredCompetition) -> StoredCompetition:
    """Without the way to its group, whose pages are not part of its website."""
    holder = stored.holder
    return replace(stored, holder=replace(holder, view_token="")) if holder else stored
