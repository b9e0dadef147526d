// What an account's admin does on a provider's desk, by signing an intent: grant, renew, revoke and withdraw.

import { ask, network, Problem } from "./api.js";
import { askAsOwner, conditions, facts, onClick, perform, ref, refresh, token, Unclaimed } from "./desk.js";
import { explain, find, say } from "./dom.js";
import { field, Reading } from "./fields.js";
import { coins, parseUnits } from "./format.js";
import { agrees, pause, progress, Stopped } from "./guide.js";
import { check } from "./intent.js";
import { checksummed } from "./manifest.js";
import { areText, Shelf } from "./storage.js";
import { outcome, send } from "./transaction.js";
import { account, needAccount, prepare, sign, watchWallet } from "./wallet.js";

/**
 * @typedef {import("./intent.js").Order} Order
 * @typedef {{agent: string, action: Order["action"], intent: string, signature: string}} Signed
 * @typedef {{status: string, reason: string | null, transaction: import("./jobs.js").Transaction | null}} Outcome
 */

const { chainId, orchestrator, tokenDecimals } = network.escrow;
const words = {
  grant: { title: "Grant the session", done: "The session is granted." },
  renew: { title: "Renew the session", done: "The session is renewed." },
  revoke: { title: "Revoke the session", done: "The session is revoked." },
  withdraw: { title: "Withdraw", done: "The withdrawal is done." },
};
/** How many times the server is asked about a pending intent. It holds each answer back for up to 20 s. */
const maxAsks = 6;

/**
 * A signed intent is kept until its end is known, so that a reload does not lead to withdrawing twice.
 * @type {Shelf<Signed>}
 */
const signed = new Shelf(
  "intents",
  ({ agent, action = "grant", intent, signature }) => areText(agent, intent, signature) && action in words,
  "sessionStorage",
);
const unsettled = () => signed.all().find((note) => note.agent === ref);
/** @param {Signed[]} notes */
const keep = (...notes) => signed.replace((note) => note.agent === ref, ...notes);

conditions(() => {
  const { session, provider, account: held } = facts();
  const keyless = session?.state === "missing" || session?.state === "revoked";
  // If the account could not be read, the server is left to judge.
  const isAdmin =
    !held || (held.delegated && [provider, ...held.admins].some((one) => one.toLowerCase() === account()));
  return {
    ...{ session, keyless, keyed: !keyless, unsettled: unsettled() },
    ...{ unconnected: !account(), admin: account() && isAdmin, outsider: account() && !isAdmin },
  };
});

/** @param {Omit<Order, "account">} wish */
async function carryOut(wish) {
  if (unsettled())
    throw new Error("something that you signed may still go through: first see how it ended, under Session");
  const from = await needAccount();
  const { provider, session } = facts();
  if (!session) throw new Error("this listing has no session");
  const order = { ...wish, account: provider };
  say(progress, "Working out the fee.", "busy");
  const prepared = await draft(order, from);
  if (prepared.authorization) {
    throw new Error(
      `this address is not an account yet, and a browser wallet cannot make it one: run hirehall provider --admin ${checksummed(from)}`,
    );
  }
  check(prepared, order, session);

  const terms = [
    explain(prepared.summary),
    order.to && `To: ${order.to}`,
    prepared.cap && `Cap on fees: ${coins(prepared.cap)} an hour`,
    BigInt(prepared.fee) > 0n ? `Fee, paid by the account: ${coins(prepared.fee)}` : "Fee: none",
  ];
  say(progress, "");
  if (!(await agrees(terms.filter(Boolean).join("\n"), "Sign it"))) throw new Stopped("nothing was signed");
  say(progress, `Sign “${words[order.action].title}” in your wallet.`, "busy");
  await prepare(chainId, from);
  const signature = await sign({ from, chainId }, "eth_signTypedData_v4", from, JSON.stringify(prepared.typedData));
  const note = { agent: ref, action: order.action, intent: prepared.intent, signature };
  keep(note);
  return follow(note);
}

/**
 * An account that has granted the key before needs no token, so one that has died is no reason to stop.
 * @param {Order} order
 * @param {string} from
 * @returns {Promise<import("./intent.js").Prepared>}
 */
async function draft(order, from) {
  const body = { agent: ref, ...order, signer: from === order.account.toLowerCase() ? undefined : from };
  const hadToken = token() !== undefined;
  try {
    return JSON.parse(await askAsOwner("/intents/prepare", { body }));
  } catch (error) {
    if (hadToken && error instanceof Unclaimed) return draft(order, from);
    throw error;
  }
}

/**
 * Sends a signed intent, which the server does only once however often it is asked, and learns how it ends.
 * @param {Signed} note
 */
async function follow({ action, intent, signature }) {
  const { title, done } = words[action];
  say(progress, `Waiting for the chain to confirm “${title}”.`, "busy");
  for (let asks = 0; asks < maxAsks; asks++) {
    /** @type {Outcome} */
    const { status, reason, transaction } = await ask("/intents", { body: { intent, signature } }).catch((error) => {
      if (error instanceof Problem && error.status >= 400 && error.status < 500 && error.status !== 429) keep();
      throw error;
    });
    if (status === "pending") {
      await pause(1000);
      continue;
    }
    keep();
    if (status === "unrelayed" && transaction) await sendInstead(transaction, title, reason);
    else if (status !== "done") {
      await refresh();
      throw new Error(`“${title}” failed: ${reason}`);
    }
    return done;
  }
  throw new Stopped(
    `the chain has not confirmed “${title}” yet. It may still go through: see how it ended, under Session`,
  );
}

/**
 * Has the wallet pay the gas of an intent that the relay will not send. An intent runs at most once, whoever sends it.
 * @param {import("./jobs.js").Transaction} transaction
 * @param {string} title
 * @param {string | null} reason
 */
async function sendInstead(transaction, title, reason) {
  const isOrchestrator = (/** @type {string} */ address) => address.toLowerCase() === orchestrator.toLowerCase();
  if (!isOrchestrator(transaction.to) || transaction.chainId !== chainId || BigInt(transaction.value) !== 0n) {
    throw new Error("the relay will not send this, and what the server offers in its place is something else");
  }
  say(progress, "");
  const text = `${explain(reason)}\nIf yours sends it, yours pays the gas.`;
  if (!(await agrees(text, "Send it from my wallet"))) throw new Stopped("nothing was sent");
  const pending = await send(transaction, await needAccount(), title, () => {});
  const { state, receipt } = await outcome(pending, title, async () => false);
  if (state === "given up") return sendInstead(transaction, title, reason);
  // The Orchestrator does not revert when an intent fails. Its last log says whether it ran, and with what error.
  const verdict = receipt?.logs.filter((log) => isOrchestrator(log.address)).at(-1)?.data ?? "";
  if (state === "done" && /^0x0{63}10{64}$/.test(verdict)) return;
  await refresh();
  throw new Error(`the transaction was mined, but “${title}” failed: it may have expired, so try again`);
}

/**
 * @param {number} most
 * @returns {(text: string) => number | undefined}
 */
const upTo = (most) => (text) => {
  if (text === "") return undefined;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new Error(`this must be a whole number from 1 to ${most.toLocaleString("en")}`);
};

/** @param {string} text */
function parseRecipient(text) {
  if (!/^0x[0-9a-f]{40}$/i.test(text)) throw new Error("an address is 0x and 40 hex digits");
  const address = checksummed(text.toLowerCase());
  const isMixed = /[a-f]/.test(text) && /[A-F]/.test(text);
  if (isMixed && text !== address) throw new Error("this address fails its checksum: copy it again");
  return address;
}

/**
 * @param {string} selector
 * @param {(reading: Reading) => Omit<Order, "account">} read
 */
function onSubmit(selector, read) {
  const form = find(selector, HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    perform(selector, () => {
      const reading = new Reading(form);
      const wish = read(reading);
      reading.finish();
      return carryOut(wish);
    });
  });
}

onSubmit("#granting", (reading) => ({
  action: find("#grant", HTMLElement).hidden ? "renew" : "grant",
  jobsPerHour: reading.read("jobsPerHour", upTo(100_000)),
  days: reading.read("days", upTo(3650)),
}));
onSubmit("#withdrawing", (reading) => {
  const asset = field("asset").value;
  const decimals = asset === "gas" ? 18 : tokenDecimals;
  const amount = reading.read("amount", (text) => (text ? parseUnits(text, decimals) : undefined));
  return { action: "withdraw", asset, amount, to: reading.read("to", (text) => parseRecipient(text || account())) };
});
onClick("#revoke", () => perform("#granting", () => carryOut({ action: "revoke" })));
onClick("#follow", () => {
  const note = unsettled();
  if (note) perform("#granting", () => follow(note));
});
watchWallet(() => {
  find("#would-be-admin", HTMLElement).textContent = account() && checksummed(account());
});
