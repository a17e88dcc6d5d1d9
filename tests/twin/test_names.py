"""A twin has the name of its Python file, and its exports have the names that they have there."""

import re

import pytest

from tests.node import ROOT

SCRIPTS = ROOT / "static/js"
FOLDERS = ("common", "forms", "rules", "views")
"""Every file in these is a twin, but for those below."""
NO_TWINS = ("rules/types.js", "common/language.js", "common/locale.js")
OWN_EXPORTS = {
    "forms/aid_rules.js": {"readAgreed"},
    "forms/house_rules.js": {"readRules"},
    "forms/numbers.js": {"readNumber"},
    "rules/currencies.js": {"SIGNS", "checkedCurrency"},
    "rules/errors.js": {"hasRepeats", "refuse"},
    "rules/house.js": {"DEFAULT_RULES", "centName", "storedRules", "withAdded"},
    "rules/outcome.js": {"PASSED", "phrase"},
    "rules/games.js": {"TRUMP_GAMES"},
    "rules/recount.js": {"countedIn"},
    "rules/rows.js": {"playedRows"},
    "rules/table.js": {"startingAt"},
    "sheets/body.js": {"drawPlayerDividers"},
    "sheets/columns.js": {"MOST_WITH_COUNTS"},
    "sheets/layout.js": {"LEGEND_BOTTOM"},
    "views/addresses.js": {"LOOK", "recountUrl"},
    "views/last_rows.js": {"overtakenView"},
    "views/recount.js": {"shiftsFrom"},
}
"""What Python does not need, or does in another shape, such as a class."""


def text_of(script):
    return (SCRIPTS / script).read_text(encoding="utf-8")


def original_of(script):
    """The Python file that the script's first paragraph names."""
    named = re.search(r"The twin of (app/\S+\.py)", text_of(script).partition("\n\n")[0])
    assert named, f"{script} does not say whose twin it is"
    return ROOT / named[1]


def is_twin(script):
    in_folder = script.partition("/")[0] in FOLDERS and script not in NO_TWINS
    return in_folder or "twin of" in text_of(script)


TWINS = sorted(filter(is_twin, (f.relative_to(SCRIPTS).as_posix() for f in SCRIPTS.rglob("*.js"))))


@pytest.mark.parametrize("script", TWINS)
def test_a_twin_has_the_name_of_its_python_file(script):
    original = original_of(script)
    assert original.is_file()
    assert original.stem == (SCRIPTS / script).stem
    if (folder := script.partition("/")[0]) in FOLDERS:
        assert original.parent.name == folder


@pytest.mark.parametrize("script", TWINS)
def test_a_twins_exports_have_their_python_names(script):
    python = original_of(script).read_text(encoding="utf-8")
    defined = re.findall(r"(?m)(?:def |class |^(?=\w+(?::.*)? = ))(\w+)", python)
    for several in re.findall(r"(?m)^\w+(?:, \w+)+(?= = )", python):
        defined += several.split(", ")
    known = {name.replace("_", "").lower() for name in defined}
    # A method becomes a function: `DealForm.deal` is `dealOf`.
    known |= {f"{name}of" for name in known}
    exports = re.findall(r"(?m)^export (?:const|class|function) (\w+)", text_of(script))
    own = {name for name in exports if name.replace("_", "").lower() not in known}
    assert own == OWN_EXPORTS.get(script, set())
