"""Importing a file of results into a group, on a small phone."""

from playwright.sync_api import expect

from tests.browser.tapping import overflow
from tests.browser.test_look import FAULTS
from tests.store.groups.samples import THREE

_FILE = b"Datum;Lena M.;Tom;Udo\n05.03.2026;310;-85;120\n12.03.2026;205;70;\n"


def test_answers_show_at_once_and_the_import_can_be_taken_back(phone, server, axe):
    def keeps_the_rules():
        axe(page)
        assert (page.evaluate(FAULTS), overflow(page)[0]) == ([], 0)

    def totals():
        return {x["name"]: x["total"] for x in server.json("GET", links["api"])["standings"]}

    links = server.json("POST", "/api/v1/groups", {"title": "Runde", "members": THREE})["links"]
    typed = {"date": "2026-03-12", "totals": {"Lena": 200, "Tom": 70}}
    server.json("POST", f"{links['api']}/results", typed)
    page = phone(viewport={"width": 320, "height": 640})
    page.goto(f"{links['edit']}/import")
    file = {"name": "Skat.csv", "mimeType": "text/csv", "buffer": _FILE}
    page.get_by_label("Datei", exact=True).set_input_files(file)
    page.get_by_role("button", name="Vorschau zeigen").press("Enter")
    page.get_by_role("button", name="Abende speichern").press("Enter")
    expect(page.get_by_text("Bitte erst angeben, wer Lena M. ist.")).to_be_in_viewport()
    outcome = page.get_by_role("region", name="Ergebnis")
    page.get_by_label("Lena M.", exact=True).select_option(label="Ja, ist Lena")
    expect(outcome).to_contain_text("510")
    page.get_by_label("Die Zahlen der Datei nehmen").press("Space")
    expect(outcome).to_contain_text("515")
    keeps_the_rules()

    page.get_by_role("button", name="Abende speichern").press("Enter")
    page.get_by_role("link", name="Rückgängig").press("Enter")
    expect(page.get_by_role("main")).to_contain_text(
        "Die früheren Zahlen gelten wieder: 12.03.2026"
    )
    assert totals() == {"Lena": 515, "Udo": 120, "Mia": 0, "Tom": -15}
    keeps_the_rules()
    page.get_by_role("button", name="Zurücknehmen").press("Enter")
    expect(page.get_by_role("status").filter(has_text="Zurückgenommen")).to_be_visible()
    assert totals() == {"Lena": 200, "Tom": 70, "Mia": 0}
