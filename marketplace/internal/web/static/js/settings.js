// The form that holds a listing's settings.

import { network, Problem } from "./api.js";
import { decode } from "./canonical.js";
import { find } from "./dom.js";
import { field, Reading } from "./fields.js";
import { parseUnits, units } from "./format.js";
import { indent, members, objectOf } from "./json.js";

const form = find("#settings", HTMLFormElement);
const texts = ["name", "category", "description", "mode", "provider", "endpoint", "alertUrl"];
/** The server names each field that it refuses, and joins its reasons with semicolons. */
const named = new RegExp(`(?:^|; )(${[...texts, "price", "example", "inputSchema"].join("|")}): `);

let edited = false;
form.addEventListener("input", () => {
  edited = true;
});

/**
 * Fills the form, unless it has edits that are not saved.
 * @param {string} json The answer of /settings.
 */
export function fill(json) {
  if (edited) return;
  const [settings, exact] = [JSON.parse(json), members(json)];
  /** @param {string} [object] */
  const laidOut = (object = "null") => (object === "null" || object === "{}" ? "" : indent(object));
  for (const name of texts) field(name).value = settings[name] ?? "";
  field("price").value = units(settings.price, network.escrow.tokenDecimals);
  field("example").value = settings.example.target;
  field("options").value = laidOut(members(exact.get("example") ?? "{}").get("options"));
  field("inputSchema").value = laidOut(exact.get("inputSchema"));
  field("paused").checked = settings.paused === true;
}

/** Empties the form, which holds private addresses. */
export function clear() {
  form.reset();
  edited = false;
}

/**
 * Sends what the form holds, and shows each refusal at its field.
 * @template T
 * @param {(body: string) => Promise<T>} put
 */
export async function submit(put) {
  const reading = new Reading(form);
  const price = reading.read("price", parsePrice);
  const [options, schema] = ["options", "inputSchema"].map((id) => reading.read(id, checkObject) ?? "null");
  reading.finish();
  const example = objectOf(Object.entries({ target: JSON.stringify(field("example").value), options }));
  const body = new Map(texts.map((name) => [name, JSON.stringify(field(name).value)]));
  body.set("price", `"${price}"`).set("paused", `${field("paused").checked}`);
  body.set("example", example).set("inputSchema", schema);
  try {
    const answer = await put(objectOf(body));
    edited = false;
    return answer;
  } catch (error) {
    if (error instanceof Problem && error.code === "account_taken") reading.refuse("provider", error);
    if (error instanceof Problem && error.code === "invalid_listing") {
      const parts = error.message.split(named);
      for (let i = 1; i < parts.length; i += 2) reading.refuse(parts[i], parts[i + 1]);
    }
    reading.finish();
    throw error;
  }
}

/** @param {string} text */
function parsePrice(text) {
  return parseUnits(text, network.escrow.tokenDecimals);
}

/**
 * Returns the text as it was typed, if it is one JSON object.
 * @param {string} text
 */
function checkObject(text) {
  if (text === "") return undefined;
  if (decode(new TextEncoder().encode(text)) instanceof Map) return text;
  throw new Error('this must be a JSON object, such as {"name": 1}');
}
