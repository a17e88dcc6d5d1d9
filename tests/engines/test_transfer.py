"""A transfer's link, which each engine compresses and unpacks by itself."""

from tests.engines.playing import enter_three_deals, start_list

CLEAR = """() => {
  indexedDB.deleteDatabase("skatliste").onsuccess = () => (document.body.dataset.cleared = "");
}"""


def test_a_link_brings_back_a_device_only_list_after_storage_was_cleared(engine, server):
    page = engine.page
    engine.goto(server.url)
    start_list(page, "Nur auf diesem Gerät")
    enter_three_deals(page)
    page.expect_text("✓ nur auf diesem Gerät gespeichert")
    engine.goto(f"{server.url}/umzug")
    page.expect_text("1 Liste")
    link = page.evaluate("() => document.getElementById('link').value")
    # WebKit freezes a page that is left. If it was still deleting the database, or creating it
    # anew as the start page would, it blocks the next page. The manual never opens the database.
    engine.goto(f"{server.url}/hilfe")
    page.evaluate(CLEAR)
    page.wait_for("() => 'cleared' in document.body.dataset")
    engine.goto(link)
    page.tap("Übernehmen")
    page.expect_text("Alles ist angekommen")
    page.tap("Zu meinen Listen")
    page.expect_text("Weiterspielen")
    page.tap("Weiterspielen")
    page.expect_totals(-36, 22, 20)
