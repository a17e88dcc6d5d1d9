// Checks that parsed JSON has a shape, and names the place where it has not.

import { refuse } from "../rules/errors.js";

/** @typedef {(value: any, path: string) => void} Shape Throws for a value that does not fit. */

/** @type {(path: string, cause: string) => never} */
const misfit = (path, cause) => refuse("", `Datei: „${path.slice(1, 80)}“ ${cause}.`);

/** @type {(fits: (value: any) => boolean, wanted: string) => Shape} */
export const kind = (fits, wanted) => (value, path) => {
  if (!fits(value)) misfit(path, value === undefined ? "fehlt" : `muss ${wanted} sein`);
};
export const whole = kind(Number.isInteger, "eine ganze Zahl");
export const number = kind(Number.isFinite, "eine Zahl");
export const text = kind((value) => typeof value === "string", "ein Text");
export const flag = kind((value) => typeof value === "boolean", "true oder false");
const array = kind(Array.isArray, "eine Aufzählung");
export const object = kind((value) => value?.constructor === Object, "ein Objekt");
export const day = kind(
  (value) =>
    /^(?!0000)\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.slice(0, 10) === value,
  "ein Datum wie 2026-12-26",
);

/** @type {(...values: unknown[]) => Shape} */
export const oneOf = (...values) => kind((value) => values.includes(value), values.join(" oder "));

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
      const shape = shapes.get(key) ?? misfit(`${path}.${key}`, "gibt es in einer Liste nicht");
      shape(value[key], `${path}.${key}`);
    }
  };
};

/** @type {(names: string, shape: Shape) => Record<string, Shape>} */
export const all = (names, shape) =>
  Object.fromEntries(names.split(" ").map((name) => [name, shape]));
