"""Lists for the tests that print from a browser, and what their paper must show."""

from tests.sheets.pdfs import NAMES, evening, pages

FULL_EVENING = {
    "title": "Stammtisch <b>",
    "players": NAMES,
    "scoring": "seeger_fabian",
    "length": 48,
    "rules": {"stake_cents": "1", "loss_fee_cents": [50]},
    "deals": [*evening(47), {"declarer": 0, "game": "kreuz", "spitzen": 2, "won": False}],
}
# Too long for two pages, and with too many notes for the footer.
LONG_NIGHT = {
    "players": NAMES,
    "length": 100,
    "deals": [deal | {"note": "Runde " * 30} for deal in evening(4)] + evening(96),
}


def assert_full_evening(pdf):
    """It is one page, from the title to the legend, with no word of the screen on it."""
    [text] = pages(pdf)
    assert text.startswith("Stammtisch <b> Wertung: Seeger-Fabian")
    assert text.count("12 2 36") == 47
    assert "48 12 2 72 324 1" in text
    assert "Ergebnis: A + B + C 824 1062 1062 1062" in text
    assert "In die Kasse 0,50 € 0,00 € 0,00 € 0,00 € Unterschrift" in text
    assert text.endswith("Lena zahlt 2,38 € an Jürgen · In die Kasse gehen 0,50 € Grau: Geber")


def assert_long_night(pdf):
    *sheets, notes = pages(pdf)
    assert [text[-13:] for text in sheets] == [f"Seite {number} von 3" for number in (1, 2, 3)]
    assert [text.count("Übertrag") for text in sheets] == [1, 2, 1]
    assert notes.startswith("Skatliste: Notizen Spiel 1: Runde")
    assert notes.count("Runde") == 120
