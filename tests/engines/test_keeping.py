"""A list outlasts a lost network, a restart, and the end of WebKit's network process."""

from tests.browser.tapping import entries
from tests.engines.browser import eventually
from tests.engines.playing import THREE, THREE_DEALS, enter_three_deals, start_list


def open_installed(browser, server):
    state = server.json("POST", "/api/v1/lists", THREE)
    browser.goto(state["links"]["edit"])
    browser.page.wait_for("() => !!(history.state && navigator.serviceWorker.controller)")
    return state


def test_a_list_is_kept_through_a_reload_offline_and_a_restart(engine, own_server):
    page = engine.page
    engine.goto(own_server.url)
    page.wait_for("() => !!navigator.serviceWorker.controller")
    start_list(page)
    page.wait_for("() => location.pathname.startsWith('/liste/')")
    page.expect_saved()
    link = page.evaluate("() => location.href")

    own_server.stop()
    enter_three_deals(page)
    page.expect_waiting()
    engine.reload()
    page.expect_totals(-36, 22, 20)

    engine.restart()
    own_server.start()
    engine.goto(link)
    page.expect_totals(-36, 22, 20)
    page.expect_saved()
    api = link.replace("/liste/", "/api/v1/lists/")
    assert entries(own_server, {"links": {"api": api}}) == [22, 20, -36]


def test_a_device_only_list_outlasts_each_end_of_the_network_process(webkit, server):
    page = webkit.page
    webkit.goto(server.url)
    start_list(page, "Nur auf diesem Gerät")
    for labels, totals in THREE_DEALS:
        webkit.end_network_process()
        page.tap(*labels)
        page.expect_totals(*totals)
        page.expect_text("✓ nur auf diesem Gerät gespeichert")
        assert "nichts speichern" not in page.text()
    address = page.evaluate("() => location.href")
    webkit.reload()
    page.expect_totals(-36, 22, 20)
    webkit.restart()
    webkit.goto(address)
    page.expect_totals(-36, 22, 20)


def test_unsent_deals_outlast_the_end_of_the_network_process(webkit, own_server):
    page = webkit.page
    state = open_installed(webkit, own_server)
    own_server.stop()
    webkit.end_network_process()
    enter_three_deals(page)
    page.expect_waiting()
    webkit.reload()
    page.expect_totals(-36, 22, 20)
    own_server.start()
    page.expect_saved()
    assert entries(own_server, state) == [22, 20, -36]


def test_a_list_starts_after_the_end_of_the_network_process(webkit, server):
    page = webkit.page
    webkit.goto(server.url)
    page.wait_for("() => !!navigator.serviceWorker.controller")
    webkit.end_network_process()
    start_list(page, "Nur auf diesem Gerät")
    page.expect_text("✓ nur auf diesem Gerät gespeichert")
    webkit.restart()
    webkit.goto(server.url)
    page.expect_text("Lena, Tom und Mia")


def test_the_start_page_sends_waiting_deals_after_the_end_of_the_network_process(
    webkit, own_server
):
    page = webkit.page
    state = open_installed(webkit, own_server)
    own_server.stop()
    enter_three_deals(page)
    page.expect_waiting()
    webkit.goto(own_server.url)
    page.expect_text("Lena, Tom und Mia")
    webkit.end_network_process()
    own_server.start()
    eventually(lambda: entries(own_server, state), lambda found: found == [22, 20, -36])


def test_a_page_that_was_left_blocks_no_storage_and_saves_again_after_back(webkit, server):
    page = webkit.page
    webkit.goto(server.url)
    start_list(page, "Nur auf diesem Gerät")
    for labels, totals in THREE_DEALS:
        webkit.goto(server.url)
        page.expect_text("Lena, Tom und Mia")
        webkit.back()
        page.tap(*labels)
        page.expect_totals(*totals)
        page.expect_text("✓ nur auf diesem Gerät gespeichert")
    webkit.reload()
    page.expect_totals(-36, 22, 20)
