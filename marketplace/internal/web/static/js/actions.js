// Runs the template part "actions": offers what the connected wallet can do about a job, and does it.

import "./connect.js";
import { attempts, forget, isJobOf, isPending } from "./attempts.js";
import { explain, find, say } from "./dom.js";
import { coins, short, tokens } from "./format.js";
import { agrees, isRunning, progress, run, Stopped, show } from "./guide.js";
import { actionsOf } from "./jobs.js";
import { pay } from "./pay.js";
import { planFrom } from "./plan.js";
import { markSteps, priceSteps } from "./steps.js";
import { areText, Shelf } from "./storage.js";
import { outcome, send } from "./transaction.js";
import { account, chainName, needAccount, prepare, watchWallet } from "./wallet.js";

/** @type {Record<string, {could: string, done: string}>} */
const words = {
  pay: { could: "finish paying", done: "The job is paid for." },
  cancel: { could: "cancel it", done: "The job is cancelled." },
  dispute: { could: "dispute the result", done: "Your dispute is on chain." },
  settle: { could: "settle it", done: "The job is settled." },
  claimRefund: { could: "claim a refund", done: "The buyer is refunded." },
  giveFeedback: { could: "score the agent", done: "Your score is published." },
};
const disputeCaveat =
  "A dispute refunds you only if the policy’s voters reach a quorum before the window closes. It does not stop the " +
  "clock: with no quorum by then, the provider is paid. It costs gas, and cannot be taken back.";
/** Time alone makes a refund due, and no event tells of that. */
const recheckMs = 15_000;

const section = find("#actions", HTMLElement);
const could = find("#could", HTMLElement);
const score = find("#score", HTMLInputElement);
/** @type {Shelf<{key: string, pending?: import("./attempts.js").Pending}>} One with nothing pending is a score that was given. */
const sent = new Shelf("actions", ({ key, pending }) => areText(key) && (pending === undefined || isPending(pending)));

/** @type {import("./jobs.js").Job} */
let job = JSON.parse(find("#actions-job", HTMLElement).textContent);
let price = "";
let draws = 0;

/** @param {string} name */
const keyOf = (name) => `${job.id} ${job.expiredAt} ${name}`;
/** @param {string} name */
const noteOf = (name) => sent.all().find((note) => note.key === keyOf(name));

const isBuyer = () => account() === job.buyer.toLowerCase();

async function draw() {
  const turn = ++draws;
  if (job.status !== "open")
    attempts()
      .filter((attempt) => isJobOf(attempt, job))
      .forEach(forget);
  if (isRunning()) return;
  try {
    const mine = account() && (job.status !== "open" || isBuyer()) ? await actionsOf(job.id, account()) : undefined;
    // The buyer of a sponsored job is the sponsor, so a visitor is not asked to connect for it.
    const buyers = isBuyer() || job.sponsored || job.status === "open" ? undefined : await actionsOf(job.id, job.buyer);
    if (turn !== draws || isRunning()) return;
    offer(mine, buyers);
  } catch (error) {
    if (turn !== draws || isRunning() || (job.sponsored && !account())) return;
    could.textContent = `What your wallet can do here could not be read. ${explain(error)}`;
    could.hidden = section.hidden = false;
  }
}

/**
 * @param {import("./jobs.js").Actions} [actions]
 * @returns {string[]}
 */
function namesIn(actions) {
  if (job.status === "open") return ["pay", "cancel"];
  return (actions?.optional ?? []).map(({ name }) => name).filter((name) => !noteOf(name) || noteOf(name)?.pending);
}

/**
 * @param {import("./jobs.js").Actions} [actions] The connected account's.
 * @param {import("./jobs.js").Actions} [buyers] The buyer's, if that is someone else.
 */
function offer(actions, buyers) {
  const names = actions ? namesIn(actions) : [];
  const withheld = isBuyer() ? [] : namesIn(buyers).filter((name) => !names.includes(name));
  for (const name of Object.keys(words)) show(find(`[data-action="${name}"]`, HTMLElement), names.includes(name));
  const deeds = new Intl.ListFormat("en", { type: "disjunction" }).format(withheld.map((name) => words[name].could));
  could.textContent = `If you are this job’s buyer, ${short(job.buyer)}, connect that account to ${deeds}.`;
  could.hidden = withheld.length === 0;
  section.hidden = names.length + withheld.length === 0 && progress.textContent === "";
  section.dataset.drawnFor = account();
  if (!actions) return;

  const feedback = actions.optional.find(({ name }) => name === "giveFeedback");
  if (feedback) {
    find("#score-hint", HTMLElement).textContent = `It is public, and costs gas on ${chainName(feedback.chainId)}.`;
  }
  if (job.status === "open") offerToPay(actions);
}

/** @param {import("./jobs.js").Actions} actions */
function offerToPay(actions) {
  const { obstacle, left } = planFrom(actions);
  const gas = actions.transactions.reduce((sum, { gas }) => sum + BigInt(gas), 0n) * BigInt(actions.gasPrice);
  price = actions.price ?? "";
  find("#unpaid", HTMLElement).textContent = obstacle
    ? explain(obstacle)
    : `This job is not paid for yet. Finishing takes ${tokens(price)}, and about ${coins(gas)} or less in gas. ` +
      `The platform’s fee of ${Number(actions.platformFeeBp) / 100}% comes out of the price. If nothing is delivered, ` +
      "you can have it back once the job expires. The result will be public. " +
      `You have ${section.dataset.window} to dispute it, which refunds you only if the policy’s voters reach a quorum.`;
  priceSteps(actions.transactions.map(({ name, gas }) => [name, coins(BigInt(gas) * BigInt(actions.gasPrice))]));
  find("#pay", HTMLElement).textContent = price && `Finish, and pay ${tokens(price)}`;
  show(find("#pay", HTMLElement), price !== "");
  show(find("#steps", HTMLElement), !obstacle);
  markSteps(left);
}

async function finishPaying() {
  const { id, description, expiredAt } = job;
  const begun = attempts().find((attempt) => isJobOf(attempt, job) && (attempt.job ?? id) === id);
  const page = `/jobs/${id}`;
  // Another job may have the same description, so the order that this is kept under is the job's own.
  const attempt = begun ?? { order: `Job #${id}`, buyer: job.buyer.toLowerCase(), page, description, expiredAt };
  const pending = begun?.pending?.name === "createJob" ? undefined : begun?.pending;
  await pay({ ...attempt, price, job: id, pending });
}

/**
 * Sends one of the job's optional transactions, unless it is on its way already.
 * @param {string} name
 */
async function act(name) {
  say(progress, "Checking the job.", "busy");
  const [from, key, title] = [await needAccount(), keyOf(name), find(`#${name}`, HTMLElement).textContent];
  const given = name === "giveFeedback" ? score.valueAsNumber : undefined;
  const offered = async () => (await actionsOf(job.id, from, given)).optional.find((one) => one.name === name);
  /** @param {import("./attempts.js").Pending} [pending] */
  const keep = (pending) => sent.replace((note) => note.key === key, ...(pending ? [{ key, pending }] : []));

  let pending = noteOf(name)?.pending;
  if (noteOf(name) && !pending) return; // another tab has given the score
  if (pending) await prepare(pending.chainId, from);
  else if (name === "dispute") {
    say(progress, "Waiting for your answer.");
    if (!(await agrees(disputeCaveat, "Send the dispute"))) throw new Stopped("no dispute was sent");
  }
  for (; ; pending = undefined) {
    if (!pending) {
      const transaction = await offered();
      if (!transaction) throw new Stopped("the job has moved on, so that no longer applies. Nothing was sent");
      pending = await send(transaction, from, title, keep);
    }
    const { state, receipt } = await outcome(pending, title, async () => !(await offered()));
    keep(undefined);
    if (state === "given up") continue;
    if (state === "reverted")
      throw new Error(`“${title}” failed on chain, which cost only its gas. The job may have moved on`);
    if (!receipt) throw new Stopped("the job has moved on: its timeline shows what happened");
    if (name === "giveFeedback") sent.replace(() => false, { key });
    return;
  }
}

/** @param {string} name */
async function perform(name) {
  await run(async () => {
    await (name === "pay" ? finishPaying() : act(name));
    say(progress, words[name].done, "good");
  });
  await draw();
}

for (const name of ["pay", "cancel", "dispute", "settle", "claimRefund"]) {
  find(`#${name}`, HTMLElement).addEventListener("click", () => perform(name));
}
find("#feedback", HTMLElement).addEventListener("submit", (event) => {
  event.preventDefault();
  perform("giveFeedback");
});
document.addEventListener("hirehall:job", (event) => {
  job = /** @type {CustomEvent} */ (event).detail;
  draw();
});
setInterval(() => !document.hidden && ["funded", "submitted"].includes(job.status) && draw(), recheckMs);
watchWallet(draw);
