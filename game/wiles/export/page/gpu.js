// WebGL 2 for ui/browser/painter.py. The shaders and the layout of a quad come from Python.

const QUAD_BYTES = 40;
const ATTRIBUTES = ["corner", "place", "tint", "source", "turn"];
/** The page's background, round the picture. */
const BORDER = /** @type {const} */ ([26 / 255, 18 / 255, 40 / 255, 1]);

export class Gpu {
  #gl;
  /** @type {ReturnType<typeof createResources> | undefined} */
  #made;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const gl = canvas.getContext("webgl2");
    if (!gl) throw new Error("WebGL 2 is not available.");
    this.#gl = gl;
  }

  /** @type {(atlasSide: number, width: number, height: number, ...shaders: string[]) => void} */
  compile(atlasSide, width, height, ...shaders) {
    this.#made = createResources(this.#gl, atlasSide, width, height, shaders);
  }

  /** @type {(bitmap: import("page/pixels.js").Bitmap, left: number, top: number) => void} */
  upload({ width, height, data }, left, top) {
    const gl = this.#gl;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  }

  /** @type {(width: number, height: number, parts: number) => void} */
  begin_canvas(width, height, parts) {
    const [gl, made] = [this.#gl, this.#resources];
    gl.bindFramebuffer(gl.FRAMEBUFFER, made.framebuffer);
    gl.useProgram(made.stretch.program);
    gl.uniform3f(made.stretch.uniforms.drawn, width, height, parts);
    this.#beginQuads(width, height, parts);
  }

  /** @type {(...area_zoom_scanlines: number[]) => void} */
  begin_window(...[left, top, width, height, zoom, scanlines]) {
    const [gl, { stretch }] = [this.#gl, this.#resources];
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.viewport(left, gl.canvas.height - top - height, width, height);
    gl.disable(gl.BLEND);
    gl.useProgram(stretch.program);
    gl.uniform1i(stretch.uniforms.canvas, 1);
    gl.uniform1f(stretch.uniforms.zoom, zoom);
    gl.uniform1f(stretch.uniforms.scanlines, scanlines);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    this.#beginQuads(gl.canvas.width, gl.canvas.height, 1);
  }

  /** @type {(quads: import("page/python.js").Bytes, ...viewAndArea: number[]) => void} */
  render(quads, ...viewAndArea) {
    const [gl, { uniforms }, data] = [this.#gl, this.#resources.quad, quads.toJs()];
    gl.uniform3fv(uniforms.view, viewAndArea.slice(0, 3));
    gl.uniform4fv(uniforms.area, viewAndArea.slice(3));
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, data.length / QUAD_BYTES);
  }

  get #resources() {
    if (!this.#made) throw new Error("Nothing can be drawn before `compile`.");
    return this.#made;
  }

  /** @type {(width: number, height: number, parts: number) => void} */
  #beginQuads(width, height, parts) {
    const [gl, { quad }] = [this.#gl, this.#resources];
    gl.viewport(0, 0, width * parts, height * parts);
    gl.enable(gl.BLEND);
    gl.useProgram(quad.program);
    gl.uniform3f(quad.uniforms.surface, width, height, parts);
  }
}

/**
 * Leaves the atlas bound to texture unit 0, the small canvas to unit 1, and the quads' buffer.
 * @param {WebGL2RenderingContext} gl
 * @param {number} atlasSide
 * @param {number} width
 * @param {number} height
 * @param {string[]} shaders
 */
function createResources(gl, atlasSide, width, height, shaders) {
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  const picture = createTexture(gl, gl.TEXTURE1, width, height, gl.LINEAR);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, picture, 0);
  createTexture(gl, gl.TEXTURE0, atlasSide, atlasSide, gl.NEAREST);

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(1, 4, gl.FLOAT, false, QUAD_BYTES, 0);
  gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, QUAD_BYTES, 16);
  gl.vertexAttribPointer(3, 4, gl.FLOAT, false, QUAD_BYTES, 20);
  gl.vertexAttribPointer(4, 1, gl.FLOAT, false, QUAD_BYTES, 36);
  for (const [location, name] of ATTRIBUTES.entries()) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribDivisor(location, name === "corner" ? 0 : 1);
  }
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  gl.clearColor(...BORDER);

  const quad = createProgram(gl, shaders.slice(0, 2), ["surface", "view", "area"]);
  const stretch = createProgram(gl, shaders.slice(2), ["canvas", "drawn", "zoom", "scanlines"]);
  return { framebuffer, quad, stretch };
}

/** @type {(gl: WebGL2RenderingContext, unit: number, ...size_filter: number[]) => WebGLTexture} */
function createTexture(gl, unit, ...[width, height, filter]) {
  const texture = gl.createTexture();
  gl.activeTexture(unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string[]} sources The vertex shader, and then the fragment shader.
 * @param {string[]} names Of its uniforms.
 */
function createProgram(gl, sources, names) {
  const program = gl.createProgram();
  for (const [index, kind] of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].entries()) {
    const shader = gl.createShader(kind);
    if (!shader) throw new Error("The graphics card is not available.");
    gl.shaderSource(shader, sources[index]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  for (const [location, name] of ATTRIBUTES.entries()) {
    gl.bindAttribLocation(program, location, name);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(`The graphics card refused a shader: ${gl.getProgramInfoLog(program)}`);
  }
  const uniforms = names.map((name) => [name, gl.getUniformLocation(program, name)]);
  /** @type {{program: WebGLProgram, uniforms: Record<string, WebGLUniformLocation>}} */
  const made = { program, uniforms: Object.fromEntries(uniforms) };
  return made;
}
