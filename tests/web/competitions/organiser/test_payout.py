"""The payout on screen and on paper."""

from decimal import Decimal
from io import BytesIO

import pytest
from pypdf import PdfReader

from app.rules.groups.terms import GroupTerms
from app.rules.prizes import Prize
from tests.web.competitions.organiser.prize_desk import EIGHT, PrizeDesk

POINTS = (96, 72, 72, 72, 36, 24, 18, -48)
PRIZES = (
    Prize(item="Gans"),
    Prize(kind="category", category="Damen", cents=500, item="Sekt"),
    Prize(kind="category", category="Jugend", cents=700),
    Prize(kind="tandem", cents=800),
)


@pytest.fixture
def played(client, store):
    """Of 80 € the kitty keeps 10, and further prizes take 20. The scale is 25, 15 and 10 €."""
    shares = tuple(map(Decimal, (50, 30, 20)))
    terms = {"prize_extra_cents": -1000, "prize_shares": shares, "prizes": PRIZES}
    it = PrizeDesk(client, store, entry_fee_cents=1000, club="Grün-Weiß", **terms)
    it.note(["Anna"], categories=("Damen",)).note(["Anna", "Emil"], tandem="Nord")
    return it.pay().play(*POINTS)


def pages(it):
    response = it.get("/auszahlung.pdf")
    assert response.mimetype == "application/pdf"
    read = PdfReader(BytesIO(response.data)).pages
    return [" ".join(page.extract_text().split()) for page in read]


def test_each_winner_stands_once_with_the_sum_of_his_prizes(played):
    page = played.words("/auszahlung")
    assert "Anna Platz 1: 25,00 € + Gans Damen, Platz 1: 5,00 € + Sekt 30,00 €" in page
    assert "Bernd Platz 2 (geteilt) 8,33 €" in page
    assert "Nord Anna und Emil Tandems, Platz 1 8,00 €" in page
    assert "Vorläufig" not in page


def test_the_balance_adds_up_on_screen_and_on_paper(played):
    [paper] = pages(played)
    for text in (played.words("/auszahlung"), paper):
        assert "Startgeld, 8 × 10,00 € 80,00 € Verlustgeld 0,50 € Summe 80,50 €" in text
        assert "Preise 62,99 € Rest an die Kasse 17,51 € Summe 80,50 €" in text
        assert (
            "Verlustgeld 0,50 € Vom Startgeld behalten 10,00 € Preise ohne Gewinner 7,00 € "
            "Restcent geteilter Preise 0,01 € Summe 17,51 €"
        ) in text
    assert "Grün-Weiß Herbstskat Auszahlung · nach 1 Serie" in paper
    assert "Datum, Turnierleitung" in paper
    assert "Datum, Kassenführung" in paper


def test_a_pot_without_a_scale_goes_to_the_kitty(client, store):
    it = PrizeDesk(client, store, entry_fee_cents=500, prize_extra_cents=300).pay().play(*POINTS)
    page = it.words("/auszahlung")
    assert "Zuschuss 3,00 € Verlustgeld 0,50 € Summe 43,50 €" in page
    assert "Nicht als Preis ausgesetzt 43,00 € Summe 43,50 €" in page


def test_a_prize_without_a_winner_is_named(played):
    page = played.words("/preise")
    assert "Ohne Gewinner: Jugend (Platz 1)" in page
    assert "Für „Jugend“ gibt es einen Preis, aber niemand gehört dazu" in page


def test_who_has_played_without_paying_is_named_and_ticked_with_one_tap(played):
    played.note(EIGHT[:2], paid=False)
    assert "nicht als bezahlt abgehakt: Anna und Bernd" in played.words("/auszahlung")
    assert "Nicht als bezahlt abgehakt: Anna und Bernd." in pages(played)[0]
    led = played.led_to(played.send("/auszahlung", "Alle haben bezahlt (2)"))
    assert (led, played.stored.paid) == ("/auszahlung?erledigt=bezahlt", 8)


def test_who_has_paid_without_playing_is_named(played):
    played.store.competitions.add_players(played.token, ["Ida", "Jan"])
    played.pay(["Ida"])
    for text in (played.words("/auszahlung"), pages(played)[0]):
        assert "Bezahlt, aber nicht gespielt: Ida." in text


def test_a_tandem_of_three_is_named_where_tandems_win_a_prize(played):
    assert "Nicht zu zweit" not in played.words("/auszahlung")
    played.note(["Heike"], tandem="Nord")
    for text in (played.words("/preise"), played.words("/auszahlung"), pages(played)[0]):
        assert "um den Tandempreis: Tandem Nord (3 Spieler)." in text


@pytest.mark.parametrize(("extra", "lacking"), [(0, "25,00"), (500, "20,00"), (-9000, "105,00")])
def test_one_tap_adds_exactly_what_is_lacking(client, store, extra, lacking):
    terms = {"prize_extra_cents": extra, "prize_amounts_cents": (6000, 4500)}
    it = PrizeDesk(client, store, entry_fee_cents=1000, **terms).pay().play(*POINTS)
    label = f"{lacking} € als Zuschuss"
    first, second = it.opened("/auszahlung", label), it.opened("/auszahlung", label)
    for _ in range(2):
        assert "Der Zuschuss ist eingetragen" in it.then(first())
    assert "Nichts dazugegeben" in it.then(second())
    assert (it.stored.terms.prize_extra_cents, it.stored.payout.scale) == (2500, (6000, 4500))


def test_cash_is_said_beside_an_item_and_an_open_lot_keeps_the_sheet_provisional(client, store):
    prizes = tuple(Prize(place=n, item=x) for n, x in enumerate(["Gans", "Ente", "Hase"], 1))
    it = PrizeDesk(client, store, prize_extra_cents=5500, prize_shares=(1,), prizes=prizes)
    [paper] = pages(it.play(*POINTS))
    assert "Anna Platz 1: 55,00 € + Gans 55,00 €" in paper
    assert "Auszahlung (vorläufig)" in paper
    assert "Vorläufig: 2 Sachpreise warten noch auf das Los." in paper
    it.send("/auszahlung", "Los ziehen")
    assert "orläufig" not in pages(it)[0]


@pytest.mark.parametrize(("winners", "count"), [(15, 1), (17, 2)])
def test_the_balance_stays_on_the_page_that_has_room_for_it(client, store, winners, count):
    names = [f"Spieler {number}" for number in range(20)]
    terms = {"prize_extra_cents": -1000, "prize_amounts_cents": (500,) * winners}
    it = PrizeDesk(client, store, names, entry_fee_cents=1000, **terms)
    printed = pages(it.pay().play(*range(240, 23, -12), -48))
    assert len(printed) == count
    assert f"Seite {count} von {count}" in printed[-1]
    assert "Abrechnung" in printed[-1]


def test_the_overview_leads_to_the_payout_once_the_series_is_closed(played, client, store):
    bare = PrizeDesk(client, store).play(*POINTS)
    assert "Zur Auszahlung" not in played.words("")
    for it in (played, bare):
        it.led_to(it.send("", "Serie 1 abschließen"))
    assert played.link("", "Zur Auszahlung") == "/auszahlung"
    assert "Zur Auszahlung" not in bare.words("")


def test_only_a_guest_who_would_win_is_named(played):
    for name in ("Bernd", "Heike"):
        played.store.competitions.change_player(played.token, played.ids[name], guest=True)
    assert "Sonst gäbe es einen Preis für Bernd." in played.words("/auszahlung")
    assert played.link("/preise", "Bernd ändern") == f"/teilnehmer/{played.ids['Bernd']}"


def test_it_is_provisional_while_a_table_is_missing(played):
    played.play(*POINTS[:4])
    assert "Vorläufig: Serie 2, Tisch 2 fehlt." in played.words("/auszahlung")
    assert "Vorläufig: Serie 2, Tisch 2 fehlt." in pages(played)[0]


def test_before_any_result_nobody_wins(client, store):
    it = PrizeDesk(client, store, prizes=PRIZES[:1])
    assert "Es gibt noch keine Ergebnisse. Noch gewinnt niemand etwas." in pages(it)[0]
    assert "Ohne Gewinner" not in it.words("/preise")


@pytest.mark.parametrize(
    ("items", "shown"),
    [(["Ente", "Hase"], " · Los steht aus: Ente und Hase"), (["Wurst"] * 3, ": Wurst")],
)
def test_prizes_in_kind_await_the_lot_unless_there_is_the_same_for_each(
    client, store, items, shown
):
    prizes = tuple(Prize(place=place, item=item) for place, item in enumerate(items, 2))
    it = PrizeDesk(client, store, prizes=prizes).play(*POINTS)
    assert f"Bernd Platz 2 (geteilt){shown} 2 Carla" in it.words("/auszahlung")


def test_a_group_gets_only_the_loss_fees_by_itself(played, store):
    told = "In die Kasse der Runde „Donnerstag“ kommt von selbst nur das Verlustgeld."
    assert "von selbst" not in played.words("/auszahlung")
    group = store.groups.create(GroupTerms(title="Donnerstag"), EIGHT)
    store.groups.adopt(group, played.token)
    assert told in played.words("/auszahlung")
    assert told in pages(played)[0]


def test_a_long_payout_has_the_pages_that_it_counts(client, store):
    names = [f"Wilhelmine Müller-Wohlgemuth zu Nr{number:03}" for number in range(48)]
    many = tuple(Prize(item=f"Großer Präsentkorb Nr. {number}") for number in range(70))
    terms = {"title": "W" * 100, "prize_shares": (Decimal(1),) * 48, "prizes": many}
    it = PrizeDesk(client, store, names, entry_fee_cents=1000, **terms)
    printed = pages(it.pay().play(*[96] + [48] * 47))
    for number, page in enumerate(printed, 1):
        assert f"Seite {number} von {len(printed)}" in page
    assert all(f"Nr{number:03}" in "".join(printed) for number in range(48))
    assert "Summe der Preise 480,00 €" in "".join(printed[-2:])
    assert "Datum, Kassenführung" in printed[-1]
