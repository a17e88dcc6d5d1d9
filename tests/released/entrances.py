"""The routes, commands and settings of whichever `app` is imported, and their comparison."""

import argparse
import os
from pathlib import Path
from unittest import mock

from app import cli
from app.settings import SettingError, Settings
from tests.released import signatures


def routes(app):
    """Such as `GET /healthz healthz`: one for each method, with the endpoint's name."""
    rules = sorted(app.url_map.iter_rules(), key=lambda rule: (rule.rule, rule.endpoint))
    return [
        f"{method} {rule.rule} {rule.endpoint}"
        for rule in rules
        for method in sorted(rule.methods)
        # Flask adds these two by itself.
        if method != "HEAD" and not (method == "OPTIONS" and rule.provide_automatic_options)
    ]


class _Caught(Exception):
    pass


def command_line():
    """The parser of `skatliste`, taken at the moment when it would read the arguments."""

    def catch(parser, *_, **__):
        raise _Caught(parser)

    with mock.patch.object(argparse.ArgumentParser, "parse_known_args", catch):
        try:
            cli.main(["--help"])
        except _Caught as caught:
            return caught.args[0]
    raise AssertionError("The command no longer uses argparse.")


def commands(parser, name="skatliste"):
    """Each command's arguments as a signature: positional ones first, then the flags."""
    found, positional, flags = {}, [], []
    for action in parser._actions:
        default = "" if action.required else f"={signatures.spelled(action.default)}"
        if isinstance(action, argparse._SubParsersAction):
            for word, subparser in action.choices.items():
                found |= commands(subparser, f"{name} {word}")
        elif action.option_strings:
            value = "" if action.nargs == 0 else " VALUE"
            ending = "=None" if action.default == argparse.SUPPRESS else default
            flags += [flag + value + ending for flag in action.option_strings]
        else:
            positional.append(f"*{action.dest}" if action.nargs == "*" else action.dest + default)
    single = [word for word in positional if word[0] != "*"]
    rest = [word for word in positional if word[0] == "*"] or ["*"]
    return {name: [*single, *["/"][: len(single)], *rest, *flags], **found}


def command_breaks(released, today):
    for name, arguments in released.items():
        if name in today:
            yield from (f"{name}: {why}" for why in signatures.breaks(arguments, today[name]))
        else:
            yield f"{name}: is gone"


def setting(variable, text):
    """What `Settings` makes of this one variable. An empty text gives its default."""
    others = {k: v for k, v in os.environ.items() if not k.upper().startswith("SKATLISTE_")}
    with mock.patch.dict(os.environ, {**others, variable: text}, clear=True):
        try:
            settings = Settings.from_environment()
        except SettingError as error:
            return f"refused ({error})"
    value = getattr(settings, variable.removeprefix("SKATLISTE_").lower(), "no such field")
    if isinstance(value, Path):
        value = value.relative_to(Path.cwd()) if value.is_relative_to(Path.cwd()) else value
        value = value.as_posix()
    return signatures.spelled(value)


def setting_breaks(released):
    for variable, meanings in released.items():
        for text, meant in meanings.items():
            if (means := setting(variable, text)) != meant:
                yield f"{variable}={text}: meant {meant} and means {means}"
