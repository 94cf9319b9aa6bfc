// Opens and closes the editor, which is loaded when first needed, and acts on a shared link.

import { loadAce } from "page/code.js";
import { button, canvas, element, settings, toast } from "page/dom.js";
import { BadLink, confirmLink, hasLink, readLink, takeLink } from "page/links.js";
import { Panel } from "page/panel.js";
import { Scripts } from "page/scripts.js";

export class Editing {
  #binding;
  /** @type {Scripts | undefined} */
  #loadedScripts;
  /** @type {Promise<Panel> | undefined} */
  #loadedPanel;
  #area = element("panel", HTMLElement);

  /** @param {import("page/python.js").Binding} binding */
  constructor(binding) {
    this.#binding = binding;
    addEventListener("hashchange", () => this.followLink());
    if (!settings.grammar) {
      button("edit").hidden = button("reset-all").hidden = true;
      return;
    }
    if (Scripts.anyStored && this.#scripts.edits.size > 0) {
      toast("Your edits to the scripts are in play. Edit shows them, and can reset them.");
    }
    button("edit").addEventListener("click", () =>
      this.#area.hidden ? this.#open() : this.#close(),
    );
    button("reset-all").addEventListener("click", async () => {
      element("about-box", HTMLDialogElement).close();
      (await this.#open())?.reset([...this.#scripts.edits.keys()]);
    });
    canvas.addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() !== "e" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#open();
    });
  }

  async followLink() {
    if (!hasLink()) return;
    const code = takeLink();
    try {
      if (!settings.grammar) throw new BadLink("this page was made without the editor");
      const texts = await readLink(code, this.#scripts);
      this.#binding.app.blur();
      const panel = (await confirmLink(texts, this.#scripts)) && (await this.#open());
      if (!panel) return;
      panel.replace(texts);
      panel.show([...texts.keys()][0]);
      canvas.focus();
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      toast(`The link's scripts were not applied, because ${error.message}.`);
    }
  }

  get #scripts() {
    this.#loadedScripts ??= new Scripts(this.#binding.scripts);
    return this.#loadedScripts;
  }

  async #open() {
    if (document.fullscreenElement) await document.exitFullscreen();
    this.#loadedPanel ??= loadAce().then((ace) => new Panel(ace, this.#scripts));
    const panel = await this.#loadedPanel.catch((error) => {
      this.#loadedPanel = undefined;
      toast(`The editor could not be loaded. ${error.message}`);
    });
    if (!panel) return undefined;
    this.#setOpen(true);
    panel.open();
    return panel;
  }

  #close() {
    this.#setOpen(false);
    canvas.focus();
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.#area.hidden = !open;
    document.body.classList.toggle("editing", open);
    button("edit").ariaPressed = String(open);
  }
}
