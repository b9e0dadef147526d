// The API's hiring routes.

import { ask } from "./api.js";

/**
 * @typedef {{name: string, chainId: number, to: string, data: string, value: string, gas: number}} Transaction
 * @typedef {object} Job
 * @property {number} id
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
 * @property {{name: string, needed: boolean}[]} steps
 * @property {{token: string, gas: string}} shortfall
 * @property {Transaction[]} transactions
 * @typedef {object} Actions
 * @property {Transaction[]} transactions
 * @property {Transaction[]} optional
 * @property {string | null} reason
 * @property {string | null} price
 * @property {string} gasPrice
 */

/**
 * @param {string} order A job's description.
 * @param {string} buyer
 * @returns {Promise<Quote>}
 */
export async function quoteFor(order, buyer) {
  return ask("/quotes", { body: { ...requestOf(order), buyer } });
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

/**
 * Turns a job's description into a request for it, in which each number keeps its digits.
 * @param {string} order
 * @returns {object}
 */
export function requestOf(order) {
  const raw = Reflect.get(JSON, "rawJSON");
  if (raw) {
    /** @type {(key: string, value: unknown, context?: {source: string}) => unknown} */
    const exact = (_key, value, context) => (typeof value === "number" ? raw(context?.source) : value);
    return JSON.parse(order, exact);
  }
  const request = JSON.parse(order);
  if (JSON.stringify(request) === order) return request;
  throw new Error("this browser would rewrite a number in your input: write it plainly (1.5, not 1.50), or update it");
}
