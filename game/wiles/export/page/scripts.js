// The game's scripts, and the player's edits to them, which are kept in the browser.

import { toast } from "page/dom.js";
import { store } from "page/store.js";

/**
 * @typedef {{path: string, name: string, text: string, builtIn: boolean}} Script As it came.
 * @typedef {object} Problem
 * @property {string} file
 * @property {number | null} line From 1.
 * @property {number | null} column From 1, in code points.
 * @property {number} length
 * @property {"error" | "warning"} severity
 * @property {string} message
 */

export class Scripts {
  /**
   * The text of each script that differs from how it came, by path.
   * @type {Map<string, string>}
   */
  edits = new Map();
  #warned = false;

  /** @param {import("page/python.js").Scripts} python */
  constructor(python) {
    this.python = python;
    /** @type {Script[]} */
    const all = JSON.parse(python.listing());
    this.byPath = new Map(all.map((script) => [script.path, script]));
    for (const path of this.byPath.keys()) {
      const text = store.read(`script:${path}`);
      if (text !== undefined) this.set(path, text);
    }
    for (const path of this.edits.keys()) this.apply(path);
  }

  /** Whether any edit is kept from an earlier visit. Asking is quicker than listing the scripts. */
  static get anyStored() {
    return store.read("edited") !== undefined;
  }

  /** @param {string} path */
  text(path) {
    return this.edits.get(path) ?? this.byPath.get(path)?.text ?? "";
  }

  /**
   * Keeps the text, whether or not it has errors. It is not in play until `apply`.
   * @type {(path: string, text: string) => void}
   */
  set(path, text) {
    this.python.set_draft(path, text);
    if (text === this.byPath.get(path)?.text) this.edits.delete(path);
    else this.edits.set(path, text);
    const kept = store.write(`script:${path}`, this.edits.get(path)) && store.write("edited", "");
    if (!kept && !this.#warned) {
      this.#warned = true;
      toast("This browser's storage is off or full. Download your edits before you leave.");
    }
  }

  /**
   * Puts a script into play unless it has an error.
   * @type {(path: string) => Problem[]}
   */
  apply(path) {
    return JSON.parse(this.python.apply(path));
  }

  /** @returns {string[]} The paths of the scripts that the level on the screen uses. */
  inPlay() {
    return JSON.parse(this.python.in_play());
  }
}
