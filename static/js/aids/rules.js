// The house rules of the calculator and the help with bidding. They are those of the list that
// this device had open last, until the user ticks others. See app/web/site/forms/aid_rules.py.

import { t } from "../common/language.js";
import { DEFAULT_RULES } from "../rules/house.js";
import { listed } from "../rules/words.js";
import { isExample } from "../start/is-example.js";
import { bind, find } from "../ui/bind.js";
import { recall } from "../ui/device.js";
import { steadily } from "../ui/taps.js";

/** @import { Agreed } from "../forms/house_rules.js" */

/**
 * Whether a list's agreements tick each switch.
 * @type {Record<string, (agreed: Agreed) => boolean>}
 */
const SWITCHES = {
  jacks_only: ({ rules }) => rules.jacks_only,
  old_grand: ({ rules }) => rules.grand_base === 20,
  single_loss: ({ rules, scoring }) => scoring === "bierlachs" && !rules.bierlachs_double_loss,
  with_kontra: ({ rules }) => rules.kontra,
  with_bock: ({ rules }) => rules.bock_rounds || rules.bock_triggers.length > 0,
};

/**
 * The fields for the page's address. A list's rules stay out, since the list may change them.
 * @param {URLSearchParams} typed
 */
export const forAddress = (typed) =>
  new URLSearchParams(
    [...typed].filter(([name, value]) => value && (typed.get("own_rules") || !(name in SWITCHES))),
  );

/**
 * The rules alone, for emptying a form: the next game is played at the same table.
 * @param {URLSearchParams} typed
 */
export const onlyRules = (typed) =>
  [...typed].filter(([name]) => name === "own_rules" || name in SWITCHES);

/**
 * The rules of the last list; on a device with none, those last chosen on the start page.
 * @returns {Promise<Agreed & {whose: string} | null>}
 */
async function lastAgreed() {
  const { openShelf } = await import("../sync/shelf.js");
  const latest = (await (await openShelf()).lists()).find((known) => !isExample(known));
  if (latest) {
    const { title, players, scoring, rules } = latest.list;
    const whose = t`Hausregeln der Liste „${title || listed(players)}“`;
    return { whose, scoring, rules: { ...DEFAULT_RULES, ...rules } };
  }
  const chosen = recall("rules");
  if (!chosen) return null;
  const { readRules } = await import("../forms/house_rules.js");
  return { whose: t`Hausregeln wie auf der Startseite`, ...readRules(new URLSearchParams(chosen)) };
}

/**
 * Ticks the last list's rules, unless the form came with its own, and says which hold.
 * @param {HTMLFormElement} form
 * @param {() => void} changed
 */
export function followLastList(form, changed) {
  const fold = find(form, "#house-rules");
  /** @type {HTMLInputElement} */
  const own = find(fold, "[name=own_rules]");
  const boxes = [...fold.querySelectorAll("input")].filter(({ name }) => name in SWITCHES);
  /** @type {Awaited<ReturnType<typeof lastAgreed>>} */
  let last = null;

  /** @param {HTMLInputElement} box */
  const agreed = ({ name }) => !!last && SWITCHES[name](last);

  function tell() {
    const differs = !!last && boxes.some((box) => box.checked !== agreed(box));
    const ticked = boxes.filter((box) => box.checked).map((box) => box.labels?.[0].textContent);
    bind(fold, {
      differs,
      whose: differs ? t`Hausregeln, hier geändert` : (last?.whose ?? t`Hausregeln`),
      agreed:
        ticked.map((words) => words?.trim()).join(" · ") || (last ? t`keine, die hier zählt` : ""),
    });
  }

  function take() {
    own.value = "";
    const others = boxes.filter((box) => box.checked !== agreed(box));
    for (const box of others) box.checked = !box.checked;
    if (others.length) changed();
    tell();
  }

  async function renew() {
    // Without the scripts that read the storage, the switches still work by hand.
    last = await lastAgreed().catch(() => last);
    steadily(document.body, own.value ? tell : take);
  }

  if (boxes.some((box) => box.checked)) own.value = "y";
  fold.addEventListener("input", () => {
    own.value = "y";
    tell();
  });
  find(fold, "[data-if=differs]").addEventListener("click", take);
  addEventListener("pageshow", ({ persisted }) => persisted && renew());
  tell();
  renew();
}
