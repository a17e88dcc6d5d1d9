// Fails if a script or style sheet needs a browser newer than the oldest of support.js.
// Usage: node tests/oldest/check.js FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { featuresOfScript, namesDefinedIn } from "./scripts.js";
import { featuresOfStyles } from "./styles.js";
import { lacking } from "./support.js";

/** By the reason, what may be missing. With a file's name in front, only in that file. */
const HARMLESS = {
  "A touch screen has no pointer or handle": ["cursor", "resize"],
  "Only looks": [
    "-webkit-tap-highlight-color",
    "align-content: start",
    "font-family: ui-monospace",
    "scrollbar-width",
    "text-size-adjust",
    "user-select",
  ],
  "Only refines the browser's own printing": ["@page", "break-after", "print-color-adjust", "size"],
  "The rule is left out, and the page works without it": [
    "@media (forced-colors)",
    "@media (scripting)",
    "css/whole-list.css @property",
    "css/paper.css nested conditions",
    "css/group-table.css @container",
    "css/ranking.css @container",
    "css/ranking.css container-type",
  ],
  "css/browser.css has a tint in its place": ["css/base.css color-mix()"],
  "Used only after a test for it": [
    "exitFullscreen",
    "fullscreenElement",
    "requestFullscreen",
    "js/ui/file-dialog.js share",
    "js/ui/send.js share",
  ],
};

/** A property stands for all its values. */
const isHarmless = (file, name) =>
  [name, name.split(": ")[0]]
    .flatMap((feature) => [feature, `${file} ${feature}`])
    .some((key) => Object.values(HARMLESS).flat().includes(key));

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true })
  .filter((name) => /\.(js|css)$/.test(name))
  .map((name) => ({ name, source: readFileSync(join(folder, name), "utf8") }));
const faults = [];

/** What `read` returns for the file. One that cannot be parsed is a fault. */
function attempt({ name, source }, read) {
  try {
    return [...read(source)];
  } catch (error) {
    if (error.name !== "SyntaxError") throw error;
    faults.push(`${name}: syntax that is too new or wrong: ${error.message}`);
    return [];
  }
}

const isScript = ({ name }) => name.endsWith(".js");
const ownNames = new Set(files.filter(isScript).flatMap((file) => attempt(file, namesDefinedIn)));
for (const file of files) {
  const read = isScript(file) ? (source) => featuresOfScript(source, ownNames) : featuresOfStyles;
  for (const [line, name, feature] of attempt(file, read)) {
    const browsers = lacking(feature);
    if (!browsers.length || isHarmless(file.name, name)) continue;
    faults.push(`${file.name}:${line}: ${name} is missing in ${browsers.join(", ")}`);
  }
}
for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
