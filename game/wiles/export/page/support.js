// Says why a browser cannot run the page. It is a plain script, so that an old browser runs it.
(() => {
  const lacking = [];
  if (!window.WebAssembly) lacking.push("WebAssembly");
  if (!window.DecompressionStream) lacking.push("decompression streams");
  if (!("supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap"))) {
    lacking.push("import maps");
  }
  const canvas = document.querySelector("canvas");
  const options = { alpha: false, antialias: false, depth: false };
  if (canvas && !canvas.getContext("webgl2", options)) lacking.push("WebGL 2");
  const note = document.getElementById("cover-note");
  if (note && lacking.length > 0) {
    document.body.className = "failed";
    note.textContent =
      `This game needs ${lacking.join(" and ")}, which this browser lacks or has turned off. ` +
      "Try a current Chrome, Edge, Firefox or Safari, with hardware acceleration on.";
  }
})();
