// The Ace editor, set up for Foe. Completion and help come from Python.

import { element, make, settings } from "page/dom.js";
import { urlOfFile } from "page/files.js";
import { tokenizer } from "page/highlight.js";

/**
 * @typedef {import("ace-builds").Ace.EditSession} Session
 * @typedef {import("ace-builds").Ace.Point} Point
 * @typedef {import("page/scripts.js").Problem} Problem
 * @typedef {typeof import("ace-builds")} Ace
 */

const HELP_DELAY_MS = 200;
const KEYS = matchMedia("(pointer: coarse)").matches
  ? ""
  : " Ctrl+Space suggests; Esc returns to play.";
const HINT = `Changes apply as you type.${KEYS}`;

/** @returns {Promise<Ace>} */
export async function loadAce() {
  for (const name of ["ace.js", "ext-language_tools.js", "ext-searchbox.js"]) {
    const src = await urlOfFile(name);
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(make("script"), { src, onload, onerror }));
    });
  }
  return Reflect.get(window, "ace");
}

export class CodeView {
  /** Of the script that shows. */
  path = "";
  #ace;
  #scripts;
  #onChange;
  /**
   * Each script keeps its own cursor and undo history.
   * @type {Map<string, Session>}
   */
  #sessions = new Map();
  #helpTimer = 0;

  /**
   * @param {Ace} ace
   * @param {import("page/scripts.js").Scripts} scripts
   * @param {(path: string) => void} onChange
   */
  constructor(ace, scripts, onChange) {
    this.#ace = ace;
    this.#scripts = scripts;
    this.#onChange = onChange;
    this.editor = ace.edit(element("code", HTMLElement), {
      showPrintMargin: false,
      showFoldWidgets: false,
      displayIndentGuides: false,
      enableBasicAutocompletion: [this.#completer()],
      enableLiveAutocompletion: [this.#completer()],
      textInputAriaLabel: "Script",
    });
    // The theme is in style.css. This gives the completion list Ace's dark colours.
    this.editor.setTheme(/** @type {never} */ ({ cssClass: "foe", cssText: "", isDark: true }));
    // These would load files that the page does not have.
    const unused = ["showSettingsMenu", "openCommandPalette", "gotoline"];
    for (const name of [...unused, "goToNextError", "goToPreviousError"]) {
      this.editor.commands.removeCommand(name);
    }
    this.editor.on("changeSelection", () => {
      clearTimeout(this.#helpTimer);
      this.#helpTimer = window.setTimeout(() => this.#showHelp(), HELP_DELAY_MS);
    });
  }

  /** @param {string} path */
  show(path) {
    this.path = path;
    this.editor.setSession(this.#session(path));
    element("word-help", HTMLElement).replaceChildren(HINT);
  }

  /**
   * Undo brings the old text back.
   * @type {(path: string, text: string) => void}
   */
  replace(path, text) {
    const session = this.#session(path);
    session.getUndoManager().startNewGroup();
    session.getDocument().setValue(text);
    session.selection.moveTo(0, 0);
  }

  /** @param {Problem[]} problems Of the script that shows. */
  mark(problems) {
    const session = this.editor.session;
    for (const [id, { clazz }] of Object.entries(session.getMarkers())) {
      if (clazz?.startsWith("mark-")) session.removeMarker(Number(id));
    }
    session.setAnnotations(
      problems.map((problem) => {
        const range = this.#rangeOf(problem);
        session.addMarker(range, `mark-${problem.severity}`, "text");
        return { ...range.start, text: problem.message, type: problem.severity };
      }),
    );
  }

  /** Call it when its room has changed, so that the line being typed stays in sight. */
  fit() {
    this.editor.resize();
    if (this.editor.isFocused()) this.editor.renderer.scrollCursorIntoView();
  }

  /** @param {Problem} problem */
  goTo(problem) {
    const { row, column } = this.#rangeOf(problem).start;
    this.editor.gotoLine(row + 1, column, false);
    this.editor.focus();
  }

  /**
   * Python counts code points, and Ace counts UTF-16 units.
   * @param {Problem} problem
   */
  #rangeOf({ line, column, length }) {
    const row = Math.min(line ?? 1, this.editor.session.getLength()) - 1;
    const characters = [...this.editor.session.getLine(row)];
    const first = Math.max(0, Math.min(column ?? 1, characters.length) - 1);
    const [start, end] = [first, first + length].map((n) => characters.slice(0, n).join("").length);
    return new this.#ace.Range(row, start, row, end);
  }

  /** @type {(point: Point) => [string, number, number]} */
  #placeOf({ row, column }) {
    const before = this.editor.session.getLine(row).slice(0, column);
    return [this.path, row + 1, [...before].length + 1];
  }

  /** @param {string} path */
  #session(path) {
    const known = this.#sessions.get(path);
    if (known) return known;
    const session = this.#ace.createEditSession(this.#scripts.text(path), foeMode(this.#ace));
    session.setOptions({ tabSize: 4, useSoftTabs: true, newLineMode: "unix", wrap: "free" });
    session.on("change", () => {
      this.#scripts.set(path, session.getValue());
      this.#onChange(path);
    });
    this.#sessions.set(path, session);
    return session;
  }

  /** @returns {import("ace-builds").Ace.Completer} */
  #completer() {
    return {
      identifierRegexps: [/[\p{L}\p{N}_]/u],
      triggerCharacters: [".", '"'],
      getCompletions: (_editor, _session, point, _prefix, answer) => {
        /** @type {string[][]} */
        const found = JSON.parse(this.#scripts.python.completions(...this.#placeOf(point)));
        const completions = found.map(([name, kind, usage, help], rank) => ({
          caption: name,
          value: kind === "argument" ? `${name}=` : name,
          meta: kind,
          score: found.length - rank,
          docText: [usage, help].filter(Boolean).join("\n\n"),
        }));
        answer(null, completions);
      },
    };
  }

  #showHelp() {
    const place = this.#placeOf(this.editor.getCursorPosition());
    /** @type {string[]} */
    const [usage, help] = JSON.parse(this.#scripts.python.help_at(...place));
    const parts = usage || help ? [make("code", usage), help.replaceAll("`", "")] : [HINT];
    element("word-help", HTMLElement).replaceChildren(...parts);
  }
}

/**
 * @param {Ace} ace
 * @returns {import("ace-builds").Ace.SyntaxMode}
 */
function foeMode(ace) {
  const tokenize = tokenizer(settings.grammar ?? []);
  const { Mode } = ace.require("ace/mode/text");
  return Object.assign(new Mode(), {
    lineCommentStart: "#",
    getTokenizer: () => ({
      getLineTokens: (/** @type {string} */ line) => ({ tokens: tokenize(line), state: "start" }),
    }),
    /** @type {(state: string, line: string, tab: string) => string} */
    getNextLineIndent: (_state, line, tab) =>
      line.replace(/\S.*/, "") + (/^[^#]*:\s*(#.*)?$/.test(line) ? tab : ""),
  });
}
