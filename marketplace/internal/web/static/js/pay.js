// Takes a hire from wherever it stands to a funded job. The next step is always worked out from the chain, so the same
// code starts a hire, resumes it after a reload, and finishes it on another device.

import { network, Problem } from "./api.js";
import { forget, isJobOf, save, search } from "./attempts.js";
import { say } from "./dom.js";
import { tokens } from "./format.js";
import { agrees, pause, progress, Stopped } from "./guide.js";
import { actionsOf, jobOf, jobsOf } from "./jobs.js";
import { keccak256 } from "./keccak.js";
import { planOf } from "./plan.js";
import { markSteps, stepsFrom, titleOf } from "./steps.js";
import { hasUnmined, outcome, send } from "./transaction.js";
import { prepare } from "./wallet.js";

/** @typedef {import("./attempts.js").Attempt} Attempt */

const { chainId, commerce } = network.escrow;
/** Public nodes can serve state that is 12 s old. */
const lagTries = 15;
const jobCreated = keccak256("JobCreated(uint256,address,address,address,uint256,address)");

/**
 * @param {Attempt} attempt
 * @returns {Promise<number>} The job, once it is no longer open.
 */
export async function pay(attempt) {
  say(progress, "Checking your wallet, and where this hire stands.", "busy");
  await prepare(chainId, attempt.buyer);
  if (!attempt.pending) await mindUnmined(attempt);
  await mindTwins(attempt);

  /** @type {Set<string>} */
  const done = new Set();
  let left = stepsFrom(attempt.pending?.name ?? (attempt.job ? "registerJob" : "approve"));
  try {
    for (;;) {
      if (attempt.job && (done.has("fund") || (await ownJob(attempt, done.has("createJob"))).status !== "open")) {
        forget(attempt);
        left = [];
        return attempt.job;
      }
      if (!attempt.pending) {
        const plan = await planAfter(attempt, done);
        if (plan.closed) {
          done.add("fund");
          continue;
        }
        if (plan.obstacle) throw new Error(plan.obstacle);
        if (plan.price && plan.price !== attempt.price) {
          await agreeTo(plan.price, attempt);
          done.clear();
          continue; // the user may have taken a while
        }
        left = plan.left;
        const [next] = plan.transactions;
        Object.assign(attempt, plan.draft);
        const by = plan.quoteExpiresAt
          ? `, and finish before ${new Date(plan.quoteExpiresAt).toLocaleTimeString()}`
          : "";
        markSteps(left, next.name, `Sign with your wallet${by}`);
        await send(next, attempt.buyer, titleOf(next.name), (pending) => save(Object.assign(attempt, { pending })));
      }
      markSteps(left, attempt.pending?.name, "Confirming");
      await conclude(attempt, done);
      left = left.filter((name) => !done.has(name));
      markSteps(left);
      say(progress, "Working out the next step.", "busy");
    }
  } finally {
    markSteps(left);
  }
}

/**
 * The server's node may be a block behind the wallet's, and offer a step again. If it goes on doing so, the step did
 * not have its effect, as when the user has lowered the amount to approve.
 * @param {Attempt} attempt
 * @param {Set<string>} done
 */
async function planAfter(attempt, done) {
  for (let tries = 1; ; tries++) {
    const plan = await planOf(attempt);
    const repeated = plan.left.filter((name) => done.has(name));
    if (repeated.length === 0 || tries === lagTries) {
      for (const name of repeated) done.delete(name);
      return plan;
    }
    await pause(1000);
  }
}

/**
 * Learns what came of the attempt's pending transaction.
 * @param {Attempt} attempt
 * @param {Set<string>} done
 */
async function conclude(attempt, done) {
  if (!attempt.pending) return;
  const { name } = attempt.pending;
  const { state, receipt } = await outcome(attempt.pending, titleOf(name), () => tookEffect(attempt, name));
  if (state === "done") done.add(name);
  if (state === "done" && name === "createJob" && receipt) {
    const log = receipt.logs.find(
      (log) => log.address.toLowerCase() === commerce.toLowerCase() && log.topics[0] === jobCreated,
    );
    attempt.job = log && Number(log.topics[1]);
  }
  attempt.pending = undefined;
  save(attempt);
  const failed = state === "reverted" || (state === "done" && name === "createJob" && !attempt.job);
  if (failed && !(await tookEffect(attempt, name).catch(() => false))) {
    throw new Error(
      `“${titleOf(name)}” failed on chain, which cost only its gas. The price was not paid: you can try again`,
    );
  }
}

/**
 * Looks for a step's effect. If that is a job, the attempt is tied to it.
 * @param {Attempt} attempt
 * @param {string} name
 */
async function tookEffect(attempt, name) {
  if (name === "createJob") {
    attempt.job = (await search(attempt))?.id;
    save(attempt);
    return attempt.job !== undefined;
  }
  if (attempt.job && (await jobOf(attempt.job)).status !== "open") return true;
  const { left } = await planOf(attempt);
  return left.length > 0 && !left.includes(name);
}

/**
 * Returns the attempt's job, having made sure that its id is still that job's.
 * @param {Attempt} attempt
 * @param {boolean} justCreated Then the server's node is given time to see it.
 */
async function ownJob(attempt, justCreated) {
  for (let tries = justCreated ? 30 : 1; tries > 0; tries--) {
    const job = await jobOf(Number(attempt.job)).catch((error) => {
      if (!(error instanceof Problem && error.code === "job_not_found")) throw error;
    });
    if (job && isJobOf(attempt, job)) return job;
    const moved = await search(attempt);
    if (moved) {
      save(Object.assign(attempt, { job: moved.id }));
      return moved;
    }
    if (tries > 1) await pause(1000);
  }
  forget(attempt);
  throw new Error(
    "the chain no longer has this hire's job, as happens when a demo chain is reset. You can start again",
  );
}

/**
 * @param {string} price
 * @param {Attempt} attempt
 */
async function agreeTo(price, attempt) {
  const text = `The price is now ${tokens(price)}, not the ${tokens(attempt.price)} that you saw.`;
  await consent(text, `Pay ${tokens(price)}`);
  save(Object.assign(attempt, { price }));
}

/**
 * A transaction that this browser has no note of may be a step of the same hire, sent from elsewhere.
 * @param {Attempt} attempt
 */
async function mindUnmined({ buyer }) {
  if (!(await hasUnmined(chainId, buyer))) return;
  const text =
    "Your wallet has a transaction that the chain has not confirmed. If it is a part of this hire, wait for it.";
  await consent(text, "Go on anyway");
}

/**
 * The chain remembers what this browser may not: a job for the same input is taken up if it is unpaid, and
 * pointed out if it is under way.
 * @param {Attempt} attempt
 */
async function mindTwins(attempt) {
  /** @param {import("./jobs.js").Job} job */
  const isOwn = (job) => job.id === attempt.job || (attempt.pending?.name === "createJob" && isJobOf(attempt, job));
  /** @param {import("./jobs.js").Job} job */
  const isTwin = (job) =>
    ([attempt.order, attempt.description].includes(job.description) || isQuotedAlike(attempt, job)) && !isOwn(job);
  // The list may not show a payment that was just mined, but a job's actions are read from the chain.
  const twins = await Promise.all(
    (await jobsOf(attempt.buyer)).filter(isTwin).map(async (job) => {
      const { status, price } =
        job.status === "open" ? await actionsOf(job.id, attempt.buyer) : { ...job, price: null };
      return { ...job, status, price };
    }),
  );
  const paid = twins.find((job) => job.status === "funded" || job.status === "submitted");
  if (paid) {
    const text = `You have already paid for this same input: it is job #${paid.id}, under My jobs. Going on pays for a second job.`;
    await consent(text, "Hire again");
  }
  const open = twins.find((job) => job.status === "open" && job.price !== null);
  if (open && !attempt.pending && !attempt.job) {
    save(Object.assign(attempt, { job: open.id, description: open.description, expiredAt: open.expiredAt }));
  }
}

/**
 * A seller's signed description differs with each quote, but its task does not.
 * @param {Attempt} attempt
 * @param {import("./jobs.js").Job} job
 */
function isQuotedAlike({ order, quoted }, job) {
  try {
    if (!quoted || job.agent !== JSON.parse(order).agent) return false;
    return JSON.parse(job.description).task === JSON.parse(quoted).task;
  } catch {
    return false; // a description can be any text
  }
}

/**
 * @param {string} text
 * @param {string} label
 */
async function consent(text, label) {
  say(progress, "Waiting for your answer.");
  if (!(await agrees(text, label))) throw new Stopped("stopped. Nothing more was sent");
  say(progress, "Going on.", "busy");
}
