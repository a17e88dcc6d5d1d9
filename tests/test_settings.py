import os
import re
from dataclasses import fields

import pytest

from app.settings import SettingError, Settings
from tests.servers import ROOT


@pytest.fixture
def read(monkeypatch):
    for name in [name for name in os.environ if name.startswith("SKATLISTE_")]:
        monkeypatch.delenv(name)

    def with_one(name, text):
        monkeypatch.setenv(f"SKATLISTE_{name}", text)
        return getattr(Settings.from_environment(), name.lower())

    return with_one


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("PUBLIC_URL", " HTTPS://Example.org:443/Skat/ ", "https://example.org/Skat"),
        ("PUBLIC_URL", "http://[::1]:8000", "http://[::1]:8000"),
        ("PUBLIC_URL", "https://grün.example/", "https://xn--grn-ioa.example"),
        ("DATABASE_URL", "postgres://a:b%40c@db/skat", "postgresql+psycopg://a:b%40c@db/skat"),
        ("RATE_LIMIT", "False", False),
        ("RATE_LIMIT", "", True),
        ("PROXIES", "2", 2),
        ("CLUB", " Grün-Weiß  e.\u00a0V. ", "Grün-Weiß e. V."),
        (
            "FRAME_ANCESTORS",
            "https://a.example/, *.b.example",
            ("https://a.example", "*.b.example"),
        ),
        ("FRAME_ANCESTORS", "'none'", ()),
        ("FRAME_ANCESTORS", "*", None),
        ("DELETE_AFTER_DAYS", "365", 365),
    ],
)
def test_a_setting_is_read_as_people_write_it(read, name, text, value):
    assert read(name, text) == value


WRONG = {
    "PUBLIC_URL": [
        *(
            "example.org",
            "ftp://example.org",
            "https://a:geheim@example.org",
            "https://a.example?b",
        ),
        *(
            "https://a.example:99999",
            "https://a.example/../b",
            "https://*.example",
            "https://ß.example",
        ),
    ],
    "DATABASE_URL": [
        *("geheim", "mysql://a:geheim@db/skat", "postgresql://a:geheim/skat", "sqlite://"),
        *("postgresql://a:b@geheim@db/skat", "postgresql://a:b?@geheim@db/skat"),
    ],
    "RATE_LIMIT": ["vielleicht"],
    "PROXIES": ["true", "-1", "10"],
    "CLUB": ["x" * 101, "a\x1bb"],
    "IMPRESSUM_URL": ["javascript:alert(1)", "www.example.org", "https:///a", "https://[a"],
    "FRAME_ANCESTORS": ["https://a.example/seite", "a.example; script-src *", ",", "alle"],
    "DELETE_AFTER_DAYS": ["1 Jahr", "1.000", "9" * 5000],
}


@pytest.mark.parametrize(("name", "text"), [(n, text) for n in WRONG for text in WRONG[n]])
def test_a_wrong_setting_is_named_but_not_shown(read, name, text):
    with pytest.raises(SettingError, match=f"^SKATLISTE_{name}: ") as refusal:
        read(name, text)
    assert "geheim" not in str(refusal.value)


def test_a_misspelt_name_gets_the_right_one(read):
    with pytest.raises(SettingError, match=r"SKATLISTE_PUBLIK_URL: .* Use SKATLISTE_PUBLIC_URL\.$"):
        read("PUBLIK_URL", "https://example.org")


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs/server.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `SKATLISTE_(\w+)`", manual, re.MULTILINE)
    assert sorted(listed) == sorted(field.name.upper() for field in fields(Settings))
