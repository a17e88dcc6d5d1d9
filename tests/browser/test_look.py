"""The rules of docs/look.md, on every screen."""

import pytest

from tests.browser import every_screen
from tests.browser.tapping import overflow, visit
from tests.language.german import Markup, german_in

FAULTS = """() => {
  const faults = new Set(), seen = (element) => {
    const { width, height } = element.getBoundingClientRect();
    const drawn = element.checkVisibility({ visibilityProperty: true });
    return width > 1 && height > 1 && drawn && !element.closest(".unseen");
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const size = parseFloat(getComputedStyle(text.parentElement).fontSize);
    if (size < 14 && text.data.trim() && seen(text.parentElement)) {
      faults.add(`${size} px: ${text.data.trim()}`);
    }
  }
  for (const control of document.querySelectorAll("a[href], button, summary, select")) {
    const inText = getComputedStyle(control).display === "inline";
    const { height } = control.getBoundingClientRect();
    if (height < 43.5 && !inText && seen(control)) {
      faults.add(`${height} px high: ${control.textContent.trim()}`);
    }
    if (control.querySelector(".icon") && !control.textContent.trim() && seen(control)) {
      faults.add(`An icon without a word: ${control.outerHTML}`);
    }
  }
  return [...faults].slice(0, 5);
}"""


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (768, "dark")])
@pytest.mark.parametrize("feature", every_screen.FEATURES)
def test_every_screen_keeps_the_rules(phone, server, axe, feature, width, scheme):
    page = phone(viewport={"width": width, "height": 640}, color_scheme=scheme)
    faults = {}
    for address in getattr(every_screen, f"{feature}_screens")(server):
        assert visit(page, address).ok, address
        axe(page)
        faults[address] = page.evaluate(FAULTS) + ["scrolls sideways"] * (overflow(page)[0] > 0)
    assert {address: found for address, found in faults.items() if found} == {}


@pytest.mark.parametrize("feature", every_screen.FEATURES)
def test_every_screen_is_english_and_fits_once_its_scripts_have_run(phone, server, feature):
    page = phone(viewport={"width": 320, "height": 640}, locale="en-US")
    faults = {}
    for address in getattr(every_screen, f"{feature}_screens")(server):
        assert visit(page, f"{address}{'&' if '?' in address else '?'}lang=en").ok, address
        faults[address] = page.evaluate(FAULTS) + ["scrolls sideways"] * (overflow(page)[0] > 0)
        faults[address] += german_in(Markup(page.content()).text, every_screen.TYPED)
    assert {address: found for address, found in faults.items() if found} == {}
