"""The payout as an iPhone's engine shows it."""


def test_back_shows_the_prizes_of_a_corrected_result(webkit, own_server):
    page, names = webkit.page, ["Lena", "Tom", "Mia"]
    sent = {"title": "Preisskat", "players": names, "scoring": "plain", "rounds": 1}
    links = own_server.json("POST", "/api/v1/competitions", sent)["links"]
    own_server.json("POST", links["api"] + "/series", {"seating": "hand", "tables": [names]})

    def enter(*points):
        totals = [{"game_points": one, "won": 1, "lost": 0} for one in points]
        own_server.json("PUT", links["api"] + "/series/1/tables/1/totals", {"totals": totals})

    enter(72, 72, 18)
    webkit.goto(links["edit"] + "/preise")
    page.fill("entry_fee", "11")
    page.tap("Preise vorschlagen", "Alle haben bezahlt")
    # The page that is being left has the next link too, and a click on it then may get lost.
    page.expect_text("3 von 3 haben bezahlt")
    page.tap("Zur Auszahlung")
    page.expect_text("16,50")
    page.tap("Übersicht")
    page.expect_text("Turnierleitung")
    enter(72, 96, 18)
    webkit.back()
    page.wait_for("() => /Tom[^€]*33,00/.test(document.querySelector('main').innerText)")
