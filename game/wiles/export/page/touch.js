// On-screen controls, which Python sees as one more game pad.

import { canvas, element } from "page/dom.js";

const PAD = "touch";
/** A thumb this near the middle of the d-pad, as a share of its radius, presses nothing. */
const DEAD_ZONE = 0.2;
/** The weaker axis counts from this share of the stronger. Narrow diagonals suit a maze. */
const DIAGONAL = 0.62;

/** @param {import("page/python.js").Pads} pads */
export function connectTouch(pads) {
  const show = (/** @type {boolean} */ shown) => document.body.classList.toggle("touch", shown);
  show(matchMedia("(pointer: coarse)").matches);
  canvas.addEventListener("pointerup", (event) => event.pointerType === "touch" && show(true));
  canvas.addEventListener("keydown", () => show(false));

  const controls = element("touch", HTMLElement);
  // A long touch would otherwise select text, open a menu or take the focus.
  for (const kind of ["touchstart", "mousedown", "contextmenu"]) {
    controls.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
  // It is connected at its first use, so that on a desktop it takes no player's place.
  controls.addEventListener("pointerdown", () => pads.connect(PAD), { capture: true });

  const dpad = element("dpad", HTMLElement);
  follow(dpad, (thumb) => {
    const [x, y] = thumb ? directionOf(thumb, dpad.getBoundingClientRect()) : [0, 0];
    const held = { up: y < 0, down: y > 0, left: x < 0, right: x > 0 };
    for (const [name, isHeld] of Object.entries(held)) {
      dpad.querySelector(`.${name}`)?.classList.toggle("held", isHeld);
    }
    pads.stick(PAD, "dpad", x, y);
  });
  for (const control of controls.querySelectorAll("button")) {
    follow(control, (thumb) => {
      control.classList.toggle("held", Boolean(thumb));
      pads.button(PAD, control.dataset.button ?? "", thumb ? 1 : 0);
    });
  }
}

/**
 * Reports a thumb from when it lands on a control until it lifts, wherever it slides.
 * @param {HTMLElement} control
 * @param {(thumb: PointerEvent | null) => void} report
 */
function follow(control, report) {
  control.addEventListener("pointerdown", (event) => {
    control.setPointerCapture(event.pointerId);
    report(event);
  });
  control.addEventListener("pointermove", (event) => {
    if (control.hasPointerCapture(event.pointerId)) report(event);
  });
  for (const kind of ["pointerup", "pointercancel"]) {
    control.addEventListener(kind, () => report(null));
  }
}

/** @type {(thumb: PointerEvent, area: DOMRect) => number[]} */
function directionOf(thumb, area) {
  const x = (2 * (thumb.clientX - area.left)) / area.width - 1;
  const y = (2 * (thumb.clientY - area.top)) / area.height - 1;
  const least = Math.max(DEAD_ZONE, DIAGONAL * Math.max(Math.abs(x), Math.abs(y)));
  return [x, y].map((tilt) => (Math.abs(tilt) < least ? 0 : Math.sign(tilt)));
}
