"""Registrations from a file, and two phones at the door."""

from playwright.sync_api import expect

from tests.browser.tapping import tap, visit

TABLE = "Nr;Name;Verein\n7;Jörg Müller;Kiel\n17;Eva Weiß;Ulm\n3;Tom Kurz;Ulm\n"


def box(page, words):
    return page.get_by_role("button", name=words)


def expect_ticked(page, words, ticked="true"):
    expect(box(page, words)).to_have_attribute("aria-pressed", ticked)


def open_door(page):
    visit(page, "/turnier")
    page.get_by_label("Titel").fill("Preisskat")
    tap(page, "Tabelle aus Excel")
    file = {"name": "liste.csv", "mimeType": "text/csv", "buffer": TABLE.encode()}
    page.get_by_label("Datei", exact=True).set_input_files(file)
    expect(page.get_by_text("3 Spieler gelesen")).to_be_visible()
    page.reload()
    tap(page, "Turnier anlegen")
    page.wait_for_url("**erledigt=angelegt")
    visit(page, page.url.partition("?")[0] + "/einlass")


def test_two_phones_search_and_see_each_others_ticks(page, phone, axe):
    open_door(page)
    other = phone()
    visit(other, page.url)
    for typed, name in [("7", "Jörg Müller"), ("WEISS ul", "Eva Weiß"), ("muell", "Jörg Müller")]:
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator("#arrivals b").filter(visible=True)).to_have_text([name])
    box(page, "Da: Jörg Müller").dblclick()
    box(other, "Bezahlt: Jörg Müller").tap()
    expect_ticked(other, "Bezahlt: Jörg Müller")
    other.get_by_label("Name", exact=True).fill("Ina Müller")
    tap(other, "Eintragen")
    for words in ("Da: Jörg Müller", "Bezahlt: Jörg Müller", "Da: Ina Müller"):
        expect_ticked(page, words)
    expect(page.get_by_role("definition").first).to_have_text("2 von 4")
    axe(page)


def test_the_door_shows_the_cash_once_another_phone_has_set_a_fee(page, phone):
    open_door(page)
    box(page, "Bezahlt: Tom Kurz").tap()
    other = phone()
    visit(other, page.url)
    tap(other, "Startgeld festlegen")
    other.get_by_label("Startgeld", exact=True).fill("12")
    tap(other, "Preise vorschlagen")
    expect(page.get_by_role("term").last).to_contain_text("je 12,00")
    expect(page.get_by_role("definition").last).to_contain_text("12,00")


def test_a_tick_without_network_is_not_shown_as_saved_and_follows_later(page):
    open_door(page)
    page.route("**/haken", lambda route: route.abort())
    box(page, "Bezahlt: Eva Weiß").tap()
    for _ in range(2):
        expect(page.get_by_text("1 Haken ist noch nicht gespeichert")).to_be_visible()
        expect_ticked(page, "Bezahlt: Eva Weiß", "false")
        page.reload()
    page.unroute("**/haken")
    expect_ticked(page, "Bezahlt: Eva Weiß")
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_walk_in_waits_for_the_network_and_a_payment_taken_back_is_told(page, axe):
    open_door(page)
    page.get_by_label("Name", exact=True).fill("Weiss, Eva")
    page.get_by_label("Startgeld bezahlt").check()
    page.route("**/einlass", lambda route: route.abort())
    tap(page, "Eintragen")
    expect(page.get_by_text("Nachmelden braucht das Netz")).to_be_visible()
    page.unroute("**/einlass")
    tap(page, "Eintragen")
    page.get_by_label("Ja, Eva Weiß abhaken").check()
    tap(page, "Eintragen")
    expect_ticked(page, "Bezahlt: Eva Weiß")
    expect(page.get_by_label("Name", exact=True)).to_be_empty()
    box(page, "Bezahlt: Eva Weiß").tap()
    expect(page.locator("#trouble")).to_have_text("Zahlung zurückgenommen: Eva Weiß.")
    axe(page)
