// Checks that parsed JSON has a shape, and names the place where it has not.

import { t } from "../common/language.js";
import { refuse } from "../rules/errors.js";

/** @typedef {(value: any, path: string) => void} Shape Throws for a value that does not fit. */

/** @param {string} path */
const placeOf = (path) => path.slice(1, 80);

/** @type {(fits: (value: any) => boolean, wanted: string) => Shape} */
export const kind = (fits, wanted) => (value, path) => {
  if (fits(value)) return;
  if (value === undefined) refuse("", t`Datei: „${placeOf(path)}“ fehlt.`);
  refuse("", t`Datei: „${placeOf(path)}“ muss ${wanted} sein.`);
};
export const whole = kind(Number.isInteger, t`eine ganze Zahl`);
export const number = kind(Number.isFinite, t`eine Zahl`);
export const text = kind((value) => typeof value === "string", t`ein Text`);
export const flag = kind((value) => typeof value === "boolean", t`true oder false`);
const array = kind(Array.isArray, t`eine Aufzählung`);
export const object = kind((value) => value?.constructor === Object, t`ein Objekt`);
export const day = kind(
  (value) =>
    /^(?!0000)\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.slice(0, 10) === value,
  t`ein Datum wie 2026-12-26`,
);

/** @type {(...values: unknown[]) => Shape} */
export const oneOf = (...values) =>
  kind(
    (value) => values.includes(value),
    values.map(String).reduce((some, last) => t`${some} oder ${last}`),
  );

/** @type {(shape: Shape) => Shape} */
export const orNull = (shape) => (value, path) => {
  if (value !== null) shape(value, path);
};

/** @type {(shape: Shape) => Shape} */
export const many = (shape) => (value, path) => {
  array(value, path);
  for (const [index, item] of value.entries()) shape(item, `${path}.${index}`);
};

/** @type {(required: Record<string, Shape>, optional?: Record<string, Shape>) => Shape} */
export const record = (required, optional) => {
  const shapes = new Map(Object.entries({ ...required, ...optional }));
  return (value, path) => {
    object(value, path);
    for (const key of Object.keys({ ...required, ...value })) {
      const inner = `${path}.${key}`;
      const shape =
        shapes.get(key) ?? refuse("", t`Datei: „${placeOf(inner)}“ gibt es in einer Liste nicht.`);
      shape(value[key], inner);
    }
  };
};

/** @type {(names: string, shape: Shape) => Record<string, Shape>} */
export const all = (names, shape) =>
  Object.fromEntries(names.split(" ").map((name) => [name, shape]));
