// Hires an agent with the BNB agent SDK alone, and checks the delivery with the
// SDK's own code. The terms come as JSON on standard input, and the findings go
// to standard output.

import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { ERC8183Client, EVMWalletProvider } from "@bnbagent/sdk";
import { DeliverableManifest } from "@bnbagent/sdk/erc8183";

const FUNDED = 1;

const { privateKey, network, provider, description, expiredAt, price, server } = await json(process.stdin);

// With no network object, or with a preset's name, the SDK would use public nodes.
if (new URL(network.rpcUrl).hostname !== "127.0.0.1") throw new Error("the node must be on loopback");
const walletProvider = new EVMWalletProvider({ password: "unused", privateKey, persist: false });
const client = await ERC8183Client.create({ walletProvider, network });

const { jobId } = await client.createJob({ provider, expiredAt: BigInt(expiredAt), description });
await client.registerJob(jobId);
await client.setBudget(jobId, BigInt(price));
await client.fund(jobId, BigInt(price));

while ((await client.getJob(jobId)).status === FUNDED) await sleep(100);
const { deliverable } = await client.getJob(jobId);

// The SDK searches back from a block number that it caches for 4 s, which may be from before the submit.
let url = await client.getDeliverableUrl(jobId);
for (let tries = 0; url === null && tries < 30; tries++) {
  await sleep(1000);
  url = await client.getDeliverableUrl(jobId);
}
if (!url?.startsWith(`${server}/`)) throw new Error(`the deliverable's URL is ${url}, which is not on ${server}`);
const response = await fetch(url);
if (!response.ok) throw new Error(`${url} answered ${response.status}`);
const document = await response.json();
const manifest = DeliverableManifest.fromDict(document);

const changed = structuredClone(document);
changed.response.content = changed.response.content.replace(/\d/, (digit) => (Number(digit) + 1) % 10);

console.log(
  JSON.stringify({
    jobId: Number(jobId),
    url,
    hash: manifest.manifestHash(),
    content: manifest.response.content,
    verified: manifest.verify(deliverable),
    changedVerified: DeliverableManifest.fromDict(changed).verify(deliverable),
  }),
);
