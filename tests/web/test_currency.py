"""A list, group and competition in another currency than the euro."""

import io
import re

import pytest

from app.documents.group_file import read_group_file
from app.rules import HouseRules, RuleError, SkatList
from app.rules.groups.terms import GroupTerms
from app.store.groups.from_json import checked_group, store_group
from app.store.groups.to_json import export_group
from tests.browser import every_screen
from tests.language.test_walk import Client, text_of, unlinked, walk
from tests.web.webspace.website.reading import exported

PLAYERS = ["Lena", "Tom", "Mia"]
WON = {"declarer": 0, "game": "grand", "spitzen": 1, "won": True}
FEE = {"list_fee_cents": 150}


@pytest.fixture
def configuration():
    return {"rate_limit": False}


def created(client, address, **body):
    reply = client.post(address, json=body)
    assert reply.status_code < 300, reply.text
    return reply.json


def new_list(client, address="/api/v1", **rules):
    return created(client, f"{address}/lists", players=PLAYERS, rules=rules, deals=[WON])["links"]


def new_group(client, **rules):
    return created(client, "/api/v1/groups", title="Club", members=PLAYERS, rules=rules)["links"]


def new_competition(client, **terms):
    return created(client, "/api/v1/competitions", title="Cup", players=PLAYERS, **terms)["links"]


def rules_of(client, links):
    state = client.get(links["api"]).json
    return state.get("list", state.get("terms", state))["rules"]


def name_currency(client, links, currency):
    return client.patch(links["api"], json={"rules": {"currency": currency}})


def cause(reply):
    assert reply.status_code in (409, 422), reply.text
    return reply.json["error"]["message"]


def test_the_code_is_taken_in_lower_case_and_left_out_while_it_is_the_euro(client):
    links = new_list(client, currency="usd")
    assert rules_of(client, links)["currency"] == "USD"
    name_currency(client, links, "eur")
    assert "currency" not in rules_of(client, links)


@pytest.mark.parametrize("new", [new_list, new_group, new_competition])
def test_an_unknown_code_is_refused_with_the_choices(client, new):
    reply = name_currency(client, new(client), "Taler")
    assert cause(reply).startswith("Währung: Möglich sind EUR, USD, CAD")
    assert reply.json["error"]["field"] == "rules.currency"


def test_openapi_has_the_codes(client):
    schemas = client.get("/api/v1/openapi.json").json["components"]["schemas"]
    assert "CHF" in schemas["HouseRules"]["properties"]["currency"]["enum"]


def test_older_scripts_do_not_get_the_list(client):
    links = new_list(client, currency="USD")
    older = {"Accept": "*/*", "Referer": "http://localhost/"}
    assert client.get(links["api"], headers=older).status_code == 503


def test_without_scripts_the_signs_that_the_form_wrote_pass_once(client):
    links = new_group(client, **FEE)
    page = f"{links['edit']}/einstellungen"
    assert '<noscript><input type="hidden" name="shown_in" value="EUR">' in client.get(page).text
    typed = {"title": "Club", "list_fee_cents": "1,50 €", "currency": "CHF"}
    assert "„€“ gehört zu einer anderen Währung" in client.post(page, data=typed).text
    assert client.post(page, data=typed | {"shown_in": "EUR"}).status_code == 303
    assert rules_of(client, links).items() >= (FEE | {"currency": "CHF"}).items()


def test_a_preset_leaves_the_currency(client):
    page = client.post("/", data={"preset": "Kneipe", "currency": "GBP"}).text
    assert '<option value="GBP" selected>' in page
    assert "Pence je Punkt" in page


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_spreadsheet_comes_back_in_its_currency(client, ending, language):
    links = new_list(client, currency="CHF", stake_cents=1, **FEE)
    data = client.get(f"{links['view']}/liste.{ending}?lang={language}").data
    if ending == "csv":
        assert not re.search(r"€|\b[Cc]ents?\b", data.decode())
    reply = client.post("/api/v1/import", data={"file": (io.BytesIO(data), f"list.{ending}")})
    assert reply.json["rules"] == rules_of(client, links)


def test_a_groups_new_lists_and_competitions_inherit(client):
    group = new_group(client, currency="USD")
    assert rules_of(client, new_list(client, group["api"], **FEE))["currency"] == "USD"
    season = created(client, f"{group['api']}/competitions", title="Season")["links"]
    table = created(client, f"{season['api']}/series", seating="draw")["tables"][0]["links"]
    assert rules_of(client, table)["currency"] == "USD"
    assert "−1,50\u00a0$" in client.get(f"{group['edit']}/kasse/konto/{member(client, group)}").text


def member(client, group):
    return client.get(group["api"]).json["members"][0]["id"]


def test_money_in_another_currency_does_not_get_into_a_group(client):
    group = new_group(client, currency="USD")
    for other in (new_list(client, **FEE), new_competition(client, entry_fee_cents=500)):
        reply = client.post(f"{group['api']}/adopt", json={"link": other["edit"]})
        assert "in EUR gerechnet, in der Runde in USD" in cause(reply)
        page = client.post(f"{group['edit']}/uebernehmen", data={"link": other["edit"]})
        assert "in EUR gerechnet, in der Runde in USD" in page.text
    rules = FEE | {"currency": "CAD"}
    for path, body in (("lists", {"players": PLAYERS}), ("competitions", {"title": "Cup"})):
        reply = client.post(f"{group['api']}/{path}", json=body | {"rules": rules})
        assert "in USD, nicht in CAD" in cause(reply)


@pytest.mark.parametrize("new", [new_list, new_competition])
def test_what_has_no_money_takes_the_groups_currency_and_keeps_it(client, new):
    group, held = new_group(client, currency="USD"), new(client)
    created(client, f"{group['api']}/adopt", link=held["edit"])
    assert rules_of(client, held)["currency"] == "USD"
    assert "für die ganze Runde" in cause(name_currency(client, held, "EUR"))


def test_a_groups_new_currency_goes_to_all_that_it_holds_and_changes_no_amount(client):
    group = new_group(client, **FEE)
    evening = new_list(client, group["api"], **FEE)
    season = created(client, f"{group['api']}/competitions", title="Season")["links"]
    table = created(client, f"{season['api']}/series", seating="draw")["tables"][0]["links"]
    created(client, f"{table['api']}/deals", **WON)
    assert client.patch(f"{season['api']}/series/1", json={"closed": True}).status_code == 200
    before = client.get(f"{group['edit']}/kasse").text.count("3,00\u00a0€")
    assert name_currency(client, group, "GBP").status_code == 200
    assert {rules_of(client, one)["currency"] for one in (evening, season, table)} == {"GBP"}
    assert client.get(f"{group['edit']}/kasse").text.count("3,00\u00a0£") == before > 0


def test_a_list_begun_offline_follows_a_change_that_it_missed(store):
    group = store.groups.create(GroupTerms(title="Club", rules=HouseRules(currency="USD")), PLAYERS)
    begun = SkatList(players=tuple(PLAYERS), rules=HouseRules(**FEE))
    stored = store.create(begun, "k" * 32, "begun-offline", group=group)
    assert stored.result.list.rules.currency == "USD"


def test_a_booking_takes_the_groups_sign_and_no_other(client):
    group = new_group(client, currency="CHF")
    page = f"{group['edit']}/kasse/neu/ausgabe"
    typed = {"kind": "income", "note": "Jar"}
    assert "anderen Währung" in client.post(page, data=typed | {"cents": "5 €"}).text
    assert client.post(page, data=typed | {"cents": "Fr. 5.–"}).status_code == 303
    assert "CHF\u00a05.00" in client.get(f"{group['edit']}/kasse?lang=en").text


def test_a_groups_new_currency_is_asked_about_once_there_is_money(client):
    group = new_group(client)
    page, typed = f"{group['edit']}/einstellungen", {"title": "Club"}
    assert client.post(page, data=typed | {"currency": "CHF"}).status_code == 303
    new_list(client, group["api"], **FEE)
    for answer in ({}, {"renaming": "CAD"}):
        asked = client.post(page, data=typed | {"currency": "USD"} | answer)
        assert "Aus 10 CHF werden 10 USD" in asked.text
        assert (asked.status_code, rules_of(client, group)["currency"]) == (409, "CHF")
    for _ in range(2):
        agreed = client.post(page, data=typed | {"currency": "USD", "renaming": "USD"})
        assert (agreed.status_code, rules_of(client, group)["currency"]) == (303, "USD")


def test_the_statement_says_which_dollars(client):
    group = new_group(client, currency="CAD")
    new_list(client, group["api"], **FEE)
    assert "Amounts in CAD" in client.get(f"{group['edit']}/abrechnung.csv?lang=en").text


def test_a_kitty_that_is_shown_keeps_its_currency_while_the_fees_are_hidden(client):
    links = new_competition(client, rules=FEE | {"currency": "USD"}, public={"hidden": ["fees"]})
    table = created(client, f"{links['api']}/series", seating="draw")["tables"][0]["links"]
    created(client, f"{table['api']}/deals", **WON)
    assert "4,50\u00a0$" in client.get(links["view"]).text


def test_the_choice_is_offered_unless_a_group_sets_it(client):
    group, free = new_group(client, currency="USD"), new_competition(client)
    season = created(client, f"{group['api']}/competitions", title="Season")["links"]
    offered = ["/", "/turnier", "/runde", *(f"{x['edit']}/einstellungen" for x in (group, free))]
    fixed = [
        f"{group['edit']}/neu",
        f"{group['edit']}/turniere/neu",
        f"{season['edit']}/einstellungen",
    ]
    fixed += [new_list(client, group["api"])["edit"] + "?ansicht=einstellungen"]
    for address in offered + fixed:
        field = re.search(r'<div([^>]*)>\s*<label for="currency"', client.get(address).text)[1]
        assert ("hidden" in field) == (address in fixed), address


def test_a_groups_file_keeps_the_currency_and_holds_no_other(client, store):
    group = new_group(client, currency="USD")
    new_list(client, group["api"], **FEE)
    file = read_group_file(export_group(store.database, group["edit"][-32:]))
    assert store.groups.open(store_group(store.database, checked_group(file))).currency == "USD"
    file.group["terms"]["rules"]["currency"] = "CAD"
    with pytest.raises(RuleError, match="in CAD, nicht in USD"):
        checked_group(file)


def test_a_groups_website_has_its_currency(client):
    group = new_group(client, currency="GBP")
    client.patch(group["api"], json={"public_money": True})
    new_list(client, group["api"], stake_cents=1, **FEE)
    files = exported(client, f"{group['website']}?pdf=0")
    pages = "".join(
        str(data, "utf-8") if isinstance(data, bytes) else data
        for name, data in files.items()
        if name.endswith(".html")
    )
    assert "1,50\u00a0£" in pages
    assert "€" not in pages


class InFrancs(Client):
    """Gives everything that is created a currency with its own name for a hundredth, and a fee."""

    def json(self, method, address, body=None):
        if re.fullmatch("/api/v1/(lists|groups|competitions)", address):
            rules = body.get("rules", {}) | {"currency": "CHF", "loss_fee_cents": [50]}
            body = body | {"rules": rules}
        return super().json(method, address, body)


def test_no_page_or_pdf_names_the_euro(client):
    server = InFrancs(client)
    features = [name for name in every_screen.FEATURES if name != "site"]
    starts = [one for name in features for one in getattr(every_screen, f"{name}_screens")(server)]
    faults, with_francs = {}, 0
    for address, reply, markup in walk(client, starts + unlinked(server)):
        # Only an address with a token belongs to something that has a currency.
        if re.search("/[0-9a-f]{32}", address):
            text = text_of(reply, markup)
            with_francs += "CHF" in text
            # The choice of currencies begins with the euro.
            text = re.sub(r"Euros\s+US dollars", "", text)
            if reply.status_code >= 500 or re.search(r"(?i)[€¢]|\b(euro|cent)s?\b", text):
                faults[address] = re.findall(r"(?i).{0,30}(?:[€¢]|\b(?:euro|cent)s?\b)", text)[:3]
    assert faults == {}
    assert with_francs > 40


@pytest.mark.parametrize("field", ["list_fee_cents", "fee_cap_cents"])
def test_a_bare_twenty_for_a_whole_list_is_asked_about(client, field):
    typed = {"name1": "Ann", "name2": "Bob", "name3": "Cy", "currency": "CAD", field: "20"}
    refused = client.post("/", data=typed)
    assert refused.status_code == 422
    assert "20 Cent oder 20 $?" in " ".join(refused.text.split())
    assert client.post("/", data=typed | {field: "20 $"}).status_code == 303
