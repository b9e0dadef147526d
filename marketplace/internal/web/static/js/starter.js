// Gets a wallet its starter funds.

import { ask } from "./api.js";
import { say } from "./dom.js";
import { coins, tokens } from "./format.js";
import { needAccount, signText } from "./wallet.js";

/** @param {HTMLElement} line Where to say how it goes. */
export async function claimStarterFunds(line) {
  say(line, "Checking your wallet.", "busy");
  const address = await needAccount();
  /** @type {{message: string, reason: string | null}} */
  const offer = await ask(`/starter-funds?address=${address}`);
  if (offer.reason) throw new Error(offer.reason);

  say(line, "Sign the message in your wallet. It is not a transaction.", "busy");
  const signature = await signText(address, offer.message);
  say(line, "Sending your starter funds.", "busy");
  /** @type {{token: string, gas: string, tx: string | null}} */
  const grant = await ask("/starter-funds", { body: { address, signature } });
  const funds = `${tokens(grant.token)} and ${coins(grant.gas)}`;
  say(line, grant.tx ? `${funds} are in your wallet.` : `${funds} are on their way: give them a minute.`, "good");
}
