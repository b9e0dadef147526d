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
