// Compares a manifest with what the chain holds for its job, as `hirehall verify` does. The site's server says where
// the escrow is, and nothing else: no hash of its own takes part.

import { decode } from "./canonical.js";
import { Evidence } from "./evidence.js";
import { checksummed, compare, noAddress, readManifest } from "./manifest.js";

const maxFileMiB = 16;

/**
 * @typedef {object} Check
 * @property {() => Promise<Blob>} source Gives the text that is said to be the manifest.
 * @property {string} job The job's number as typed. If empty, it is the job that the manifest names.
 * @property {URL} node
 * @property {bigint} chainId
 * @property {string} commerce
 */

/**
 * A verdict and its grounds. One that is unknown has only a reason.
 * @typedef {object} Report
 * @property {"match" | "mismatch" | "unknown"} verdict
 * @property {string} reason
 * @property {Evidence} [evidence]
 * @property {string} [hash] The document's.
 * @property {string} [unchecked] What in a matching manifest the chain could not confirm.
 * @property {string} [content] The result that a matching manifest holds.
 */

/**
 * @param {Check} check
 * @returns {Promise<Report>}
 * @throws {Error} if it could not tell, with the reason and a remedy.
 */
export async function verify({ source, job, node, chainId, commerce: escrow }) {
  const commerce = checksummed(escrow);
  const document = await read(await source());
  const jobId = job.trim() === "" ? jobNamedBy(document, chainId, commerce) : parseJob(job);
  const evidence = await Evidence.read(node, { chainId, commerce, jobId });
  if (evidence.submittedAt === 0n) {
    throw new Error(
      `Job ${jobId} is ${evidence.status} and nothing has been delivered for it, so there is no hash to compare with.`,
    );
  }
  const { deliverable, evaluator: router, policy } = evidence;
  const { manifest, hash, reason } = compare(document, { deliverable, jobId, chainId, commerce, router, policy });
  if (!manifest) return { verdict: "mismatch", reason, evidence, hash };

  const testimony =
    policy !== noAddress ? "confirmed" : evidence.routed ? await evidence.askPolicy(manifest.policy) : "none";
  if (testimony === "denied") {
    const denial = `The document has the job's hash, but the job was not submitted under the policy contract that it names, ${manifest.policy}.`;
    return { verdict: "mismatch", reason: denial, evidence, hash };
  }
  return { verdict: "match", reason, evidence, hash, unchecked: doubts[testimony], content: manifest.content };
}

const doubts = {
  confirmed: "",
  none: "the policy contract: the job's evaluator is not a router, so the chain names none",
  silent:
    "the policy contract: the router forgets it when a job ends, and the one named keeps no record that can be read",
  claimed: "the policy contract: the one named recalls this job, but the router does not list it now",
};

/** @param {Blob} file */
async function read(file) {
  if (file.size > maxFileMiB * 2 ** 20) {
    throw new Error(`The manifest is over the limit of ${maxFileMiB} MiB. Check that it is the right file.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("The file cannot be read: it is a folder, or it has changed. Choose it again.");
  });
  try {
    return decode(new Uint8Array(bytes));
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    throw new Error(`The manifest cannot be hashed: ${cause}. Use the whole file, as it was delivered.`);
  }
}

/** @param {string} typed */
function parseJob(typed) {
  const id = BigInt(/^#?(\d{1,20})$/.exec(typed.trim())?.[1] ?? 0);
  if (id === 0n || id >= 2n ** 64n) throw new Error(`“${typed.slice(0, 40)}” is not a job's number, such as 12.`);
  return id;
}

/**
 * A manifest may choose the job, but never the chain or the contract: anyone can deploy one that agrees with it.
 * @param {unknown} document
 * @param {bigint} chainId
 * @param {string} commerce
 */
function jobNamedBy(document, chainId, commerce) {
  const manifest = readManifest(document);
  if (manifest instanceof Error) {
    throw new Error(`The document is not a manifest: ${manifest.message}. Give a job's number to compare it anyway.`);
  }
  if (manifest.chainId !== chainId || manifest.commerce !== commerce) {
    throw new Error(
      `The manifest names the contract ${manifest.commerce} on chain ${manifest.chainId}, which is not this site's ` +
        `escrow, ${commerce} on chain ${chainId}. If you trust that contract, check with the command line.`,
    );
  }
  return manifest.jobId;
}
