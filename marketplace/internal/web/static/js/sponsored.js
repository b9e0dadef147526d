// Hires at the sponsor's expense, and remembers the jobs, which no wallet ties to the visitor.

import { ask, Problem } from "./api.js";
import { areText, Shelf } from "./storage.js";

/**
 * A request whose job is not known yet. Its key makes asking again safe.
 * @typedef {{order: string, key: string, hire?: string}} Wish
 */

/** As many as the server draws. */
const maxRemembered = 30;

/** @type {Shelf<Wish>} */
const wishes = new Shelf(
  "sponsored",
  ({ order, key, hire }) => areText(order, key, hire ?? "") && /^[0-9a-f]{32} [A-Z2-7]*$/.test(`${key} ${hire ?? ""}`),
);
/** @type {Shelf<{id: number, expiry: number}>} */
const jobs = new Shelf("jobs", ({ id, expiry }) => [id, expiry].every((n) => Number.isSafeInteger(n) && Number(n) > 0));

/** Returns the orders that were asked for, and have no job yet. */
export function awaitedOrders() {
  return wishes.all().map((wish) => wish.order);
}

/** Returns the remembered jobs, as My jobs takes them. */
export function rememberedJobs() {
  return jobs
    .all()
    .slice(0, maxRemembered)
    .map(({ id, expiry }) => `${id}-${expiry}`);
}

/**
 * Asks for a hire, or goes on with the one that was asked for, and returns its job's id.
 * @param {string} order A job's description.
 */
export async function hireSponsored(order) {
  const wish = wishes.all().find((wish) => wish.order === order) ?? { order, key: newKey() };
  /** @param {Wish} other */
  const same = (other) => other.order === order;
  try {
    for (;;) {
      wishes.replace(same, wish);
      /** @type {import("./jobs.js").Job | {hire: string}} */
      const answer = await (wish.hire
        ? ask(`/sponsored-hires/${wish.hire}`)
        : ask("/sponsored-hires", { body: order, headers: { "Idempotency-Key": wish.key } }));
      if ("id" in answer) {
        remember(answer);
        wishes.replace(same);
        return answer.id;
      }
      if (wish.hire) await new Promise((resolve) => setTimeout(resolve, 1000));
      wish.hire = answer.hire;
    }
  } catch (error) {
    // With no answer, or the server in trouble, the hire may be going ahead.
    const unsure =
      error instanceof Problem && (error.status === 0 || error.status >= 500) && error.code !== "sponsor_failed";
    if (!unsure) wishes.replace(same);
    throw error;
  }
}

/** @param {import("./jobs.js").Job} job */
function remember({ id, expiredAt }) {
  const oldest = jobs.all().slice(maxRemembered - 1);
  jobs.replace((job) => job.id === id || oldest.some((old) => old.id === job.id), {
    id,
    expiry: Date.parse(expiredAt) / 1000,
  });
}

function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
