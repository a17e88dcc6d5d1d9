// The features that a style sheet uses.

import { parse, walk } from "css-tree";
import { DATA } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = DATA.css;
const UNITS = [
  [/^dv/, types.length.viewport_percentage_units_dynamic],
  [/^sv/, types.length.viewport_percentage_units_small],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^cq/, types.length.container_query_length_units],
];

function featureOf(node, { declaration, atrule, rule }) {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, atRules[node.name]];
    case "Feature":
      return [`@${atrule.name} (${node.name})`, atRules[atrule.name]?.[node.name]];
    case "FeatureRange":
      return ["@media (a < b)", atRules.media.range_syntax];
    case "Rule":
      return ["nesting", rule && selectors.nesting];
    // The parser does not read nested conditions, or nested rules that lack an "&".
    case "Raw":
      if (declaration) return [];
      return rule ? ["nesting", selectors.nesting] : ["nested conditions", atRules.media.or_syntax];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, selectors[node.name]];
    case "Declaration":
      return [node.property, properties[node.property]];
    case "Identifier":
      return [
        `${declaration?.property}: ${node.name}`,
        properties[declaration?.property]?.[node.name],
      ];
    case "Function":
      return [`${node.name}()`, types[node.name] ?? types.color[node.name]];
    case "Dimension":
      return [
        node.unit,
        UNITS.find(([start]) => start.test(node.unit))?.[1] ?? types.length[node.unit],
      ];
    default:
      return [];
  }
}

/**
 * Whether the same property, or its `-webkit-` form, comes earlier in the block. That is no help
 * where a variable is involved: a browser then finds the fault only after it has chosen the later.
 */
function hasFallback(declaration, block, source) {
  const { start, end } = declaration.loc;
  if (/^--|var\(/.test(source.slice(start.offset, end.offset))) return false;
  const names = [declaration.property, `-webkit-${declaration.property}`];
  return block.children.some(
    (other) => names.includes(other.property) && other.loc.start.offset < start.offset,
  );
}

/** Returns `[line, name, feature]`, without what has a fallback or stands under `@supports`. */
export function featuresOfStyles(source) {
  const found = [];
  walk(parse(source, { positions: true, parseCustomProperty: true }), {
    enter(node) {
      if (node.type === "Atrule" && node.name === "supports") return walk.skip;
      if (node.type === "Declaration" && hasFallback(node, this.block, source)) return walk.skip;
      found.push([node.loc?.start.line, ...featureOf(node, this)]);
      return undefined;
    },
  });
  return found;
}
