"""The check that holds scripts and styles to the oldest browsers."""

import subprocess

import pytest

from tests.node import ROOT, run_js

TOO_NEW = {
    "static.js": ("AbortSignal.timeout(1);", "timeout is missing in safari_ios 15.4"),
    "method.js": ("export const f = (a) => a.toSorted();", "toSorted is missing"),
    "grouping.js": ("Object.groupBy([], String);", "groupBy is missing"),
    "element.js": ("document.body.showPopover();", "showPopover is missing"),
    "unguarded.js": ("navigator.wakeLock.request();", "wakeLock is missing"),
    "class.js": ("new CompressionStream('gzip');", "CompressionStream is missing"),
    "global.js": ("requestIdleCallback(String);", "requestIdleCallback is missing"),
    "behind.js": ("/(?<=a)b/.test('');", "(?<=) is missing"),
    "block.js": ("class A { static {} }", "static {} is missing"),
    "flag.js": ("/a/v.test('');", "syntax that is too new"),
    "mixed.css": ("a { color: color-mix(in srgb, red, blue) }", "color-mix() is missing"),
    "variable.css": ("a { --b: red; --b: light-dark(red, blue) }", "light-dark() is missing"),
    "property.css": ("a { text-wrap: balance }", "text-wrap is missing"),
    "value.css": ("a { overflow: clip }", "overflow: clip is missing"),
    "unit.css": ("a { height: 2lh }", "lh is missing"),
    "selector.css": ("a:user-invalid { top: 0 }", ":user-invalid is missing"),
    "nested.css": ("a { & b { top: 0 } }", "nesting is missing"),
    "bare.css": ("a { .b { top: 0 } }", "nesting is missing"),
    "range.css": ("@media (width > 1px) { a { top: 0 } }", "@media (a < b) is missing"),
    "container.css": ("@container (min-width: 1px) { a { top: 0 } }", "@container is missing"),
}
OLD_ENOUGH = {
    "plain.js": "await fetch([1].at(-1), { signal: new AbortController().signal });",
    "guarded.js": "navigator.wakeLock?.request(); if (!navigator.share) close();",
    "own.js": "const list = { union: 1 }; list.union;",
    "window.js": "export const open = (frame) => frame.indexedDB.open('lists');",
    "declared.js": "function restore() {} restore();",
    "plain.css": "a:has(b) { height: 100dvh }",
    "fallback.css": "a { overflow: hidden; overflow: clip }",
    "guarded.css": "@supports (text-wrap: balance) { a { text-wrap: balance } }",
}


def check(folder, sources):
    for name, source in sources.items():
        (folder / name).write_text(source, encoding="utf-8")
    command = ["node", ROOT / "tests/oldest/check.js", folder]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_each_kind_of_new_feature_fails(tmp_path):
    done = check(tmp_path, {name: source for name, (source, _) in TOO_NEW.items()})
    assert done.returncode == 1
    lines = done.stderr.splitlines()
    for name, (_, fault) in TOO_NEW.items():
        assert any(line.startswith(f"{name}:") and fault in line for line in lines), name


def test_what_is_old_enough_or_guarded_passes(tmp_path):
    done = check(tmp_path, OLD_ENOUGH)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("text", ["templates/site/help.html", "docs/browsers.md"])
def test_readers_are_told_the_versions_that_are_checked(text):
    [oldest] = run_js("tests/oldest/support.js", "OLDEST", [[]])
    words = (ROOT / text).read_text(encoding="utf-8")
    for name, key in {"iOS": "safari_ios", "Chrome": "chrome", "Firefox": "firefox"}.items():
        assert f"{name} {oldest[key]}" in words
