// The serverless app takes only those parts of a parcel that need no server.

import { viewOf } from "../sync/outbox.js";
import { titleOf } from "./parcel.js";

/** @import { Parcel } from "./parcel.js" */
/** @import { Item } from "./unpacking.js" */

/** @type {(kind: Item["kind"], named: {title: string}[]) => Item[]} */
const served = (kind, named) => named.map(({ title }) => ({ kind, title, fate: "served" }));

/** The device-only lists and the settings, and all else. @type {(parcel: Parcel) => [Parcel, Item[]]} */
export function withoutServer(parcel) {
  const { copies, pointers, groups, competitions } = parcel;
  const shared = copies
    .filter(({ deviceOnly }) => !deviceOnly)
    .map((copy) => ({ title: titleOf(viewOf(copy).list) }));
  const own = copies.filter(({ deviceOnly }) => deviceOnly);
  return [
    { ...parcel, copies: own, pointers: [], groups: [], competitions: [] },
    [
      ...served("list", [...shared, ...pointers]),
      ...served("group", groups),
      ...served("competition", competitions),
    ],
  ];
}
