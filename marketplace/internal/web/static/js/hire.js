// The Hire page, once an input has passed its check.

import "./connect.js";
import { attempts, forget, search } from "./attempts.js";
import { explain, find, make, say } from "./dom.js";
import { tokens } from "./format.js";
import { agrees, isRunning, leave, progress, run, show } from "./guide.js";
import { pay } from "./pay.js";
import { planOf } from "./plan.js";
import { awaitedOrders, hireSponsored } from "./sponsored.js";
import { claimStarterFunds } from "./starter.js";
import { markSteps, stepsFrom } from "./steps.js";
import { account, needAccount, wallets, watchWallet } from "./wallet.js";

const preview = find("#order", HTMLElement);
const { description: order = "", price = "", quoted } = preview.dataset;
const form = find("#input", HTMLFormElement);
const payButton = find("#pay", HTMLElement);
const abandonButton = find("#abandon", HTMLElement);
const earlier = find("#earlier", HTMLElement);
const sponsorButton = document.getElementById("sponsor");
const starterButton = document.getElementById("starter");

const begun = () => attempts().find((attempt) => attempt.order === order);
const typed = () => JSON.stringify([...new FormData(form)]);
const checked = typed();
/** Counts the looks at the wallet's funds, so that only the latest speaks. */
let looks = 0;

function draw() {
  const attempt = begun();
  payButton.textContent = attempt ? `Go on, and pay ${tokens(attempt.price)}` : `Hire for ${tokens(price)}`;
  const walletless = wallets().length === 0;
  find("#checkout", HTMLElement).hidden = walletless;
  document.getElementById("starter-offer")?.toggleAttribute("hidden", walletless);
  sponsorButton?.classList.toggle("primary", walletless);
  show(abandonButton, attempt !== undefined);
}

/** Shows what the connected wallet has done already, and what it lacks. */
async function look() {
  const [turn, attempt] = [++looks, begun()];
  if (isRunning() || !account()) return;
  const plan = await planOf(attempt ?? { order, buyer: account() }).catch((error) => explain(error));
  if (turn !== looks) return;
  if (typeof plan === "string") return say(progress, plan, "warn");
  if (plan.left.length > 0) markSteps(plan.left);
  say(progress, plan.obstacle && explain(plan.obstacle), "warn");
}

/** Says where a hire that was begun on an earlier visit stands. */
async function recall() {
  const attempt = begun();
  if (!attempt) return;
  markSteps(stepsFrom(attempt.pending?.name ?? "registerJob"));
  earlier.replaceChildren(make("strong", {}, "You began this hire earlier."), " Going on will not pay twice.");
  earlier.hidden = false;
  const job = await search(attempt).catch(() => undefined);
  if (!job || job.status === "open" || isRunning()) return;
  forget(attempt);
  const link = make("a", { href: `/jobs/${job.id}` }, `See job #${job.id}`);
  earlier.replaceChildren(make("strong", {}, "Your earlier hire of this needs nothing more."), " ", link);
  markSteps(stepsFrom("approve"));
  draw();
}

/**
 * @param {() => Promise<void>} task
 * @param {HTMLElement} [line]
 */
async function perform(task, line) {
  looks++;
  await run(task, line);
  if (!isRunning()) draw();
}

payButton.addEventListener("click", () =>
  perform(async () => {
    earlier.hidden = true;
    say(progress, "Checking your wallet.", "busy");
    const buyer = await needAccount();
    const page = location.pathname + location.search;
    const id = await pay(begun() ?? { order, quoted, price, buyer, page, description: "", expiredAt: "" });
    say(progress, `Opening job #${id}.`, "busy");
    await leave(`/jobs/${id}`);
  }),
);

abandonButton.addEventListener("click", () =>
  perform(async () => {
    const attempt = begun();
    const rest = attempt?.pending
      ? "A transaction that your wallet has already sent may still go through: look under My jobs."
      : "Its job stays under My jobs, which shows whether it was paid for.";
    if (!attempt || !(await agrees(`This browser will forget the hire. ${rest}`, "Abandon it"))) return;
    forget(attempt);
    earlier.hidden = true;
    markSteps(stepsFrom("approve"));
    say(progress, "The hire is abandoned.");
  }),
);

function sponsor() {
  const line = document.getElementById("sponsor-status") ?? progress;
  return perform(async () => {
    say(line, "The sponsor is paying for your job. This can take half a minute, and goes on if you leave.", "busy");
    await leave(`/jobs/${await hireSponsored(order)}`);
  }, line);
}

if (sponsorButton) sponsorButton.hidden = false;
sponsorButton?.addEventListener("click", sponsor);

starterButton?.addEventListener("click", async () => {
  const line = find("#starter-status", HTMLElement);
  await perform(() => claimStarterFunds(line), line);
  if (!isRunning()) await look();
});

// The buttons hire the input that was checked, so they go while the form says something else.
form.addEventListener("input", () => {
  preview.hidden = typed() !== checked && !isRunning();
  say(find("#changed", HTMLElement), typed() === checked ? "" : "The input has changed since it was checked.");
});

addEventListener("storage", () => isRunning() || draw());
watchWallet(draw);
if (awaitedOrders().includes(order)) {
  document.getElementById("sponsored")?.scrollIntoView();
  sponsor();
}
await recall();

let looked = "";
watchWallet(() => {
  if (account() === looked) return;
  looked = account();
  if (!isRunning()) look();
});
