"""The one way in which the rules refuse something."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.language.phrases import phrase


class RuleError(ValueError):
    """A message for the user, as a `Phrase`, and the dotted path of the field that caused it."""

    def __init__(self, field: str | None, message: str) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return self.message


@contextmanager
def inside(path: str) -> Iterator[None]:
    """Prefixes `path` to the field of any RuleError raised in the block."""
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{path}.{error.field}" if error.field else path, error.message) from None


def check_range(field: str, label: str, number: int, lowest: int, highest: int) -> None:
    if not lowest <= number <= highest:
        raise RuleError(
            field,
            phrase(
                "%(label)s: Möglich sind %(lowest)s bis %(highest)s.",
                label=label,
                lowest=lowest,
                highest=highest,
            ),
        )
