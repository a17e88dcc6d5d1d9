"""The clients for WebKit and Firefox use a control only if there is no doubt which is meant."""

import pytest

CONTROLS = """<button>Herz</button> <label>Herz mit 2</label> <input name="a"> <input name="a">
<label><input type="checkbox">mit 1</label> <button hidden>mit 1</button> <button>mit 11</button>"""


def test_only_an_ambiguous_label_is_refused(engine, publish):
    engine.goto(publish(CONTROLS))
    with pytest.raises(AssertionError, match=r"Ambiguous: \['Herz', 'Herz mit 2'\]"):
        engine.page.tap("Herz")
    with pytest.raises(AssertionError, match="Ambiguous: 2 fields"):
        engine.page.fill("a", "Lena")
    engine.page.tap("mit 1")
    engine.page.wait_for("() => document.querySelector('[type=checkbox]').checked")
