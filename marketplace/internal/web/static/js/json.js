// Takes JSON text apart and puts it together without parsing its numbers, which JSON.parse would round.

/** @param {string} json Valid JSON. */
const tokensOf = (json) => json.match(/"(?:[^"\\]|\\.)*"|[{}[\],:]|[^\s"{}[\],:]+/g) ?? [];

/** @param {string | undefined} token */
const nesting = (token) => Number(token === "{" || token === "[") - Number(token === "}" || token === "]");

/**
 * Returns the members of an object, each as JSON text.
 * @param {string} json
 */
export function members(json) {
  /** @type {Map<string, string>} */
  const found = new Map();
  /** @type {string[]} */
  let member = [];
  let depth = 0;
  for (const token of [...tokensOf(json).slice(1, -1), ","]) {
    depth += nesting(token);
    if (depth > 0 || token !== ",") member.push(token);
    else if (member.length > 0) {
      found.set(JSON.parse(member[0]), member.slice(2).join(""));
      member = [];
    }
  }
  return found;
}

/**
 * The reverse of members.
 * @param {Iterable<[string, string]>} entries
 */
export function objectOf(entries) {
  return `{${Array.from(entries, ([name, json]) => `${JSON.stringify(name)}:${json}`).join(",")}}`;
}

/**
 * Lays JSON out for a person to edit.
 * @param {string} json
 */
export function indent(json) {
  let depth = 0;
  const written = tokensOf(json).map((token, i, all) => {
    const [step, before] = [nesting(token), all[i - 1]];
    if (step < 0) depth--;
    const breaks = step < 0 ? nesting(before) <= 0 : before === "," || nesting(before) > 0;
    const space = breaks ? `\n${"  ".repeat(depth)}` : before === ":" ? " " : "";
    if (step > 0) depth++;
    return space + (token.startsWith('"') ? JSON.stringify(JSON.parse(token)) : token);
  });
  return written.join("");
}
