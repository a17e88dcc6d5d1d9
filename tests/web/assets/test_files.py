import json
import subprocess

import brotli
import pytest
import rjsmin

from app.resources import STATIC
from app.web.assets.files import sources
from app.web.assets.joining import linked, linked_later
from app.web.common.release import release
from tests.servers import ROOT

MODULES = {
    "js/a.js": (
        'import {\nb,\nc as d,\n} from "./x/b.js";\nexport const a = () => import("./e.js");\n'
    ),
    "js/x/b.js": "export function b() {}\nexport class c {}\n",
    "js/e.js": 'import * as all from "./x/b.js";\nexport const e = 1;\n',
}


def test_modules_are_joined_after_what_they_import():
    script = linked(MODULES, ["js/a.js"]) + "console.log(JSON.stringify(Object.keys($m)))"
    node = ["node", "--input-type=module", "--eval", script]
    assert json.loads(subprocess.check_output(node)) == ["js/x/b.js", "js/a.js"]


def test_the_later_script_repeats_nothing():
    later = linked_later(MODULES, ["js/a.js"])
    assert '$m["js/e.js"]={e}' in later
    assert "function b" not in later


@pytest.mark.parametrize("line", ["export let a = 1;", "export default 1;", "f(import(name));"])
def test_what_would_be_joined_wrongly_is_refused(line):
    with pytest.raises(ValueError, match="not joined"):
        linked({"js/a.js": line}, ["js/a.js"])


def test_every_script_is_valid_as_served(client):
    scripts = [path for path in sources() if path.count("/") == 1 and path.endswith(".js")]
    assert "js/writing.js" in scripts
    for path in scripts:
        for name in (path, path.replace(".js", ".later.js")):
            served = client.get(f"/static/{release()}/{name}")
            assert served.status_code == 200
            subprocess.run(
                ["node", "--input-type=module", "--check"], input=served.data, check=True
            )


SAME_TREE = """
import { readFileSync } from "node:fs";
import { parse } from "acorn";
const tree = (code) => JSON.stringify(
  parse(code, { ecmaVersion: "latest", sourceType: "module" }),
  (key, value) => (key === "start" || key === "end" || typeof value === "bigint" ? 0 : value),
);
const pairs = JSON.parse(readFileSync(0, "utf8"));
const differs = (path) => tree(pairs[path][0]) !== tree(pairs[path][1]);
console.log(JSON.stringify(Object.keys(pairs).filter(differs)));
"""


def test_taking_out_comments_and_blanks_changes_no_script():
    pairs = {
        path: [(STATIC / path).read_text(encoding="utf-8"), rjsmin.jsmin(code)]
        for path, code in sources().items()
        if path.endswith(".js")
    }
    nested = "`${a && ` b `}`"
    pairs["nested"] = [nested, rjsmin.jsmin(nested)]
    node = ["node", "--input-type=module", "--eval", SAME_TREE]
    changed = subprocess.check_output(node, input=json.dumps(pairs).encode(), cwd=ROOT)
    assert json.loads(changed) == ["nested"]


def test_files_are_compressed_and_kept_for_good(client):
    served = client.get(f"/static/{release()}/css/base,pad.css", headers={"Accept-Encoding": "br"})
    assert ".pad {" in brotli.decompress(served.data).decode()
    assert "immutable" in served.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["old/css/base.css", "{}/css/none.css", "{}/fonts/a.ttf", "{}/js/a"]
)
def test_other_releases_and_files_are_not_found(client, path):
    assert client.get(f"/static/{path.format(release())}").status_code == 404


@pytest.mark.parametrize(("colour", "deep"), [("003366", "#003366"), ("ffff00", "#666600")])
def test_a_clubs_colour_is_darkened_only_as_far_as_needed(client, colour, deep):
    assert f"--deep:{deep}" in client.get(f"/farbe/{colour}.css").text
