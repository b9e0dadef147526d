// Finding, making and replacing parts of a page. Text only ever goes in as text.

import { fetchPatiently } from "./fetch.js";

/**
 * Returns the element that a page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {{new (): T}} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Writes to a .status line.
 * @param {Element} line
 * @param {string} text
 * @param {"" | "busy" | "good" | "warn" | "bad"} [tone]
 */
export function say(line, text, tone = "") {
  line.className = `status ${tone}`;
  line.textContent = text;
}

/**
 * Returns an error's message as a sentence.
 * @param {unknown} error
 */
export function explain(error) {
  const text = error instanceof Object && "message" in error ? String(error.message) : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

let latest = 0;

/** What the server last sent for each region, since the page's own copy changes as it is used. */
const drawn = new Map([...document.querySelectorAll("[data-region]")].map((region) => [region.id, region.outerHTML]));

/**
 * Has the server draw a page, and takes from it each [data-region] that has changed, so that nothing is
 * drawn in two places. A [data-keep] element inside one stays as it is, and so does the focus. Then the
 * document gets a "hirehall:swapped" event. Of overlapping calls, the last wins.
 * @param {string | URL} [url]
 */
export async function swap(url = location.href) {
  const call = ++latest;
  const response = await fetchPatiently(url, 20_000).catch(() => {
    throw new Error("the server cannot be reached: check your connection");
  });
  const next = new DOMParser().parseFromString(await response.text(), "text/html");
  if (call !== latest) return;
  if (!response.ok)
    throw new Error(next.querySelector(".lede")?.textContent ?? `the server answered ${response.status}`);

  const focused = document.activeElement;
  for (const region of next.querySelectorAll("[data-region]")) {
    if (drawn.get(region.id) === region.outerHTML) continue;
    drawn.set(region.id, region.outerHTML);
    const old = document.getElementById(region.id);
    for (const kept of region.querySelectorAll("[data-keep]"))
      kept.replaceWith(document.getElementById(kept.id) ?? kept);
    old?.replaceWith(region);
  }
  if (focused?.id && focused !== document.activeElement)
    document.getElementById(focused.id)?.focus({ preventScroll: true });
  document.title = next.title;
  document.dispatchEvent(new Event("hirehall:swapped"));
}
