"""Why the store did not do what was asked. Bad content is a `RuleError` instead."""

from app.language import phrase

ORGANISERS_TOTALS = phrase(
    "Die Summen ändert nur die Turnierleitung, auf der Seite dieses Tisches."
)


class StoreError(Exception):
    """Carries a message for the user, as a `Phrase`."""

    message: str

    def __init__(self, message: str | None = None) -> None:
        self.message = message or self.message
        super().__init__(self.message)


class NoList(StoreError):
    message = phrase(
        "Zu diesem Link gibt es keine Liste. Sie wurde gelöscht, oder der Link wurde ersetzt."
    )


class NoDeal(StoreError):
    message = phrase("Dieses Spiel steht nicht oder nicht mehr in der Liste.")


class NoChange(StoreError):
    message = phrase("Diese Änderung steht nicht unter den Änderungen der Liste.")


class ReadOnly(StoreError):
    message = phrase("Mit diesem Link lässt sich die Liste nur ansehen.")


class Conflict(StoreError):
    message = phrase("Die Liste wurde inzwischen geändert.")


class Unavailable(StoreError):
    message = phrase(
        "Die Datenbank ist gerade nicht erreichbar oder voll. Bitte später erneut versuchen."
    )


class Closed(StoreError):
    message = phrase("Diese Serie ist abgeschlossen. Ändern kann sie nur noch die Turnierleitung.")


class NoCompetition(StoreError):
    message = phrase(
        "Zu diesem Link gibt es kein Turnier. Es wurde gelöscht, oder der Link wurde ersetzt."
    )


class NotInCompetition(StoreError):
    """A series, a table or a player."""

    message = phrase("Das gibt es in diesem Turnier nicht oder nicht mehr.")


class NoGroup(StoreError):
    message = phrase(
        "Zu diesem Link gibt es keine Runde. Sie wurde gelöscht, oder der Link wurde ersetzt."
    )


class NotInGroup(StoreError):
    """A member, an evening, a list or a booking."""

    message = phrase("Das gibt es in dieser Runde nicht oder nicht mehr.")


class Damaged(Exception):
    """The database's file is not as it was written. For the operator, and so in English."""


class Lost(Damaged):
    """The database file is empty or missing, although it has existed."""
