// Passes the keyboard and the mouse to Python. Keys count only while the picture has the focus,
// so typing in the editor does not steer the hero.

import { button, canvas } from "page/dom.js";

const BROWSER_KEYS = new Set(["F5", "F6", "F12"]);
const PIXELS_IN_A_NOTCH = 100;

/** @param {import("page/python.js").Binding} binding */
export function connectInput(binding) {
  connectKeyboard(binding);
  connectMouse(binding);
  connectToolbar(binding);
  const app = binding.app;
  // The editor takes the focus too, but the game goes on beside it.
  canvas.addEventListener("blur", () => app.controls.release_keyboard());
  addEventListener("blur", () => app.blur());
  document.addEventListener("visibilitychange", () => document.hidden && app.blur());
}

/** @param {import("page/python.js").Binding} binding */
function connectKeyboard(binding) {
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isModifier = /^(Control|Alt)/.test(event.code);
    if (BROWSER_KEYS.has(event.code) || (isShortcut && !isModifier)) return;
    event.preventDefault();
    if (event.repeat) return;
    canvas.style.cursor = "none";
    binding.key_down(event.code, event.key, event.shiftKey);
  });
  canvas.addEventListener("keyup", (event) => binding.key_up(event.code));
}

/** @param {import("page/python.js").Binding} binding */
function connectMouse(binding) {
  const app = binding.app;
  /** @type {(event: MouseEvent) => [number, number]} */
  const inPixels = (event) => {
    const scale = canvas.width / canvas.clientWidth;
    return [event.offsetX * scale, event.offsetY * scale];
  };
  canvas.addEventListener("mousemove", (event) => {
    canvas.style.cursor = "";
    if (event.buttons === 1) binding.drag(...inPixels(event));
    else binding.mouse_move(...inPixels(event));
  });
  canvas.addEventListener("click", (event) => binding.click(...inPixels(event)));
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    app.command("back");
  });
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_IN_A_NOTCH : 3;
    app.scroll(-event.deltaY / perNotch);
  };
  canvas.addEventListener("wheel", scroll, { passive: true });
}

/**
 * These buttons stand for keys that a phone does not have.
 * @param {import("page/python.js").Binding} binding
 */
function connectToolbar(binding) {
  for (const [id, code] of Object.entries({ inspect: "Tab", rewind: "Backspace" })) {
    const control = button(id);
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      canvas.focus();
      binding.key_down(code, "", false);
    });
    control.addEventListener("lostpointercapture", () => binding.key_up(code));
    control.addEventListener("click", (event) => {
      canvas.focus();
      if (event.detail > 0) return; // A pointer has pressed it already.
      binding.key_down(code, "", false);
      binding.key_up(code);
    });
    // Taking the focus would release the key, and a long touch would open a menu.
    for (const kind of ["mousedown", "contextmenu"]) {
      control.addEventListener(kind, (event) => event.preventDefault());
    }
  }
}
