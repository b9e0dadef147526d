// Leads the user through one task at a time, by the template part "guide". Buttons are marked as disabled but never
// made so, since that would take the focus from someone who is using the keyboard.

import { explain, find, say } from "./dom.js";

/** The user's choice not to go on. */
export class Stopped extends Error {}

export const progress = find("#progress", HTMLElement);
const question = find("#question", HTMLElement);
let running = false;

export function isRunning() {
  return running;
}

/**
 * Runs a task, unless this tab or another is running one, and reports its failure.
 * @param {() => Promise<void>} task
 * @param {HTMLElement} [line] Where to report.
 */
export async function run(task, line = progress) {
  if (running) return;
  setRunning(true);
  try {
    await alone(task);
  } catch (error) {
    say(line, explain(error), error instanceof Stopped ? "" : "bad");
  } finally {
    setRunning(false);
  }
}

/**
 * Asks the user whether to go on. The answer is false if the signal withdraws the question.
 * @param {string} text
 * @param {string} label For the button that goes on.
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>}
 */
export function agrees(text, label, signal) {
  const [yes, no] = [find("#yes", HTMLElement), find("#no", HTMLElement)];
  const before = document.activeElement;
  find("#question-text", HTMLElement).textContent = text;
  yes.textContent = label;
  question.hidden = false;
  question.focus(); // not the button, which a second press of Enter would take for a yes
  return new Promise((resolve) => {
    const asking = new AbortController();
    /** @param {boolean} answer */
    const close = (answer) => {
      asking.abort();
      if (question.contains(document.activeElement)) {
        (before instanceof HTMLButtonElement && before.offsetParent ? before : progress).focus();
      }
      question.hidden = true;
      resolve(answer);
    };
    const options = { signal: asking.signal };
    yes.addEventListener("click", () => close(true), options);
    no.addEventListener("click", () => close(false), options);
    question.addEventListener("keydown", (event) => event.key === "Escape" && close(false), options);
    signal?.addEventListener("abort", () => close(false), options);
  });
}

/**
 * Shows or hides an element. If it had the focus, the line that says what happened gets it.
 * @param {HTMLElement} element
 * @param {boolean} shown
 */
export function show(element, shown) {
  if (!shown && element.contains(document.activeElement)) progress.focus();
  element.hidden = !shown;
}

/**
 * Goes to another page. It never returns, so no click starts a task while that page loads.
 * @param {string} url
 * @returns {Promise<never>}
 */
export function leave(url) {
  addEventListener("pageshow", () => location.reload());
  location.assign(url);
  return new Promise(() => {});
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @param {boolean} now */
function setRunning(now) {
  running = now;
  for (const button of document.querySelectorAll(".deed > button, .deeds > button, #checkout > button")) {
    button.setAttribute("aria-disabled", String(now));
  }
}

/**
 * Plain HTTP has no locks. There, a second tab is stopped only by what the first has stored.
 * @param {() => Promise<void>} task
 */
async function alone(task) {
  if (!navigator.locks) return task();
  let granted = false;
  try {
    // A page that was just reloaded may hold the lock a moment longer.
    await navigator.locks.request("hirehall", { signal: AbortSignal.timeout(1000) }, () => {
      granted = true;
      return task();
    });
  } catch (error) {
    if (granted) throw error;
    if (Object(error).name === "SecurityError") return task(); // blocking storage blocks locks too
    // On a busy device the time can run out though nobody holds the lock.
    const { held } = await navigator.locks.query();
    if (Object(error).name === "TimeoutError" && !held?.some((lock) => lock.name === "hirehall")) return alone(task);
    throw new Error("another tab is in the middle of a hire or a signature: finish there, or close it and try again");
  }
}
