// The page that takes all on this device along to another, and takes in what another has packed.

import { ngettext, pgettext, t } from "./common/language.js";
import { RuleError, refuse } from "./rules/errors.js";
import { listed } from "./rules/words.js";
import { browserDatabase } from "./sync/database.js";
import { waitingIn } from "./sync/status.js";
import { fileOf, fragmentOf, readFile, readFragment } from "./transfer/carriers.js";
import { takeHandedFile } from "./transfer/handing.js";
import { checkedParcel, lightened, MOST_BYTES, MOST_MEGABYTES, packed } from "./transfer/parcel.js";
import { withoutServer } from "./transfer/serverless.js";
import { preview, unpackGroups, unpackLists, unpackOthers } from "./transfer/unpacking.js";
import { bind, find } from "./ui/bind.js";
import { offerCopying } from "./ui/copy.js";
import { download } from "./ui/download.js";
import { inFrame } from "./ui/framed.js";
import { isServerless, pageUrl } from "./ui/home.js";
import { offerSending, sendableMail } from "./ui/send.js";
import { today } from "./ui/today.js";

/** @import { Parcel } from "./transfer/parcel.js" */
/** @import { Fate, Item } from "./transfer/unpacking.js" */

const NO_STORAGE = t`Der Speicher dieses Browsers ist voll oder gesperrt.`;
/** @type {Record<Fate, [before: string, after: string]>} */
const FATES = {
  new: [t`kommt dazu`, t`übernommen`],
  known: [t`ist schon hier`, t`war schon hier`],
  joined: [t`ist schon hier und wird ergänzt`, t`ergänzt`],
  both: [t`ist hier anders: Beide Fassungen bleiben`, t`in beiden Fassungen hier`],
  gone: ["", t`Fehlt: Ihr Link gilt nicht mehr. Die Umzugsdatei bringt ihre Spiele mit.`],
  served: ["", t`Kommt nicht mit: Das geht nur bei einer Skatliste mit Server.`],
  unreached: ["", t`Fehlt noch: Der Server ist nicht erreichbar.`],
  unstored: ["", t`Fehlt noch: ${NO_STORAGE}`],
};

const main = find(document, "main");
const home = new URL(`${document.documentElement.dataset.home}`, location.href).href;
const database = browserDatabase();
/** @type {HTMLInputElement} */
const picker = find(main, "[type=file]");
/** @type {Parcel | undefined} The parcel that has come, until it is stored or declined. */
let arrived;
/** @type {Item[]} What it held besides, but the serverless app cannot take. */
let leftOut = [];

/** @type {(step: "packing" | "asking" | "done" | "refused", view?: object) => void} */
function show(step, view = {}) {
  const steps = ["packing", "asking", "done", "refused"].map((name) => [name, name === step]);
  bind(main, { ...Object.fromEntries(steps), opening: step === "packing" || step === "refused" });
  bind(main, view);
}

/** @param {Parcel} parcel */
function contentsOf({ copies, groups, competitions, settings }) {
  const waiting = copies.reduce((sum, copy) => sum + (copy.deviceOnly ? 0 : waitingIn(copy)), 0);
  /** @type {[number, (num: number) => string][]} */
  const parts = [
    [copies.length, (num) => ngettext(t`${num} Liste`, t`${num} Listen`, num)],
    [
      waiting,
      (num) => ngettext(t`${num} ungesendete Änderung`, t`${num} ungesendete Änderungen`, num),
    ],
    // A plural takes no context, and this one would share its words with the rounds of games.
    [
      groups.length,
      (num) => (num === 1 ? pgettext("group", t`1 Runde`) : pgettext("group", t`${num} Runden`)),
    ],
    [competitions.length, (num) => ngettext(t`${num} Turnier`, t`${num} Turniere`, num)],
    [Object.keys(settings).length, () => t`Ihre Einstellungen`],
  ];
  return listed(parts.filter(([num]) => num).map(([num, words]) => words(num)));
}

async function pack() {
  const copies = await database.all().catch(() => refuse("", NO_STORAGE));
  const readable = copies.filter(({ format }) => format === 1);
  return packed(
    readable.sort((a, b) => b.usedAt - a.usedAt),
    home,
  );
}

/** Makes the link before it is asked for, since the share sheet opens only right after a tap. */
async function offerPacking() {
  const parcel = await pack();
  const contents = contentsOf(parcel);
  const fragment = await fragmentOf(lightened(parcel));
  const link = fragment ? new URL(`${pageUrl("umzug")}#${fragment}`, home).href : "";
  const mail = link ? sendableMail(link, t`Umzug auf ein neues Handy`, "") : null;
  show("packing", {
    contents,
    empty: !contents,
    link,
    mail,
    too_long: !link,
    copy_classes: mail ? "button" : "button primary",
    save_classes: link ? "button" : "button primary",
  });
}

async function save() {
  const file = fileOf(await pack());
  if (file.size > MOST_BYTES) {
    refuse(
      "",
      t`Datei: Sie wäre größer als ${MOST_MEGABYTES} MB. Bitte auf der Startseite alte Listen entfernen.`,
    );
  }
  download(file, { title: t`Skatliste Umzug`, date: today() }, "json");
}

/** @type {(item: Item) => boolean} */
const isMissing = ({ fate }) => !FATES[fate][0];

/** @type {(items: Item[], stored: boolean) => object[]} */
const itemViews = (items, stored) =>
  [...items.filter(isMissing), ...items.filter((item) => !isMissing(item))].map((item) => ({
    // A group often has the title of its lists.
    title: item.kind === "group" ? t`Runde „${item.title}“` : item.title,
    ...Object.fromEntries(
      ["list", "group", "competition", "settings"].map((it) => [it, it === item.kind]),
    ),
    fate: FATES[item.fate][Number(stored || isMissing(item))],
    classes: isMissing(item) ? "error" : "hint",
  }));

/**
 * @param {unknown} parsed
 * @param {string} carrier
 */
async function ask(parsed, carrier) {
  const whole = checkedParcel(parsed, home, carrier);
  const [parcel, served] = isServerless() ? withoutServer(whole) : [whole, []];
  const usable = await preview(parcel, database).catch(() => refuse("", NO_STORAGE));
  const items = [...usable, ...served];
  if (usable.every(({ fate }) => fate === "known")) {
    return finish(served.length ? t`Hier kommt nichts dazu` : t`Alles ist schon hier`, items);
  }
  [arrived, leftOut] = [parcel, served];
  const foreign = parcel.home !== home && !isServerless();
  show("asking", { coming: itemViews(items, false), foreign });
  find(main, "#asking").focus();
}

/**
 * @param {string} verdict
 * @param {Item[]} items
 */
function finish(verdict, items) {
  const retry = items.some(({ fate }) => fate === "unreached" || fate === "unstored");
  // The address holds writing links, so it is kept only while it may be needed again.
  if (!retry) forgetArrival();
  show("done", { verdict, came: itemViews(items, true), retry });
  find(main, "#done").focus();
}

function forgetArrival() {
  arrived = undefined;
  history.replaceState(null, "", location.pathname + location.search);
}

async function take() {
  const parcel = arrived;
  if (!parcel) return;
  bind(main, { busy: true });
  try {
    const world = /** @type {import("./sync/types.js").World} */ (globalThis);
    const lists = await unpackLists(parcel, database, world).catch(() => refuse("", NO_STORAGE));
    if (parcel.copies.some(({ deviceOnly }) => deviceOnly)) navigator.storage?.persist?.();
    const items = [
      ...lists,
      ...(await unpackGroups(parcel)),
      ...(await unpackOthers(parcel, world)),
      ...leftOut,
    ];
    const verdict = items.some(isMissing) ? t`Nicht alles ist angekommen` : t`Alles ist angekommen`;
    finish(verdict, items);
  } finally {
    bind(main, { busy: false });
  }
}

/** Runs one step, and shows why it is refused. @param {() => Promise<unknown>} step */
async function attempt(step) {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    show("refused", { refusal: error.message });
  }
}

async function open() {
  if (inFrame())
    refuse("", t`Ein Umzug geht nur im eigenen Fenster, nicht in einer anderen Seite.`);
  const [file, fragment] = [takeHandedFile(), location.hash.slice(1)];
  if (file) await ask(await readFile(file), t`Datei`);
  else if (fragment) await ask(await readFragment(fragment), t`Link`);
  else await offerPacking();
}

/** @type {Record<string, () => Promise<unknown>>} By the button's name. */
const ACTIONS = {
  save,
  take,
  async leave() {
    forgetArrival();
    await open();
  },
};

main.addEventListener("click", ({ target }) => {
  const action = ACTIONS[/** @type {Element} */ (target).closest("button")?.name ?? ""];
  if (action) attempt(action);
});
picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  if (file && !inFrame()) await attempt(async () => ask(await readFile(file), t`Datei`));
  picker.value = "";
});
addEventListener("hashchange", () => attempt(open));
// The link must hold the deals that were entered since it was made.
const repack = () => document.hidden || find(main, "#packing").hidden || attempt(offerPacking);
document.addEventListener("visibilitychange", repack);
addEventListener("pageshow", ({ persisted }) => persisted && repack());
offerCopying(main);
offerSending(main);
attempt(open);
