"""What an organiser types or pastes in English. The texts are model-written."""

import pytest
from werkzeug.datastructures import MultiDict

from app.documents import read_list
from app.language import languages, speaking, translated
from app.rules import PassedDeal, RuleError, score
from app.rules.competition import Player, Terms
from app.web.competitions.forms.adjustments import CarryOverForm
from app.web.competitions.forms.clock import wound
from app.web.competitions.forms.enrolment import Entry, enrolment
from app.web.competitions.forms.paper_rows import RowsForm
from app.web.competitions.forms.pasted_names import readings, sorted_out
from app.web.competitions.forms.player_table import table_in
from app.web.competitions.forms.pot import typed_euros
from app.web.competitions.forms.prizes import ItemsForm, items_fields
from app.web.competitions.forms.scale import scale_form
from app.web.competitions.forms.team_names import unless_none


@pytest.fixture(autouse=True)
def in_english():
    with speaking(languages()["en"]):
        yield


def enrolled(text, roster=()):
    return enrolment([Entry(row.name, row) for row in table_in(text).rows], roster)


def test_a_table_of_players():
    text = (
        "Spring tournament,,,,,,,\n"
        "No.,Player number,First name,Last name,Club,Team,Category,Paid\n"
        "1,7,Ann,Lee,SC Ohio,Aces,Women and Seniors,yes\n"
        "2,8,Bob,Ray,none,no team,,not yet\n"
        "Waiting list,,,,,,,\n"
        '3,9,Cy,Orr,,,youth,"Dec 3, 2026"\n'
        "3 players,,,,,,,"
    )
    found = enrolled(text)
    assert found.names == ("Ann Lee", "Bob Ray", "Cy Orr")
    assert found.details == (
        {
            "number": 7,
            "club": "SC Ohio",
            "team": "Aces",
            "categories": ("Women", "Seniors"),
            "paid": True,
        },
        {"number": 8, "club": "", "team": "", "paid": False},
        {"number": 9, "categories": ("Youth",), "paid": True},
    )
    assert table_in(text).left_out == ("Waiting list",)


def test_a_cross_means_the_category_that_the_player_has_in_german():
    roster = (Player(id="a", name="Ann", categories=("Damen",)),)
    assert enrolled("Name,Women\nAnn,x", roster).changes == {}
    assert enrolled("Name,Women\nAnn,no", roster).changes == {"a": {"categories": ()}}


def test_an_unclear_cell_is_refused_in_english():
    with pytest.raises(RuleError) as refused:
        enrolled("Name,Paid\nAnn,cash later")
    assert translated(refused.value.message) == (
        "Row 2 (Ann): Column “Paid”: “cash later” is unclear. Write “yes” or “no”."
    )


@pytest.mark.parametrize("text", ["looking for a partner", "needs partner", "Single", "n/a", "no"])
def test_a_placeholder_is_no_tandem(text):
    assert unless_none(text) == ""


def test_a_mail():
    text = (
        "Dear Joe,\nhere are our players:\nAnn Lee, phone (555) 123-4567\nWill Best\nCy Orr\n"
        "Best regards,\nDi"
    )
    assert sorted_out(text).lines == ["Ann Lee", "Will Best", "Cy Orr"]


@pytest.mark.parametrize(
    "text", ["Ann, Bob, and Cy.", "Players: Ann, Bob and Cy", "Names\nAnn\nBob\nCy"]
)
def test_names_in_a_line_or_under_a_heading(text):
    assert readings(text)["each"].names == ("Ann", "Bob", "Cy")


def test_a_paper_list():
    stored = score(read_list({"players": ["Ann", "Bob", "Cy"], "length": 3}))
    typed = MultiDict({"length": "3", "player-1": "Passed"})
    (deal,) = RowsForm(stored, typed, saving=True).result.list.deals
    assert isinstance(deal, PassedDeal)
    typed.update({"player-2": "Bob", "entry-2": "-23"})
    assert RowsForm(stored, typed, saving=True).errors == {
        "entry-2": "Game 2: No game is worth −23. Enter lost games doubled."
    }


def test_prizes_in_kind_are_read_as_they_are_shown():
    text = "Prizes\n1st place: Turkey\n3rd-4th Ham\nPlaces 6 to 7: Wine\n9–9:\u00a0Pie\n3 steaks"
    prizes = ItemsForm(MultiDict({"items": text})).prizes()
    assert [(one.place, one.item) for one in prizes] == [
        *((1, "Turkey"), (3, "Ham"), (4, "Ham"), (6, "Wine"), (7, "Wine")),
        *((9, "Pie"), (10, "3 steaks")),
    ]
    shown = items_fields(prizes)
    assert shown["items"].startswith("Place 1: Turkey\n")
    assert ItemsForm(shown).prizes() == prizes


def test_a_prize_that_is_too_long_is_named_by_its_line():
    with pytest.raises(RuleError) as refused:
        ItemsForm(MultiDict({"items": "Ham\n" + "x" * 101})).prizes()
    assert (
        translated(refused.value.message) == "Non-cash prizes, line 2: Use at most 100 characters."
    )


def test_a_carry_overs_error_names_its_player_once():
    players = [Player(id="a", name="Ann"), Player(id="b", name="Bob")]
    form = CarryOverForm.of(players)(MultiDict({"points-a": "lots", "series-b": "2"}))
    faults = form.changes(players, Terms(title="Cup"))[1]
    assert [(fault.field, translated(fault.message)) for fault in faults] == [
        ("points-a", "Ann, Points: Enter a whole number."),
        ("points-b", "Bob, Points: Enter a number, even if it is 0."),
    ]


@pytest.mark.parametrize(("sign", "unit"), [("percent", "percent"), ("shares", "parts")])
def test_a_scales_unit(sign, unit):
    typed = MultiDict({"share1": f"62.5 {sign}", "share2": "37.5"})
    assert scale_form(typed).scale() == (unit, (6250, 3750))


def test_amounts_and_minutes():
    assert [typed_euros(cents) for cents in (0, 750, 1000)] == ["", "7.50", "10"]
    assert wound({"minutes": "90 minutes"}, None, 0).minutes == 90
