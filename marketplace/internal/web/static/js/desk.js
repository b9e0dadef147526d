// What the parts of a provider's desk share: the server's facts, the claim, and which controls apply.

import { askText, Problem } from "./api.js";
import { explain, find, say, swap } from "./dom.js";
import { isRunning, progress, run, show } from "./guide.js";
import { areText, Shelf } from "./storage.js";

/**
 * @typedef {object} Facts
 * @property {string} ref
 * @property {string} mode Empty if the agent was never listed.
 * @property {boolean} listed
 * @property {boolean} paused
 * @property {string} provider
 * @property {{address: string, keyHash: string, state: string} | null} session
 * @property {{delegated: boolean, admins: string[]} | null} account Null if it could not be read.
 */

/** @returns {Facts} As the server last drew them. */
export function facts() {
  return JSON.parse(find("#facts", HTMLElement).textContent ?? "");
}

export const { ref } = facts();

/** @type {Shelf<{agent: string, token: string}>} */
const claims = new Shelf("claims", ({ agent, token }) => areText(agent, token), "sessionStorage");

export function token() {
  return claims.all().find((claim) => claim.agent === ref)?.token;
}

/** @param {string} [token] Without one, the claim is forgotten. */
export function keepToken(token) {
  claims.replace((claim) => claim.agent === ref, ...(token ? [{ agent: ref, token }] : []));
}

/** The server wants a claim that this tab does not have, or has no longer. */
export class Unclaimed extends Error {}

/**
 * Asks the API with the claim's token, if there is one, and forgets a token that has died.
 * @param {string} path
 * @param {{body?: unknown, method?: string}} [request]
 */
export async function askAsOwner(path, request) {
  const held = token();
  try {
    return await askText(path, { ...request, headers: held ? { Authorization: `Bearer ${held}` } : {} });
  } catch (error) {
    const code = error instanceof Problem ? error.code : "";
    if (!["token_required", "token_invalid", "wrong_agent", "owner_changed"].includes(code)) throw error;
    keepToken();
    if (code === "owner_changed") throw new Unclaimed(explain(error));
    const cause = held ? "your claim has run out" : "this needs a claim";
    throw new Unclaimed(`${cause}: claim the agent with its owner’s wallet, and try again. What you typed is kept`);
  }
}

/** @type {(() => Record<string, unknown>)[]} */
const sources = [];

/**
 * Adds to the conditions that a [data-when] may name.
 * @param {() => Record<string, unknown>} source
 */
export function conditions(source) {
  sources.push(source);
}

export function draw() {
  const holds = Object.assign({}, ...sources.map((source) => source()));
  for (const element of document.querySelectorAll("[data-when]")) {
    if (!(element instanceof HTMLElement)) continue;
    const names = element.dataset.when?.split(" ") ?? [];
    show(
      element,
      names.every((name) => holds[name]),
    );
  }
}

/** Has the server draw the public parts again. Its failure is not that of whatever came before it. */
export async function refresh() {
  const line = find("#refresh-status", HTMLElement);
  try {
    await swap();
    say(line, "");
    return true;
  } catch (error) {
    say(line, `This page may be out of date. ${explain(error)}`, "warn");
    return false;
  } finally {
    draw();
  }
}

/**
 * Runs a task, and reports on it just after an element. One that needs a claim leads back to claiming.
 * @param {string} selector
 * @param {() => Promise<string>} task Returns what to say once the page shows its effect.
 */
export async function perform(selector, task) {
  if (isRunning()) return;
  const guide = find("#guide", HTMLElement);
  say(progress, "");
  find(selector, HTMLElement).after(guide);
  await run(async () => {
    try {
      const news = await task();
      say(progress, (await refresh()) ? news : `${news} Reload the page to see it.`, "good");
    } catch (error) {
      draw();
      if (error instanceof Unclaimed) {
        find("#claiming", HTMLElement).append(guide);
        progress.focus();
        find("#claiming", HTMLElement).scrollIntoView();
      }
      throw error;
    }
  });
}

/**
 * @param {string} selector
 * @param {() => unknown} listener
 */
export function onClick(selector, listener) {
  find(selector, HTMLElement).addEventListener("click", listener);
}
