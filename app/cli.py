"""The `skatliste` command."""

import argparse
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path
from typing import cast

from app import create_app, exporting, lost_links
from app.documents.group_file import read_group_file
from app.language import GERMAN, languages, speaking
from app.rules import RuleError
from app.server import logs, serving
from app.server.warming import compile_first_pages
from app.settings import SettingError, Settings
from app.sheets import PAPER_NAMES
from app.store import Store, Unavailable, backups, files, migrations, presence
from app.store.database import Database, failure, is_damage
from app.store.errors import Damaged
from app.store.finding import find, find_group
from app.store.groups.from_json import checked_group, store_group


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    # Output that goes to a file in a legacy encoding cannot hold the QR code's block characters or
    # the letters of some names.
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="replace")
    logs.configure()
    try:
        settings = Settings.from_environment()
        with _database_explained(settings):
            options.run(options, settings)
    except (
        SettingError,
        serving.CannotListen,
        backups.BackupError,
        exporting.NotExported,
    ) as problem:
        sys.exit(f"skatliste: {problem}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="skatliste",
        description="The score sheet for Skat.",
        epilog="Settings are environment variables that begin with SKATLISTE_.",
    )
    commands = parser.add_subparsers(required=True, dest="command")

    serve = commands.add_parser("serve", help="migrate the database and serve the app")
    serve.add_argument(
        "--host",
        default="127.0.0.1",
        help="0.0.0.0 lets in phones on the same network (default: %(default)s)",
    )
    serve.add_argument(
        "--port", type=_port, default=8000, help="0 picks a free one (default: %(default)s)"
    )
    serve.set_defaults(run=_serve)

    backup = commands.add_parser("backup", help="copy all lists to a file, also while serving")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.set_defaults(run=_backup)

    restore = commands.add_parser("restore", help="read a backup into an empty instance")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(run=_restore)

    links = commands.add_parser("links", help="find the links of a list, competition or group")
    links.add_argument(
        "words", nargs="*", help="parts of its title or a player's name, or a date like 26.12.2026"
    )
    links.set_defaults(run=_links)

    import_group = commands.add_parser(
        "import-group", help="store an exported group under new links, also while serving"
    )
    import_group.add_argument("file", type=Path, metavar="FILE")
    import_group.set_defaults(run=_import_group)

    export_app = commands.add_parser(
        "export-app", help="write the app as static files, for plain web space"
    )
    export_app.add_argument("folder", type=Path, metavar="FOLDER")
    export_app.set_defaults(run=_export_app)

    export_website = commands.add_parser(
        "export-website", help="write a competition's or group's public view as static pages"
    )
    export_website.add_argument("link", metavar="LINK", help="any of its links, or the token")
    export_website.add_argument("folder", type=Path, metavar="FOLDER")
    export_website.add_argument("--no-pdfs", action="store_true", help="leave the PDFs out")
    export_website.add_argument(
        "--lang", choices=languages(), default=GERMAN.code, help="its language (default: de)"
    )
    export_website.add_argument(
        "--paper",
        type=str.lower,
        choices=PAPER_NAMES,
        default="a4",
        help="of its PDFs (default: a4)",
    )
    export_website.set_defaults(run=_export_website)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _serve(options: argparse.Namespace, settings: Settings) -> None:
    # Bind the port first, so that starting twice by mistake fails before it can migrate the running
    # server's database.
    with serving.listen(options.host, options.port) as listener:
        application = create_app(settings)
        compile_first_pages(application.jinja_env)
        application.extensions["health"].begin_reading()
        serving.serve(application, listener, settings.public_url)


def _backup(options: argparse.Namespace, settings: Settings) -> None:
    with _tidy_when_stopped(), _existing_store(settings) as store:
        files.remove_abandoned(settings.instance)
        backups.write(store.database, options.file)
    print(f"Backed up to {options.file}")


def _restore(options: argparse.Namespace, settings: Settings) -> None:
    settings.prepare_instance()
    with _tidy_when_stopped(), closing(Store(settings.database)) as store:
        backups.restore(store.database, options.file, settings.instance)
    print(f"Restored from {options.file}")


def _links(options: argparse.Namespace, settings: Settings) -> None:
    with _existing_store(settings) as store:
        _refuse_an_older(store.database)
        found = find(store.database, options.words)
    if not found:
        sys.exit("skatliste: Nothing found.")
    print(lost_links.report(found, settings.public_url))


def _import_group(options: argparse.Namespace, settings: Settings) -> None:
    try:
        group = checked_group(read_group_file(options.file.read_bytes()))
    except OSError as error:
        sys.exit(f"skatliste: {options.file} cannot be read ({error.strerror}).")
    except RuleError as error:
        where = f" at {error.field!r}" if error.field else ""
        sys.exit(f"skatliste: {options.file} was not imported{where}: {error.message!r}")
    settings.prepare_instance()
    with closing(Store(settings.database)) as store:
        presence.check(store.database)
        if store.database.file is None or store.database.file.exists():
            _refuse_an_older(store.database)
        store.migrate(settings.instance)
        found = find_group(store.database, store_group(store.database, group))
    print(f"Imported into {_database_setting(settings)}.\n")
    print(lost_links.report([found], settings.public_url))


def _export_app(options: argparse.Namespace, settings: Settings) -> None:
    with _tidy_when_stopped():
        count = exporting.export_app(settings, options.folder)
    print(f"Wrote {count} files to {options.folder}")


def _export_website(options: argparse.Namespace, settings: Settings) -> None:
    with _tidy_when_stopped(), _existing_store(settings) as store:
        _refuse_an_older(store.database)
        with speaking(languages()[options.lang]):
            count = exporting.export_website(
                store,
                settings,
                options.link,
                options.folder,
                pdfs=not options.no_pdfs,
                paper=options.paper,
            )
    print(f"Wrote {count} files to {options.folder}")


def _refuse_an_older(database: Database) -> None:
    """Only `serve` migrates, since a command could run beside the older release's server."""
    with database.connected() as connection:
        if migrations.current(connection) not in (None, migrations.latest()):
            sys.exit("skatliste: The database is an older release's. Start the server first.")


def _database_setting(settings: Settings) -> str:
    """The name of the setting that locates the database, for error messages."""
    if settings.database_url:
        return "SKATLISTE_DATABASE_URL"
    return f"SKATLISTE_INSTANCE ({settings.instance})"


@contextmanager
def _tidy_when_stopped() -> Iterator[None]:
    """Turns SIGTERM into an exception, like Ctrl+C, so that the temporary copy is deleted."""
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit("skatliste: Stopped."))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def _existing_store(settings: Settings) -> Iterator[Store]:
    """Opens the database, and fails if there is none.

    A command that is run in the wrong folder must not create an empty database and back that up.
    """
    url = settings.database
    missing = SettingError(f"{_database_setting(settings)}: There is no database of Skatliste.")
    with closing(Store(url)) as store:
        presence.check(store.database)
        if store.database.file and not os.path.lexists(store.database.file):
            raise missing
        with store.database.connected() as connection:
            if migrations.current(connection) is None:
                raise missing
        yield store


@contextmanager
def _database_explained(settings: Settings) -> Iterator[None]:
    """Turns database failures into a SettingError that tells the operator what to do."""
    setting = _database_setting(settings)
    if settings.database.get_backend_name() == "postgresql" and not find_spec("psycopg"):
        raise SettingError(
            f"{setting}: PostgreSQL needs a driver. In the clone, run: "
            'pip install -c constraints.txt ".[postgresql]"'
        )
    file = Path(str(settings.database.database))
    try:
        yield
    except Damaged as error:
        raise SettingError(f"{setting}: The database {error}. {backups.way_out(file)}") from None
    except Unavailable as error:
        if is_damage(getattr(error.__cause__, "orig", None)):
            raise SettingError(
                f"{setting}: The database {file} is damaged or cut short. {backups.way_out(file)}"
            ) from None
        raise SettingError(f"{setting}: The database cannot be used: {failure(error)}") from None
    except migrations.NewerRelease:
        raise SettingError(
            f"{setting}: The database is from a newer release of Skatliste, and was left as it is. "
            "Install that release again, or restore an older backup into an empty instance."
        ) from None
