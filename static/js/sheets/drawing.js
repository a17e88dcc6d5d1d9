// A laid-out sheet as elements: one SVG for each page, which scales to whatever room the paper has.
// It does for the browser what templates/sheets/sheets.html does for the server.

import { t } from "../common/language.js";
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
// Every text is set in this size and then scaled down. At a size of 2 or 3, as millimetres would
// give, WebKit rounds the widths of the letters so much that they overlap or run out of the page.
const DRAWN_EM = 100;

/** @param {LaidOut} laidOut */
export function drawnSheet({ title, pages, notes }) {
  const sheet = element("div", { id: "sheet" });
  sheet.style.fontFamily = SHEET_FONT_FAMILY;
  sheet.append(...pages.map(drawnPage));
  if (notes.length) {
    const section = sheet.appendChild(element("section", {}));
    section.append(element("h1", { textContent: t`${title}: Notizen` }));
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
  const scale = (size * MM_PER_POINT) / DRAWN_EM;
  const [kind, weight = "normal"] = classes.split(" ");
  const turned = kind === "upward" ? " rotate(-90)" : "";
  const transform = `translate(${left} ${top}) scale(${scale})${turned}`;
  const content = kind === "figures" ? drawnFigures(text) : drawnLines(text, kind, width / scale);
  return shape("g", { transform, "font-size": DRAWN_EM, "font-weight": weight }, content);
}

/** @type {(text: string, align: string, width: number) => SVGElement[]} */
const drawnLines = (text, align, width) => {
  const [anchor, x] = { center: ["middle", width / 2], right: ["end", width] }[align] ?? [
    "start",
    0,
  ];
  return text.split("\n").map((line, index) => {
    const y = (index * LINE_HEIGHT + BASELINE) * DRAWN_EM;
    return shape("text", { x, y, "text-anchor": anchor }, [line]);
  });
};

/**
 * Puts each number of a padded row into its column. The padding itself would do that only in the
 * server's font.
 * @param {string} row
 */
const drawnFigures = (row) =>
  [...row.matchAll(/\S+/g)].map(({ 0: figure, index }) => {
    const [anchor, digits] = figure === MARK ? ["middle", 0.5] : ["end", figure.length];
    const x = (index + digits) * DIGIT_EM * DRAWN_EM;
    return shape("text", { x, y: BASELINE * DRAWN_EM, "text-anchor": anchor }, [figure]);
  });
