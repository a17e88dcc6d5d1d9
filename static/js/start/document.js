// A list document from a file. As in app/documents, only shapes and types are checked here.

import { t } from "../common/language.js";
import { TRIGGERS } from "../forms/house_rules.js";
import { checkedCurrency } from "../rules/currencies.js";
import { refuse } from "../rules/errors.js";
import { parsedJson } from "../ui/fragment.js";
import {
  all,
  day,
  flag,
  many,
  number,
  object,
  oneOf,
  orNull,
  record,
  text,
  whole,
} from "./shapes.js";

/** @import { Shape } from "./shapes.js" */

export const MOST_LIST_BYTES = 2 * 1024 * 1024;
const NO_LIST = t`Datei: Das ist keine Skatliste. Bitte eine als JSON gesicherte Liste wählen.`;

const TRUMPS = ["karo", "herz", "pik", "kreuz", "grand"];
const ROW = {
  ...all("kind note", text),
  ...all("bock ramsch_slot", orNull(flag)),
  id: orNull(text),
  table: orNull(many(whole)),
  dealer: orNull(whole),
  starts_bock: flag,
};
/** @type {Record<string, Shape>} */
const DEALS = {
  game: record(
    { declarer: whole, game: oneOf(...TRUMPS, "null") },
    {
      ...ROW,
      ...all("ohne hand schneider schwarz schneider_announced schwarz_announced ouvert", flag),
      ...all("spitzen augen bid", orNull(whole)),
      won: orNull(flag),
      lost_as: orNull(record({ game: oneOf(...TRUMPS), spitzen: whole })),
      doublings: whole,
    },
  ),
  passed: record({}, ROW),
  ramsch: record(
    { players: many(whole) },
    {
      ...ROW,
      ...all("skat_augen pushes doublings", whole),
      ...all("jungfrau durchmarsch", flag),
      augen: orNull(whole),
    },
  ),
  value: record({ declarer: whole, value: whole, won: flag }, { ...ROW, doublings: whole }),
  points: record({ points: many(whole) }, { ...ROW, extra: flag }),
};

/** @type {Shape} */
export const deal = (value, path) => {
  object(value, path);
  const { kind: name = "game" } = value;
  oneOf(...Object.keys(DEALS))(name, `${path}.kind`);
  DEALS[name](value, path);
};

const RULES = {
  ...all("bierlachs_limit bock_high_value pass_fee_cents list_fee_cents", whole),
  ...all("bierlachs_double_loss bierlachs_dealer_pays kontra ramsch jacks_only bock_rounds", flag),
  ramsch_skat: oneOf("added", "subtracted"),
  ...all("ramsch_cap fee_cap_cents", orNull(whole)),
  bock_triggers: many(oneOf(...TRIGGERS)),
  bock_pattern: oneOf("bock", "bock_then_ramsch", "alternating"),
  grand_base: oneOf(24, 20),
  stake_cents: number,
  stake_mode: oneOf("pairs", "to_kitty"),
  ...all("loss_fee_cents rank_fee_cents", many(whole)),
  currency: text,
};

/** Also puts the currency into capitals. @type {Shape} */
const rules = (value, path) => {
  record({}, RULES)(value, path);
  if ("currency" in value) value.currency = checkedCurrency(value.currency, `${path}.currency`);
};

export const LIST = record(
  { players: many(text) },
  {
    ...all("length agreed_length", orNull(whole)),
    format: oneOf(1),
    title: text,
    date: orNull(day),
    table: orNull(many(whole)),
    scoring: oneOf("plain", "seeger_fabian", "bierlachs"),
    rules,
    deals: many(deal),
    totals: orNull(many(record(all("game_points won lost", whole)))),
  },
);

/**
 * @param {any} parsed
 * @returns {import("../rules/types.js").ListDocument}
 */
export function checkedDocument(parsed) {
  if (parsed?.format > 1) refuse("", t`Datei: Die Liste stammt aus einer neueren Skatliste.`);
  if (!parsed?.players) refuse("", NO_LIST);
  LIST(parsed, "");
  return parsed;
}

/** @param {Blob} file */
export async function readDocument(file) {
  if (file.size > MOST_LIST_BYTES)
    refuse("", t`Datei: Sie ist größer als 2 MB und damit keine Liste.`);
  const parsed = await parsedJson(file).catch(() =>
    refuse("", t`Datei: Sie ist kein JSON in UTF-8. Bitte eine gesicherte Liste wählen.`),
  );
  return checkedDocument(parsed);
}
