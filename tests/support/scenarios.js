// The places where many scenarios start, and the steps that they share.

import { answer } from "./answers.js";
import { CART } from "./shop.js";
import { idOf, World } from "./world.js";

/** A pull request that adds cart.js, which Pavo has not heard of yet. `fields` are the pull request's. */
export async function proposedCart(t, fields) {
  const world = await World.start(t);
  world.propose({ "cart.js": CART }, fields);
  return world;
}

/** A pull request that adds cart.js, after a first review with these findings. */
export async function reviewedCart(t, findings, { filesOnMain } = {}) {
  const world = await World.start(t, filesOnMain);
  world.model.will(answer(findings));
  await world.open({ "cart.js": CART });
  return world;
}

/** The model's answer that this thread's finding is fixed, and that there is nothing new. */
export function reportsFixed(thread) {
  return answer([], { resolved_comment_ids: [idOf(thread)] });
}

/** A change for `push` or `advance` that gives the head a new id and leaves its content. */
export function rewordLastCommit(repository) {
  repository.git("commit", "--amend", "-m", "Reworded");
}

/** The inputs that make the action review as `persona`, whenever the maintainer's review is requested. */
export function standInInputs(persona, more = {}) {
  return { persona, stand_in_for: "maintainer", lens_pack: "react-ts", ...more };
}
