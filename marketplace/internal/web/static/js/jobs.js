// The API's hiring routes.

import { ask } from "./api.js";

/**
 * @typedef {{name: string, chainId: number, to: string, data: string, value: string, gas: number}} Transaction
 * @typedef {object} Job
 * @property {number} id
 * @property {string | null} agent
 * @property {string} buyer
 * @property {string} description
 * @property {string} expiredAt
 * @property {string} status
 * @property {boolean} sponsored
 * @property {boolean} disputed
 * @typedef {object} Quote
 * @property {string} price
 * @property {string} description
 * @property {string} expiredAt
 * @property {string | null} quoteExpiresAt
 * @property {{name: string, needed: boolean}[]} steps
 * @property {{token: string, gas: string}} shortfall
 * @property {Transaction[]} transactions
 * @typedef {object} Actions
 * @property {string} status By the chain alone, where a job's may be the ledger's.
 * @property {Transaction[]} transactions
 * @property {Transaction[]} optional
 * @property {string | null} reason
 * @property {string | null} price
 * @property {string | null} quoteExpiresAt
 * @property {number | null} platformFeeBp
 * @property {{token: string, gas: string} | null} shortfall
 * @property {string} gasPrice
 */

/**
 * @param {string} order The agent and the input, as a description.
 * @param {string} buyer
 * @returns {Promise<Quote>}
 */
export async function quoteFor(order, buyer) {
  // As text, since parsing it would round its numbers and reorder its keys.
  return ask("/quotes", { body: `{"buyer":${JSON.stringify(buyer)},${order.slice(1)}` });
}

/**
 * @param {number} id
 * @param {string} address
 * @param {number} [score]
 * @returns {Promise<Actions>}
 */
export function actionsOf(id, address, score = 100) {
  return ask(`/jobs/${id}/actions?address=${address}&score=${score}`);
}

/**
 * @param {number} id
 * @returns {Promise<Job>}
 */
export function jobOf(id) {
  return ask(`/jobs/${id}`);
}

/**
 * Returns a buyer's latest jobs, newest first.
 * @param {string} buyer
 */
export async function jobsOf(buyer) {
  /** @type {{items: Job[]}} */
  const page = await ask(`/jobs?buyer=${buyer}&limit=200`);
  return page.items;
}
