// Talks to our own API.

import { fetchPatiently } from "./fetch.js";

/**
 * @typedef {{chainId: number, name: string, coin: string, rpcUrl: string, explorerUrl: string}} Chain
 * @typedef {object} Escrow
 * @property {number} chainId
 * @property {string} rpcUrl
 * @property {string} commerce
 * @property {string} router
 * @property {string} policy
 * @property {string} orchestrator
 * @property {string} token
 * @property {string} tokenSymbol
 * @property {number} tokenDecimals
 * @property {number} disputeWindow
 */

/** @type {{demo: boolean, chains: Chain[], escrow: Escrow}} */
export const network = JSON.parse(document.getElementById("network")?.textContent ?? "null");

/** The API's refusal. Its status is 0 if no answer came, and then the request may or may not have been done. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} detail
   */
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

/** @typedef {{body?: unknown, method?: string, headers?: Record<string, string>}} Request */

/**
 * Asks a route under /api/v1: by GET, or by POST if there is a body. A body that is text is sent as it is.
 * @template T
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<T>}
 */
export async function ask(path, request) {
  return JSON.parse(await askText(path, request));
}

/**
 * Asks as ask does, and returns the JSON as it was written, with its numbers exact.
 * @param {string} path
 * @param {Request} [request]
 */
export async function askText(path, { body, method = body === undefined ? "GET" : "POST", headers } = {}) {
  const response = await fetchPatiently(`/api/v1${path}`, 90_000, {
    method,
    headers: { "Content-Type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Problem(0, "unreachable", "the server cannot be reached: check your connection, and try again");
  });
  const text = await response.text().catch(() => "");
  const answer = await new Response(text).json().catch(() => null);
  if (response.ok && answer) return text;
  const detail = answer?.detail ?? `the server's answer (${response.status}) could not be read: try again shortly`;
  throw new Problem(response.ok ? 0 : response.status, answer?.code ?? "unreadable", detail);
}
