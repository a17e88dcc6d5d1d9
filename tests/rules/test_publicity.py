import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.publicity import Publicity, shortened


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Hans Peters", "Hans P."),
        ("Lena", "Lena"),
        ("Hans P.", "Hans P."),
        ("Peters, Hans", "Hans P."),
        ("Peters,Hans", "Hans P."),
        ("H.Peters", "H. P."),
        ("Dr. Hans Peters", "Dr. Hans P."),
        ("Dr. med. Hans Peters", "Dr. med. Hans P."),
        ("Dipl.-Ing. Hans Koch", "Dipl.-Ing. Hans K."),
        ("Dr. Peters", "Dr. P."),
        ("Peters, Dr. Hans", "Dr. Hans P."),
        ("Hans-Jürgen Müller-Lüdenscheidt", "Hans-Jürgen M."),
        ("Ana García López", "Ana G. L."),
        ("Uwe von der Heide", "Uwe H."),
        ("Hans Peters jun.", "Hans P. jun."),
        ("Hans Peters, jun.", "Hans P. jun."),
        ("Hans 2", "Hans 2"),
        ("Eva Roth (geb. Weiß)", "Eva R."),
        ("Udo „Kalle“ Özdemir", "Udo K. Ö."),
        ("Дмитрий Иванов", "Дмитрий И."),
        ("...", "..."),
    ],
)
def test_a_surname_becomes_its_initial(name, short):
    assert shortened([name]) == [short]


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Hans Peters", "Hans Pohl", "Uwe Pohl"], ["Hans Pe.", "Hans Po.", "Uwe P."]),
        (["Hans Müller", "Hans Münzer", "Hans Maier"], ["Hans Mül.", "Hans Mün.", "Hans Ma."]),
        (["Hans Meier", "Hans Meyer"], ["Hans M. (1)", "Hans M. (2)"]),
        (["Jo Ott", "Jo Opa", "Jo Oskar"], ["Jo O. (1)", "Jo O. (2)", "Jo Os."]),
        (["Eva Roth (Ulm)", "Eva Roth (Bonn)"], ["Eva R. (1)", "Eva R. (2)"]),
        (["Hans P.", "Hans Peters"], ["Hans P.", "Hans Pe."]),
    ],
)
def test_namesakes_differ_by_at_most_half_a_surname_or_else_by_a_number(names, short):
    assert shortened(names) == short


@given(
    st.lists(st.text("Aab .,()1", min_size=1, max_size=8).filter(str.strip), unique_by=str.lower)
)
def test_no_two_short_names_are_alike_and_none_is_empty(names):
    short = shortened(names)
    assert len({name.lower() for name in short if name.strip()}) == len(names)


@pytest.mark.parametrize(
    ("public", "without_money", "with_money"),
    [
        (Publicity(), True, True),
        (Publicity(hidden=("trend",)), True, True),
        (Publicity(hidden=("fees",)), True, False),
        (Publicity(hidden=("kitty",)), True, False),
        (Publicity(hidden=("games",)), False, False),
        (Publicity(hidden=("series",)), False, False),
        (Publicity(top=500), False, False),
        (Publicity(short_names=True), False, False),
    ],
)
def test_a_list_is_linked_only_if_it_shows_nothing_hidden(public, without_money, with_money):
    assert public.shows_list(for_money=False) == without_money
    assert public.shows_list(for_money=True) == with_money
