// Whether a document is the manifest that was delivered for a job: the twin of Verify in the Go package
// agents/manifest. It asks no chain.

import { canonical, Numeral, sortedKeys } from "./canonical.js";
import { keccak256 } from "./keccak.js";

/** The top-level keys that the SDKs hash. They drop all others. */
const knownKeys = ["version", "job_id", "chain_id", "contracts", "response", "metadata"];
const maxKeysNamed = 5;

export const noAddress = `0x${"0".repeat(40)}`;

/**
 * What binds a manifest to its job. Addresses are checksummed.
 * @typedef {{jobId: bigint, chainId: bigint, commerce: string, router: string, policy: string}} Binding
 * @typedef {Binding & {content: string}} Manifest
 */

/**
 * Spells an address as EIP-55 does.
 * @param {string} hex Ends with the address's 40 digits.
 */
export function checksummed(hex) {
  const digits = hex.slice(-40).toLowerCase();
  const hash = keccak256(digits).slice(2);
  return `0x${[...digits].map((digit, i) => (hash[i] >= "8" ? digit.toUpperCase() : digit)).join("")}`;
}

/**
 * Servers add top-level keys to what was hashed, so a document also matches if its known keys alone have the hash.
 * @param {unknown} document What decode returned.
 * @param {Binding & {deliverable: string}} want A router or policy of noAddress is unknown, and is not checked.
 * @returns {{manifest?: Manifest, hash: string, reason: string}} It has a manifest only if the document matches.
 */
export function compare(document, want) {
  const { hash, legacy, uncovered } = findHashed(document, want.deliverable);
  if (hash !== want.deliverable) {
    const reason = BigInt(want.deliverable)
      ? "The document's hash is not the one on chain: it was changed, or it is not this job's result."
      : "The job has no deliverable on chain to compare the document with.";
    return { hash, reason };
  }
  let reason = "The document has the job's hash";
  if (legacy) reason += " in the legacy form (non-ASCII text as raw UTF-8, which the SDKs do not accept)";

  const manifest = readManifest(document);
  if (manifest instanceof Error) return { hash, reason: `${reason}, but is not a manifest: ${manifest.message}.` };
  const difference = differenceFrom(want, manifest);
  if (difference) return { hash, reason: `${reason}, but ${difference}.` };

  reason += " and names this job";
  if (uncovered.length > 0) reason += `; the hash does not cover ${listKeys(uncovered)}`;
  return { manifest, hash, reason: `${reason}.` };
}

/**
 * Looks for a form in which the document has the hash. Failing that, it returns the document's own.
 * @param {unknown} document
 * @param {string} hash
 * @returns {{hash: string, legacy: boolean, uncovered: string[]}}
 */
function findHashed(document, hash) {
  /** @type {[unknown, string[]][]} */
  const cuts = [[document, []]];
  if (document instanceof Map) {
    const known = [...document].filter(([key]) => knownKeys.includes(key));
    const others = sortedKeys(document).filter((key) => !knownKeys.includes(key));
    cuts.push([new Map([["metadata", new Map()], ...known]), others]); // the SDKs' default
  }
  /** @type {Map<string, string>} The forms are mostly the same text, which is then hashed once. */
  const hashes = new Map();
  for (const legacy of [false, true]) {
    for (const [cut, uncovered] of cuts) {
      const text = canonical(cut, legacy);
      if (!hashes.has(text)) hashes.set(text, keccak256(text));
      if (hashes.get(text) === hash) return { hash, legacy, uncovered };
    }
  }
  return { hash: [...hashes.values()][0], legacy: false, uncovered: [] };
}

/**
 * Catches a provider who submits the hash of some other job's work.
 * @param {Binding} want
 * @param {Binding} got
 */
function differenceFrom(want, got) {
  if (got.jobId !== want.jobId) return `its job_id is ${got.jobId}, not ${want.jobId}`;
  if (got.chainId !== want.chainId) return `its chain_id is ${got.chainId}, not ${want.chainId}`;
  for (const name of /** @type {const} */ (["commerce", "router", "policy"])) {
    const known = name === "commerce" || want[name] !== noAddress;
    if (known && got[name] !== want[name]) return `its ${name} contract is ${got[name]}, not ${want[name]}`;
  }
  return "";
}

/** @param {string[]} keys */
function listKeys(keys) {
  const names = keys.slice(0, maxKeysNamed).map((key) => canonical(key.slice(0, 40)));
  if (keys.length > names.length) names.push(`and ${keys.length - names.length} more keys`);
  return names.join(", ");
}

/**
 * Reads a version 1 manifest. A contract that it does not name is noAddress.
 * @param {unknown} document What decode returned.
 * @returns {Manifest | Error} The error is the first complaint.
 */
export function readManifest(document) {
  if (!(document instanceof Map)) return new Error("it is not a JSON object");
  try {
    const version = whole(document.get("version"), "version");
    if (version !== 1n) return new Error(`its version is ${version}, and only 1 is known`);
    const contracts = object(document.get("contracts"), "contracts");
    const response = object(document.get("response"), "response");
    const manifest = {
      jobId: whole(document.get("job_id"), "job_id"),
      chainId: whole(document.get("chain_id"), "chain_id"),
      commerce: address(contracts.get("commerce"), "contracts.commerce"),
      router: address(contracts.get("router"), "contracts.router"),
      policy: address(contracts.get("policy"), "contracts.policy"),
      content: string(response.get("content"), "response.content"),
    };
    string(response.get("content_type") ?? "", "response.content_type");
    object(document.get("metadata") ?? new Map(), "metadata");
    return manifest;
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

/** @type {(value: unknown, name: string) => Map<string, unknown>} */
function object(value, name) {
  if (value instanceof Map) return value;
  throw new Error(`${name} must be an object`);
}

/** @type {(value: unknown, name: string) => string} */
function string(value, name) {
  if (typeof value === "string") return value;
  throw new Error(`${name} must be a string`);
}

/** @type {(value: unknown, name: string) => bigint} */
function whole(value, name) {
  if (value instanceof Numeral && /^\d+$/.test(value.text) && BigInt(value.text) < 2n ** 64n) return BigInt(value.text);
  throw new Error(`${name} must be a whole number below 2^64`);
}

/** @type {(value: unknown, name: string) => string} */
function address(value, name) {
  if ((value ?? "") === "") return noAddress;
  if (typeof value === "string" && /^(0x)?[0-9a-f]{40}$/i.test(value)) return checksummed(value);
  throw new Error(`${name} must be an address`);
}
