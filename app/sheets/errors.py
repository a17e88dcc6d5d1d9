"""Why no PDF can be made just now."""


class PrintingError(Exception):
    """Its text is German and meant for the user."""


class QueueFull(PrintingError):
    def __init__(self) -> None:
        super().__init__(
            "Gerade werden viele PDFs erstellt. Bitte in ein paar Sekunden noch einmal versuchen."
        )
