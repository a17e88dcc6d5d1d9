// The features that a script uses. It is read without types, so a member counts by its name.

import { parse } from "acorn";
import { DATA, lacking } from "./support.js";

const { api, javascript } = DATA;
const OWNERS = { ...api, ...javascript.builtins };
const INSTANCES = { document: "Document", navigator: "Navigator", crypto: "Crypto" };
const GLOBALS = ["window", "globalThis"];
// Their members are in every script's reach, unlike those of a camera's or a game pad's interface.
const EVERYDAY =
  /^(HTML\w*Element|Element|Node|Document|Window|Navigator|Event|Abort\w+|URL\w*|Response|Request|Headers|FormData|Blob|File|IDB\w+|Storage\w*)$/;

/** By a member's name, its features. The name is too new only if none of them is old enough. */
const MEMBERS = new Map();
for (const [owner, members] of Object.entries(OWNERS)) {
  const everyday =
    EVERYDAY.test(owner) || (owner in javascript.builtins && !/^Temporal/.test(owner));
  for (const [name, feature] of Object.entries(members)) {
    if (everyday || !lacking(feature).length)
      MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
  }
}

function* nodesIn(node, parent) {
  yield [node, parent];
  for (const child of Object.values(node).flat()) if (child?.type) yield* nodesIn(child, node);
}

function memberFeature({ object, property: { name } }, ownNames) {
  if (GLOBALS.includes(object.name)) return OWNERS[name] ?? api.Window[name];
  const owner = OWNERS[INSTANCES[object.name] ?? object.name];
  const exact = owner?.[`${name}_static`] ?? owner?.[name];
  if (exact || ownNames.has(name)) return exact;
  // A global such as `indexedDB` is a member of any other window too.
  const features = MEMBERS.get(name)?.concat(OWNERS[name] ?? []);
  return features?.every((feature) => lacking(feature).length) ? features[0] : undefined;
}

const treeOf = (source) =>
  parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });

/** The keys and methods that a script defines: `list.rules` is no browser's member. */
export function namesDefinedIn(source) {
  const defining = ([node, parent]) => node.key && parent.type !== "ObjectPattern";
  return [...nodesIn(treeOf(source))].filter(defining).map(([node]) => node.key.name);
}

/**
 * Yields `[line, name, feature]`. What is only tested, or followed by `?.`, may be missing.
 * Throws on syntax that is newer than ECMAScript 2022.
 */
export function* featuresOfScript(source, ownNames) {
  const nodes = [...nodesIn(treeOf(source))];
  // A script's own function, constant or import hides the global of that name.
  const declared = new Set(nodes.map(([node]) => (node.id ?? node.local)?.name));
  for (const [node, parent] of nodes) {
    const { line } = node.loc.start;
    const used = parent?.object === node || parent?.callee === node;
    if ((used && parent.optional) || parent?.test === node || parent?.operator === "!") continue;
    if (node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier") {
      yield [line, node.property.name, memberFeature(node, ownNames)];
    } else if (node.type === "Identifier" && used && !declared.has(node.name)) {
      const global = parent.callee === node ? api.Window[node.name] : undefined;
      yield [line, node.name, OWNERS[node.name] ?? global];
    } else if (node.type === "StaticBlock") {
      yield [line, "static {}", javascript.classes.static.initialization_blocks];
    } else if (/\(\?<[=!]/.test(node.regex?.pattern)) {
      yield [line, "(?<=)", javascript.regular_expressions.lookbehind_assertion];
    }
  }
}
