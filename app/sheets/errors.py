"""Why no PDF can be made just now."""

from app.language import phrase


class PrintingError(Exception):
    """Its text is a phrase for the user."""


class NoPango(PrintingError):
    """The library that lays out text is not installed, so no PDF can be made."""

    def __init__(self, remedy: str) -> None:
        super().__init__(
            phrase(
                "Für PDFs fehlt auf dem Server die Bibliothek Pango. "
                "Wer ihn betreibt, installiert sie so: %(remedy)s",
                remedy=remedy,
            )
        )
        self.remedy = remedy
        """The command that installs it."""


class QueueFull(PrintingError):
    def __init__(self) -> None:
        super().__init__(
            phrase(
                "Gerade werden viele PDFs erstellt. "
                "Bitte in ein paar Sekunden noch einmal versuchen."
            )
        )
