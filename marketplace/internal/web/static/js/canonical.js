// The canonical form of JSON, which is what a manifest's hash covers. This is the twin of the Go package
// agents/manifest. JSON.parse will not do: it rounds large integers, and forgets whether 1 was written 1.0.

const maxDepth = 1000;
const maxIntegerDigits = 4300;

/** A JSON number, in its canonical spelling. */
export class Numeral {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/**
 * Reads a JSON file: UTF-8, or UTF-16 with a byte order mark. The last of a repeated key wins.
 * @param {Uint8Array} file
 * @returns {unknown} null, a boolean, a string, a Numeral, or an array or Map of these.
 * @throws {SyntaxError} with the line and column.
 */
export function decode(file) {
  const decoder = new Decoder(...toText(file));
  const value = decoder.value(0);
  decoder.end();
  return value;
}

/**
 * Writes what decode returned as CPython's json.dumps(value, sort_keys=True, separators=(",", ":")) does.
 * @param {unknown} value
 * @param {boolean} [legacy] Leaves U+007F and above unescaped, as some early deliverables did.
 * @returns {string}
 */
export function canonical(value, legacy = false) {
  const text = write(value);
  return legacy ? text : text.replace(/[\x7f-\uffff]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
}

/**
 * An object's keys by code point. JavaScript's own order is by UTF-16 unit, which differs above U+FFFF.
 * @param {Map<string, unknown>} object
 */
export function sortedKeys(object) {
  return [...object.keys()].sort((a, b) => {
    for (let i = 0; i < a.length || i < b.length; i++) {
      const difference = (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
      if (difference !== 0) return difference;
    }
    return 0;
  });
}

/** @type {(value: unknown) => string} */
function write(value) {
  if (value instanceof Numeral) return value.text;
  if (Array.isArray(value)) return `[${value.map(write).join(",")}]`;
  if (!(value instanceof Map)) return JSON.stringify(value);
  const members = sortedKeys(value).map((key) => `${write(key)}:${write(value.get(key))}`);
  return `{${members.join(",")}}`;
}

/**
 * Writes a float as Python's repr does.
 * @param {number} float
 */
function formatFloat(float) {
  const size = Math.abs(float);
  if (size === 0) return Object.is(float, -0) ? "-0.0" : "0.0";
  if (size < 1e-4 || size >= 1e16) return float.toExponential().replace(/[-+](?=\d$)/, "$&0");
  return Number.isInteger(float) ? `${float}.0` : `${float}`;
}

/** @type {(n: number, digits: number) => string} */
const hex = (n, digits) => n.toString(16).padStart(digits, "0");

/** @param {string} character */
const quote = (character) => `'${JSON.stringify(character).slice(1, -1).replace('\\"', '"')}'`;

/**
 * @param {Uint8Array} file
 * @returns {[string, number?]} The text, up to the first byte that is not UTF-8, and that byte.
 */
function toText(file) {
  const startsWith = (/** @type {number[]} */ ...mark) => mark.every((byte, i) => file[i] === byte);
  if (startsWith(0xff, 0xfe) || startsWith(0xfe, 0xff)) {
    try {
      return [new TextDecoder(file[0] === 0xff ? "utf-16le" : "utf-16be", { fatal: true }).decode(file)];
    } catch {
      throw new SyntaxError("invalid UTF-16: the text is cut short or holds half a surrogate pair");
    }
  }
  const bytes = startsWith(0xef, 0xbb, 0xbf) ? file.subarray(3) : file;
  const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
  const text = utf8.decode(bytes);
  if (!text.includes("\ufffd")) return [text];

  // The decoder patches damage with U+FFFD, which would change the hash.
  const patched = new TextEncoder().encode(text);
  let damage = patched.findIndex((byte, i) => byte !== bytes[i]);
  if (damage < 0) return [text];
  while ((patched[damage] & 0xc0) === 0x80) damage--;
  return [utf8.decode(bytes.subarray(0, damage)), bytes[damage]];
}

class Decoder {
  #text;
  #badByte;
  #pos = 0;

  /**
   * @param {string} text
   * @param {number} [badByte] What follows the text in a file that is not all UTF-8.
   */
  constructor(text, badByte) {
    this.#text = text;
    this.#badByte = badByte;
  }

  /** @type {(depth: number) => unknown} */
  value(depth) {
    this.#skipSpace();
    if (depth === maxDepth && this.#at("{", "[")) throw this.#error(`nested more than ${maxDepth} deep`);
    if (this.#take("{")) return this.#object(depth + 1);
    if (this.#take("[")) return this.#array(depth + 1);
    if (this.#take('"')) return this.#string();
    if (this.#take("true")) return true;
    if (this.#take("false")) return false;
    if (this.#take("null")) return null;
    if (this.#at("NaN", "Infinity", "-Infinity")) throw this.#error("NaN and Infinity are not JSON");
    return this.#number();
  }

  end() {
    this.#skipSpace();
    if (this.#pos < this.#text.length || this.#badByte !== undefined) throw this.#expected("the end of the text");
  }

  /** @param {number} depth */
  #object(depth) {
    /** @type {Map<string, unknown>} */
    const object = new Map();
    while (!this.#take("}")) {
      if (object.size > 0 && !this.#take(",")) throw this.#expected("',' or '}'");
      if (!this.#take('"')) throw this.#expected("a key in double quotes");
      const key = this.#string();
      if (!this.#take(":")) throw this.#expected("':'");
      object.set(key, this.value(depth));
    }
    return object;
  }

  /** @param {number} depth */
  #array(depth) {
    const array = [];
    while (!this.#take("]")) {
      if (array.length > 0 && !this.#take(",")) throw this.#expected("',' or ']'");
      array.push(this.value(depth));
    }
    return array;
  }

  /**
   * Reads what follows an opening quote.
   * @returns {string}
   */
  #string() {
    const start = this.#pos - 1;
    for (;;) {
      this.#pos += this.#match(/[ !#-[\]-\uffff]*/y).length;
      const next = this.#text[this.#pos];
      if (next === '"') return JSON.parse(this.#text.slice(start, ++this.#pos));
      if (next === undefined) throw this.#expected("a closing quote");
      if (next < " ") throw this.#error(`a string holds the control character ${quote(next)}, which must be escaped`);
      const { length } = this.#match(/\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y);
      if (length === 0) {
        throw this.#error('invalid escape: a backslash starts one of \\" \\\\ \\/ \\b \\f \\n \\r \\t \\uXXXX');
      }
      this.#pos += length;
    }
  }

  #number() {
    const token = this.#match(/[-+.0-9][-+.0-9eE]*/y);
    let spelling = token === "-0" ? "0" : token;
    if (token === "") throw this.#expected("a value");
    if (!/^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/.test(token)) {
      throw this.#error(`"${token.slice(0, 30)}" is not a JSON number`);
    }
    if (/[.eE]/.test(token)) {
      if (!Number.isFinite(Number(token))) throw this.#error("the number is too large for a 64-bit float");
      spelling = formatFloat(Number(token));
    } else if (token.replace("-", "").length > maxIntegerDigits) {
      throw this.#error(`the integer has more than ${maxIntegerDigits} digits`);
    }
    this.#pos += token.length;
    return new Numeral(spelling);
  }

  /** @param {RegExp} sticky */
  #match(sticky) {
    sticky.lastIndex = this.#pos;
    return sticky.exec(this.#text)?.[0] ?? "";
  }

  /** @param {string[]} words */
  #at(...words) {
    return words.some((word) => this.#text.startsWith(word, this.#pos));
  }

  /**
   * Moves past any white space, and then past word if that comes next.
   * @param {string} word
   */
  #take(word) {
    this.#skipSpace();
    const found = this.#text.startsWith(word, this.#pos);
    if (found) this.#pos += word.length;
    return found;
  }

  #skipSpace() {
    if (this.#text[this.#pos] <= " ") this.#pos += this.#match(/[ \t\r\n]*/y).length;
  }

  /** @param {string} what */
  #expected(what) {
    const [next] = this.#text.slice(this.#pos, this.#pos + 2);
    if (next === "\0") return this.#error(`expected ${what}, found a NUL byte: save the text as UTF-8`);
    if (next !== undefined) return this.#error(`expected ${what}, found ${quote(next)}`);
    if (this.#badByte === undefined) return this.#error(`expected ${what}, but the text ends`);
    return this.#error(`invalid UTF-8 (byte 0x${hex(this.#badByte, 2)}): save the text as UTF-8`);
  }

  /**
   * Counts columns in characters, as editors do.
   * @param {string} cause
   */
  #error(cause) {
    const lines = this.#text.slice(0, this.#pos).split("\n");
    const column = 1 + lines[lines.length - 1].replace(/[\udc00-\udfff]/g, "").length;
    return new SyntaxError(`invalid JSON at line ${lines.length}, column ${column}: ${cause}`);
  }
}
