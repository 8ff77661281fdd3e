// Writes to standard error, so that standard output can be piped: the log, and what the model is doing.
//
// A terminal gets one line that is drawn again and again. Anything else gets a plain line now and then.

/** @import { Watcher } from "../host/claude.js" */

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {number} startedAt
 * @property {string} [file] The last that it has opened.
 */

const REDRAW_MS = 1000;
/** Between two plain lines. */
const QUIET_MS = 10_000;

const ERASE_LINE = "\r\x1b[K";
/** A line that wrapped could not be erased. */
const STOP_WRAPPING = "\x1b[?7l";
const WRAP_AGAIN = "\x1b[?7h";

/** What could steer a terminal, or the log of a workflow. */
const UNSAFE_IN_A_PATH = /[\p{C}\p{Zl}\p{Zp}#]/gu;

/**
 * The calls that are running. The one that did something most recently is last.
 * @type {Call[]}
 */
let calls = [];
let lastPlainLineAt = Number.NEGATIVE_INFINITY;

/**
 * @param {string} line
 * @returns {void}
 */
export function log(line) {
  const hasStatusLine = calls.length > 0 && isTerminal();
  process.stderr.write(`${hasStatusLine ? ERASE_LINE : ""}${line}\n`);
  if (hasStatusLine) redraw();
}

/**
 * @param {string} name Of a call to the model that starts now.
 * @returns {Watcher}
 */
export function watch(name) {
  /** @type {Call} */
  const call = { name, startedAt: performance.now() };
  calls.push(call);
  redraw();
  const timer = setInterval(redraw, REDRAW_MS).unref();
  const others = () => calls.filter((other) => other !== call);

  return {
    reads(path) {
      call.file = path.replace(UNSAFE_IN_A_PATH, "?");
      calls = [...others(), call];
      redraw();
      logNowAndThen(call);
    },
    ends() {
      clearInterval(timer);
      calls = others();
      redraw();
    },
  };
}

/** @returns {void} */
function redraw() {
  if (!isTerminal()) return;
  const call = calls.at(-1);
  process.stderr.write(ERASE_LINE + (call ? `${STOP_WRAPPING}${describe(call)}${WRAP_AGAIN}` : ""));
}

/**
 * @param {Call} call
 * @returns {void}
 */
function logNowAndThen(call) {
  if (isTerminal() || performance.now() - lastPlainLineAt < QUIET_MS) return;
  lastPlainLineAt = performance.now();
  log(describe(call));
}

/**
 * @param {Call} call
 * @returns {string}
 */
function describe({ name, startedAt, file }) {
  const seconds = Math.floor((performance.now() - startedAt) / 1000);
  return `${name}: ${seconds} s, reading ${file ?? "the diff"}`;
}

/** @returns {boolean} */
function isTerminal() {
  return process.stderr.isTTY === true && process.env.TERM !== "dumb";
}
