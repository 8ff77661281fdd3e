// Steps a Rust run, and carries out the effects that it orders.

import { initSync, Session } from "#wasm";
import { compiled } from "./compiled.js";
import { asError } from "./error.js";
import { stopChildren } from "./host/process.js";

/** @import { Effect, Order, Outcome, Replies, Step, Task } from "./types/host.js" */

/**
 * What the handler of an effect returns. Where Rust reads null, it need return nothing.
 * @template {Effect["do"]} Kind
 * @typedef {Replies[Kind] extends null ? void : Replies[Kind]} Reply
 */

/**
 * A function for each kind of effect. `src/host/effect.rs` defines the effects and their replies.
 * @typedef {{ [E in Effect as E["do"]]: (effect: E) => Reply<E["do"]> | Promise<Reply<E["do"]>> }} Handlers
 */

/**
 * How an order ended.
 * @typedef {{ id: number, value: unknown } | { id: number, error: NodeJS.ErrnoException }} Result
 */

/**
 * Runs a task to its end. A task that fails still has an outcome; this throws if Rust refuses the task or panics.
 * @param {Task} task
 * @param {string[]} secrets The run's own tokens, which Rust redacts from everything that it receives.
 * @param {Partial<Handlers>} handlers For the effects that this task can order.
 * @returns {Promise<Outcome>}
 */
export async function runTask(task, secrets, handlers) {
  initSync({ module: await compiled });
  const session = new Session(task, secrets);
  try {
    return await stepToOutcome(session, handlers);
  } finally {
    // Rust may end a run without waiting for all that it ordered.
    stopChildren();
  }
}

/**
 * @param {Session} session
 * @param {Partial<Handlers>} handlers
 * @returns {Promise<Outcome>}
 */
async function stepToOutcome(session, handlers) {
  /** @type {Result[]} */
  const results = [];
  let wake = () => {};
  const collect = (/** @type {Result} */ result) => {
    results.push(result);
    wake();
  };

  while (true) {
    /** @type {Step} */
    const { orders, outcome } = session.step(Date.now());
    // The last step can have orders too, such as a line for the log.
    for (const order of orders) carryOut(order, handlers).then(collect);
    if (outcome) return outcome;

    await new Promise((resolve) => {
      wake = () => resolve(null);
    });
    for (const result of results.splice(0)) reportResult(session, result);
  }
}

/**
 * Never rejects, because it is for Rust to decide what a failure means.
 * @param {Order} order
 * @param {Partial<Handlers>} handlers
 * @returns {Promise<Result>}
 */
async function carryOut({ id, effect }, handlers) {
  // TypeScript cannot see that the handler and the effect are of the same kind.
  const handler = /** @type {(effect: Effect) => unknown} */ (handlers[effect.do]);
  try {
    return { id, value: await handler(effect) };
  } catch (thrown) {
    return { id, error: asError(thrown) };
  }
}

/**
 * @param {Session} session
 * @param {Result} result
 * @returns {void}
 */
function reportResult(session, result) {
  if ("error" in result) {
    session.fail(result.id, String(result.error.code), result.error.message);
  } else {
    // Rust reads JSON's values, and `undefined` is not one of them.
    session.succeed(result.id, result.value ?? null);
  }
}
