// What the browser keeps between visits. Storage may be off, full or hold anything, and none of that breaks a page.

import { network } from "./api.js";

const prefix = `hirehall:${network.escrow.chainId}:${network.escrow.commerce}:`;

/**
 * A list that is kept for one escrow contract. If it cannot be saved, it lasts as long as the page.
 * @template T
 */
export class Shelf {
  #key;
  #isSound;
  #area;
  /** @type {T[] | undefined} */
  #unsaved;

  /**
   * @param {string} name
   * @param {(item: Partial<T>) => boolean} isSound Tells an item from junk.
   * @param {"localStorage" | "sessionStorage"} [area] All of the site's tabs share the first. The second ends with its tab.
   */
  constructor(name, isSound, area = "localStorage") {
    this.#area = area;
    this.#key = prefix + name;
    this.#isSound = isSound;
  }

  /** @returns {T[]} The newest first. */
  all() {
    try {
      /** @type {T[]} */
      const items = this.#unsaved ?? JSON.parse(window[this.#area].getItem(this.#key) ?? "[]");
      return items.filter((item) => item instanceof Object && this.#isSound(item));
    } catch {
      return [];
    }
  }

  /**
   * Takes out the items that match, and puts others in.
   * @param {(item: T) => boolean} matches
   * @param {T[]} added
   */
  replace(matches, ...added) {
    const items = [...added, ...this.all().filter((item) => !matches(item))];
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(items));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = items;
    }
  }
}

/** @param {unknown[]} values */
export function areText(...values) {
  return values.every((value) => typeof value === "string");
}
