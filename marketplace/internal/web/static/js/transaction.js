// Sends one transaction, and learns what came of it, even if the page that sent it is gone.

import { explain, say } from "./dom.js";
import { agrees, pause, progress, Stopped } from "./guide.js";
import { chainName, Declined, prepare, read, sign, toHex } from "./wallet.js";

/**
 * @typedef {import("./jobs.js").Transaction} Transaction
 * @typedef {import("./attempts.js").Pending} Pending
 * @typedef {{status: string, logs: {address: string, topics: string[], data: string}[]}} Receipt
 */

/** How long a transaction is waited for before the user is asked. The wait goes on meanwhile. */
const patienceMs = 60_000;
/** A node may count a transaction a little before it has the receipt. */
const receiptLagMs = 3000;

/**
 * Has the wallet sign and send. The intent is kept first, since the page may be closed before the wallet answers.
 * @param {Transaction} transaction
 * @param {string} from
 * @param {string} title
 * @param {(pending: Pending | undefined) => void} keep
 */
export async function send({ name, chainId, to, data, value, gas }, from, title, keep) {
  say(progress, `Checking that your wallet is on ${chainName(chainId)}.`, "busy");
  await prepare(chainId, from);
  /** @type {Pending} */
  const pending = { name, chainId, from, nonce: await countOf(chainId, from, "latest") };
  keep(pending);
  say(progress, `Confirm “${title}” in your wallet.`, "busy");
  try {
    const request = { from, to, data, value: toHex(value), gas: toHex(gas), chainId: toHex(chainId) };
    const sent = { ...pending, hash: await sign(pending, "eth_sendTransaction", request) };
    keep(sent);
    return sent;
  } catch (error) {
    if (error instanceof Declined) keep(undefined); // after any other failure, it may have gone out
    throw error;
  }
}

/**
 * Waits for as long as it takes. One that was sped up or cancelled never gets a receipt, and one whose hash was lost
 * cannot be asked for, so it also looks for the effect. Only the user can give a transaction up.
 * @param {Pending} pending
 * @param {string} title
 * @param {() => Promise<boolean>} tookEffect
 * @returns {Promise<{state: "done" | "reverted" | "given up", receipt?: Receipt}>}
 */
export async function outcome(pending, title, tookEffect) {
  const { chainId, from, hash } = pending;
  const [began, withdraw] = [Date.now(), new AbortController()];
  let overtakenAt = Number.POSITIVE_INFINITY;
  /** @type {Promise<boolean> | undefined} */
  let answer;
  try {
    for (let wait = 150; ; wait = Math.min(wait * 1.3, 4000)) {
      let news = `Waiting for the chain to confirm “${title}”.`;
      try {
        /** @type {Receipt | null} */
        const receipt = hash ? await read(chainId, "eth_getTransactionReceipt", hash) : null;
        // Each of ours logs something. A wallet may answer for one that it cancelled with its replacement's receipt.
        if (receipt)
          return { state: Number(receipt.status) === 1 && receipt.logs.length > 0 ? "done" : "reverted", receipt };
        const overtaken = (await countOf(chainId, from, "latest")) > (await nonceOf(pending));
        overtakenAt = overtaken ? Math.min(overtakenAt, Date.now()) : Number.POSITIVE_INFINITY;
      } catch (error) {
        news = `${news} ${explain(error)}`;
      }
      if (progress.textContent !== news) say(progress, news, "busy");

      const doubt = doubtOf(pending, began, overtakenAt);
      if (doubt) {
        if (await tookEffect().catch(() => false)) return { state: "done" };
        const text = `${doubt} “${title}”. ${risks[pending.name] ?? "Sending it twice costs only gas."}`;
        answer ??= agrees(
          `${text} Look in your wallet first. This page keeps watching.`,
          "Send it again",
          withdraw.signal,
        );
      }
      const again = await Promise.race([pause(wait), ...(answer ? [answer] : [])]);
      if (again === true) return { state: (await tookEffect().catch(() => false)) ? "done" : "given up" };
      if (again === false) throw new Stopped("stopped waiting. Nothing is forgotten: you can go on later");
    }
  } finally {
    withdraw.abort();
  }
}

/**
 * Says whether an account has sent something that is not mined yet.
 * @param {number} chainId
 * @param {string} from
 */
export async function hasUnmined(chainId, from) {
  return (await countOf(chainId, from, "pending")) > (await countOf(chainId, from, "latest"));
}

/** @type {Record<string, string>} */
const risks = {
  createJob: "Sending it again may leave a spare job, which costs gas but is not paid for.",
  fund: "A job can be paid for only once, so sending it twice costs only gas.",
  giveFeedback: "Sending it again may publish two scores.",
};

/**
 * @param {Pending} pending
 * @param {number} began
 * @param {number} overtakenAt
 */
function doubtOf({ hash }, began, overtakenAt) {
  if (!hash) return "Your wallet never said whether it sent";
  if (Date.now() - overtakenAt > receiptLagMs) return "Your wallet seems to have cancelled or replaced";
  return Date.now() - began > patienceMs ? "The chain has still not confirmed" : "";
}

/**
 * The wallet chooses the nonce. If the node does not know the transaction, the least that it can be stands in.
 * @param {Pending} pending
 */
async function nonceOf({ chainId, hash, nonce }) {
  /** @type {{nonce: string} | null} */
  const known = hash ? await read(chainId, "eth_getTransactionByHash", hash) : null;
  return known ? Number(known.nonce) : nonce;
}

/**
 * @param {number} chainId
 * @param {string} from
 * @param {"latest" | "pending"} block
 */
async function countOf(chainId, from, block) {
  return Number(await read(chainId, "eth_getTransactionCount", from, block));
}
