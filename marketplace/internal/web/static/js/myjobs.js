// My jobs: tells the server whose jobs to draw.

import "./connect.js";
import { explain, find, say, swap } from "./dom.js";
import { awaitedOrders, hireSponsored, rememberedJobs } from "./sponsored.js";
import { account, watchWallet } from "./wallet.js";

const line = find("#loading", HTMLElement);
/** An address that was looked up wins over the wallet's. */
const asked = new URLSearchParams(location.search).get("buyer")?.trim();
let drawn = location.href;

async function draw() {
  find("#own", HTMLElement).hidden = !asked || !account() || asked.toLowerCase() === account();
  const url = new URL(location.href);
  if (!asked && account()) url.searchParams.set("buyer", account());
  if (rememberedJobs().length > 0) url.searchParams.delete("job");
  for (const job of rememberedJobs()) url.searchParams.append("job", job);
  if (url.href === drawn) return;
  drawn = url.href;
  say(line, "Loading your jobs.", "busy");
  try {
    await swap(url);
    if (drawn === url.href) say(line, "");
  } catch (error) {
    drawn = "";
    say(line, `Your jobs could not be loaded. ${explain(error)}`, "bad");
  }
}

watchWallet(draw);
addEventListener("storage", draw);

// A sponsored hire goes on when its page is left, and this is where its job turns up.
for (const order of awaitedOrders()) {
  say(line, "Waiting for a sponsored hire.", "busy");
  hireSponsored(order).then(draw, (error) => say(line, `A sponsored hire is not done. ${explain(error)}`, "bad"));
}
