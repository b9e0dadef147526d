// Serves two paid routes behind the makers' middleware for version 2 of x402 on 127.0.0.1, prints
// its URL, and runs until its input ends. The arguments are the facilitator's URL and the payee.

import { HTTPFacilitatorClient } from "@x402/core/server";
import { ExactEvmScheme } from "@x402/evm/exact/server";
import { paymentMiddleware, x402ResourceServer } from "@x402/express";
import { declareDiscoveryExtension } from "@x402/extensions/bazaar";
import express from "express";
import { listen } from "./listen.js";

const [url, payTo] = process.argv.slice(2);
if (!url) throw new Error("without a facilitator's URL, the middleware would call a public one");

const network = "eip155:84532";
const routes = {
  "GET /weather": {
    accepts: { scheme: "exact", price: "$0.01", network, payTo },
    extensions: declareDiscoveryExtension({ input: { city: "Oslo" } }),
  },
  "POST /report": {
    accepts: { scheme: "exact", price: "$1.25", network, payTo },
    extensions: declareDiscoveryExtension({ bodyType: "json", input: { city: "Oslo" } }),
  },
};
const server = new x402ResourceServer(new HTTPFacilitatorClient({ url })).register(network, new ExactEvmScheme());

const app = express();
app.use(paymentMiddleware(routes, server));
app.use((_, response) => response.json({ free: true }));
console.log(await listen(app));
