"""What a competition's standings and a group's table have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from app.language import current, phrase, t
from app.rules.standings import Placing
from app.rules.trend import Trend
from app.web.competitions.views.movement import Movement, movement

Value = str | int | Decimal | None


@dataclass(frozen=True)
class Column:
    kind: str
    """rank, name, series, detail, fee, or result for the one that decides."""
    head: str
    """A phrase, if the column is cached for readers of every language."""
    value: Callable[[Placing], Value]

    def text(self, placing: Placing) -> str:
        value = self.value(placing)
        if isinstance(value, str):
            return value
        if value is None:
            return "–"
        return f"{value}." if self.kind == "rank" else number(value)


class Ranked(ABC):
    """Places as the screen, the paper and the pasted HTML show them. A group's table is one too."""

    placings: tuple[Placing, ...]

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def subtitle(self) -> str: ...

    @property
    @abstractmethod
    def rule(self) -> str:
        """A sentence or two on how the places are decided."""

    @property
    @abstractmethod
    def averaged(self) -> bool: ...

    @cached_property
    @abstractmethod
    def columns(self) -> list[Column]:
        """The rank, the name, any others, and the result."""

    @cached_property
    @abstractmethod
    def trends(self) -> dict[str, Trend]: ...

    @property
    @abstractmethod
    def compared(self) -> str:
        """Says what the changes of place refer to, if there are any to show."""

    @abstractmethod
    def warning(self) -> str:
        """Says what is missing from the standings, if anything."""

    @property
    def footnotes(self) -> list[str]:
        """Further lines for the paper."""
        return []

    @property
    def decided(self) -> bool:
        """Whether the first place has won, and does not merely lead."""
        return False

    @cached_property
    def name(self) -> Column:
        return Column("name", phrase("Name"), _shown_name)

    def movement(self, placing: Placing) -> Movement | None:
        trend = self.trends.get(placing.id)
        return movement(trend) if trend else None


def number(value: int | Decimal) -> str:
    """With the current language's decimal sign, and a real minus sign."""
    return str(value).replace("-", "−").replace(".", current().decimal_sign)


def _shown_name(placing: Placing) -> str:
    return t("%(name)s (Gast)", name=placing.name) if placing.guest else placing.name
