// Node's end of bridge.py: one line of JSON each way.

import { readSync, writeSync } from "node:fs";

const buffer = Buffer.alloc(1 << 16);

function receive() {
  let line = "";
  while (!line.endsWith("\n")) {
    const size = readSync(0, buffer);
    if (!size) process.exit();
    line += buffer.toString("ascii", 0, size);
  }
  return JSON.parse(line);
}

export function call(message) {
  writeSync(1, `${JSON.stringify(message)}\n`);
  return receive();
}

export function api(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const { status, text } = call({ method, url, headers, body: body && JSON.stringify(body) });
  if (status >= 300) throw new Error(`${method} ${url}: ${status} ${text}`);
  return text && JSON.parse(text);
}

export async function serve(work) {
  // Reading them from disk in mid-run would make a seed's course depend on real time.
  await import("../../static/js/sync/choices.js");
  await import("../../static/js/sync/links.js");
  const stray = [];
  process.on("unhandledRejection", (error) => stray.push(error));
  for (let task = receive(); ; ) {
    let done = null;
    try {
      done = (await work(task)) ?? null;
    } catch (error) {
      stray.push(error);
    }
    const failures = stray.splice(0).map((error) => error.stack);
    task = call({ done, failure: failures.join("\n") });
  }
}
