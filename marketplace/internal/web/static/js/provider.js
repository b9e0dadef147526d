// A provider's desk: claiming the agent, and all that the claim's token allows.

import "./connect.js";
import "./admin.js";
import { ask, Problem } from "./api.js";
import { askAsOwner, conditions, draw, facts, keepToken, onClick, perform, ref, refresh, token } from "./desk.js";
import { find, say } from "./dom.js";
import { field } from "./fields.js";
import { agrees, isRunning, progress, Stopped, show } from "./guide.js";
import { members, objectOf } from "./json.js";
import { clear, fill, submit } from "./settings.js";
import { needAccount, signText, wallets, watchWallet } from "./wallet.js";

const path = `/listings/${ref}`;
const editor = find("#editor", HTMLDetailsElement);
const secret = find("#secret", HTMLElement);
const secretText = find("#secret-text", HTMLElement);
const answer = find("#answer", HTMLElement);
/** Where each section reports. */
const [atClaim, atButtons, atForm, atTest] = [
  "#claiming > .deed:has(#release)",
  "#listing .deeds",
  "#editor",
  "#answer",
];

/**
 * Whether this claim has made a listing. Until that is known the form is withheld, since saving it would overwrite one.
 * @type {boolean | undefined}
 */
let saved;

conditions(() => {
  const { mode, listed, paused } = facts();
  const claimed = token() !== undefined;
  return {
    ...{ claimed, unclaimed: !claimed, wallet: wallets().length > 0 },
    ...{ unread: claimed && saved === undefined, editable: claimed && saved !== undefined, saved },
    ...{ made: mode !== "", unmade: mode === "", listed, paused, running: !paused },
  };
});

async function load() {
  saved = undefined;
  say(progress, "Reading the listing’s settings.", "busy");
  try {
    fill(await askAsOwner(`${path}/settings`));
    saved = true;
  } catch (error) {
    if (!(error instanceof Problem && error.code === "agent_not_found")) throw error;
    saved = false;
  }
  editor.open ||= !saved || !facts().listed;
}

async function claim() {
  const address = await needAccount();
  say(progress, "Checking who owns the agent.", "busy");
  /** @type {{nonce: string, message: string}} */
  const { nonce, message } = await ask("/claims/challenges", { body: { agent: ref, address } });
  say(progress, "Sign the message in your wallet.", "busy");
  /** @type {{token: string}} */
  const given = await ask("/claims", { body: { nonce, signature: await signText(address, message) } });
  keepToken(given.token);
  await load();
  return saved ? "You can manage the listing now." : "Now fill in its listing, below.";
}

/**
 * Shows the secret, if a listing has come with one.
 * @param {string} listing
 */
function reveal(listing) {
  const { webhookSecret } = JSON.parse(listing);
  if (!webhookSecret) return;
  secretText.textContent = webhookSecret;
  say(find("#copy-status", HTMLElement), "");
  secret.hidden = false;
  secret.focus();
}

function conceal() {
  secretText.textContent = "";
  show(secret, false);
}

async function save() {
  say(progress, "Saving.", "busy");
  const listing = await submit((body) => askAsOwner(path, { method: "PUT", body }));
  saved = true;
  editor.open = false;
  progress.focus();
  reveal(listing);
  return "The listing is saved.";
}

/**
 * Changes only this, from the settings as the server has them, so that edits in the form are neither saved nor lost.
 * @param {boolean} paused
 */
async function setPaused(paused) {
  say(progress, paused ? "Pausing." : "Resuming.", "busy");
  const settings = members(await askAsOwner(`${path}/settings`));
  await askAsOwner(path, { method: "PUT", body: objectOf(settings.set("paused", `${paused}`)) });
  field("paused").checked = paused;
  return paused ? "The listing is paused. Jobs in progress are still delivered." : "The listing is resumed.";
}

async function rotate() {
  const text =
    "Our calls are signed with the new secret at once. Nobody can hire the agent until your endpoint has it, and passes a test.";
  if (!(await agrees(text, "Replace it"))) throw new Stopped("the secret is as it was");
  say(progress, "Replacing the secret.", "busy");
  reveal(await askAsOwner(`${path}/secret`, { method: "POST" }));
  return "The secret is replaced. Give it to your endpoint, and run a test.";
}

async function unlist() {
  const text =
    "Nobody will be offered the hire. Jobs in progress are still delivered and paid, and the session stays until you revoke it.";
  if (!(await agrees(text, "Unlist it"))) throw new Stopped("the agent is still listed");
  say(progress, "Unlisting.", "busy");
  await askAsOwner(path, { method: "DELETE" });
  return "The agent is unlisted. Saving the listing brings it back.";
}

async function test() {
  answer.hidden = true;
  say(progress, "Calling your endpoint. It has up to a minute.", "busy");
  /** @type {{passed: boolean, detail: string, content?: string}} */
  const { passed, detail, content } = JSON.parse(await askAsOwner(`${path}/test`, { method: "POST" }));
  find("#answer-text", HTMLElement).textContent = content ?? "";
  answer.hidden = !content;
  if (passed) return `The test passed: ${detail}.`;
  await refresh();
  throw new Error(`the test failed: ${detail}`);
}

async function copy() {
  const line = find("#copy-status", HTMLElement);
  try {
    await navigator.clipboard.writeText(secretText.textContent ?? "");
    say(line, "Copied.");
  } catch {
    getSelection()?.selectAllChildren(secretText);
    say(line, "This browser would not copy it. It is selected: copy it yourself.");
  }
}

const resume = () => load().then(() => "");

onClick("#claim", () => perform(atClaim, claim));
onClick("#reread", () => perform(atButtons, resume));
onClick("#pause", () => perform(atButtons, () => setPaused(true)));
onClick("#resume", () => perform(atButtons, () => setPaused(false)));
onClick("#rotate", () => perform(atButtons, rotate));
onClick("#unlist", () => perform(atButtons, unlist));
onClick("#test", () => perform(atTest, test));
onClick("#copy", copy);
onClick("#secret-kept", conceal);
onClick("#release", () =>
  perform(atClaim, async () => {
    keepToken();
    saved = undefined;
    answer.hidden = true;
    clear();
    conceal();
    return "This tab has forgotten the claim.";
  }),
);
find("#settings", HTMLElement).addEventListener("submit", (event) => {
  event.preventDefault();
  perform(atForm, save);
});
find("#refresh", HTMLElement).addEventListener("click", async (event) => {
  event.preventDefault();
  const line = find("#refresh-status", HTMLElement);
  say(line, "Checking.", "busy");
  if (await refresh()) say(line, "This is up to date.");
});
// A provider comes back to this tab from funding the account, or mending the endpoint.
document.addEventListener("visibilitychange", () => document.hidden || isRunning() || refresh());

watchWallet(draw);
if (token()) await perform(atClaim, resume);
