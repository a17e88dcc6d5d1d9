// The clock of a series. Moments are seconds since 1970. The twin of app/rules/clock.py.

/** @typedef {{minutes: number, ends_at: number | null, seconds_left: number | null}} Clock */

/** The seconds that are left. @type {(clock: Clock, now: number) => number} */
export function remaining({ minutes, ends_at, seconds_left }, now) {
  const seconds = ends_at === null ? (seconds_left ?? 0) : ends_at - now;
  return Math.max(0, Math.min(seconds, 60 * minutes));
}

/**
 * How many whole deals a table lacks to the even pace that ends its list with the time.
 * @type {(clock: Clock, now: number, played: number, length: number) => number}
 */
export function dealsBehind(clock, now, played, length) {
  const whole = 60 * clock.minutes;
  return Math.max(0, Math.floor((length * (whole - remaining(clock, now))) / whole) - played);
}
