// Checks that typed data from the server says what the user asked for, since a wallet shows its calls only as hex.

import { network } from "./api.js";

/**
 * @typedef {object} Order What the user asked for.
 * @property {"grant" | "renew" | "revoke" | "withdraw"} action
 * @property {string} account
 * @property {number} [jobsPerHour]
 * @property {number} [days]
 * @property {string} [asset]
 * @property {string} [to]
 * @property {string} [amount] Without one, all of it.
 *
 * @typedef {{to: string, value: string, data: string}} Call
 *
 * @typedef {object} Prepared
 * @property {string} intent
 * @property {string} summary
 * @property {string} fee
 * @property {string | null} cap
 * @property {object | null} authorization
 * @property {{primaryType: string, domain: Record<string, string>, message: Record<string, unknown>}} typedData
 */

const selectors = {
  transfer: "0xa9059cbb",
  authorize: "0xcebfe336",
  setCanExecute: "0x136a12f7",
  setSpendLimit: "0x598daac4",
  revoke: "0xb75c7dc6",
  submit: "0x9e63798d",
};
const anyWord = "[0-9a-f]{64}";

/** @param {string | number} value An address, a hash or a number. */
const word = (value) => BigInt(value).toString(16).padStart(64, "0");

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => String(a).toLowerCase() === String(b).toLowerCase();

/** @type {(call: Call, ...pattern: string[]) => boolean} */
const reads = (call, ...pattern) => new RegExp(`^${pattern.join("")}$`, "i").test(call.data || "0x");

/**
 * Throws unless signing would do what was ordered and nothing else, for no more than the stated fee.
 * @param {Prepared} prepared
 * @param {Order} order
 * @param {{address: string, keyHash: string}} key The session's.
 */
export function check({ typedData: { primaryType, domain, message }, fee, cap }, order, key) {
  const { chainId, orchestrator } = network.escrow;
  const calls = /** @type {Call[]} */ (message.calls);
  const extras = [message.encodedPreCalls, message.encodedFundTransfers].flat();
  /** @type {[boolean, string][]} */
  const rules = [
    [Number(domain.chainId) === chainId && message.multichain === false, "is for another chain"],
    [same(domain.verifyingContract, orchestrator) && primaryType === "Intent", "is for another contract"],
    [same(message.eoa, order.account), "is for another account"],
    [BigInt(String(message.paymentMaxAmount)) <= BigInt(fee) && Number(message.paymentToken) === 0, "has another fee"],
    [extras.length === 0 && calls.length > 0, "does something else"],
    order.action === "withdraw"
      ? [calls.length === 1 && pays(calls[0], order), "pays another recipient or amount"]
      : [calls.every((call) => manages(call, order, key, cap)), "changes more than this session"],
  ];
  const broken = rules.find(([holds]) => !holds);
  if (broken) throw new Error(`what the server prepared ${broken[1]}, so your wallet was not asked to sign it`);
}

/** @type {(call: Call, order: Order) => boolean} */
function pays(call, { asset, to = "", amount }) {
  if (asset === "gas") return same(call.to, to) && reads(call, "0x") && (!amount || word(call.value) === word(amount));
  const transfers = reads(call, selectors.transfer, word(to), amount ? word(amount) : anyWord);
  return transfers && same(call.to, network.escrow.token) && BigInt(call.value) === 0n;
}

/** @type {(call: Call, order: Order, key: {address: string, keyHash: string}, cap: string | null) => boolean} */
function manages(call, { action, account }, key, cap) {
  if (!same(call.to, account) || BigInt(call.value) !== 0n) return false;
  const hash = word(key.keyHash);
  if (reads(call, selectors.revoke, hash)) return true;
  if (action === "revoke") return false;
  const [secp256k1, notAdmin, nativeCoin, hourly, allowed] = [2, 0, 0, 1, 1].map(word);
  const publicKey = [0x80, 0x20, key.address].map(word).join("");
  const submit = selectors.submit.slice(2).padEnd(64, "0");
  return (
    reads(call, selectors.authorize, word(0x20), anyWord, secp256k1, notAdmin, publicKey) ||
    reads(call, selectors.setCanExecute, hash, word(network.escrow.commerce), submit, allowed) ||
    reads(call, selectors.setSpendLimit, hash, nativeCoin, hourly, word(cap ?? 0))
  );
}
