// Finds the browser's wallets (EIP-6963), and asks the chosen one (EIP-1193). It knows nothing of any page.

import { network } from "./api.js";
import { short } from "./format.js";
import { areText, Shelf } from "./storage.js";

/**
 * @typedef {object} Provider
 * @property {(request: {method: string, params?: unknown[]}) => Promise<unknown>} request
 * @property {(event: string, listener: () => void) => void} [on]
 * @typedef {{id: string, name: string, icon: string, provider: Provider}} Wallet
 */

/** A request that the wallet is known not to have carried out. */
export class Declined extends Error {}

const injected = "window.ethereum";
const changes = new EventTarget();
/** @type {Shelf<{id: string}>} */
const choice = new Shelf("wallet", ({ id }) => areText(id));
/** @type {Map<string, Wallet>} */
const found = new Map();
/** @type {Wallet | undefined} */
let chosen;
let address = "";

/** The injected wallet counts only if none has announced itself, since it is usually one of them. */
export function wallets() {
  return [...found.values()].filter((wallet) => wallet.id !== injected || found.size === 1);
}

/** Returns the connected address in lower case, or "". */
export function account() {
  return address;
}

export function walletName() {
  return chosen?.name ?? "";
}

/**
 * Calls a listener now, and when a wallet appears or the account or chain changes.
 * @param {() => void} listener
 */
export function watchWallet(listener) {
  changes.addEventListener("change", listener);
  listener();
}

/**
 * Asks the user for an account, and remembers the wallet.
 * @param {Wallet} wallet
 */
export async function connect(wallet) {
  const first = firstOf(await request(wallet, "eth_requestAccounts"));
  if (!first) throw new Declined("your wallet shared no account: unlock it, and try again");
  choice.replace(() => true, { id: wallet.id });
  use(wallet, first);
}

export function disconnect() {
  choice.replace(() => true);
  use(undefined, "");
}

/** Returns the account, connecting first if there is only one wallet that can be meant. */
export async function needAccount() {
  if (address) return address;
  const [wallet, another] = chosen ? [chosen] : wallets();
  if (!wallet) throw new Declined("this needs a wallet, and this browser has none");
  if (another) throw new Declined("choose which wallet to connect first");
  await connect(wallet);
  return address;
}

/**
 * Brings the wallet to a chain, adding it if need be, and makes sure of the account.
 * @param {number} chainId
 * @param {string} from
 */
export async function prepare(chainId, from) {
  await expectAccount(from);
  if (await isOn(chainId)) return;
  const id = toHex(chainId);
  try {
    await request(chosen, "wallet_switchEthereumChain", { chainId: id });
  } catch (error) {
    const chain = network.chains.find((chain) => chain.chainId === chainId);
    if (!codesOf(error).includes(4902)) throw error;
    if (!chain?.rpcUrl) throw new Declined(`your wallet does not know chain ${chainId}: add it there, and try again`);
    await request(chosen, "wallet_addEthereumChain", {
      chainId: id,
      chainName: chain.name,
      nativeCurrency: { name: chain.coin, symbol: chain.coin, decimals: 18 },
      rpcUrls: [chain.rpcUrl],
      ...(chain.explorerUrl && { blockExplorerUrls: [chain.explorerUrl] }),
    });
    // Some wallets add a chain without going to it.
    if (!(await isOn(chainId))) await request(chosen, "wallet_switchEthereumChain", { chainId: id });
  }
}

/**
 * Asks for a signature, having just seen that the wallet is still on the account, and on the chain if one matters.
 * @param {{from: string, chainId?: number}} signer
 * @param {"eth_sendTransaction" | "personal_sign" | "eth_signTypedData_v4"} method
 * @param {unknown[]} params
 */
export async function sign({ from, chainId }, method, ...params) {
  try {
    await expectAccount(from);
    if (chainId !== undefined) await expectChain(chainId);
  } catch (error) {
    throw new Declined(/** @type {Error} */ (error).message);
  }
  return String(await request(chosen, method, ...params));
}

/**
 * @param {string} from
 * @param {string} text
 */
export function signText(from, text) {
  const digits = Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, "0"));
  return sign({ from }, "personal_sign", `0x${digits.join("")}`, from);
}

/**
 * Reads a chain through the wallet's node.
 * @template T
 * @param {number} chainId
 * @param {string} method
 * @param {unknown[]} params
 */
export async function read(chainId, method, ...params) {
  await expectChain(chainId);
  return /** @type {T} */ (await request(chosen, method, ...params));
}

/** @param {number} chainId */
export function chainName(chainId) {
  return network.chains.find((chain) => chain.chainId === chainId)?.name ?? `chain ${chainId}`;
}

/** @param {number | string} number */
export function toHex(number) {
  return `0x${BigInt(number).toString(16)}`;
}

/** @param {number} chainId */
async function isOn(chainId) {
  return Number(await request(chosen, "eth_chainId")) === chainId;
}

/** @param {number} chainId */
async function expectChain(chainId) {
  if (!(await isOn(chainId))) throw new Declined(`your wallet is on another chain: switch it to ${chainName(chainId)}`);
}

/** @param {string} from */
async function expectAccount(from) {
  const now = firstOf(await request(chosen, "eth_accounts"));
  if (now === from.toLowerCase()) return;
  const state = now ? `is now on account ${short(now)}` : "is locked or disconnected";
  throw new Declined(`your wallet ${state}, but this was begun by ${short(from)}: go back to that account to go on`);
}

/**
 * @param {Wallet | undefined} wallet
 * @param {string} method
 * @param {unknown[]} params
 */
async function request(wallet, method, ...params) {
  if (!wallet) throw new Declined("no wallet is connected: connect one to go on");
  try {
    return await wallet.provider.request({ method, params });
  } catch (cause) {
    const codes = codesOf({ cause });
    const words = String(Object(cause).message ?? cause).slice(0, 200);
    if (codes.includes(4001) || /user (rejected|denied|cancell?ed)/i.test(words)) {
      throw new Declined("you declined in your wallet, so that was not done");
    }
    if (codes.includes(-32002)) throw new Declined("your wallet is already asking you something: open it, and answer");
    const refused = codes.some((code) => [4100, 4200, -32601, -32602].includes(code));
    throw new (refused ? Declined : Error)(`your wallet says “${words}”`, { cause });
  }
}

/**
 * Returns the codes of an error's cause. Some wallets wrap the telling one.
 * @param {unknown} error
 * @returns {number[]}
 */
function codesOf(error) {
  const { cause } = Object(error);
  return [cause?.code, cause?.data?.originalError?.code];
}

/** @param {unknown} accounts */
function firstOf(accounts) {
  return Array.isArray(accounts) && /^0x[0-9a-f]{40}$/i.test(accounts[0]) ? String(accounts[0]).toLowerCase() : "";
}

/**
 * @param {Wallet | undefined} wallet
 * @param {string} first
 */
function use(wallet, first) {
  [chosen, address] = [wallet, first];
  changes.dispatchEvent(new Event("change"));
}

/**
 * Reads the account of the wallet that was chosen, now or on an earlier visit, which prompts nobody.
 * @param {Wallet} wallet
 */
async function reconnect(wallet) {
  const meant = () => (chosen ?? choice.all()[0])?.id === wallet.id;
  if (!meant()) return;
  const accounts = await request(wallet, "eth_accounts").catch(() => []);
  if (meant()) use(wallet, firstOf(accounts));
}

/** @param {Wallet} wallet */
function add(wallet) {
  if (typeof wallet.provider?.request !== "function" || found.has(wallet.id)) return;
  found.set(wallet.id, wallet);
  for (const event of ["accountsChanged", "chainChanged"]) wallet.provider.on?.(event, () => reconnect(wallet));
  use(chosen, address);
  reconnect(wallet);
}

function addInjected() {
  add({ id: injected, name: "your wallet", icon: "", provider: Reflect.get(window, "ethereum") });
}

addEventListener("eip6963:announceProvider", (event) => {
  const { info, provider } = Object(/** @type {CustomEvent} */ (event).detail);
  if (areText(info?.rdns, info?.name)) add({ id: info.rdns, name: info.name, icon: String(info.icon), provider });
});
dispatchEvent(new Event("eip6963:requestProvider"));
addEventListener("ethereum#initialized", addInjected);
addInjected();
