// The page's large files: embedded in it, or on a CDN if it was exported with --online.

import { settings } from "page/dom.js";

const pieces = () => document.querySelectorAll("script[data-file]");

/**
 * Resolves when the whole page has been read.
 * @param {(share: number) => void} onProgress
 */
export async function arrival(onProgress) {
  if (document.readyState === "loading") {
    const observer = new MutationObserver(() => onProgress(pieces().length / settings.pieces));
    observer.observe(document.body, { childList: true });
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    observer.disconnect();
  }
  if (pieces().length < settings.pieces) {
    throw new Error("The file is cut short. Download it again.");
  }
}

/**
 * Five characters from `!` to `u` are four bytes. A `v` stands for `<`, which could end a script.
 * @param {string} text
 */
function fromAscii85(text) {
  const padding = (5 - (text.length % 5)) % 5;
  const codes = new TextEncoder().encode(text.replaceAll("v", "<") + "u".repeat(padding));
  const bytes = new DataView(new ArrayBuffer((codes.length / 5) * 4));
  for (let from = 0, to = 0; from < codes.length; to += 4) {
    let value = 0;
    for (const end = from + 5; from < end; from++) value = value * 85 + codes[from] - 33;
    bytes.setUint32(to, value);
  }
  return new Uint8Array(bytes.buffer, 0, bytes.byteLength - padding);
}

/**
 * An embedded file, still compressed. It can be read once, since its text is dropped to save memory.
 * @param {string} name
 */
export function takeEmbedded(name) {
  const own = [...document.querySelectorAll(`script[data-file="${name}"]`)];
  for (const piece of own) piece.remove();
  return new Blob(own.map((piece) => fromAscii85(piece.textContent)));
}

/** @param {string} name */
export async function readFile(name) {
  const remote = settings.remote[name];
  if (remote) {
    const { url, integrity } = remote;
    const response = await fetch(url, { integrity, referrerPolicy: "no-referrer" }).catch(() => {
      throw new Error(`${url} could not be fetched, or was altered. This page needs a network.`);
    });
    return response.blob();
  }
  const packed = takeEmbedded(name).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).blob();
}

/**
 * @param {string} name
 * @param {string} type
 */
export async function urlOfFile(name, type = "text/javascript") {
  return URL.createObjectURL(new Blob([await readFile(name)], { type }));
}

/**
 * Yields the path and contents of each file in an archive that encoding.py writes.
 * @param {Uint8Array} archive
 * @returns {Generator<[string, Uint8Array]>}
 */
export function* unpack(archive) {
  let start = archive.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, start)));
  for (const [path, size] of index) {
    const contents = archive.subarray(start, start + size);
    yield [path, path.endsWith(".wav") ? fromSteps(contents) : contents];
    start += size;
  }
}

/**
 * Adds up the differences between 16-bit samples, whose low bytes come before their high ones.
 * @param {Uint8Array} steps
 */
function fromSteps(steps) {
  const file = steps.slice();
  const samples = new Uint16Array(file.buffer, 0, steps.length >> 1);
  for (let at = 0, sample = 0; at < samples.length; at++) {
    sample += steps[at] | (steps[samples.length + at] << 8);
    samples[at] = sample;
  }
  return file;
}
