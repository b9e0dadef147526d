// Reads the fields of the template part "setting", and says at each what is wrong with it.

import { explain, make } from "./dom.js";

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** One reading of a form, which notes every mistake before it gives up. */
export class Reading {
  #form;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    for (const refusal of form.querySelectorAll(".refusal")) refusal.remove();
    for (const control of form.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
  }

  /**
   * Returns what parse makes of a field's trimmed text, or undefined if it throws.
   * @template T
   * @param {string} id
   * @param {(text: string) => T} parse
   */
  read(id, parse) {
    try {
      return parse(field(id).value.trim());
    } catch (error) {
      return void this.refuse(id, error);
    }
  }

  /**
   * @param {string} id
   * @param {unknown} reason
   */
  refuse(id, reason) {
    field(id).setAttribute("aria-invalid", "true");
    document.getElementById(`${id}-notes`)?.prepend(make("p", { class: "refusal" }, explain(reason)));
  }

  /** Throws if a field was refused, with the focus on the first. */
  finish() {
    const first = this.#form.querySelector("[aria-invalid]");
    if (!(first instanceof HTMLElement)) return;
    first.focus();
    throw new Error("nothing was changed: mend what is marked, and try again");
  }
}
