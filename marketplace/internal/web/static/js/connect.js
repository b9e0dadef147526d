// Runs the template part "wallet": choosing a wallet, and seeing which account it is on.

import { explain, find, make, say } from "./dom.js";
import { short } from "./format.js";
import { checksummed } from "./manifest.js";
import { account, connect, disconnect, walletName, wallets, watchWallet } from "./wallet.js";

const choices = find("#wallet-choices", HTMLElement);
const who = find("#wallet-account", HTMLElement);
const status = find("#wallet-status", HTMLElement);
/** @type {Map<string, HTMLElement>} */
const buttons = new Map();

/** @param {import("./wallet.js").Wallet} wallet */
function buttonFor(wallet) {
  const icon = wallet.icon.startsWith("data:image/") ? [make("img", { src: wallet.icon, alt: "" })] : [];
  const button = make("button", { type: "button" }, ...icon, `Connect ${wallet.name.slice(0, 40)}`);
  button.addEventListener("click", async () => {
    say(status, "Answer in your wallet. Connecting shares your address, and nothing else.", "busy");
    try {
      await connect(wallet);
      who.focus();
    } catch (error) {
      say(status, explain(error), "bad");
    }
  });
  return button;
}

watchWallet(() => {
  // A button that is there stays there, and so keeps the focus.
  for (const wallet of wallets()) {
    if (!buttons.has(wallet.id)) buttons.set(wallet.id, choices.appendChild(buttonFor(wallet)));
  }
  for (const [id, button] of buttons) button.hidden = !wallets().some((wallet) => wallet.id === id);
  const address = account() && checksummed(account());
  if (address) {
    const name = make("span", { class: "mono", title: address }, short(address));
    who.replaceChildren("Connected to ", make("bdi", {}, walletName()), " as ", name);
    say(status, "");
  }
  choices.hidden = address !== "" || buttons.size === 0;
  find("#wallet-connected", HTMLElement).hidden = address === "";
  find("#wallet-none", HTMLElement).hidden = buttons.size > 0;
  find("#wallet", HTMLElement).hidden = false;
});

find("#wallet-forget", HTMLElement).addEventListener("click", () => {
  disconnect();
  choices.querySelector("button")?.focus();
});
