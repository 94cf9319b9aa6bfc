// The panel beside the game: choosing a script, its problems, reset, download and share.

import { CodeView } from "page/code.js";
import { button, canvas, element, make } from "page/dom.js";
import { showLink } from "page/links.js";

/** Milliseconds without typing, after which an edit is checked and put into play. */
const APPLY_DELAY_MS = 350;
const MOST_PROBLEMS_LISTED = 20;

export class Panel {
  #scripts;
  #code;
  #chooser = element("script", HTMLSelectElement);
  /** @type {Set<string>} */
  #changed = new Set();
  #timer = 0;
  #hasChosen = false;

  /**
   * @param {import("page/code.js").Ace} ace
   * @param {import("page/scripts.js").Scripts} scripts
   */
  constructor(ace, scripts) {
    this.#scripts = scripts;
    this.#code = new CodeView(ace, scripts, (path) => this.#applySoon(path));
    this.#code.editor.commands.addCommands([
      { name: "leave", bindKey: "Esc", exec: () => canvas.focus() },
      { name: "apply", bindKey: { win: "Ctrl-S", mac: "Cmd-S" }, exec: () => this.#apply() },
    ]);
    this.#chooser.addEventListener("focus", () => this.#listScripts());
    this.#chooser.addEventListener("change", () => this.show(this.#chooser.value));
    button("reset").addEventListener("click", () => this.reset([this.#code.path]));
    button("download").addEventListener("click", () => this.#download());
    button("share").addEventListener("click", () => showLink(scripts));
  }

  /** Starts at a script of the level in play, until the player has picked or changed one. */
  open() {
    const { edits, byPath } = this.#scripts;
    const inPlay = this.#scripts.inPlay();
    const edited = inPlay.filter((path) => edits.has(path));
    const [likely] = [...edited, ...inPlay, ...edits.keys(), ...byPath.keys()];
    if (!this.#hasChosen) this.#show(likely);
    this.#code.fit();
    // On a phone that would bring up the keyboard, over the script.
    if (!document.body.classList.contains("touch")) this.#code.editor.focus();
  }

  /** @param {string} path */
  show(path) {
    this.#hasChosen = true;
    this.#show(path);
  }

  /** @param {Map<string, string>} texts By path. */
  replace(texts) {
    for (const [path, text] of texts) this.#code.replace(path, text);
    this.#apply();
  }

  /** @param {string[]} paths */
  reset(paths) {
    const { byPath } = this.#scripts;
    this.replace(new Map(paths.map((path) => [path, byPath.get(path)?.text ?? ""])));
  }

  /** @param {string} path */
  #show(path) {
    this.#code.show(path);
    this.#apply();
  }

  /** @param {string} path */
  #applySoon(path) {
    this.#hasChosen = true;
    this.#changed.add(path);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#apply(), APPLY_DELAY_MS);
  }

  #apply() {
    clearTimeout(this.#timer);
    const shown = this.#code.path;
    for (const path of this.#changed) if (path !== shown) this.#scripts.apply(path);
    this.#changed.clear();
    const problems = this.#scripts.apply(shown);
    this.#code.mark(problems.filter((problem) => problem.file === shown));
    this.#showVerdict(problems);
    this.#code.fit();
    this.#listScripts();
    button("reset").disabled = !this.#scripts.edits.has(shown);
    button("share").disabled = this.#scripts.edits.size === 0;
  }

  /** @param {import("page/scripts.js").Problem[]} problems */
  #showVerdict(problems) {
    const isBroken = problems.some((problem) => problem.severity === "error");
    const isEdited = this.#scripts.edits.has(this.#code.path);
    const good = isEdited ? "Your change is in the game." : "This script is unchanged.";
    const rows = problems.slice(0, MOST_PROBLEMS_LISTED).map((problem) => {
      const name = this.#scripts.byPath.get(problem.file)?.name;
      const row = make("button", `${name}:${problem.line}: ${problem.message}`);
      row.className = problem.severity;
      row.addEventListener("click", () => {
        this.show(problem.file);
        this.#code.goTo(problem);
      });
      return row;
    });
    const verdict = element("verdict", HTMLElement);
    verdict.classList.toggle("broken", isBroken);
    verdict.replaceChildren(isBroken ? "The last good version is still running." : good, ...rows);
  }

  #listScripts() {
    const { byPath, edits } = this.#scripts;
    const inPlay = new Set(this.#scripts.inPlay());
    const groups = ["In this level", "This game's", "Built in"].map((label) =>
      Object.assign(make("optgroup"), { label }),
    );
    for (const { path, name, builtIn } of byPath.values()) {
      const option = new Option(edits.has(path) ? `${name} (edited)` : name, path);
      groups[inPlay.has(path) ? 0 : builtIn ? 2 : 1].append(option);
    }
    this.#chooser.replaceChildren(...groups.filter((group) => group.children.length > 0));
    this.#chooser.value = this.#code.path;
  }

  #download() {
    const { path } = this.#code;
    const file = new Blob([this.#scripts.text(path)], { type: "application/octet-stream" });
    const href = URL.createObjectURL(file);
    Object.assign(make("a"), { href, download: this.#scripts.byPath.get(path)?.name }).click();
  }
}
