import { once } from "node:events";
import { createServer } from "node:http";

/**
 * Serves on a free port of 127.0.0.1. The process ends when its input does, so it cannot outlive its test.
 * @param {import("node:http").RequestListener} handler
 * @returns {Promise<string>} the server's URL
 */
export async function listen(handler) {
  process.stdin.on("end", () => process.exit()).resume();
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}`;
}
