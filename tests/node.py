"""Calls into the browser's modules from pytest, many in one node process."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent

_DRIVER = """
import { json } from "node:stream/consumers";
const { url, name, calls } = await json(process.stdin);
const exported = (await import(url))[name];
if (exported === undefined) throw new Error(`${url} does not export ${name}`);
const answers = [];
for (const call of calls) {
  try {
    answers.push(typeof exported === "function" ? await exported(...call) : exported);
  } catch (error) {
    if (!(error instanceof Error && "field" in error)) throw error;
    answers.push({ error: { field: error.field, message: error.message } });
  }
}
const withSets = (_, item) => (item instanceof Set ? [...item] : item);
process.stdout.write(JSON.stringify(answers, withSets));
"""


def run_js(module_path, function, calls):
    """What `function` of the module (a path from the project's root) gives for each argument list.

    A refusal comes back as `{"error": {"field", "message"}}`; any other exception fails the test.
    An export that is no function is returned as it is.
    """
    job = {"url": (ROOT / module_path).as_uri(), "name": function, "calls": list(calls)}
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", _DRIVER],
        input=json.dumps(job),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
