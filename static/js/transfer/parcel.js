// A parcel is all that one device holds, as JSON: see "Moving to a new phone" in docs/sync.md.
// This file packs one, and checks one that has come.

import { t } from "../common/language.js";
import { readRules } from "../forms/house_rules.js";
import { knownGroups } from "../groups/known.js";
import { knownCompetitions } from "../organiser/known.js";
import { refuse } from "../rules/errors.js";
import { checkedHead } from "../rules/lists.js";
import { listed } from "../rules/words.js";
import { deal, LIST } from "../start/document.js";
import { isExample } from "../start/is-example.js";
import { flag, kind, many, number, object, oneOf, orNull, text, whole } from "../start/shapes.js";
import { usesAdditions } from "../sync/additions.js";
import { viewOf } from "../sync/outbox.js";
import { waitingIn } from "../sync/status.js";
import { recall } from "../ui/device.js";
import { KIND } from "./handing.js";

/** @import { Shape } from "../start/shapes.js" */
/** @import { Copy, Json } from "../sync/types.js" */

/**
 * @typedef {object} Pointer A list that the server has whole, so that its link is enough.
 * @property {string} id
 * @property {string} title
 * @property {string} api
 * @property {number} usedAt
 *
 * @typedef {object} Parcel
 * @property {string} kind
 * @property {number} format 2 if a copy uses an addition, so that older scripts refuse it.
 * @property {string} home The address of the start page on which it was packed.
 * @property {Copy[]} copies
 * @property {Pointer[]} pointers
 * @property {import("../organiser/known.js").Known[]} competitions
 * @property {import("../groups/known.js").Known[]} groups An older parcel lacks the key.
 * @property {Record<string, string>} settings
 */

export const MOST_MEGABYTES = 20;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
const MOST_ITEMS = 2000;
// The keys of ui/device.js that hold a choice of the user. The others hold half-typed forms.
const SETTINGS = ["deck", "awake", "size", "paper", "simple", "keys", "rules", "language"];

/** @param {Json} list */
export const titleOf = (list) => list.title || listed(list.players);

/** @param {Copy[]} copies */
const formatFor = (copies) => (copies.some(usesAdditions) ? 2 : 1);

/**
 * @param {Copy[]} copies
 * @param {string} home
 * @returns {Parcel}
 */
export function packed(copies, home) {
  return {
    kind: KIND,
    format: formatFor(copies),
    home,
    copies: copies
      .filter(({ deviceOnly, confirmed }) => !isExample({ deviceOnly, list: confirmed.list }))
      // These two are about this device's storage and clock.
      .map(({ serial, heard, ...copy }) => copy),
    pointers: [],
    competitions: knownCompetitions(),
    groups: knownGroups().map((known) => ({ ...known, running: [] })),
    settings: Object.fromEntries(
      SETTINGS.map((key) => [key, recall(key)]).filter(([, value]) => value !== null),
    ),
  };
}

/**
 * The parcel for a link, which has little room: with a pointer in place of each list that has one.
 * @param {Parcel} parcel
 * @returns {Parcel}
 */
export function lightened(parcel) {
  const pointers = parcel.copies.flatMap((copy) => {
    const { id, usedAt, confirmed, parted, relink, deviceOnly } = copy;
    const api = !(deviceOnly || parted || relink || waitingIn(copy)) && confirmed.links?.api;
    return api ? { id, title: titleOf(confirmed.list), api, usedAt } : [];
  });
  const copies = parcel.copies.filter(({ id }) => !pointers.some((pointer) => pointer.id === id));
  return { ...parcel, format: formatFor(copies), copies, pointers };
}

/** An object with at least these keys. @type {(shapes: Record<string, Shape>) => Shape} */
const having = (shapes) => (value, path) => {
  object(value, path);
  for (const [key, shape] of Object.entries(shapes)) shape(value[key], `${path}.${key}`);
};
/** @type {(shape: Shape) => Shape} */
const optional = (shape) => (value, path) => {
  if (value != null) shape(value, path);
};
/** @type {(shape: Shape) => Shape} */
const valuesOf = (shape) => (value, path) => {
  object(value, path);
  many(shape)(Object.values(value), path);
};
/** @type {(pattern: RegExp) => Shape} */
const matching = (pattern) => kind((value) => typeof value === "string" && pattern.test(value), "");

const ID = matching(/^[\w-]{1,64}$/);
// The part of a link that is the same on every server.
const PATH = /\/((?:liste|ansehen|einbetten|tabelle|turnier|runde|api\/v1)\/[\w/-]+(?:\.\w+)?)$/;
const LINK = kind((value) => value?.length < 500 && PATH.test(value), "");
const TOKEN = matching(/^[0-9a-f]{32}$/);
const PEOPLE = many((value, path) => {
  many(text)(value, path);
  oneOf(2)(value.length, path);
});
const GROUP = having({
  id: ID,
  title: text,
  token: TOKEN,
  view: TOKEN,
  members: PEOPLE,
  guests: PEOPLE,
  fields: text,
});
const JOINING = having({ id: ID, view: TOKEN, members: matching(/^[\w,-]{0,600}$/) });
const SHIFT = having({ deal: ID, before: object, after: object });
/** @type {Shape} */
const CHANGE = (value, path) => {
  having({ id: text, at: text, kind: oneOf("add", "correct", "delete", "settings") })(value, path);
  const side = value.kind === "settings" ? object : orNull(deal);
  having({ before: side, after: side, recount: optional(many(SHIFT)) })(value, path);
};
/** @type {Shape} */
const STATE = (value, path) => {
  const links = orNull(valuesOf(LINK));
  having({ links, revision: whole, versions: object, list: LIST, changes: many(CHANGE) })(
    value,
    path,
  );
  having({ rules: object, deals: many(having({ id: ID })) })(value.list, path);
  if (value.links) having({ edit: LINK, api: LINK, view: LINK })(value.links, path);
};
const COPY = having({
  format: oneOf(1),
  id: ID,
  usedAt: number,
  deviceOnly: flag,
  confirmed: STATE,
  outbox: many(CHANGE),
  twins: valuesOf(text),
  behind: valuesOf(orNull(text)),
  missteps: optional(many(object)),
  creation: optional(
    having({ key: ID, url: LINK, follows: optional(ID), group: optional(JOINING) }),
  ),
  next: optional(having({ id: ID, at: number })),
  rival: optional(LINK),
  relink: optional(having({ key: ID, replace: oneOf("edit", "view") })),
  parted: optional(having({ kind: oneOf("lost", "rewound"), state: optional(STATE) })),
  taken: optional(many(text)),
});
const PARCEL = having({
  home: text,
  copies: many(COPY),
  pointers: many(having({ id: ID, title: text, api: LINK, usedAt: number })),
  competitions: many(having({ id: ID, title: text, url: LINK })),
  groups: optional(many(GROUP)),
  settings: valuesOf(matching(/^.{0,1000}$/)),
});

/**
 * Checks the parcel, and moves all its links to our own server. So a parcel can make this device
 * neither call nor show another address.
 * @param {any} parsed
 * @param {string} home
 * @param {string} carrier The word for what has brought it: a link or a file.
 * @returns {Parcel}
 */
export function checkedParcel(parsed, home, carrier) {
  if (parsed?.kind !== KIND) {
    if (!parsed?.players) refuse("", t`${carrier}: Das ist kein Umzug.`);
    refuse("", t`${carrier}: Das ist eine einzelne Liste. Sie öffnen sie auf der Startseite.`);
  }
  if (parsed.format > 2) refuse("", t`${carrier}: Der Umzug stammt aus einer neueren Skatliste.`);
  if (
    [parsed.copies, parsed.pointers, parsed.competitions, parsed.groups].some(
      (it) => it?.length > MOST_ITEMS,
    )
  ) {
    refuse("", t`${carrier}: Ein Umzug fasst höchstens ${MOST_ITEMS} Listen.`);
  }
  try {
    oneOf(1, 2)(parsed.format, "");
    PARCEL(parsed, "");
    for (const copy of parsed.copies) {
      LIST(viewOf(copy).list, "");
      if (!(copy.deviceOnly || copy.creation || copy.confirmed.links)) throw new TypeError();
    }
  } catch {
    refuse("", t`${carrier}: Der Inhalt ist beschädigt. Bitte auf dem alten Gerät neu erstellen.`);
  }
  return relocated(parsed, home);
}

/** @type {(parcel: Parcel, home: string) => Parcel} */
function relocated(parcel, home) {
  const here = (/** @type {string} */ link) => home + link.match(PATH)?.[1];
  for (const copy of parcel.copies) {
    for (const links of [copy.confirmed.links, copy.parted?.state?.links]) {
      for (const name in links) links[name] = here(links[name]);
    }
    const lists = copy.creation?.url.match(/api\/v1\/groups\/\w+\/lists$/) ?? "api/v1/lists";
    if (copy.creation) copy.creation.url = `${home}${lists}`;
    if (copy.rival) copy.rival = here(copy.rival);
  }
  return {
    ...parcel,
    pointers: parcel.pointers.map((pointer) => ({ ...pointer, api: here(pointer.api) })),
    competitions: parcel.competitions.map(({ id, title, url }) => ({ id, title, url: here(url) })),
    groups: (parcel.groups ?? []).map((known) => ({ ...known, running: [] })),
    settings: Object.fromEntries(Object.entries(parcel.settings).filter(isSetting)),
  };
}

/** @param {[string, string]} entry */
function isSetting([key, value]) {
  if (key !== "rules") return SETTINGS.includes(key);
  try {
    return !!checkedHead({ players: [..."ABC"], ...readRules(new URLSearchParams(value)) });
  } catch {
    return false;
  }
}
