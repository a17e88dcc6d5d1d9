"""The operator's settings, read from SKATLISTE_* environment variables."""

import difflib
import os
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_PREFIX = "SKATLISTE_"
_SITE = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>(?:\*\.)?[\w-]+(?:\.[\w-]+)*|\[[0-9a-f:]+\])"
    r"(?::(?P<port>[0-9]{1,5}))?(?P<path>(?:/[a-z0-9_~-][a-z0-9_~.-]*)*)/?",
    re.IGNORECASE,
)
_USUAL_PORTS = {"http": "80", "https": "443"}
_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_DRIVERS = {
    "sqlite": "sqlite",
    "sqlite+pysqlite": "sqlite",
    **dict.fromkeys(("postgres", "postgresql", "postgresql+psycopg"), "postgresql+psycopg"),
}


class SettingError(Exception):
    """A setting that the server cannot start with. The message names it."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Each field is the variable of its name: `club` is SKATLISTE_CLUB."""

    instance: Path
    database_url: str = field(default="", repr=False)
    """Empty for SQLite in the instance folder."""
    public_url: str = ""
    """Without a closing slash. Empty for the address that each request came to."""
    proxies: int = 0
    """How many reverse proxies stand in front: so many addresses in X-Forwarded-For are trusted."""
    rate_limit: bool = True
    club: str = ""
    impressum_url: str = ""
    datenschutz_url: str = ""
    frame_ancestors: tuple[str, ...] | None = None
    """The other sites that may frame the pages. None for all."""
    delete_after_days: int = 0
    """0 keeps everything."""

    @classmethod
    def from_environment(cls) -> "Settings":
        values: dict[str, Any] = {"instance": _folder("instance")}
        for variable, text in os.environ.items():
            # Compose files and service units leave a variable empty to mean "not set".
            if variable.upper().startswith(_PREFIX) and text.strip():
                try:
                    value = _reader(variable)(text.strip())
                except ValueError as problem:
                    # The message leaves out the value, which may hold a password.
                    raise SettingError(f"{variable}: {problem}") from None
                values[variable.removeprefix(_PREFIX).lower()] = value
        return cls(**values)

    @property
    def database(self) -> URL:
        if self.database_url:
            return make_url(self.database_url)
        return URL.create("sqlite", database=str(self.instance / "skatliste.sqlite3"))

    @cached_property
    def in_pages(self) -> str:
        """The settings that can affect a page, as text. A change invalidates cached pages."""
        return repr(replace(self, instance=Path(), proxies=0, rate_limit=True))

    def prepare_instance(self) -> None:
        """Make the instance folder, private since it holds every link, and try writing to it."""
        try:
            self.instance.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.instance).close()
        except OSError as error:
            raise SettingError(
                f"SKATLISTE_INSTANCE: {self.instance} is not a writable folder ({error.strerror})."
            ) from error


def _reader(variable: str) -> Callable[[str], object]:
    name = variable.removeprefix(_PREFIX)
    if name not in _READERS:
        typed = variable.upper().removeprefix(_PREFIX)
        likely = difflib.get_close_matches(typed, _READERS, n=1) or _READERS
        raise ValueError(f"There is no such setting. Use {', '.join(_PREFIX + n for n in likely)}.")
    return _READERS[name]


def _folder(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path raises for ~nobody


def _database_url(text: str) -> str:
    advice = (
        "Write postgresql://user:password@host/database, with any @ in the password as %40, "
        "or sqlite:////path/to/file."
    )
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(advice) from None
    driver = _DRIVERS.get(url.drivername)
    # After an unescaped @, the rest of a password would be parsed as the host, and error messages
    # show the host.
    if not driver or (url.password and text.count("@") > 1):
        raise ValueError(advice)
    if driver == "sqlite" and (url.host or url.username or url.database in (None, "", ":memory:")):
        raise ValueError(advice)
    return url.set(drivername=driver).render_as_string(hide_password=False)


def _origin(site: re.Match[str]) -> str:
    """The origin as browsers normalise it: in lower case and IDNA, without a default port."""
    scheme, port = (site["scheme"] or "").lower(), site["port"]
    if port and not 0 < int(port) < 65536:
        raise ValueError("A port is a number from 1 to 65535.")
    if "ß" in site["host"]:
        # Python's IDNA codec would turn ß into "ss", which is another domain.
        raise ValueError("Write a domain with ß in its xn-- form.")
    host = site["host"].lower().encode("idna").decode()
    address = host if port in (None, _USUAL_PORTS.get(scheme)) else f"{host}:{port}"
    return f"{scheme}://{address}" if scheme else address


def _public_url(text: str) -> str:
    site = _SITE.fullmatch(text)
    if not (site and site["scheme"]) or "*" in text:
        raise ValueError(
            "Write the start page's address, such as https://skat.example.org or "
            "https://example.org/skat/. A sub-path may hold a-z, A-Z, 0-9 and -_.~ only."
        )
    return _origin(site) + site["path"]


def _sites(text: str) -> tuple[str, ...] | None:
    if text == "*":
        return None
    if text.lower().strip("'") in ("none", "self"):
        return ()
    found = [_SITE.fullmatch(word) for word in re.findall(r"[^\s,;]+", text)]
    sites = [site for site in found if site and not site["path"] and "." in site["host"]]
    if not sites or sites != found:
        raise ValueError(
            "Write sites without a path, such as https://example.org https://*.example.org, "
            "or the word none."
        )
    return tuple(map(_origin, sites))


def _link(text: str) -> str:
    if not re.fullmatch(r"(?i)https?://\S+", text) or not urlsplit(text).hostname:
        raise ValueError("Write a whole address, such as https://example.org/impressum.")
    return text


def _name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > 100 or not name.isprintable():
        raise ValueError("Write a name of at most 100 characters, in UTF-8.")
    return name


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise ValueError("Write true or false.")
    return _SWITCH[text.lower()]


def _number_up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) > most:
            raise ValueError(f"Write a whole number from 0 to {most}.")
        return int(text)

    return read


_READERS: dict[str, Callable[[str], object]] = {
    "INSTANCE": _folder,
    "DATABASE_URL": _database_url,
    "PUBLIC_URL": _public_url,
    "PROXIES": _number_up_to(9),
    "RATE_LIMIT": _switch,
    "CLUB": _name,
    "IMPRESSUM_URL": _link,
    "DATENSCHUTZ_URL": _link,
    "FRAME_ANCESTORS": _sites,
    "DELETE_AFTER_DAYS": _number_up_to(36500),
}
