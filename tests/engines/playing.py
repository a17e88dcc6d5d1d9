"""The start of a list and its first three deals, in a page or a frame."""

THREE = {"players": ["Lena", "Tom", "Mia"]}
THREE_DEALS = [
    (("Tom", "Pik", "mit 1", "Gewonnen"), (0, 22, 0)),
    (("Mia", "Herz", "mit 1", "Gewonnen"), (0, 22, 20)),
    (("Lena", "Karo", "mit 1", "Verloren"), (-36, 22, 20)),
]


def start_list(page, *choices):
    for number, name in enumerate(THREE["players"], 1):
        page.fill(f"name{number}", name)
    page.tap(*choices, "Liste starten")
    page.expect_totals(0, 0, 0)
    page.wait_for("() => history.state")


def enter_three_deals(page):
    for labels, totals in THREE_DEALS:
        page.tap(*labels)
        page.expect_totals(*totals)
