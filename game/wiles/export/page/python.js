// Starts Pyodide, and describes the Python objects that the page calls.

import { readFile, takeEmbedded, unpack, urlOfFile } from "page/files.js";
import * as pixels from "page/pixels.js";

/**
 * @typedef {{toJs(): Uint8Array<ArrayBuffer>}} Bytes Python's bytes, valid during one call.
 *
 * @typedef {object} Pads ui/input/pads.py
 * @property {(pad: string) => void} connect
 * @property {(pad: string) => void} disconnect
 * @property {(pad: string, name: string, pressure: number) => void} button
 * @property {(pad: string, name: string, x: number, y: number) => void} stick
 *
 * @typedef {object} App ui/app.py
 * @property {{pads: Pads, release_keyboard(): void}} controls
 * @property {{fullscreen: boolean}} settings
 * @property {(command: string) => void} command
 * @property {(notches: number) => void} scroll
 * @property {() => void} blur
 * @property {() => void} close
 *
 * @typedef {object} Scripts ui/browser/scripts.py
 * @property {() => string} listing
 * @property {() => string} in_play
 * @property {(path: string, text: string) => void} set_draft
 * @property {(path: string) => string} apply
 * @property {(path: string, line: number, column: number) => string} completions
 * @property {(path: string, line: number, column: number) => string} help_at
 *
 * @typedef {object} Binding ui/browser/binding.py
 * @property {App} app
 * @property {Scripts} scripts
 * @property {(seconds: number, width: number, height: number) => string} frame
 * @property {() => void} restore_graphics
 * @property {(code: string, printed: string, shift: boolean) => void} key_down
 * @property {(code: string) => void} key_up
 * @property {(x: number, y: number) => void} mouse_move
 * @property {(x: number, y: number) => void} drag
 * @property {(x: number, y: number) => void} click
 */

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {ArrayBuffer} archive In Zstandard, which Python reads and browsers do not.
 */
function install(python, archive) {
  const packed = python.toPy(new Uint8Array(archive));
  const plain = python.pyimport("compression.zstd").decompress(packed);
  for (const [path, contents] of unpack(plain.toJs())) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, contents, { canOwn: true });
  }
  packed.destroy();
  plain.destroy();
}

/** Returns Python, with Wiles and the game in its file system. */
export async function startPython() {
  const [loader, engine, wasm, stdLibURL, lock, ...archives] = await Promise.all([
    urlOfFile("pyodide.mjs").then((url) => import(url)),
    urlOfFile("pyodide.asm.mjs").then((url) => import(url)),
    urlOfFile("pyodide.asm.wasm", "application/wasm"),
    urlOfFile("python_stdlib.zip", "application/zip"),
    readFile("pyodide-lock.json").then((blob) => blob.text()),
    takeEmbedded("program").arrayBuffer(),
    takeEmbedded("game").arrayBuffer(),
  ]);
  /** @type {import("pyodide").PyodideAPI} */
  const python = await loader.loadPyodide({
    // Pyodide adds the file's name to this, where it becomes a fragment and is ignored.
    indexURL: `${wasm}#/`,
    createPyodideModule: engine.default,
    stdLibURL,
    lockFileContents: lock,
    stderr: console.warn,
  });
  for (const archive of archives) install(python, archive);
  for (const url of [wasm, stdLibURL]) URL.revokeObjectURL(url);
  python.registerJsModule("wiles_pixels", { ...pixels });
  // The binding turns the collector back on once everything is imported.
  python.runPython("import gc, sys; gc.disable(); sys.path[0] = '/site'");
  return python;
}
