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

/** The names that a module uses and declares nowhere, and so expects of the browser. */
function globalsIn(body) {
  const [used, declared] = [new Set(), new Set()];
  const declaring = ["id", "params", "param", "specifiers"];
  function walk(node, names) {
    if (node?.type === "Identifier") return names.add(node.name);
    for (const [key, child] of Object.entries(node ?? {})) {
      const isProperty = (key === "property" || key === "key") && !node.computed;
      if (typeof child !== "object" || isProperty) continue;
      const isDefault = node.type === "AssignmentPattern" && key === "right";
      walk(child, declaring.includes(key) ? declared : isDefault ? used : names);
    }
  }
  walk(body, used);
  return [...used].filter((name) => !declared.has(name));
}

const unblocked = (node) => (node.type === "BlockStatement" ? node.body.flatMap(unblocked) : node);

/** What German is served as: without the tag `t`, and without `pgettext` around its words. */
function unmarked(text) {
  const cuts = [];
  JSON.stringify(parsed(text).body, (_, node) => {
    if (node?.tag?.name === "t") cuts.push([node.start, node.quasi.start]);
    if (node?.callee?.name === "pgettext") {
      cuts.push([node.start, node.arguments[1].start], [node.arguments[1].end, node.end]);
    }
    return typeof node === "bigint" ? 0 : node;
  });
  cuts.sort(([one], [other]) => other - one);
  return cuts.reduce((rest, [start, end]) => rest.slice(0, start) + rest.slice(end), text);
}

const modules = new Map();

function moduleAt(path) {
  if (modules.has(path)) return modules.get(path);
  const text = unmarked(readFileSync(`static/${path}`, "utf8"));
  const { body, spelt } = parsed(text);
  const beside = (relative) => posix.join(posix.dirname(path), relative);
  const statements = body
    .filter(({ type }) => type !== "ImportDeclaration")
    .flatMap(unblocked)
    .map((node) => spelt(node.declaration ?? node));
  const code = text.replace(/\/\*.*?\*\//gs, "");
  modules.set(path, {
    statements,
    globals: globalsIn(body),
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

/** The statements of the modules, without those that the joiner has put around them. */
function statementsIn({ body, spelt }) {
  return body
    .flatMap(unblocked)
    .map(spelt)
    .filter(([tokens]) => !/(^| = )\$m |^;$|^globalThis \. \$|^let \$n /.test(tokens));
}

/** The names that a script declares for all its modules. */
const sharedIn = ({ body }) =>
  body
    .flatMap((node) => node.declarations ?? node)
    .flatMap(({ id }) => id?.properties?.map(({ value }) => value.name) ?? id?.name ?? []);

export function differing(roots, ...texts) {
  const scripts = texts.map(parsed);
  const [served, shared] = [scripts.flatMap(statementsIn), scripts.flatMap(sharedIn)];
  const faults = reached(roots).flatMap((path) => {
    const { statements, globals } = moduleAt(path);
    const same = String(served.splice(0, statements.length)) === String(statements);
    const hidden = globals.filter((name) => shared.includes(name));
    const renames = hidden.map((name) => `${path} needs the browser's ${name}: rename ours`);
    return same ? renames : path;
  });
  return served.length ? [...faults, `${served.length} statements too many`] : faults;
}

/** For a script that is served by itself. */
export function sameAlone(path, served) {
  const { body, spelt } = parsed(served);
  return String(moduleAt(path).statements) === String(body.flatMap(unblocked).map(spelt));
}
