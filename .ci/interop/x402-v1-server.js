// Serves two paid routes behind the makers' middleware for version 1 of x402 on 127.0.0.1, prints
// its URL, and runs until its input ends. The arguments are the facilitator's URL and the payee.

import express from "express";
import { paymentMiddleware } from "x402-express";
import { listen } from "./listen.js";

const [url, payTo] = process.argv.slice(2);
if (!url) throw new Error("without a facilitator's URL, the middleware would call a public one");

const network = "base-sepolia";
const routes = { "GET /weather": { price: "$0.01", network }, "POST /report": { price: "$1.25", network } };

const app = express();
app.use(paymentMiddleware(payTo, routes, { url }));
app.use((_, response) => response.json({ free: true }));
console.log(await listen(app));
