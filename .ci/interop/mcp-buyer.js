// Makes a sponsored hire with the MCP SDK's client alone, and prints what it
// found as JSON. The arguments are the server's MCP URL and an agent.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const POLL_MS = 100;

const [url, agent] = process.argv.slice(2);
const client = new Client({ name: "mcp-buyer", version: "1" });
await client.connect(new StreamableHTTPClientTransport(new URL(url)));

/**
 * @param {string} name
 * @param {Record<string, unknown>} args
 * @returns {Promise<any>} the tool's answer
 */
async function call(name, args) {
  const { isError, structuredContent } = await client.callTool({ name, arguments: args });
  if (isError) throw new Error(`${name}: ${JSON.stringify(structuredContent)}`);
  return structuredContent;
}

const tools = (await client.listTools()).tools.map((tool) => tool.name);
const { ref, example } = await call("get_listing", { ref: agent });

let job = await call("start_sponsored_hire", { agent: ref, ...example, idempotencyKey: randomUUID() });
while (job.hire) {
  await sleep(POLL_MS);
  job = await call("get_sponsored_hire", { hire: job.hire });
}
while (!job.deliverable) {
  if (job.stage === "refused") throw new Error(job.reason);
  await sleep(POLL_MS);
  job = await call("get_job", { id: job.id });
}

const verification = await call("verify_job", { id: job.id });
const result = await call("get_result", { id: job.id });
await client.close();
console.log(JSON.stringify({ tools, job, verification, result }));
