// Runs the template part "unfinished": the way back to each hire that this browser began.

import { attempts, forget, search } from "./attempts.js";
import { find, make } from "./dom.js";

const section = find("#unfinished", HTMLElement);
const list = find("ul", HTMLElement, section);
/** The Hire page looks after the one that it is showing. */
const shown = document.getElementById("order")?.dataset.description;

/** @param {string} order */
function targetOf(order) {
  try {
    return String(JSON.parse(order).target ?? order);
  } catch {
    return order;
  }
}

/** @param {import("./attempts.js").Attempt} attempt */
async function offer(attempt) {
  const job = await search(attempt).catch(() => undefined);
  if (job && job.status !== "open") return forget(attempt);

  const link = make("a", { href: job ? `/jobs/${job.id}` : attempt.page }, "Go on");
  const abandon = make("button", { type: "button", class: "quiet" }, "Abandon");
  const item = make("li", {}, make("bdi", {}, targetOf(attempt.order)), link, abandon);
  abandon.addEventListener("click", () => {
    forget(attempt);
    item.remove();
    section.hidden = list.children.length === 0;
    (list.querySelector("a") ?? find("main", HTMLElement)).focus();
  });
  list.append(item);
  section.hidden = false;
}

for (const attempt of attempts()) if (attempt.order !== shown) offer(attempt);
