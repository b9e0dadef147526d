// Runs the verifier's form: for the user's own manifest on /verify, and for the server's on a job's page.

import { network } from "./api.js";
import { explain, find, make } from "./dom.js";
import { fetchPatiently } from "./fetch.js";
import { verify } from "./verify.js";

const { escrow } = network;
const tones = { match: "good", mismatch: "bad", unknown: "warn" };

/** Counts checks and edits, so that a slow answer is never shown beside other input. */
let latest = 0;
/** @type {HTMLElement | undefined} */
let started;

function start() {
  const root = document.getElementById("verifier");
  if (!root) return;
  const form = find("form", HTMLFormElement, root);
  const node = find("#verifier-node", HTMLInputElement);
  if (root === started) {
    // The job has moved on, so what was missing may be there now.
    if (root.querySelector('[data-verdict="unknown"]') && node.value === node.defaultValue) form.requestSubmit();
    return;
  }
  started = root;

  const { job } = root.dataset;
  const source = job ? () => served(job) : ownManifest(form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check(source, job ?? find("#verifier-job", HTMLInputElement).value, node, !job);
  });
  if (!job) form.addEventListener("input", clear);
  form.hidden = false;
  if (job) form.requestSubmit();
}

/**
 * @param {() => Promise<Blob>} source
 * @param {string} job
 * @param {HTMLInputElement} field Has the node's address.
 * @param {boolean} reveal Scrolls to the verdict.
 */
async function check(source, job, field, reveal) {
  const { verdict, grounds } = clear();
  const call = latest;
  verdict.append(make("p", { class: "status busy" }, "Hashing the manifest and asking the node…"));
  /** @type {import("./verify.js").Report} */
  let report;
  let node;
  try {
    node = parseNode(field.value);
    report = await verify({ source, job, node, chainId: BigInt(escrow.chainId), commerce: escrow.commerce });
  } catch (error) {
    report = { verdict: "unknown", reason: explain(error) };
  }
  if (call !== latest) return;

  const id = report.evidence?.jobId;
  const headline = {
    match: `Match: this is the manifest delivered for job ${id}`,
    mismatch: `Mismatch: do not rely on this as the result of job ${id}`,
    unknown: "Could not tell",
  }[report.verdict];
  verdict.replaceChildren(make("strong", {}, headline), make("p", {}, report.reason));
  if (report.unchecked) verdict.append(make("p", {}, `Not checked: ${report.unchecked}.`));
  verdict.className = tones[report.verdict];
  verdict.dataset.verdict = report.verdict;
  if (node) grounds.append(...groundsOf(report, node));
  if (reveal) verdict.scrollIntoView({ block: "nearest" });
}

function clear() {
  latest++;
  const verdict = find("#verdict", HTMLElement);
  const grounds = find("#verdict-grounds", HTMLElement);
  delete verdict.dataset.verdict;
  verdict.replaceChildren();
  grounds.replaceChildren();
  return { verdict, grounds };
}

/**
 * @param {import("./verify.js").Report} report
 * @param {URL} node
 */
function groundsOf({ evidence, hash = "", content }, node) {
  if (!evidence) return [];
  const hex = (/** @type {string} */ text) => make("span", { class: "hex" }, text);
  const row = (/** @type {string} */ name, /** @type {(Node | string)[]} */ ...value) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, ...value));
  const facts = make(
    "dl",
    { class: "facts" },
    row("Hash of the manifest", hex(hash)),
    row("Hash on chain", hex(evidence.deliverable)),
    row("Job", make("a", { href: `/jobs/${evidence.jobId}` }, `Job ${evidence.jobId}`), ` on chain ${escrow.chainId}`),
    row("Escrow contract", hex(escrow.commerce)),
    row("Read from", `${node.host}, at block ${evidence.block}`),
  );
  if (content === undefined) return [facts];
  // What a job's page draws comes from the server. This is the text that was hashed.
  const summary = make("summary", {}, "The result, exactly as verified");
  return [facts, make("details", { class: "small" }, summary, make("pre", {}, content))];
}

/**
 * Refuses, with a reason, what the page's Content-Security-Policy would refuse without one.
 * @param {string} typed
 */
function parseNode(typed) {
  const url = new URL(URL.canParse(typed) ? typed : "about:blank");
  const local = url.protocol === "http:" && ["localhost", "127.0.0.1"].includes(url.hostname);
  if ((url.protocol !== "https:" && !local && typed !== escrow.rpcUrl) || url.host === "") {
    throw new Error(
      "A node's address starts with https://, or for your own with http://localhost or http://127.0.0.1.",
    );
  }
  if (url.username || url.password) {
    throw new Error("A browser cannot ask a node whose address holds a password. Use the command line.");
  }
  return url;
}

/**
 * Fetches the manifest's bytes as they are. Reading them as JSON here would change large numbers.
 * @param {string} job
 */
async function served(job) {
  const remedy = "Try again, or check your own copy.";
  const unreachable = () => {
    throw new Error(`The manifest could not be fetched from this site. ${remedy}`);
  };
  const response = await fetchPatiently(`/api/v1/jobs/${job}/manifest`, 30_000).catch(unreachable);
  if (response.ok) return response.blob().catch(unreachable);
  const problem = await response.json().catch(() => null);
  throw new Error(`This site gave no manifest. ${explain(problem?.detail ?? `status ${response.status}`)} ${remedy}`);
}

/**
 * Takes a manifest that is pasted, chosen or dropped. The latest replaces the others. A file is read as bytes, and
 * never passes through the text box, which would patch a damaged one.
 * @param {HTMLFormElement} form
 * @returns {() => Promise<Blob>}
 */
function ownManifest(form) {
  const box = find("#manifest-text", HTMLTextAreaElement);
  const chooser = find("#manifest-file", HTMLInputElement);
  const takeFile = () => {
    if (!chooser.files?.length) return;
    box.value = "";
    form.requestSubmit();
  };
  box.addEventListener("input", () => {
    chooser.value = "";
  });
  chooser.addEventListener("change", takeFile);

  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => form.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    form.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    chooser.files = event.dataTransfer.files;
    takeFile();
  });

  return async () => {
    const files = chooser.files ?? [];
    if (files.length > 1) throw new Error(`That is ${files.length} files. Drop one manifest at a time.`);
    if (files.length === 1) return files[0];
    if (box.value.trim() === "") throw new Error("There is no manifest yet. Paste one, or choose or drop its file.");
    return new Blob([box.value]);
  };
}

start();
document.addEventListener("hirehall:swapped", start);
