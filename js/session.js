// Steps a Rust run, and carries out the effects that it orders.

import { initSync, Session } from "#wasm";
import { compiled } from "./compile.js";
import { stopAll } from "./host/process.js";

/** @import { Effect, Outcome, Step, Task } from "./types/host.js" */
/** @typedef {{ [E in Effect as E["do"]]: (effect: E) => unknown }} Handlers */

/**
 * @param {Task} task
 * @param {string[]} secrets The run's own tokens, which Rust redacts from all that it is told.
 * @param {Partial<Handlers>} handlers
 * @returns {Promise<Outcome>}
 */
export async function run(task, secrets, handlers) {
  initSync({ module: await compiled });
  const session = new Session(task, secrets);

  /** @type {(effect: Effect) => Promise<unknown>} */
  const carryOut = async (effect) => /** @type {(effect: Effect) => unknown} */ (handlers[effect.do])(effect);

  /** @type {Promise<Outcome>} */
  const ended = new Promise((resolve, reject) => {
    let over = false;
    /** @param {() => void} answer */
    const step = (answer) => {
      if (over) return;
      try {
        answer();
        /** @type {Step} */
        const { orders, outcome } = session.step(Date.now());
        for (const { id, effect } of orders) {
          carryOut(effect).then(
            (value) => step(() => session.succeed(id, value ?? null)),
            (error) => step(() => session.fail(id, String(error.code), error.message)),
          );
        }
        over = outcome !== null;
        if (outcome) resolve(outcome);
      } catch (panic) {
        over = true;
        reject(panic);
      }
    };
    step(() => {});
  });
  return ended.finally(stopAll);
}
