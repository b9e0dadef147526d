// Turns the home page's list of breakpoints into a slider. The marker and the count
// follow it at once, from what the page already holds; the agents are fetched when it rests.

import { explain, find, say, swap } from "./dom.js";

const restMilliseconds = 200;

/** @param {HTMLFormElement} form */
function addSlider(form) {
  const stops = find("#stops", HTMLSelectElement);
  const slider = find("#slider", HTMLInputElement);
  const retry = find("#show-agents", HTMLButtonElement);
  const status = find("#counted-status", HTMLElement);
  let moves = 0;
  let timer = 0;

  function mark() {
    stops.selectedIndex = slider.valueAsNumber;
    const stop = find("option:checked", HTMLOptionElement, stops);
    const { x = "", y = "", count = "", meaning = "" } = stop.dataset;
    find("#counted rect", SVGElement).setAttribute("width", x);
    for (const end of ["x1", "x2"]) find("#curve-rule", SVGElement).setAttribute(end, `${x}%`);
    find("#curve-marker", SVGElement).setAttribute("cx", `${x}%`);
    find("#curve-marker", SVGElement).setAttribute("cy", `${y}%`);
    find("#curve-count", HTMLElement).textContent = count;
    find("#curve-meaning", HTMLElement).textContent = meaning;
    find("#slider-value", HTMLElement).textContent = stop.text;
    slider.setAttribute("aria-valuetext", `Fan-out ${stop.text}: ${count} ${meaning}`);
  }

  /** @param {number} move */
  async function list(move) {
    const url = new URL(location.href);
    url.searchParams.set("chain", find("[name=chain]", HTMLInputElement, form).value);
    url.searchParams.set("maxFanout", stops.value);
    history.replaceState(null, "", url);
    url.searchParams.set("only", "census");
    const failure = await swap(url).then(() => "", explain);
    if (move !== moves) return;
    say(status, failure && `The list below is not up to date. ${failure}`, failure ? "bad" : "");
    if (!failure && document.activeElement === retry) slider.focus();
    retry.hidden = !failure;
  }

  function listSoon() {
    say(status, "Updating the list…", "busy");
    clearTimeout(timer);
    timer = setTimeout(list, restMilliseconds, ++moves);
  }

  slider.addEventListener("input", () => {
    mark();
    listSoon();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    listSoon();
  });
  mark();
  retry.hidden = true;
  retry.textContent = "Try again";
  find("#stop-list", HTMLElement).hidden = true;
  find("#stop-slider", HTMLElement).hidden = false;
}

// Without a census, or without clients, there is no curve.
const threshold = document.querySelector("#threshold");
if (threshold instanceof HTMLFormElement) addSlider(threshold);
