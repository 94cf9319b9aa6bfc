// The page's fixed parts. Text is always set as text, never as HTML.

/**
 * @typedef {object} Settings What `wiles export` wrote into the page.
 * @property {string} title
 * @property {string} id Keeps this game's stored data apart from other games'.
 * @property {number} pieces How many pieces of embedded files there are.
 * @property {Record<string, {url: string, integrity: string}>} remote Files that are not embedded.
 * @property {number} largestScript In bytes.
 * @property {import("page/highlight.js").Pattern[] | null} grammar Null if there is no editor.
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id */
export const button = (id) => element(id, HTMLButtonElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(string | Node)[]} children
 */
export function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @type {Settings} */
export const settings = JSON.parse(element("settings", HTMLScriptElement).text);
export const canvas = element("canvas", HTMLCanvasElement);

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const box = element("toast", HTMLElement);
  box.textContent = message;
  box.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => box.toggleAttribute("hidden", true), 7000);
}

/**
 * @param {number} share From 0 to 1.
 * @param {string} doing
 */
export function showProgress(share, doing) {
  element("progress", HTMLProgressElement).value = share;
  element("cover-note", HTMLElement).textContent = doing;
}

/**
 * @param {string} message
 * @param {unknown} error
 */
export function showFailure(message, error) {
  document.body.className = "failed";
  element("cover-note", HTMLElement).textContent = message;
  element("cover-detail", HTMLElement).textContent = String(error);
  if (document.fullscreenElement) document.exitFullscreen();
  console.error(error);
}
