// Serves an agent built on the A2A SDK on 127.0.0.1, prints its URL, and runs
// until its input ends. The argument is "1.0", or "legacy" for the SDK's 0.3 card.

import { randomUUID } from "node:crypto";
import { AGENT_CARD_PATH, AgentCard, Message } from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";
import { listen } from "./listen.js";

const legacyCompat = { enabled: process.argv[2] === "legacy" };
const app = express();
const site = await listen(app);

const card = AgentCard.fromJSON({
  name: "Greeter",
  description: "Says hello.",
  version: "1",
  supportedInterfaces: (legacyCompat.enabled ? ["1.0", "0.3"] : ["1.0"]).map((protocolVersion) => ({
    url: `${site}/agents/7`,
    protocolBinding: "JSONRPC",
    protocolVersion,
  })),
  capabilities: {},
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [{ id: "sayHello", name: "Greeting", description: "Says hello.", tags: [] }],
});

/** @type {import("@a2a-js/sdk/server").AgentExecutor} */
const greeter = {
  async execute({ contextId }, bus) {
    const hello = { messageId: randomUUID(), contextId, role: "ROLE_AGENT", parts: [{ text: "Hello." }] };
    bus.publish(AgentEvent.message(Message.fromJSON(hello)));
    bus.finished();
  },
  async cancelTask() {},
};

const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), greeter);
app.use(`/${AGENT_CARD_PATH}`, agentCardHandler({ agentCardProvider: requestHandler, legacyCompat }));
app.use("/agents/7", jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat }));
console.log(site);
