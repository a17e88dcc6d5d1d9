"""The rules of docs/look.md, on every screen."""

import pytest

from tests.browser import every_screen
from tests.browser.tapping import overflow, visit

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
@pytest.mark.parametrize(
    "feature", ["list", "competition", "desk", "group", "cash", "club", "evening", "site"]
)
def test_every_screen_keeps_the_rules(phone, server, axe, feature, width, scheme):
    page = phone(viewport={"width": width, "height": 640}, color_scheme=scheme)
    faults = {}
    for address in getattr(every_screen, f"{feature}_screens")(server):
        assert visit(page, address).ok, address
        axe(page)
        faults[address] = page.evaluate(FAULTS) + ["scrolls sideways"] * (overflow(page)[0] > 0)
    assert {address: found for address, found in faults.items() if found} == {}
