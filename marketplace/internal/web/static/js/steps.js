// Marks how far a hire has got, in the template part "signatures".

import { find, make } from "./dom.js";

const items = new Map([...find("#steps", HTMLElement).children].map((item) => [item.getAttribute("data-step"), item]));

/** @param {string} name */
export function titleOf(name) {
  return items.get(name)?.querySelector("strong")?.textContent ?? name;
}

/**
 * @param {string[]} left The steps that are still to do.
 * @param {string} [current]
 * @param {string} [state] The current one's.
 */
export function markSteps(left, current, state = "") {
  for (const [name, item] of items) {
    const badge = find(".badge", HTMLElement, item);
    const done = !left.includes(name ?? "");
    badge.textContent = name === current ? state : done ? "Done" : "";
    badge.className = name === current ? "badge warn" : "badge good";
    badge.hidden = badge.textContent === "";
    if (name === current) item.setAttribute("aria-current", "step");
    else item.removeAttribute("aria-current");
  }
}

/** @param {string} name */
export function stepsFrom(name) {
  const names = [...items.keys()].map(String);
  return names.slice(names.indexOf(name));
}

/** @param {[name: string, cost: string][]} costs */
export function priceSteps(costs) {
  for (const item of items.values()) item.querySelector(".cost")?.remove();
  for (const [name, cost] of costs) items.get(name)?.append(make("p", { class: "cost muted" }, `Gas: ${cost}`));
}
