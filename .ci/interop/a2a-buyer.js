// Uses every skill of an agent with the A2A SDK's client alone, and prints the
// answers as JSON, by the skills' ids. The arguments are the URL of its
// registration file, "1.0" or "0.3", and the address of a buyer.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { SendMessageRequest } from "@a2a-js/sdk";
import { ClientFactory, JsonRpcTransportFactory } from "@a2a-js/sdk/client";
import { parseLegacyAgentCard } from "@a2a-js/sdk/compat/v0_3/client";

const POLL_MS = 100;

const [url, version, buyer] = process.argv.slice(2);

/** @type {{services: {name: string, endpoint: string}[]}} */
const { services } = await (await fetch(url)).json();
const cardURL = services.find((service) => service.name === "A2A")?.endpoint ?? "";

/** @returns {Promise<import("@a2a-js/sdk/client").Client>} */
async function connect() {
  if (version === "1.0") return new ClientFactory().createFromUrl(cardURL, "");
  // This reads only the fields that version 0.3 has.
  const legacy = parseLegacyAgentCard(await (await fetch(cardURL)).json());
  const transports = [new JsonRpcTransportFactory({ legacyCompat: { enabled: true } })];
  return new ClientFactory({ transports }).createFromAgentCard(legacy);
}

const client = await connect();
const declared = (await client.getAgentCard()).skills.map((skill) => skill.id);
/** @type {Record<string, unknown>} */
const answers = {};

/**
 * @param {string} verb how the skill's id starts
 * @param {Record<string, unknown>} args
 * @returns {Promise<any>} the data of the reply
 */
async function use(verb, args) {
  const skill = declared.find((id) => id.startsWith(`${verb}_`)) ?? verb;
  const message = { messageId: randomUUID(), role: "ROLE_USER", parts: [{ data: { skill, ...args } }] };
  const reply = await client.sendMessage(SendMessageRequest.fromJSON({ message }));
  answers[skill] = "parts" in reply ? reply.parts[0].content?.value : undefined;
  return answers[skill];
}

const { example } = await use("describe", {});
await use("quote", { buyer, ...example });
let progress = await use("try", example);
while (!progress.result) {
  if (progress.job?.stage === "refused") throw new Error(progress.job.reason);
  await sleep(POLL_MS);
  progress = await use("get", progress.job ? { job: progress.job.id } : { hire: progress.hire });
}
await use("get", { job: progress.job.id });
await use("fund", { job: progress.job.id, buyer: progress.job.buyer });
const refusal = await use("quote", { buyer, target: "" }).catch((error) => error.message);
console.log(JSON.stringify({ version: client.protocolVersion, declared, answers, refusal }));
