"""Calls into the browser's modules from pytest, all in one node process."""

import atexit
import json
import subprocess
from functools import cache
from pathlib import Path
from threading import Timer

ROOT = Path(__file__).parent.parent
_MOST_SECONDS = 120

# Reads a job from each line, and writes a line for it.
_DRIVER = """
import { createInterface } from "node:readline";

async function answersTo({ url, name, calls }) {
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
  return answers;
}

const withSets = (_, item) => (item instanceof Set ? [...item] : item);
for await (const line of createInterface({ input: process.stdin })) {
  const reply = await answersTo(JSON.parse(line)).then(
    (answers) => ({ answers }),
    (error) => ({ failure: String(error?.stack ?? error) }),
  );
  console.log(JSON.stringify(reply, withSets));
}
"""


@cache
def _node():
    process = subprocess.Popen(
        ["node", "--input-type=module", "--eval", _DRIVER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    atexit.register(process.communicate)
    return process


def run_js(module_path, function, calls):
    """What `function` of the module (a path from the project's root) gives for each argument list.

    A refusal comes back as `{"error": {"field", "message"}}`; any other exception fails the test.
    An export that is no function is returned as it is.
    """
    job = {"url": (ROOT / module_path).as_uri(), "name": function, "calls": list(calls)}
    process = _node()
    print(json.dumps(job), file=process.stdin, flush=True)
    deadline = Timer(_MOST_SECONDS, process.kill)
    deadline.start()
    try:
        line = process.stdout.readline()
    finally:
        deadline.cancel()
    if not line:
        _node.cache_clear()
    assert line, f"Node ended, or gave no answer in {_MOST_SECONDS} s."
    reply = json.loads(line)
    assert "failure" not in reply, reply["failure"]
    return reply["answers"]
