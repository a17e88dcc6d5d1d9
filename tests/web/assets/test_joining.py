"""A joined script does what its modules do, and what could not be joined so is refused."""

import json
import re
import subprocess

import pytest

from app.web.assets import files
from app.web.assets.joining import linked, linked_later
from app.web.common.release import release
from tests.node import run_js

ACORN = "tests/web/assets/same_tokens.js"
MODULES = {
    "js/a.js": """\
const early = b();
import {
  b,
  c as d,
} from "./x/b.js";
import { b as other } from "./x/twice.js";
import * as all from "./x/whole.js";
export const words = ['import("./none.js")', `${{ a: 1, b: 2 }.b}, "`, /["`{]/.source, 4 / 2 / 1];
const show = ({ e }) => console.log(JSON.stringify([early, d, other, all, e, words]));
import("./e.js").then(show) // no semicolon, and no line's end""",
    "js/x/b.js": 'export function b() { return "b"; }\nexport const c = "c";\n',
    "js/x/twice.js": 'export const b = "other";\n',
    "js/x/whole.js": "const [c] = [1];\nexport const w = c;\n",
    "js/x/pair.js": "let two = 2, c = 3;\nexport const sum = two + c;\n",
    "js/e.js": """\
import { c } from "./x/b.js";
import { sum } from "./x/pair.js";
import { b } from "./x/twice.js";
export const e = `${c}e${sum}${b}`;
""",
}
UNJOINABLE = {
    "export const x = 1, y = 2;": "several names in one const",
    "export const x = f(`${1}`, [2]),\n  y = 2;": "several names in one const",
    "export const { x, y } = point;": "an export other than",
    "export const [x] = pair;": "an export other than",
    "export let x = 1;": "an export other than",
    "export var x = 1;": "an export other than",
    "export default 1;": "an export other than",
    "export function* x() {}": "an export other than",
    "const x = 1;\nexport { x };": "an export other than",
    'export * from "./b.js";': "an export other than",
    "f(); export const x = 1;": "an export other than",
    'import b from "./b.js";': "an import other than",
    'import "./b.js";': "an import other than",
    "import { b } from './b.js';": "an import other than",
    'import { b } from "package";': "an import other than",
    "f(import(name));": "an import other than",
    "f(import.meta.url);": "an import other than",
    "var x = 1;": "a `var`",
    "const $m = 1;": "a name that the joined script uses",
    'import { b } from "./none.js";': "js/none.js, which does not exist",
    'import("./none.js");': "js/none.js, which does not exist",
    'import { b, c as d } from "./b.js";': "c, which js/b.js does not export",
    'import { a } from "./a.js";': "imports itself: js/a.js -> js/a.js",
    'import { c } from "./circle.js";': "imports itself: js/a.js -> js/circle.js -> js/a.js",
    "f(`one\n  two`);": "line 1: A string must end on its line",
}
UNSTRIPPABLE = [
    ("js", "f();\nf(`one\n  two`);", "line 2: A string must end on its line"),
    ("js", "f(`${a}\n// two`);", "line 1: A string must end on its line"),
    ("js", 'f("one\\\n  two");', "line 1: A string must end on its line"),
    ("js", "f(`${a && ` b `}`);", "` b ` would be served as `b`"),
    ("js", "f(`${a && `${b} c`}`);", " c` would be served as c`"),
    ("js", "f(); /* one\n// two */ g();\n/* three */", "comments would change the code"),
    ("css", 'a::after { content: "one\\\n  two"; }', "A string must end on its line"),
]


def test_the_two_scripts_do_what_the_modules_do(tmp_path):
    written = MODULES | {
        "package.json": '{"type": "module"}',
        "joined.js": linked(MODULES, ["js/a.js"]),
        "joined.later.js": linked_later(MODULES, ["js/a.js"]),
    }
    (tmp_path / "js/x").mkdir(parents=True)
    for path, code in written.items():
        (tmp_path / path).write_text(code, encoding="utf-8")
    plain, joined = (
        json.loads(subprocess.check_output(["node", tmp_path / path]))
        for path in ("js/a.js", "joined.js")
    )
    assert joined == plain
    assert joined[:5] == ["b", "c", "other", {"w": 1}, "ce5other"]


def test_the_later_script_repeats_nothing_and_neither_holds_a_path():
    first, later = linked(MODULES, ["js/a.js"]), linked_later(MODULES, ["js/a.js"])
    assert ("function b" in first, "function b" in later) == (True, False)
    assert ("const e =" in first, "const e =" in later) == (False, True)
    assert "b.js" not in first + later


@pytest.mark.parametrize("join", [linked, linked_later])
@pytest.mark.parametrize(("code", "cause"), UNJOINABLE.items())
def test_what_would_be_joined_wrongly_is_refused(join, code, cause):
    others = {"js/b.js": "export const b = 1;", "js/circle.js": 'import { a } from "./a.js";'}
    with pytest.raises(ValueError, match=f"^js/a.js.*{re.escape(cause)}"):
        join({"js/a.js": code, **others}, ["js/a.js"])


def test_a_missing_script_of_a_page_is_refused():
    with pytest.raises(ValueError, match=r"js/none\.js, which does not exist"):
        linked(MODULES, ["js/none.js"])


@pytest.mark.parametrize(("kind", "text", "cause"), UNSTRIPPABLE)
def test_what_taking_out_blanks_would_change_is_refused(tmp_path, monkeypatch, kind, text, cause):
    (tmp_path / f"a.{kind}").write_text(text, encoding="utf-8")
    monkeypatch.setattr(files, "STATIC", tmp_path)
    with pytest.raises(ValueError, match=f"^a.{kind}.*{re.escape(cause)}"):
        files.sources.__wrapped__()


def served(client, *roots):
    address = f"/static/{release()}/js/{','.join(roots)}"
    scripts = [client.get(address + ending) for ending in (".js", ".later.js")]
    assert [script.status_code for script in scripts] == [200, 200]
    return [[f"js/{root}.js" for root in roots], *(script.text for script in scripts)]


def test_every_served_script_has_the_tokens_of_its_sources(client):
    names = [found[1] for path in files.sources() if (found := re.match(r"js/([^/]+)\.js", path))]
    assert "writing" in names
    calls = [served(client, "browser", "page", name) for name in names]
    assert run_js(ACORN, "differing", calls) == [[]] * len(names)
    alone = [[path, files.sources()[path]] for path in ("js/host.js", "js/service-worker.js")]
    assert run_js(ACORN, "sameAlone", alone) == [True, True]


def test_that_comparison_notices_a_lost_blank(client):
    roots, first, later = served(client, "browser")
    spoiled = first.replace("too old", "tooold")
    assert run_js(ACORN, "differing", [[roots, spoiled, later]]) == [["js/browser.js"]]


def test_that_comparison_notices_a_name_that_hides_one_of_the_browser(client):
    roots, first, later = served(client, "browser")
    [found] = run_js(ACORN, "differing", [[roots, f"const {{navigator}}=$m;{first}", later]])
    assert "js/browser.js needs the browser's navigator: rename ours" in found
