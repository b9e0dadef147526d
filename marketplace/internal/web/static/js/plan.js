// What is left to do of a hire, as the server reads it from the chain.

import { coins, tokens } from "./format.js";
import { actionsOf, quoteFor } from "./jobs.js";

/**
 * @typedef {object} Plan
 * @property {string[]} left The steps' names.
 * @property {import("./jobs.js").Transaction[]} transactions Those that can be sent now.
 * @property {string | null} price
 * @property {string} obstacle Why none can, or "".
 * @property {{description: string, expiredAt: string}} [draft] The job that they would create.
 */

/**
 * @param {{order: string, buyer: string, job?: number}} attempt
 * @returns {Promise<Plan>}
 */
export async function planOf({ order, buyer, job }) {
  if (job) return planFrom(await actionsOf(job, buyer));
  const { steps, transactions, price, shortfall, description, expiredAt } = await quoteFor(order, buyer);
  const left = steps.filter((step) => step.needed).map((step) => step.name);
  return { left, transactions, price, obstacle: lack(shortfall), draft: { description, expiredAt } };
}

/**
 * @param {import("./jobs.js").Actions} actions
 * @returns {Plan}
 */
export function planFrom({ transactions, price, reason }) {
  const obstacle = transactions.length > 0 ? "" : inPlainWords(reason ?? "it is no longer open");
  return { left: transactions.map((transaction) => transaction.name), transactions, price, obstacle };
}

/**
 * An open job's shortfall comes only as a sentence, in the smallest units.
 * @param {string} reason
 */
function inPlainWords(reason) {
  const [, token = "0", gas = "0"] = /^the buyer lacks (?:(\d+) of token|(\d+) wei)/.exec(reason) ?? [];
  return lack({ token, gas }) || `this job should not be paid for, and holds no money: ${reason}`;
}

/** @param {{token: string, gas: string}} shortfall */
function lack({ token, gas }) {
  const missing = [token !== "0" && tokens(token), gas !== "0" && `${coins(gas)} for gas`].filter(Boolean);
  return missing.length > 0 ? `your wallet is short of ${missing.join(", and of ")}` : "";
}
