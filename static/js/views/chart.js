// Running totals as lines. The twin of app/web/lists/views/chart.py.

import { t } from "../common/language.js";
import { points } from "../rules/words.js";
import { shortNames } from "./names.js";

/** @typedef {{name: string, totals: number[], present: boolean[]}} Curve */

const FULL = 1000;
const LABEL_HEIGHT = 64;
const MOST_INTERVALS = 7;
const MOST_NUMBERS = 4;
const MARKERS_PER_LINE = 4;
const MOST_STEPS_ALL_MARKED = 12;
const FLAT_TOP = 50;
const SHAPES = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z",
  "M-4-4h8v8h-8z",
  "M0-5.5l5.5 9.5h-11z",
  "M0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z",
];

/** @param {number} thousandths */
const percent = (thousandths) => `${thousandths / 10}%`;

/** @type {(part: number, whole: number) => number} */
const thousandthsOf = (part, whole) => Math.floor((part * FULL) / whole);

/**
 * @param {string} title
 * @param {string} axis
 * @param {string[]} numbers
 * @param {Curve[]} lines
 */
export function chartView(title, axis, numbers, lines) {
  const ticks = valueTicks(lines.flatMap((line) => line.totals));
  const top = ticks[ticks.length - 1];
  const height = (/** @type {number} */ total) => thousandthsOf(top - total, top - ticks[0]);
  const totals = lines.map((line) => line.totals[numbers.length - 1]);
  const labels = spread(totals.map(height));
  const names = lines.map((line) => line.name);
  const short = shortNames(names, 4);
  const ends = names.map((name, index) => `${name} ${points(totals[index])}`).join(", ");
  return {
    name: t`${title}. Stand nach ${axis} ${numbers[numbers.length - 1]}: ${ends}`,
    axis,
    levels: ticks.map((tick) => ({
      y: percent(height(tick)),
      text: points(tick),
      classes: tick ? "" : "zero",
    })),
    steps: stepTicks(numbers),
    absences: lines.some((line) => line.present.includes(false)),
    lines: lines.map((line, index) => ({
      ...course([0, ...line.totals].map(height), line.present, index, lines.length),
      name: line.name,
      short: short[index],
      total: points(totals[index]),
      end: percent(height(totals[index])),
      label: percent(labels[index]),
    })),
  };
}

/** @param {number[]} totals */
function valueTicks(totals) {
  const low = Math.min(0, ...totals);
  const high = totals.some(Boolean) ? Math.max(0, ...totals) : FLAT_TOP;
  const step = roundStep(low, high, MOST_INTERVALS);
  const ticks = [];
  for (let tick = Math.floor(low / step) * step; tick < high + step; tick += step) ticks.push(tick);
  return ticks;
}

/** @param {number[]} wanted */
function spread(wanted) {
  const order = [...wanted.keys()].sort((one, other) => wanted[one] - wanted[other]);
  const placed = [...wanted];
  let above = -LABEL_HEIGHT;
  for (const index of order) above = placed[index] = Math.max(placed[index], above + LABEL_HEIGHT);
  let below = FULL + LABEL_HEIGHT;
  order.reverse();
  for (const index of order) below = placed[index] = Math.min(placed[index], below - LABEL_HEIGHT);
  return placed;
}

/** @type {(low: number, high: number, most: number) => number} */
function roundStep(low, high, most) {
  for (let power = 1; ; power *= 10) {
    for (const step of [power, 2 * power, 5 * power]) {
      if (Math.ceil(high / step) - Math.floor(low / step) <= most) return step;
    }
  }
}

/** @param {string[]} numbers */
function stepTicks(numbers) {
  const step = roundStep(0, numbers.filter(Number).length - 1, MOST_NUMBERS + 1);
  return ["0", ...numbers]
    .map((text, index) => ({ x: percent(thousandthsOf(index, numbers.length)), text }))
    .filter(({ text }) => Number(text) % step === 0);
}

/**
 * @param {number[]} heights
 * @param {boolean[]} present
 * @param {number} index
 * @param {number} lines
 */
function course(heights, present, index, lines) {
  const steps = present.length;
  const corner = (/** @type {number} */ at) => `${thousandthsOf(at, steps)} ${heights[at]}`;
  const paths = { path: "", away: "" };
  present.forEach((here, at) => {
    if (!here && !paths.path) return;
    const start = here === present[at - 1] ? "" : `M${corner(at)}`;
    paths[here ? "path" : "away"] += `${start} ${corner(at + 1)}`;
  });
  const slots = MARKERS_PER_LINE * lines;
  const staggered = Array.from({ length: MARKERS_PER_LINE }, (_, turn) =>
    Math.floor(((index + 1 + turn * lines) * steps) / (slots + 1)),
  );
  const marked = steps <= MOST_STEPS_ALL_MARKED ? [...present.keys()] : staggered;
  const shape = SHAPES[index % SHAPES.length];
  return {
    classes: `series series-${index + 1}`,
    shape,
    ...paths,
    markers: [...marked.filter((at) => present[at - 1]), steps].map((at) => ({
      x: percent(thousandthsOf(at, steps)),
      y: percent(heights[at]),
      shape,
    })),
  };
}
