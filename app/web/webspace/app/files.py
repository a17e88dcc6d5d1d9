"""Collects the serverless app's files, by following the links from its start page."""

import hashlib
from functools import reduce
from operator import or_

from app.language import languages
from app.settings import Settings
from app.web.assets.offline import worker_script
from app.web.webspace.app.application import ENDING, ServerlessApplication, file_of
from app.web.webspace.folders import Files, as_page

# Only scripts lead to these.
_UNLINKED = ("/geraet", "/ansehen", "/stand", "/kein-netz", "/einbetten.js")


def app_files(settings: Settings) -> Files:
    """Pages come after what they load, and the service worker last: the order to put them in place.

    PrintingError if the blank sheets cannot be rendered.
    """
    german, *translations = (
        _crawled(ServerlessApplication(settings, language)) for language in languages().values()
    )
    contents = reduce(or_, translations, german)
    pages = [name for name in contents if name.endswith(ENDING)]
    others = [name for name in contents if name not in pages]
    for name in pages:
        contents[name] = as_page(contents[name])
    worker = worker_script(
        hashlib.sha256(repr(contents).encode()).hexdigest()[:10],
        [name.removesuffix(ENDING).removesuffix("index") for name in pages if name in german],
        ending=ENDING,
        papers=[name for name in others if name.endswith(".pdf")],
    )
    return [
        *((name, contents[name]) for name in others + pages),
        ("service-worker.js", worker.encode()),
    ]


def _crawled(application: ServerlessApplication) -> dict[str, bytes]:
    contents = {}
    application.linked += ["/", *_UNLINKED]
    # The list grows with each page that is rendered.
    for path in application.linked:
        contents[file_of(path, application.language)] = application.content_of(path)
        if "/js/" in path:
            later = f"{path.removesuffix('.js')}.later.js"
            contents[file_of(later)] = application.content_of(later)
    return contents
