// A laid-out sheet as elements: one SVG for each page, which scales to whatever room the paper has.
// It does for the browser what templates/sheets/sheets.html does for the server.

import { element } from "../ui/element.js";
import { SHEET_FONT_FAMILY } from "./device-font.js";
import { LEGEND_BOTTOM } from "./layout.js";
import { DIGIT_EM, LINE_HEIGHT } from "./lettering.js";
import { MARK } from "./lines.js";
import { LEFT, MM_PER_POINT, TOP, WIDTH } from "./page.js";

/** @import { LaidOut } from "./layout.js" */
/** @import { Ink, Page, PlacedText } from "./page.js" */
/** @typedef {Record<string, string | number>} Attributes */

/** @type {Record<Ink, Attributes>} Shading is a shape, so it prints with backgrounds turned off. */
const INKS = {
  shade: { fill: "#ddd" },
  hair: { fill: "none", stroke: "#666", "stroke-width": 0.12 },
  rule: { fill: "none", stroke: "#000", "stroke-width": 0.32 },
  frame: { fill: "none", stroke: "#000", "stroke-width": 0.5 },
};
// The page without its margins, which the browser adds. The frame's line reaches a little into them.
const VIEW_BOX = [LEFT - 0.5, TOP, WIDTH + 1, LEGEND_BOTTOM - TOP].join(" ");
/** From the top of a line to its baseline, in ems. */
const BASELINE = 0.93;

/** @param {LaidOut} laidOut */
export function drawnSheet({ title, pages, notes }) {
  const sheet = element("div", { id: "sheet" });
  sheet.style.fontFamily = SHEET_FONT_FAMILY;
  sheet.append(...pages.map(drawnPage));
  if (notes.length) {
    const section = sheet.appendChild(element("section", {}));
    section.append(element("h1", { textContent: `${title}: Notizen` }));
    section.append(...notes.map((textContent) => element("p", { textContent })));
  }
  return sheet;
}

/** @type {(tag: string, attributes: Attributes, content?: (Node | string)[]) => SVGElement} */
const shape = (tag, attributes, content = []) => {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...content);
  return made;
};

/** @param {Page} page */
function drawnPage({ paths, texts }) {
  const grid = Object.entries(paths).map(([ink, d]) =>
    shape("path", { ...INKS[/** @type {Ink} */ (ink)], d }),
  );
  const fit = { viewBox: VIEW_BOX, preserveAspectRatio: "xMidYMin" };
  return shape("svg", fit, [...grid, ...texts.map(drawnText)]);
}

/** @param {PlacedText} placed */
function drawnText({ text, left, top, width, size, classes }) {
  const em = size * MM_PER_POINT;
  const [kind, bold] = classes.split(" ");
  const turned = kind === "upward" ? " rotate(-90)" : "";
  const look = {
    transform: `translate(${left} ${top})${turned}`,
    "font-size": em,
    "font-weight": bold ?? "normal",
  };
  if (kind === "figures") return shape("g", look, drawnFigures(text, em));
  const [anchor, x] = { center: ["middle", width / 2], right: ["end", width] }[kind] ?? [
    "start",
    0,
  ];
  const lines = text.split("\n").map((line, index) => {
    const y = (index * LINE_HEIGHT + BASELINE) * em;
    return shape("text", { x, y, "text-anchor": anchor }, [line]);
  });
  return shape("g", look, lines);
}

/**
 * Puts each number of a padded row into its column. The padding itself would do that only in the
 * server's font.
 * @type {(row: string, em: number) => SVGElement[]}
 */
const drawnFigures = (row, em) =>
  [...row.matchAll(/\S+/g)].map(({ 0: figure, index }) => {
    const [anchor, digits] = figure === MARK ? ["middle", 0.5] : ["end", figure.length];
    const x = (index + digits) * DIGIT_EM * em;
    return shape("text", { x, y: BASELINE * em, "text-anchor": anchor }, [figure]);
  });
