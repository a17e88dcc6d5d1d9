// The picture that "Ergebnis teilen" hands on. It is drawn on the device, and so needs no network.
// app/web/common/previews.py draws a wide one like it for link previews.

/** @typedef {ReturnType<typeof import("../views/podium.js").podiumView> & {year_line?: string}} Podium */
/** @typedef {{size: number, bold?: boolean, colour?: string, room?: number, most?: number}} Style */

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 64;
const STEP_WIDTH = 308;
const STEP_GAP = 14;
/** @type {Record<number, number>} By rank. */
const STEP_HEIGHTS = { 1: 200, 2: 144, 3: 104 };
const CORNER = 30;
const CROWN = 96;
const MARK = 84;
const LEADING = 1.25;
// A word that is too long shrinks to this fraction of its size, and is cut only then.
const SMALLEST = 0.7;
const [PALE, FAINT] = ["#ffffffd9", "#ffffff33"];

/**
 * A PNG that is as high as its words need. It is made at once, without a promise.
 * @param {Podium} view
 * @param {Element} podium The page's podium, which lends its font, its colours and its crown.
 * @param {HTMLImageElement} mark Left out if it has not come.
 */
export function resultPicture(view, podium, mark) {
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  const pen = new Pen(canvas, podium);
  // Once to measure, and once more on a canvas of that height.
  canvas.height = draw(pen, view, mark);
  pen.box(0, 0, WIDTH, canvas.height, pen.green);
  draw(pen, view, mark);
  const bytes = atob(canvas.toDataURL("image/png").split(",")[1]);
  return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], { type: "image/png" });
}

/**
 * @param {Pen} pen
 * @param {Podium} view
 * @param {HTMLImageElement} mark
 * @returns {number} The picture's height.
 */
function draw(pen, view, mark) {
  const { title, extent, headline, steps, others, best_game, finished, year_line } = view;
  let y = pen.write(title, MIDDLE, MARGIN, { size: 46, bold: true, most: 2 });
  y = pen.write(extent, MIDDLE, y, { size: 38, colour: PALE });
  y = pen.write(headline, MIDDLE, y + 28, { size: 68, bold: true, most: 5 }) + 28;
  const floor = y + Math.max(0, ...steps.map((step) => stepHeight(pen, step, finished)));
  // The second step stands left of the first.
  [...steps.slice(1, 2), ...steps.slice(0, 1), ...steps.slice(2)].forEach((step, index) => {
    const middle = MIDDLE + (index - (steps.length - 1) / 2) * (STEP_WIDTH + STEP_GAP);
    drawStep(pen, step, middle, floor, finished);
  });
  pen.box(0, floor, WIDTH, 3, FAINT);
  y = pen.write(unbroken(others), MIDDLE, floor + 30, { size: 40, most: 5 });
  y = pen.write(best_game, MIDDLE, y + 4, { size: 38, colour: PALE, most: 3 }) + 36;
  if (year_line) {
    const [heading, places] = year_line.split(/: (.*)/);
    y = pen.write(heading, MIDDLE, y, { size: 40, bold: true, colour: pen.gold });
    y = pen.write(unbroken(places), MIDDLE, y, { size: 40, most: 8 }) + 36;
  }
  if (mark.naturalWidth) pen.image(mark, MIDDLE - 132, y, MARK);
  pen.write("Skatliste", MIDDLE + (mark.naturalWidth ? 54 : 0), y + 18, { size: 40, colour: PALE });
  return Math.ceil(y + MARK + MARGIN);
}

/** A line may break between two places, but not within one. @param {string} places */
const unbroken = (places) =>
  places
    .split(" · ")
    .map((place) => place.replaceAll(" ", "\u00a0"))
    .join(" · ");

/** @type {Style} */
const NAME = { size: 50, bold: true, room: STEP_WIDTH - 10, most: 4 };
/** @type {Style} */
const TOTAL = { size: 48, room: STEP_WIDTH };

/** With all that stands on it. @type {(pen: Pen, step: Podium["steps"][0], crowned: boolean) => number} */
function stepHeight(pen, { rank, names }, crowned) {
  const words = names.reduce((sum, { name }) => sum + pen.height(name, NAME), 0);
  return (
    (crowned && rank === 1 ? CROWN : 0) + words + TOTAL.size * LEADING + 8 + STEP_HEIGHTS[rank]
  );
}

/**
 * @param {Pen} pen
 * @param {Podium["steps"][0]} step
 * @param {number} middle
 * @param {number} floor
 * @param {boolean} crowned
 */
function drawStep(pen, step, middle, floor, crowned) {
  const { rank, names, total } = step;
  const colour = rank === 1 ? pen.gold : "#fff";
  let y = floor - stepHeight(pen, step, crowned);
  if (crowned && rank === 1) y = pen.crown(middle, y);
  for (const { name } of names) y = pen.write(name, middle, y, { ...NAME, colour });
  pen.write(total, middle, y, { ...TOTAL, colour });
  const [top, fill] = [floor - STEP_HEIGHTS[rank], rank === 1 ? pen.gold : FAINT];
  pen.box(middle - STEP_WIDTH / 2, top, STEP_WIDTH, floor - top, fill, CORNER);
  const digit = { size: 60, bold: true, colour: rank === 1 ? pen.green : "#fff" };
  pen.write(String(rank), middle, top + 16, digit);
}

class Pen {
  #context;
  #family;
  #crown;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Element} podium
   */
  constructor(canvas, podium) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const style = getComputedStyle(podium);
    this.#family = style.fontFamily;
    this.green = style.getPropertyValue("--deep");
    this.gold = style.getPropertyValue("--gold");
    const paths = podium.querySelector(".icon")?.querySelectorAll("path") ?? [];
    this.#crown = [...paths].map((path) => new Path2D(path.getAttribute("d") ?? ""));
  }

  /**
   * Centred lines from `top` down.
   * @param {string} text
   * @param {number} middle
   * @param {number} top
   * @param {Style} style
   * @returns {number} Where they end.
   */
  write(text, middle, top, style) {
    const { lines, size } = this.#set(text, style);
    Object.assign(this.#context, { fillStyle: style.colour ?? "#fff", textAlign: "center" });
    for (const [index, line] of lines.entries()) {
      this.#context.fillText(line, middle, top + size * (index * LEADING + 1));
    }
    return top + lines.length * size * LEADING;
  }

  /** @param {string} text @param {Style} style */
  height(text, style) {
    const { lines, size } = this.#set(text, style);
    return lines.length * size * LEADING;
  }

  /**
   * With `corner`, its upper corners are round.
   * @param {number} x @param {number} y @param {number} width @param {number} height
   * @param {string} colour
   */
  box(x, y, width, height, colour, corner = 0) {
    this.#context.fillStyle = colour;
    this.#outline(x, y, width, height, corner, 0);
    this.#context.fill();
  }

  /** @param {HTMLImageElement} image @param {number} x @param {number} y @param {number} side */
  image(image, x, y, side) {
    this.#context.save();
    this.#outline(x, y, side, side, side / 5, side / 5);
    this.#context.clip();
    this.#context.drawImage(image, x, y, side, side);
    this.#context.restore();
  }

  /** @param {number} middle @param {number} top @returns {number} Where it ends. */
  crown(middle, top) {
    const context = this.#context;
    context.save();
    context.translate(middle - CROWN / 2, top);
    // An icon is 24 units wide.
    context.scale(CROWN / 24, CROWN / 24);
    Object.assign(context, { strokeStyle: this.gold, lineWidth: 2, lineCap: "round" });
    context.lineJoin = "round";
    for (const path of this.#crown) context.stroke(path);
    context.restore();
    return top + CROWN;
  }

  /**
   * Safari 15 lacks `roundRect`.
   * @param {number} x @param {number} y @param {number} width @param {number} height
   * @param {number} upper The radius of the upper corners.
   * @param {number} lower
   */
  #outline(x, y, width, height, upper, lower) {
    const [context, right, bottom] = [this.#context, x + width, y + height];
    context.beginPath();
    context.moveTo(x, y + height / 2);
    context.arcTo(x, y, right, y, upper);
    context.arcTo(right, y, right, bottom, upper);
    context.arcTo(right, bottom, x, bottom, lower);
    context.arcTo(x, bottom, x, y, lower);
  }

  /**
   * Chooses the font, and breaks the text into at most `most` lines that fit `room`.
   * @param {string} text
   * @param {Style} style
   */
  #set(text, { size: wanted, bold, room = WIDTH - 2 * MARGIN, most = 1 }) {
    const width = (/** @type {string} */ part) => this.#context.measureText(part.trim()).width;
    const font = (/** @type {number} */ px) => `${bold ? 700 : 400} ${px}px ${this.#family}`;
    const words = text.match(/[^ -]*-+ ?|[^ ]+ ?/g) ?? [];
    this.#context.font = font(wanted);
    const fitting = room / Math.max(room, ...words.map(width));
    const size = Math.floor(wanted * Math.max(fitting, SMALLEST));
    this.#context.font = font(size);
    /** @type {string[]} */
    const lines = [];
    for (const word of words) {
      const full = !lines.length || (width(lines.at(-1) + word) > room && lines.length < most);
      if (full) lines.push(word);
      else lines[lines.length - 1] += word;
    }
    const cut = (/** @type {string} */ line) => {
      if (width(line) <= room) return line.replace(/ (· )?$/, "");
      const letters = [...line];
      while (width(`${letters.join("")}…`) > room) letters.pop();
      return `${letters.join("").trim()}…`;
    };
    return { lines: lines.map(cut), size };
  }
}
