"""What the cash book's buttons send. Each names the amounts that its page showed."""

import datetime
import re
from collections.abc import Mapping

from app.language import t
from app.rules import RuleError
from app.rules.groups.cash import Transfer

# One tap makes at most one booking for each balance.
_MOST_AT_ONCE = 10_000
_CASH_PAGE = re.compile(
    r"kasse(/(abende|ausgleich|buch|konto/[\w-]{1,64}|buchung/[0-9]{1,6}))?|abend/[0-9-]{10}",
    re.ASCII,
)


def _unreadable() -> RuleError:
    return RuleError(None, t("Das Formular ist unvollständig. Bitte die Seite neu laden."))


def read_balance(sent: str) -> tuple[str, int]:
    """A member's id and his balance in cents, parted by a colon."""
    if not (match := re.fullmatch(r"([^:]+):(-?[0-9]{1,15})", sent)):
        raise _unreadable()
    return match[1], int(match[2])


def read_evening(sent: str) -> tuple[datetime.date, str]:
    """A date and the fingerprint of that evening's open amounts, parted by a colon."""
    date, _, shown = sent.partition(":")
    try:
        return datetime.date.fromisoformat(date), shown
    except ValueError:
        raise _unreadable() from None


def read_payment(sent: str) -> Transfer:
    """Payer, payee and cents, parted by colons. The kitty's id is empty."""
    if not (match := re.fullmatch(r"([^:]*):([^:]*):([0-9]{1,15})", sent)):
        raise _unreadable()
    return Transfer(match[1] or None, match[2] or None, int(match[3]))


def numbers_in(sent: str) -> range:
    """The bookings' ids that "7" or "7-12" names. Anything else names none."""
    match = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", sent)
    found = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
    return found if len(found) <= _MOST_AT_ONCE else range(0)


def read_numbers(sent: str) -> range:
    if not (found := numbers_in(sent)):
        raise _unreadable()
    return found


def read_way_back(query: Mapping[str, str]) -> str:
    """The path of the group's page on which the button stood."""
    path = query.get("von", "")
    return path if _CASH_PAGE.fullmatch(path) else "kasse"
