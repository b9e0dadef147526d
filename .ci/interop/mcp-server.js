// Serves the MCP reference server on 127.0.0.1, prints its URL, and runs until
// its input ends. /sse is the transport of 2024, and /mcp/VERSION is streamable
// HTTP in that version. /sessions counts the open ones of streamable HTTP.

import { randomUUID } from "node:crypto";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createServer } from "@modelcontextprotocol/server-everything/dist/server/index.js";
import express from "express";
import { listen } from "./listen.js";

/** @type {Map<string, StreamableHTTPServerTransport>} */
const sessions = new Map();
/** @type {Map<string, SSEServerTransport>} */
const streams = new Map();

/**
 * The server agrees to whichever version it is offered, so this lowers the offer.
 * @param {{method?: string, params: {protocolVersion: string}} | undefined} message
 * @param {string} version
 */
function offer(message, version) {
  if (message?.method === "initialize") message.params.protocolVersion = version;
}

/** @returns {Promise<StreamableHTTPServerTransport>} */
async function newSession() {
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => void sessions.set(id, transport),
    onsessionclosed: (id) => void sessions.delete(id),
  });
  await createServer().server.connect(transport);
  return transport;
}

const app = express().use(express.json());

app.all("/mcp/:version", async (request, response) => {
  offer(request.body, request.params.version);
  const transport = sessions.get(request.get("Mcp-Session-Id") ?? "") ?? (await newSession());
  await transport.handleRequest(request, response, request.body);
});

app.get("/sse", async (_request, response) => {
  const transport = new SSEServerTransport("/messages", response);
  streams.set(transport.sessionId, transport);
  await createServer().server.connect(transport);
});

app.post("/messages", async (request, response) => {
  offer(request.body, "2024-11-05");
  await streams.get(String(request.query.sessionId))?.handlePostMessage(request, response, request.body);
});

app.get("/sessions", (_request, response) => response.json(sessions.size));

console.log(await listen(app));
