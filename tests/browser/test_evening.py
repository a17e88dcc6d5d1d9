"""Whole evenings, by taps."""

import random

from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    entries,
    expect_saved,
    expect_totals,
    open_list,
    overflow,
    pdf_words,
    tap,
)

BASES = {"Karo": 9, "Herz": 10, "Pik": 11, "Kreuz": 12, "Grand": 24}
PUB = {"kontra": True, "ramsch": True, "bock_triggers": ["sixty"], "stake_cents": 0.5}


def test_a_list_of_48_has_the_same_totals_on_screen_on_paper_and_embedded(page, server, new_list):
    state = new_list(players=FOUR, length=48, scoring="seeger_fabian")
    open_list(page, state)
    rng, games = random.Random(2), []
    for number in range(48):
        player, game = (number + rng.randint(1, 3)) % 4, rng.choice(list(BASES))
        spitzen, won = rng.randint(1, 4), rng.random() < 0.8
        verdict = "Gewonnen" if won else "Verloren"
        tap(page, FOUR[player], game, f"{rng.choice(['mit', 'ohne'])} {spitzen}", verdict)
        games.append((player, BASES[game] * (spitzen + 1) * (1 if won else -2)))
        # The last deal brings the result, which may be longer than the screen.
        assert overflow(page) == [0, 0] or number == 47

    tap(page, "Liste", "3")
    tap(page, "Grand", "mit 4", "Hand", "Verloren", "Eintragen")
    games[2] = (games[2][0], -288)

    totals = [0] * 4
    for player, entry in games:
        totals[player] += entry + (50 if entry > 0 else -50)
        for other in set(range(4)) - {player}:
            totals[other] += 30 * (entry < 0)
    expect_totals(page, *sorted(totals, reverse=True))
    expect(page.get_by_text(f"{FOUR[totals.index(max(totals))]} gewinnt")).to_be_visible()
    expect_saved(page)
    written = [str(total).replace("-", "−") for total in totals]
    assert " ".join(written) in pdf_words(server, state)
    page.goto(state["links"]["embed"])
    for total in written:
        expect(page.get_by_role("region", name="Spielstand")).to_contain_text(total)


def test_deals_are_entered_corrected_and_undone_without_scripts(phone, server, new_list):
    state = new_list()
    page = phone(java_script_enabled=False)
    page.goto(state["links"]["edit"])
    tap(page, "Tom", "Kreuz", "mit 2", "Gewonnen")
    expect_totals(page, 0, 36, 0)
    tap(page, "Mia", "Null", "46", "Verloren")
    expect_totals(page, 0, 36, -92)
    tap(page, "Lena", "Karo", "ohne 1", "Reizwert", "20", "Nachrechnen")
    expect(page.get_by_text("Überreizt: 20 gereizt")).to_be_visible()
    tap(page, "Gewonnen")
    expect_totals(page, -54, 36, -92)
    tap(page, "Rückgängig")
    expect_totals(page, 0, 36, -92)
    page.get_by_role("link", name="Tom Kreuz mit 2").click()
    tap(page, "Hand", "Gewonnen")
    expect_totals(page, 0, 48, -92)
    tap(page, "Eingepasst")
    expect(page.get_by_text("Spiel 4")).to_be_visible()
    assert entries(server, state) == [48, -92, 0]


def test_a_pub_evening_ends_with_payments_on_screen_and_on_paper(page, server, new_list):
    state = new_list(rules=PUB)
    open_list(page, state)
    tap(page, "Lena", "Herz", "mit 1", "Kontra")
    expect(page.get_by_text("mit 1, Spiel 2 × 10 = 20, Kontra 40")).to_be_visible()
    tap(page, "Gewonnen", "Tom", "Pik", "mit 1", "Re", "Verloren")
    tap(page, "Mia", "Karo", "mit 1", "60:60", "Verloren")
    expect(control(page, "Bock")).to_contain_text("noch 3")
    tap(page, "Ramsch", "Lena", "Tom")
    page.get_by_label("Augen", exact=True).filter(visible=True).fill("45")
    tap(page, "Ramsch eintragen")
    expect(control(page, "Gewonnen")).to_be_visible()
    tap(page, "Ramsch", "Mia", "Durchmarsch", "Ramsch eintragen")
    expect_totals(page, -50, -266, 204)
    expect_saved(page)

    tap(page, "Menü", "Einstellungen", "Jemand kommt dazu")
    page.get_by_label("Name", exact=True).fill("Udo")
    tap(page, "Speichern")
    expect_totals(page, -50, -266, 204, 0)
    expect(control(page, "Bock")).to_contain_text("noch 1")
    tap(page, "Udo", "Grand", "mit 1", "Gewonnen", "Menü", "Abrechnen", "Wer zahlt an wen?")
    expect_saved(page)

    assert entries(server, state) == [40, -176, -36, -90, 240, 96]
    # Udo takes 48 cents from each, and has no part in the five deals that he missed.
    players = server.json("GET", state["links"]["api"])["result"]["players"]
    assert [player["money_cents"] for player in players] == [-67, -391, 314, 144]
    expect(page.get_by_role("row", name="Tom zahlt an Mia")).to_contain_text("3,14 €")
    assert "3,14 €" in pdf_words(server, state)
