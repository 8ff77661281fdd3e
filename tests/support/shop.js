// The small change that most scenarios are about.

import { on } from "./world.js";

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
export const FIXED = CART.replace("coupon.percent", "(coupon.percent / 100)");

export const percent = (text = CART, more = {}) =>
  on(
    "cart.js",
    text,
    "const discount",
    "critical",
    "The percentage is never divided by 100, so a 10% coupon makes the total negative.",
    more,
  );

export const logging = (text = CART, more = {}) =>
  on(
    "cart.js",
    text,
    "console.log",
    "warning",
    "Every coupon code is written to the log, where support staff can read and redeem it.",
    more,
  );

export const naming = (text = CART, more = {}) =>
  on("cart.js", text, "let sum", "suggestion", "`subtotal` would say that this is the amount before the discount.", {
    category: "style",
    ...more,
  });
