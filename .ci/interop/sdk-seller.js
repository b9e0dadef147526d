// A seller built on the BNB agent SDK: it signs quotes over HTTP or A2A, finds its
// funded jobs on chain, and submits for itself. Its settings come as JSON on
// standard input. It prints its base URL, and runs until it is killed.

import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { ERC8183Client, EVMWalletProvider } from "@bnbagent/sdk";
import { ERC8183JobOps, fundedJobWatcher, NegotiationHandler } from "@bnbagent/sdk/erc8183";
import { LocalStorageProvider } from "@bnbagent/sdk/storage";

const SKILL = "negotiate-erc8183-job";

const { privateKey, network, price, transport, folder, poll } = await json(process.stdin);

// With no network object, or with a preset's name, the SDK would use public nodes.
if (new URL(network.rpcUrl).hostname !== "127.0.0.1") throw new Error("the node must be on loopback");
console.info = console.error; // standard output is for the URL alone
const walletProvider = new EVMWalletProvider({ password: "unused", privateKey, persist: false });
const client = await ERC8183Client.create({ walletProvider, network });
const handler = await NegotiationHandler.fromErc8183Client(client, { servicePrice: price, walletProvider });

const server = createServer(async (request, response) => {
  const answer = await route(request);
  response.writeHead(answer ? 200 : 404, { "Content-Type": "application/json" });
  response.end(JSON.stringify(answer ?? { error: "no such route" }));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const base = `http://127.0.0.1:${server.address().port}`;
// Over A2A, only the submit says where a result is.
const agentUrl = transport === "http" ? `${base}/erc8183` : `${base}/results`;
const ops = await ERC8183JobOps.create({
  walletProvider,
  network,
  storageProvider: new LocalStorageProvider(folder),
  servicePrice: BigInt(price),
  agentUrl,
});

async function route(request) {
  const job = `${base}${request.url}`.replace(agentUrl, "").match(/^\/job\/(\d+)\/response$/);
  if (job) return ops.getResponse(Number(job[1]));
  switch (`${transport} ${request.method} ${request.url}`) {
    case "http POST /erc8183/negotiate":
      return (await handler.negotiate(await json(request))).toDict();
    case "a2a GET /.well-known/agent-card.json":
      return { protocolVersion: "0.3.0", name: "Seller", url: `${base}/a2a`, skills: [{ id: SKILL }] };
    case "a2a POST /a2a":
      return call(await json(request));
  }
}

async function call({ id, method, params }) {
  const { skill, ...request } = params.message.parts[0].data;
  if (method !== "message/send" || skill !== SKILL) {
    return { jsonrpc: "2.0", id, error: { code: -32602, message: "unknown skill" } };
  }
  const data = { ...(await handler.negotiate(request)).toDict(), provider_address: walletProvider.address };
  const result = { kind: "message", role: "agent", messageId: crypto.randomUUID(), parts: [{ kind: "data", data }] };
  return { jsonrpc: "2.0", id, result };
}

async function deliver({ jobId, description }) {
  const result = await ops.submitResult(jobId, `Déjà fait — 完成 ✅ ${JSON.parse(description).task}`, { transport });
  if (!result.success) throw new Error(result.error);
}

console.log(base);
await fundedJobWatcher(ops, deliver, poll ? { interval: poll } : {});
