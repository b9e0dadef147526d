// What is left to do of a hire, as the server reads it from the chain.

import { coins, tokens } from "./format.js";
import { actionsOf, quoteFor } from "./jobs.js";

/**
 * @typedef {object} Plan
 * @property {string[]} left The steps' names.
 * @property {import("./jobs.js").Transaction[]} transactions Those that can be sent now.
 * @property {string | null} price
 * @property {string | null} quoteExpiresAt When a seller's quote does, by which all steps must be mined.
 * @property {boolean} [closed] The job is no longer open.
 * @property {string} obstacle Why none can, or "".
 * @property {{description: string, expiredAt: string}} [draft] The job that they would create.
 */

/**
 * @param {{order: string, buyer: string, job?: number}} attempt
 * @returns {Promise<Plan>}
 */
export async function planOf({ order, buyer, job }) {
  if (job) return planFrom(await actionsOf(job, buyer));
  const quote = await quoteFor(order, buyer);
  const { steps, transactions, price, shortfall, description, expiredAt, quoteExpiresAt } = quote;
  const left = steps.filter((step) => step.needed).map((step) => step.name);
  return { left, transactions, price, quoteExpiresAt, obstacle: lack(shortfall), draft: { description, expiredAt } };
}

/**
 * @param {import("./jobs.js").Actions} actions
 * @returns {Plan}
 */
export function planFrom({ status, transactions, price, shortfall, reason, quoteExpiresAt }) {
  const closed = status !== "open";
  const why = closed ? "this job is no longer open" : `this job cannot be paid for just now: ${reason}`;
  const obstacle = transactions.length > 0 ? "" : (shortfall && lack(shortfall)) || why;
  const left = transactions.map((transaction) => transaction.name);
  return { left, transactions, price, quoteExpiresAt, obstacle, closed };
}

/** @param {{token: string, gas: string}} shortfall */
function lack({ token, gas }) {
  const missing = [token !== "0" && tokens(token), gas !== "0" && `${coins(gas)} for gas`].filter(Boolean);
  return missing.length > 0 ? `your wallet is short of ${missing.join(", and of ")}: add funds to it` : "";
}
