// Reads the value of `--since`. git would take any text for some date, so a mistake would pass unnoticed.

import { InvalidArgumentError } from "commander";

const DAY_MS = 24 * 60 * 60 * 1000;

/** By each unit's first letter. */
const DAYS_IN = { d: 1, w: 7, m: 30, y: 365 };

/** Such as `90d`, `6 months` or git's `2.weeks.ago`. */
const AGE = /^(?<count>\d{1,5})[ .]*(?<unit>d|days?|w|weeks?|m|months?|y|years?)([ .]+ago)?$/i;
/** A day, which starts at midnight in UTC, or a moment with its zone. */
const DATE = /^(?<day>\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/i;

/**
 * @param {string} text
 * @returns {number} In milliseconds since 1970.
 */
export function parseSince(text) {
  const since = fromAge(text.trim()) ?? fromDate(text.trim());
  if (since === null) throw new InvalidArgumentError('Expected a day such as 2026-01-31, or an age such as "90 days".');
  if (since > Date.now()) throw new InvalidArgumentError("That is in the future.");
  return Math.max(0, since);
}

/**
 * @param {string} text
 * @returns {number | null}
 */
function fromAge(text) {
  const { count, unit } = AGE.exec(text)?.groups ?? {};
  if (!unit) return null;
  const days = DAYS_IN[/** @type {keyof typeof DAYS_IN} */ (unit.charAt(0).toLowerCase())];
  return Date.now() - Number(count) * days * DAY_MS;
}

/**
 * @param {string} text
 * @returns {number | null}
 */
function fromDate(text) {
  const day = DATE.exec(text)?.groups?.day;
  // JavaScript reads 30 February as a day in March.
  const dayExists = day !== undefined && new Date(day).toJSON()?.startsWith(day);
  const moment = Date.parse(text);
  return dayExists && !Number.isNaN(moment) ? moment : null;
}
