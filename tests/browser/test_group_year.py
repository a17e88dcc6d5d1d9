"""Three evenings of a round, through to the year's table and a settled cash book.

The stake is 1 cent a point, and a lost game costs 50 cents. At a table of n, a player's money is
n times his total less the sum of all totals.

           5 March       12 March     19 March       Year   Balance
Lena        0    +18     48   +108                    48     +126
Tom        22    +84      0    −84     0    +12       22      +12
Mia       −40   −152                  24    +84      −16      −68
Jürgen                    0    −84                     0      −84
Sabine                   36    +60                    36      +60
Ole, guest                           −36   −146              −146
"""

from playwright.sync_api import expect

from tests.browser import test_offline
from tests.browser.tapping import (
    control,
    expect_installed,
    expect_list,
    expect_ready,
    expect_saved,
    expect_waiting,
    tap,
    visit,
)
from tests.browser.test_group_evenings import new_group

own_server = test_offline.own_server


def start_evening(page, date, *names, guest=""):
    tap(page, "Abend starten")
    expect_ready(page)
    tap(page, *names, "Wie immer")
    page.get_by_label("Datum").fill(date)
    if guest:
        tap(page, "+ Gast")
        page.get_by_label("Name des Gasts").fill(guest)
    tap(page, "Liste starten")
    expect_list(page)


def test_three_evenings_make_the_years_table_and_a_settled_cash_book(page, own_server):
    links = new_group(own_server, rules={"stake_cents": 1, "loss_fee_cents": [50]})["links"]
    visit(page, links["edit"])
    expect_installed(page)
    start_evening(page, "2026-03-05", "Lena", "Tom", "Mia")
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen", "Mia", "Herz", "mit 1", "Verloren")
    tap(page, "Menü", "Abrechnen")
    expect_saved(page)

    own_server.stop()
    visit(page, own_server.url)
    start_evening(page, "2026-03-12", "Jürgen", "Lena", "Tom", "Sabine")
    tap(page, "Lena", "Grand", "mit 1", "Gewonnen", "Sabine", "Kreuz", "mit 2", "Gewonnen")
    tap(page, "Menü", "Abrechnen")
    expect_waiting(page)
    own_server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".year tbody tr")).to_have_text(
        ["1.Lena48", "2.Sabine36", "3.Tom22", "4.Jürgen0", "5.Mia−40"]
    )

    tap(page, "Zur Runde")
    start_evening(page, "2026-03-19", "Mia", "Tom", guest="Ole")
    tap(page, "Ole", "Karo", "mit 1", "Verloren", "Mia", "Kreuz", "mit 1", "Gewonnen")
    tap(page, "Menü", "Abrechnen")
    expect_saved(page)
    tap(page, "Zur Runde")
    table = page.locator("#stand tbody")
    expect(table.locator("th b")).to_have_text(["Lena", "Sabine", "Tom", "Jürgen", "Mia"])
    expect(table.locator(".decides")).to_have_text(["48", "36", "22", "0", "−16"])
    expect(table.locator("th small")).to_contain_text(["2 Ab", "1 Ab", "3 Ab", "1 Ab", "2 Ab"])

    tap(page, "Kasse")
    accounts = page.get_by_role("list", name="Konten").get_by_role("listitem")
    for name, standing, button in [
        ("Ole", "schuldet 1,46 €", "Hat bezahlt"),
        ("Jürgen", "schuldet 0,84 €", "Hat bezahlt"),
        ("Mia", "schuldet 0,68 €", "Hat bezahlt"),
        ("Lena", "bekommt 1,26 €", "Auszahlen"),
        ("Sabine", "bekommt 0,60 €", "Auszahlen"),
        ("Tom", "bekommt 0,12 €", "Auszahlen"),
    ]:
        account = accounts.filter(has_text=name)
        expect(account).to_contain_text(standing)
        control(account, button).click()
        expect(control(account, button)).to_have_count(0)
    expect(page.locator(".cash-facts b")).to_have_text(["1,00 €", "1,00 €"])
    balances = own_server.json("GET", links["api"])["accounts"]
    assert [one["balance_cents"] for one in balances] == [0] * 6
