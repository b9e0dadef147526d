// Keeps a job's page up with the job, over its websocket. At each change the server draws the page again,
// and the document gets a "hirehall:job" event whose detail is the job.

import { ask } from "./api.js";
import { explain, find, say, swap } from "./dom.js";

const NORMAL_CLOSE = 1000;
const LONGEST_PAUSE = 15_000;
/** While a countdown runs, this much silence means that the connection has died without a word. */
const LONGEST_SILENCE = 10_000;

const page = find("#job", HTMLElement);
const connection = find("#connection", HTMLElement);
const id = Number(page.dataset.id);

/** @type {{secondsLeft: number | null} | undefined} */
let job;
let stage = find("#stage", HTMLElement).textContent;
let redrawing = 0;

/** @param {number} left */
function clock(left) {
  /** @param {number} n */
  const two = (n) => String(Math.floor(n) % 60).padStart(2, "0");
  const days = left >= 86400 ? `${Math.floor(left / 86400)}d ` : "";
  const hours = left >= 3600 ? `${Math.floor(left / 3600) % 24}:` : "";
  return `${days}${hours}${two(left / 60)}:${two(left)}`;
}

function showCountdown() {
  const bar = document.querySelector("progress");
  if (!bar) return;
  const left = job?.secondsLeft ?? bar.value;
  bar.value = left;
  document.getElementById("countdown")?.replaceChildren(clock(left));
  document.getElementById("skip")?.setAttribute("data-seconds", String(Math.max(1, left)));
}

async function redraw() {
  clearTimeout(redrawing);
  try {
    await swap();
  } catch (error) {
    say(connection, `${explain(error)} Trying again.`, "warn");
    redrawing = setTimeout(redraw, 3000);
    return;
  }
  if (!page.classList.contains("offline")) say(connection, "");
  showCountdown();
  const now = find("#stage", HTMLElement).textContent;
  if (now !== stage) find("#announcement", HTMLElement).textContent = `Job ${id}: ${now}`;
  stage = now;
}

/** @param {{type: string, job: {secondsLeft: number | null}, secondsLeft: number}} event */
function receive(event) {
  if (event.type === "job") job = event.job;
  else if (job) job.secondsLeft = event.secondsLeft;
  showCountdown();
  if (event.type === "job" || event.secondsLeft === 0) {
    // In this order, or a button would appear and then be pushed from under the pointer.
    redraw().then(() => document.dispatchEvent(new CustomEvent("hirehall:job", { detail: job })));
  }
}

/** @param {number} pause how long to wait, in milliseconds, if this connection fails */
function connect(pause) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1/jobs/${id}/ws`);
  let watchdog = setTimeout(reconnect, LONGEST_SILENCE);

  function reconnect() {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    page.classList.add("offline");
    say(connection, "The connection was lost, which does not affect the job. Connecting again.", "busy");
    // At random, so that a restarted server's visitors do not all come back at once.
    setTimeout(() => connect(Math.min(2 * pause, LONGEST_PAUSE)), pause * (0.5 + Math.random()));
  }

  socket.onmessage = (message) => {
    pause = 500;
    page.classList.remove("offline");
    receive(JSON.parse(message.data));
    clearTimeout(watchdog);
    if (job?.secondsLeft) watchdog = setTimeout(reconnect, LONGEST_SILENCE);
  };
  socket.onclose = (close) => (close.code === NORMAL_CLOSE ? clearTimeout(watchdog) : reconnect());
}

// The devnet's buttons come and go with the job's stage.
page.addEventListener("click", async ({ target: button }) => {
  if (!(button instanceof HTMLElement) || !["skip", "vote"].includes(button.id) || button.ariaDisabled) return;
  button.ariaDisabled = "true";
  say(connection, button.id === "vote" ? "The demo voters are voting." : "Moving the demo chain’s clock on.", "busy");
  try {
    if (button.id === "vote") await ask("/dev/vote", { body: { jobId: id } });
    else await ask("/dev/advance", { body: { seconds: Number(button.dataset.seconds) } });
    say(connection, "");
  } catch (error) {
    say(connection, explain(error), "bad");
  }
  button.ariaDisabled = null;
});

showCountdown();
connect(500);
