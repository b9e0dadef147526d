// Writes amounts and addresses as the server's pages do.

import { network } from "./api.js";

/**
 * Writes an amount of the smallest unit in whole ones, exactly.
 * @param {string | bigint} amount
 * @param {number} decimals
 */
export function units(amount, decimals) {
  const digits = String(amount).padStart(decimals + 1, "0");
  const point = digits.length - decimals;
  return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, "");
}

/**
 * The reverse of units, for an amount above 0 that someone typed. It never rounds.
 * @param {string} text
 * @param {number} decimals
 */
export function parseUnits(text, decimals) {
  const [, whole, fraction = ""] = /^(?=\.?\d)(\d*)(?:\.(\d*?)0*)?$/.exec(text) ?? [];
  if (whole === undefined) throw new Error("write an amount in digits, with a point and no commas, such as 2.5");
  if (fraction.length > decimals) throw new Error(`an amount has at most ${decimals} decimal places`);
  const amount = BigInt(whole + fraction.padEnd(decimals, "0"));
  if (amount === 0n) throw new Error("the amount must be above 0");
  return String(amount);
}

/** @param {string | bigint} amount */
export function tokens(amount) {
  return `${units(amount, network.escrow.tokenDecimals)}\u00a0${network.escrow.tokenSymbol}`;
}

/** @param {string | bigint} wei */
export function coins(wei) {
  return `${units(wei, 18)}\u00a0${network.chains.find((chain) => chain.chainId === network.escrow.chainId)?.coin}`;
}

/** @param {string} hex */
export function short(hex) {
  return `${hex.slice(0, 6)}…${hex.slice(-4)}`;
}
