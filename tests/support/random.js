// Numbers that are the same in every run.

/** Returns a function that gives a whole number below its argument, by the generator of Park and Miller. */
export function seededRandom(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
}
