// What a chain holds about a job's delivery, read straight from a node: the twin of Evidence in the Go package
// contracts/escrow. Errors are sentences for the user. They name a node by its host, since its path may hold a key.

import { keccak256 } from "./keccak.js";
import { checksummed, noAddress } from "./manifest.js";

const timeoutSeconds = 10;
const statuses = ["open", "funded", "submitted", "completed", "rejected", "expired"];
const remedy = "Try again, or name another node.";

/** A node's report that a contract refused a call. */
class Revert extends Error {}

/** One job, as one node had it at one block. */
export class Evidence {
  #node;
  block = 0n;
  status = "";
  submittedAt = 0n;
  deliverable = "";
  evaluator = noAddress;
  /** Whether the evaluator answers as a router does. */
  routed = false;
  /** It is noAddress once the job has ended, because the router then forgets it. */
  policy = noAddress;

  /**
   * Reads a job at the latest block. An unknown id, or a node of another chain, is an error.
   * @param {URL} node
   * @param {{chainId: bigint, commerce: string, jobId: bigint}} job
   */
  static async read(node, { chainId, commerce, jobId }) {
    const evidence = new Evidence(node, jobId);
    const actual = BigInt(await evidence.#request("eth_chainId"));
    if (actual !== chainId) {
      throw new Error(
        `The node at ${node.host} serves chain ${actual}, but the job is on chain ${chainId}. Name a node of that chain.`,
      );
    }
    evidence.block = BigInt(await evidence.#request("eth_blockNumber"));
    await evidence.#readJob(commerce);
    const [policy] = await evidence.#view(evidence.evaluator, "jobPolicy(uint256)", jobId);
    evidence.routed = policy !== undefined;
    if (evidence.routed) evidence.policy = checksummed(word(policy));
    return evidence;
  }

  /**
   * @param {URL} node
   * @param {bigint} jobId
   */
  constructor(node, jobId) {
    this.#node = node;
    this.jobId = jobId;
  }

  /**
   * Asks a contract whether the job was submitted under it, which is all that can be done once the router has
   * forgotten the job. "claimed" is one that recalls it, but that the router does not list.
   * @param {string} policy
   * @returns {Promise<"denied" | "silent" | "claimed" | "confirmed">}
   */
  async askPolicy(policy) {
    const [code, [submittedAt], [router], [listed]] = await Promise.all([
      this.#request("eth_getCode", policy, this.#blockTag),
      this.#view(policy, "submittedAt(uint256)", this.jobId),
      this.#view(policy, "router()"),
      this.#view(this.evaluator, "policyWhitelist(address)", BigInt(policy)),
    ]);
    if (code === "0x") return "denied";
    if (submittedAt === undefined || submittedAt >= 2n ** 64n || router === undefined) return "silent";
    if (submittedAt !== this.submittedAt || checksummed(word(router)) !== this.evaluator) return "denied";
    return listed === 1n ? "confirmed" : "claimed";
  }

  get #blockTag() {
    return `0x${this.block.toString(16)}`;
  }

  /** @param {string} commerce */
  async #readJob(commerce) {
    const words = await this.#view(commerce, "getJob(uint256)", this.jobId);
    // The answer is the offset of a tuple, and then its fields.
    const fields = words.slice(Number((words[0] ?? 0n) / 32n));
    const [id, _client, _provider, evaluator, _description, _budget, _expiry, status, _hook, submittedAt, hash] =
      fields;
    if (hash === undefined) {
      throw new Error(`The node at ${this.#node.host} knows no escrow contract at ${commerce}. ${remedy}`);
    }
    if (id === 0n) throw new Error(`The escrow contract has no job ${this.jobId}. Check the job's number.`);
    if (id !== this.jobId || status >= statuses.length) {
      throw new Error(`The node's answer for job ${this.jobId} is not a job. ${remedy}`);
    }
    this.status = statuses[Number(status)];
    this.evaluator = checksummed(word(evaluator));
    this.submittedAt = submittedAt;
    this.deliverable = `0x${word(hash)}`;
  }

  /**
   * @param {string} to
   * @param {string} signature
   * @param {bigint[]} args
   * @returns {Promise<bigint[]>} The words of the answer. There are none if the contract has no such view.
   */
  async #view(to, signature, ...args) {
    const data = keccak256(signature).slice(0, 10) + args.map(word).join("");
    try {
      const answer = (await this.#request("eth_call", { to, data }, this.#blockTag)).slice(2);
      return answer.length % 64 ? [] : (answer.match(/.{64}/g) ?? []).map((digits) => BigInt(`0x${digits}`));
    } catch (error) {
      if (error instanceof Revert) return [];
      throw error;
    }
  }

  /**
   * @param {string} method
   * @param {unknown[]} params
   * @returns {Promise<string>} 0x and hex digits.
   */
  async #request(method, ...params) {
    const subject = `The node at ${this.#node.host}`;
    const signal = AbortSignal.timeout(timeoutSeconds * 1000);
    const response = await fetch(this.#node, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
      credentials: "omit",
      redirect: "error",
      referrerPolicy: "no-referrer",
      signal,
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);

    if (!answer && signal.aborted) throw new Error(`${subject} gave no answer in ${timeoutSeconds} seconds. ${remedy}`);
    if (!response) throw new Error(`${subject} cannot be reached, or does not answer browsers. ${remedy}`);
    if (answer?.error) {
      const message = String(answer.error.message ?? answer.error);
      const Failure = answer.error.code === 3 || /execution reverted/i.test(message) ? Revert : Error;
      throw new Failure(`${subject} refused ${method}: “${message.slice(0, 200)}”. ${remedy}`);
    }
    if (!response.ok) throw new Error(`${subject} answered with HTTP status ${response.status}. ${remedy}`);
    const shape = params.length > 0 ? /^0x[0-9a-f]*$/i : /^0x[0-9a-f]{1,16}$/i; // data, or a number
    if (typeof answer?.result !== "string" || !shape.test(answer.result)) {
      throw new Error(`${subject} does not answer as a node does. Check its address.`);
    }
    return answer.result;
  }
}

/** @param {bigint} value */
function word(value) {
  return value.toString(16).padStart(64, "0");
}
