// Compiles contracts and writes their Go bindings to internal/bindings.
//
//   npm run generate                   every contract
//   npm run generate -- Token Router   only these
//
// Contract Name lives in src/<area>/Name.sol. The same sources always give the
// same bytes, so CI can generate again and compare.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import solc from "solc";

/** @typedef {{abi: unknown[], evm: {bytecode: {object: string}}}} Artifact */
/** @typedef {{severity: string, formattedMessage: string, sourceLocation?: {file: string}}} Diagnostic */
/** @typedef {{errors?: Diagnostic[], contracts: Record<string, Record<string, Artifact>>}} Output */

const root = import.meta.dirname;

const settings = {
  evmVersion: "cancun",
  viaIR: true,
  optimizer: { enabled: true, runs: 200 },
  // Without the metadata hash, rewording a comment leaves the bytecode alone.
  metadata: { appendCBOR: false },
};

/**
 * Finds the deployable contracts: no interface, library or abstract contract.
 * @returns {Map<string, string>} each one's source file, by contract name
 */
function findContracts() {
  const files = new Map();
  for (const entry of fs.readdirSync(path.join(root, "src"), { recursive: true, encoding: "utf8" }).sort()) {
    if (!entry.endsWith(".sol")) continue;
    const file = path.posix.join("src", ...entry.split(path.sep));
    const name = path.basename(file, ".sol");
    if (!new RegExp(`^contract ${name}\\b`, "m").test(readSource(file))) continue;
    if (files.has(name)) throw new Error(`contract ${name} is in both ${files.get(name)} and ${file}`);
    files.set(name, file);
  }
  return files;
}

/**
 * Reads one of our sources, or one of an installed package.
 * @param {string} file its name as the compiler knows it
 * @returns {string}
 */
function readSource(file) {
  return fs.readFileSync(path.join(root, file.startsWith("src/") ? "" : "node_modules", file), "utf8");
}

/**
 * Answers the compiler's request for an imported file.
 * @param {string} file
 * @returns {{contents: string} | {error: string}}
 */
function resolveImport(file) {
  try {
    return { contents: readSource(file) };
  } catch (error) {
    return { error: String(error) };
  }
}

/**
 * Compiles a contract with nothing but its imports, so that its bytecode
 * cannot depend on which others were asked for.
 * @param {string} name
 * @param {string} file
 * @returns {Artifact}
 */
function compile(name, file) {
  const input = {
    language: "Solidity",
    sources: { [file]: { content: readSource(file) } },
    settings: { ...settings, outputSelection: { [file]: { [name]: ["abi", "evm.bytecode.object"] } } },
  };
  /** @type {Output} */
  const output = JSON.parse(solc.compile(JSON.stringify(input), { import: resolveImport }));
  // A package's warnings are not ours to fix.
  const diagnostics = (output.errors ?? []).filter(
    ({ severity, sourceLocation }) => severity === "error" || !sourceLocation?.file.startsWith("@"),
  );
  for (const { formattedMessage } of diagnostics) console.error(formattedMessage);
  if (diagnostics.some(({ severity }) => severity === "error")) throw new Error(`${file} does not compile`);
  return output.contracts[file][name];
}

/**
 * Returns the Go source of a contract's binding.
 *
 * All bindings share one package, but abigen names a struct after the scope
 * that declares it, and a function's results after the function alone. Both get
 * the contract's name instead: CommerceJob, PolicyCheckOutput.
 * @param {string} name
 * @param {Artifact} artifact
 * @returns {string}
 */
function bind(name, { abi, evm }) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bindings-"));
  try {
    const bin = path.join(scratch, `${name}.bin`);
    fs.writeFileSync(bin, evm.bytecode.object);
    const args = ["tool", "abigen", "--v2", "--abi", "-", "--bin", bin, "--pkg", "bindings", "--type", name];
    const input = JSON.stringify(abi).replaceAll(/"struct (\w+\.)?/g, `"struct ${name}.`);
    let source = execFileSync("go", args, { cwd: root, input, encoding: "utf8" });
    for (const [, type] of source.matchAll(/^\/\/ (\w+Output) serves as a container/gm)) {
      source = source.replaceAll(new RegExp(`\\b${type}\\b`, "g"), name + type);
    }
    return `${source.trimEnd()}\n`;
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

/** @param {string[]} names the contracts to generate; all of them if empty */
function generate(names) {
  const files = findContracts();
  for (const name of names.length > 0 ? names : files.keys()) {
    const file = files.get(name);
    if (!file) throw new Error(`no src/**/${name}.sol declares "contract ${name}"`);
    const target = `${name.replaceAll(/([a-z0-9])([A-Z])/g, "$1_$2").toLowerCase()}.go`;
    fs.writeFileSync(path.join(root, "..", "..", "internal", "bindings", target), bind(name, compile(name, file)));
    console.log(`${file} -> bindings/${target}`);
  }
}

try {
  generate(process.argv.slice(2));
} catch (error) {
  console.error(`generate: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
