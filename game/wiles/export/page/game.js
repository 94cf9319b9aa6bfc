// The frame loop, the picture's size, and full screen.

import { button, canvas, element, settings, showFailure } from "page/dom.js";
import { Gamepads } from "page/gamepads.js";

export class Game {
  /** The top screen's. */
  caption = "";
  #request = 0;
  #size = [1, 1];
  #wantedFullscreen = false;
  #options;
  #gamepads;

  /** @param {import("page/python.js").Binding} binding */
  constructor(binding) {
    this.binding = binding;
    this.#options = binding.app.settings;
    this.#gamepads = new Gamepads(binding.app.controls.pads);
    this.#watchSize();
    this.#watchFullscreen();
    addEventListener("pagehide", () => binding.app.close());
    // The Back button can bring back a page whose app was closed.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // This asks to have it back.
      this.stop();
      binding.app.blur();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      binding.restore_graphics();
      this.run();
    });
  }

  run() {
    /** @type {number | undefined} */
    let last;
    const step = (/** @type {number} */ now) => {
      try {
        this.frame((now - (last ?? now)) / 1000);
        last = now;
        this.#request = requestAnimationFrame(step);
      } catch (error) {
        showFailure("The game has stopped on an error. Reload the page to start again.", error);
      }
    };
    this.#request = requestAnimationFrame(step);
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  /** @param {number} seconds Since the last frame. */
  frame(seconds) {
    const [width, height] = this.#size;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.#gamepads.poll();
    const caption = this.binding.frame(seconds, width, height);
    if (caption !== this.caption) {
      this.caption = caption;
      document.title = [...new Set([settings.title, caption])].filter(Boolean).join(" - ");
    }
    if (this.#options.fullscreen !== this.#wantedFullscreen) {
      this.#setFullscreen(this.#options.fullscreen);
    }
  }

  /** One pixel of the canvas is one of the screen, so that the browser never blurs it. */
  #watchSize() {
    /** @param {ResizeObserverSize} [exact] Safari has none. */
    const measure = (exact) => {
      const { width, height } = canvas.getBoundingClientRect();
      const size = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
      const isRounding = exact && Math.abs(exact.inlineSize - size[0]) <= 1 && exact.blockSize > 0;
      this.#size = isRounding ? [exact.inlineSize, exact.blockSize] : size;
    };
    measure();
    new ResizeObserver(([entry]) => measure(entry.devicePixelContentBoxSize?.[0])).observe(canvas);
  }

  #watchFullscreen() {
    button("fullscreen").hidden = !document.fullscreenEnabled;
    button("fullscreen").addEventListener("click", () => this.#setFullscreen(true));
    document.addEventListener("fullscreenchange", () => {
      this.#noteFullscreen();
      // A key released during the change is never reported.
      this.binding.app.controls.release_keyboard();
      canvas.focus();
    });
  }

  /** @param {boolean} wanted */
  async #setFullscreen(wanted) {
    this.#wantedFullscreen = this.#options.fullscreen = wanted;
    try {
      await (wanted
        ? element("stage", HTMLElement).requestFullscreen()
        : document.exitFullscreen());
    } catch {
      this.#noteFullscreen(); // It was refused, as it is for a pad's button.
    }
  }

  #noteFullscreen() {
    this.#wantedFullscreen = this.#options.fullscreen = Boolean(document.fullscreenElement);
  }
}
