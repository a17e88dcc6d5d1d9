"""The cash book as an iPhone's engine shows it."""


def test_an_expense_and_settling_all(webkit, own_server):
    page, names = webkit.page, ["Lena", "Tom", "Mia"]
    terms = {"title": "Freitag", "rules": {"stake_cents": 0.1, "loss_fee_cents": [50]}}
    links = own_server.json("POST", "/api/v1/groups", terms | {"members": names})["links"]
    # This leaves Lena +120, Tom −70 and Mia −50 cents, and Tom a fee of 50.
    deals = [
        {"kind": "value", "declarer": 1, "value": 18, "won": False},
        {"kind": "points", "points": [597, 0, 30]},
    ]
    own_server.json("POST", links["api"] + "/lists", {"players": names, "deals": deals})
    for booking in ({"kind": "paid", "cents": 70, "to": "Lena"}, {"kind": "deposit", "cents": 200}):
        own_server.json("POST", links["api"] + "/bookings", booking | {"member": "Tom"})

    webkit.goto(links["edit"] + "/kasse/neu/ausgabe")
    page.fill("cents", "1,5")
    page.tap("Buchen")
    page.expect_text("Ausgabe, 1,50")
    state = own_server.json("GET", links["api"])
    assert [one["balance_cents"] for one in state["accounts"]] == [50, 150, -50]
    assert (state["cash_cents"], state["settled_cents"]) == (50, -100)

    page.tap("Alles ausgleichen", "Alle haben bezahlt")
    page.expect_text("Alle Konten sind ausgeglichen.")
    webkit.back()
    page.expect_text("nichts offen")
