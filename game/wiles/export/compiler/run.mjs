// Runs precompile.py on the Pyodide in the folder given, to turn program.zip into compiled.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const runtime = process.argv[2] ?? ".";
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
// Without the column of every instruction, bytecode is a fifth smaller.
const python = await loadPyodide({ indexURL: runtime + sep, env: { PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("program.zip", readFileSync("program.zip"));
python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
writeFileSync("compiled.zip", python.FS.readFile("compiled.zip"));
