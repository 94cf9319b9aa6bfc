// This game's part of the browser's storage. Even looking at `localStorage` throws if it is off.

import { settings } from "page/dom.js";

/** @param {string} key */
const fullKey = (key) => `wiles:${JSON.stringify(settings.id)}:${key}`;

export const store = {
  /** @param {string} key */
  read(key) {
    try {
      return localStorage.getItem(fullKey(key)) ?? undefined;
    } catch {
      return undefined;
    }
  },

  /**
   * Returns false if the browser refuses.
   * @param {string} key
   * @param {string | undefined} text Undefined removes the key.
   */
  write(key, text) {
    try {
      if (text === undefined) localStorage.removeItem(fullKey(key));
      else localStorage.setItem(fullKey(key), text);
      return true;
    } catch {
      return false;
    }
  },
};
