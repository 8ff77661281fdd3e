// The small change that most scenarios are about, and three findings on it.
//
// Each finding takes the version of cart.js that it is about, and any fields to replace.

import { finding, lineWith } from "./answers.js";

export const CART = `export function total(items, coupon) {
  let sum = 0;
  for (const item of items) {
    sum += item.price * item.count;
  }
  const discount = sum * coupon.percent;
  console.log("coupon", coupon.code);
  return sum - discount;
}
`;

/** Without the defect that `percent` finds. */
export const FIXED = CART.replace("coupon.percent", "(coupon.percent / 100)");

/** Without the defects that `percent` and `logging` find. */
export const FIXED_WITHOUT_LOGGING = FIXED.replace(/.*console.*\n/, "");

/** With every defect still there, three lines lower. */
export const MOVED_DOWN = `// One\n// Two\n// Three\n${CART}`;

/** 🔴 A critical finding, on line 6 of `CART`. */
export function percent(text = CART, more = {}) {
  return finding({
    path: "cart.js",
    ...lineWith(text, "const discount"),
    severity: "critical",
    body: "The percentage is never divided by 100, so a 10% coupon makes the total negative.",
    ...more,
  });
}

/** 🟡 A warning, on line 7 of `CART`. */
export function logging(text = CART, more = {}) {
  return finding({
    path: "cart.js",
    ...lineWith(text, "console.log"),
    severity: "warning",
    body: "Every coupon code is written to the log, where support staff can read and redeem it.",
    ...more,
  });
}

/** 🔵 A suggestion, on line 2 of `CART`. It is the only one of the three that does not withhold approval. */
export function naming(text = CART, more = {}) {
  return finding({
    path: "cart.js",
    ...lineWith(text, "let sum"),
    severity: "suggestion",
    category: "style",
    body: "`subtotal` would say that this is the amount before the discount.",
    ...more,
  });
}
