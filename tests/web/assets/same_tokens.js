// Compares served scripts with their sources by acorn, which shares no code with the joiner.
// Returns what differs, for test_joining.py.

import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { parse } from "acorn";

function parsed(text) {
  const tokens = [];
  const tree = parse(text, { ecmaVersion: "latest", sourceType: "module", onToken: tokens });
  /** A statement's tokens, and its tree, which also shows where a semicolon is implied. */
  const spelt = (node) => [
    tokens
      .filter(({ start }) => start >= node.start && start < node.end)
      .map(({ start, end }) => text.slice(start, end))
      .join(" ")
      .replace(/import \( "[^"]+" \)|\$later \( \d+ \)/g, "LATER"),
    JSON.stringify(node, (key, value) => {
      if (value?.type === "ImportExpression" || value?.callee?.name === "$later") return "LATER";
      return key === "start" || key === "end" || typeof value === "bigint" ? 0 : value;
    }),
  ];
  return { body: tree.body, spelt };
}

const modules = new Map();

function moduleAt(path) {
  if (modules.has(path)) return modules.get(path);
  const text = readFileSync(`static/${path}`, "utf8");
  const { body, spelt } = parsed(text);
  const beside = (relative) => posix.join(posix.dirname(path), relative);
  const statements = body
    .filter(({ type }) => type !== "ImportDeclaration")
    .map((node) => spelt(node.declaration ?? node));
  const code = text.replace(/\/\*.*?\*\//gs, "");
  modules.set(path, {
    statements: JSON.stringify(statements),
    imports: body.flatMap(({ source }) => (source ? beside(source.value) : [])),
    later: [...code.matchAll(/import\("([^"]+)"\)/g)].map(([, relative]) => beside(relative)),
  });
  return modules.get(path);
}

/** The modules in the order in which a browser would run them, and then those fetched later. */
function reached(roots) {
  const order = new Set();
  const add = (path) => {
    if (order.has(path)) return;
    moduleAt(path).imports.forEach(add);
    order.add(path);
  };
  roots.forEach(add);
  for (const path of order) moduleAt(path).later.forEach(add);
  return [...order];
}

/** The statements of each block, without those that the joiner has put around them. */
function blocksIn(script) {
  const { body, spelt } = parsed(script);
  return body
    .filter(({ type }) => type === "BlockStatement")
    .map((block) => block.body.map(spelt).filter(([tokens]) => !/(^| = )\$m /.test(tokens)))
    .map((statements) => JSON.stringify(statements));
}

export function differing(roots, first, later) {
  const [paths, blocks] = [reached(roots), [first, later].flatMap(blocksIn)];
  if (paths.length !== blocks.length) return [`${blocks.length} of ${paths.length} modules`];
  return paths.filter((path, index) => moduleAt(path).statements !== blocks[index]);
}

/** For a script that is served by itself. */
export function sameAlone(path, served) {
  const { body, spelt } = parsed(served);
  return moduleAt(path).statements === JSON.stringify(body.map(spelt));
}
