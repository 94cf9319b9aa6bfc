// Reports game pads to ui/input/pads.py. A browser has no events for their buttons.

/** In the order of the standard mapping. The d-pad's four follow. */
const BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "BACK", "START", "LS", "RS"];

export class Gamepads {
  #pads;
  /**
   * When each pad last changed, since calling Python for every button on every frame is slow.
   * @type {Map<string, number>}
   */
  #seen = new Map();

  /** @param {import("page/python.js").Pads} pads */
  constructor(pads) {
    this.#pads = pads;
  }

  poll() {
    const present = new Map(connected().map((pad) => [`pad ${pad.index}`, pad]));
    for (const name of this.#seen.keys()) {
      if (present.has(name)) continue;
      this.#seen.delete(name);
      this.#pads.disconnect(name);
    }
    for (const [name, { timestamp, buttons, axes }] of present) {
      if (this.#seen.get(name) === timestamp) continue;
      this.#seen.set(name, timestamp);
      this.#pads.connect(name);
      const value = (/** @type {number} */ index) => buttons[index]?.value ?? 0;
      for (const [index, each] of BUTTONS.entries()) this.#pads.button(name, each, value(index));
      this.#pads.stick(name, "dpad", value(15) - value(14), value(13) - value(12));
      this.#pads.stick(name, "stick", axes[0] ?? 0, axes[1] ?? 0);
    }
  }
}

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // A page that embeds this one has not allowed pads, or is not secure.
  }
}
