// Starts the page. It holds no rule of any game: all of that is Python, as on the desktop.

import { Speaker } from "page/audio.js";
import { button, canvas, element, showFailure, showProgress } from "page/dom.js";
import { Editing } from "page/editing.js";
import { arrival } from "page/files.js";
import { Game } from "page/game.js";
import { Gpu } from "page/gpu.js";
import { connectInput } from "page/input.js";
import { startPython } from "page/python.js";
import { store } from "page/store.js";
import { connectTouch } from "page/touch.js";

/** @type {(share: number, doing: string) => Promise<void>} */
async function announce(share, doing) {
  showProgress(share, doing);
  await new Promise((resolve) => setTimeout(resolve)); // The browser can draw it meanwhile.
}

async function start() {
  const speaker = new Speaker();
  await arrival((share) => showProgress(0.5 * share, "Loading"));
  await announce(0.5, "Starting");
  const python = await startPython();
  await announce(0.8, "Waking the enemies");
  const { Binding } = python.pyimport("wiles.ui.browser.binding");
  /** @type {import("page/python.js").Binding} */
  const binding = Binding(new Gpu(canvas), speaker, store);

  const game = new Game(binding);
  const editing = new Editing(binding);
  connectInput(binding);
  connectTouch(binding.app.controls.pads);
  button("about").addEventListener("click", () => {
    binding.app.blur();
    element("about-box", HTMLDialogElement).showModal();
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => canvas.focus());
  }
  // A click on the page's background would leave the keys going nowhere.
  addEventListener("click", () => document.activeElement === document.body && canvas.focus());

  game.frame(0);
  game.run();
  document.body.classList.remove("loading");
  canvas.focus();
  performance.mark("title");
  editing.followLink();
  return { game, python, speaker };
}

/** Resolves once the first frame is drawn. Tests and the benchmark step the game through it. */
export const started = document.body.classList.contains("failed")
  ? undefined
  : start().catch((error) => showFailure("The game could not start.", error));
