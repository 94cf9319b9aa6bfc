// Edited scripts in a link: `#scripts=`, and then JSON from path to text, deflated, in base64url.
// What follows the `#` never leaves the browser.

import { button, element, make, settings } from "page/dom.js";

const PREFIX = "#scripts=";
/** Bytes of JSON. A short link could otherwise inflate to gigabytes. */
const LARGEST_LINK = 4 * settings.largestScript;

/** Its message is for the player. */
export class BadLink extends Error {}

export const hasLink = () => location.hash.startsWith(PREFIX);

/** @param {import("page/scripts.js").Scripts} scripts */
export async function showLink({ edits, byPath }) {
  const json = new Blob([JSON.stringify(Object.fromEntries(edits))]);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const field = element("link", HTMLInputElement);
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  field.value = location.href.replace(/#.*/, "") + PREFIX + code;

  const names = [...edits.keys()].map((path) => byPath.get(path)?.name).join(", ");
  const fromDisk =
    " This page is a file on your disk, so a friend needs their own copy of it, and" +
    " adds the part from # to its address.";
  element("share-note", HTMLElement).textContent =
    `The link carries your changes to ${names}.${location.protocol === "file:" ? fromDisk : ""}`;
  const copy = button("copy");
  copy.textContent = "Copy the link";
  copy.onclick = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Press Ctrl+C to copy";
    }
  };
  element("share-box", HTMLDialogElement).showModal();
}

/** Takes the link out of the address, so that a reload does not ask again. Returns its code. */
export function takeLink() {
  const code = location.hash.slice(PREFIX.length);
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  return code;
}

/**
 * Returns the text of each script in a link, by path, or throws a BadLink.
 * @param {string} code
 * @param {import("page/scripts.js").Scripts} scripts
 */
export async function readLink(code, scripts) {
  /** @type {Map<string, string>} */
  const texts = new Map();
  for (const [path, text] of await inflateEntries(code)) {
    const name = scripts.byPath.get(path)?.name;
    if (!name) throw new BadLink("it was made for another game, or another version of this one");
    if (typeof text !== "string") throw new BadLink("it is damaged");
    if (new Blob([text]).size > settings.largestScript) {
      throw new BadLink(`its ${name} is over the limit of ${settings.largestScript / 1024} KiB`);
    }
    texts.set(path, text);
  }
  if (texts.size === 0) throw new BadLink("it has no script in it");
  return texts;
}

/** @type {(code: string) => Promise<[string, unknown][]>} */
async function inflateEntries(code) {
  let size = 0;
  const limit = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      size += chunk.length;
      if (size > LARGEST_LINK) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    // Mail breaks long lines, and a chat may join the sentence's full stop to the link.
    const own = code.replace(/%(20|09|0a|0d)/gi, "").split(/[^\w-]/, 1)[0];
    const binary = atob(own.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const json = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return Object.entries(await new Response(json).json());
  } catch {
    const tooLarge = `its scripts are over the limit of ${LARGEST_LINK / 1024} KiB in all`;
    throw new BadLink(size > LARGEST_LINK ? tooLarge : "it is damaged or cut short");
  }
}

/**
 * Shows what a link would change, and resolves to whether the player agrees.
 * @param {Map<string, string>} texts
 * @param {import("page/scripts.js").Scripts} scripts
 * @returns {Promise<boolean>}
 */
export function confirmLink(texts, { byPath, edits }) {
  const rows = [...texts].map(([path, text]) => {
    const clashes = edits.has(path) && edits.get(path) !== text;
    const heading = `${byPath.get(path)?.name}${clashes ? " (replaces your own edit)" : ""}`;
    return make("details", make("summary", heading), make("pre", text));
  });
  element("link-scripts", HTMLElement).replaceChildren(...rows);
  const dialog = element("link-box", HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "apply");
  });
}
