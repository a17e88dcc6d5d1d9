"""A file goes into a group, with the preview's form sent by script."""

_CHOOSE = """(text) => {
  const [field, chosen] = [document.getElementById("file"), new DataTransfer()];
  chosen.items.add(new File([text], "Skat.csv"));
  field.files = chosen.files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}"""
_AGREE = """() => {
  const select = document.querySelector("select[name^=who-]");
  select.selectedIndex = 1;
  select.dispatchEvent(new Event("change", { bubbles: true }));
}"""


def test_a_file_is_answered_and_stored(webkit, server):
    terms = {"title": "Runde", "members": ["Lena", "Tom", "Mia"]}
    links, page = server.json("POST", "/api/v1/groups", terms)["links"], webkit.page
    webkit.goto(f"{links['edit']}/import")
    page.evaluate(_CHOOSE, "Datum;Lena M.;Tom;Mia\n05.03.2026;310;-85;120\n")
    page.tap("Vorschau zeigen", "Abende speichern")
    page.expect_text("Bitte erst angeben, wer Lena M. ist.")
    page.evaluate(_AGREE)
    page.wait_for("() => !document.querySelector('.question.open:not([hidden])')")
    page.tap("Abende speichern")
    page.expect_text("Eingelesen: 1 Abend")
    best = server.json("GET", links["api"])["standings"][0]
    assert (best["name"], best["total"]) == ("Lena", 310)
    webkit.back()
    page.expect_text("Vorschau zeigen")
