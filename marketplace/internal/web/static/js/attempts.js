// The hires that this browser has begun. Each is tied to one job before that is paid for, and a job can be paid for
// only once: that is why going on with one never pays twice.

import { jobsOf } from "./jobs.js";
import { areText, Shelf } from "./storage.js";

/**
 * A transaction that the wallet was asked for, and that may be on its way.
 * @typedef {object} Pending
 * @property {string} name
 * @property {number} chainId
 * @property {string} from
 * @property {number} nonce The least that it can have.
 * @property {string} [hash] Absent until the wallet answers.
 */

/**
 * @typedef {object} Attempt
 * @property {string} order The agent and the input that the user saw, as a description.
 * @property {string} [quoted] A seller's signed quote for the order, if that is what its jobs have as their description.
 * @property {string} price What the user agreed to pay.
 * @property {string} buyer In lower case.
 * @property {string} page Where it was begun.
 * @property {string} description With buyer and expiredAt, this tells its job from all others. An id does not, since
 *   a chain can be reorganised and a devnet reset.
 * @property {string} expiredAt
 * @property {number} [job]
 * @property {Pending} [pending]
 */

/** @type {Shelf<Attempt>} */
const shelf = new Shelf(
  "hires",
  ({ order, price, buyer, page, description, expiredAt, job, pending }) =>
    areText(order, price, buyer, page, description, expiredAt) &&
    /^\d+ 0x[0-9a-f]{40} \/(hire|jobs)\//.test(`${price} ${buyer} ${page}`) &&
    (job === undefined || Number.isSafeInteger(job)) &&
    (pending === undefined || isPending(pending)),
);

/** @param {Partial<Pending> | undefined} pending */
export function isPending(pending) {
  return (
    areText(pending?.name, pending?.from, pending?.hash ?? "") &&
    [pending?.chainId, pending?.nonce].every(Number.isInteger)
  );
}

export function attempts() {
  return shelf.all();
}

/**
 * An attempt with no job and nothing on its way has nothing to go on with, and is not kept.
 * @param {Attempt} attempt
 */
export function save(attempt) {
  shelf.replace((other) => other.order === attempt.order, ...(attempt.job || attempt.pending ? [attempt] : []));
}

/** @param {Attempt} attempt */
export function forget(attempt) {
  shelf.replace((other) => other.order === attempt.order);
}

/**
 * @param {Attempt} attempt
 * @param {import("./jobs.js").Job} job
 */
export function isJobOf({ buyer, description, expiredAt }, job) {
  return job.buyer.toLowerCase() === buyer && job.description === description && job.expiredAt === expiredAt;
}

/**
 * Looks for an attempt's job among its buyer's.
 * @param {Attempt} attempt
 */
export async function search(attempt) {
  const found = (await jobsOf(attempt.buyer)).filter((job) => isJobOf(attempt, job));
  return found.find((job) => job.id === attempt.job) ?? found.at(-1);
}
