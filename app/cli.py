"""The `skatliste` command."""

import argparse
import logging
import sys
from collections.abc import Sequence

from app import create_app, serving
from app.settings import SettingError, Settings


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    try:
        options.run(options, Settings.from_environment())
    except (SettingError, serving.CannotListen) as problem:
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
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _serve(options: argparse.Namespace, settings: Settings) -> None:
    # The port comes first: a second start by mistake must not migrate a running server's database.
    with serving.listen(options.host, options.port) as listener:
        settings.prepare_instance()
        serving.serve(create_app(settings), listener)
