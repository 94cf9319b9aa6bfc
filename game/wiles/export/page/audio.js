// Web Audio, for ui/browser/services.py. Browsers allow sound only after a key press or a touch,
// so there is no output until then. Decoding needs none.

const SAMPLE_RATE = 44_100;
/** Seconds. A gain that jumps would click. */
const GAIN_SMOOTHING = 0.01;

export class Speaker {
  /** @type {AudioContext | undefined} */
  output;
  #decoder = new OfflineAudioContext(2, 1, SAMPLE_RATE);

  constructor() {
    for (const press of ["keydown", "pointerup", "click"]) {
      addEventListener(press, () => this.wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.output?.suspend() : this.wake(),
    );
  }

  wake() {
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.output ??= new AudioContext({ latencyHint: "interactive" });
    // With no output device this fails, and the game is silent.
    if (this.output.state !== "running") this.output.resume().catch(() => {});
  }

  /** @type {(file: import("page/python.js").Bytes, loops: boolean) => Clip} */
  decode(file, loops) {
    return new Clip(this, this.#decoder.decodeAudioData(file.toJs().buffer), loops);
  }
}

class Clip {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  seconds = 0;
  /** As on the desktop, a tune counts as full scale. */
  peak = 1;
  /** @type {AudioBuffer | null} */
  buffer = null;

  /**
   * @param {Speaker} speaker
   * @param {Promise<AudioBuffer>} decoding
   * @param {boolean} loops
   */
  constructor(speaker, decoding, loops) {
    this.speaker = speaker;
    this.loops = loops;
    decoding.then(
      (buffer) => {
        this.buffer = buffer;
        this.seconds = buffer.duration;
        if (!loops) this.peak = peakOf(buffer);
        this.state = "ready";
      },
      () => {
        this.state = "failed";
      },
    );
  }

  voice() {
    return new Voice(this);
  }
}

/** @param {AudioBuffer} buffer */
function peakOf(buffer) {
  let peak = 0;
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    for (const sample of buffer.getChannelData(channel)) peak = Math.max(peak, Math.abs(sample));
  }
  return Math.min(1, peak);
}

/** A source node cannot pause, so each pause ends one, and the next starts where it ended. */
class Voice {
  #clip;
  #played = 0;
  /** @type {{source: AudioBufferSourceNode, volume: GainNode, since: number, gain: number} | null} */
  #playing = null;

  /** @param {Clip} clip */
  constructor(clip) {
    this.#clip = clip;
  }

  /** @type {(gain: number, playing: boolean) => void} */
  set(gain, playing) {
    const { speaker, buffer, loops, seconds } = this.#clip;
    const output = speaker.output;
    if (!playing || !output) {
      this.stop();
    } else if (!this.#playing) {
      const source = new AudioBufferSourceNode(output, { buffer, loop: loops });
      const volume = new GainNode(output, { gain });
      source.connect(volume).connect(output.destination);
      source.start(0, loops ? this.#played % seconds : this.#played);
      this.#playing = { source, volume, since: output.currentTime, gain };
    } else if (gain !== this.#playing.gain) {
      this.#playing.gain = gain;
      this.#playing.volume.gain.setTargetAtTime(gain, output.currentTime, GAIN_SMOOTHING);
    }
  }

  stop() {
    if (!this.#playing) return;
    const { source, volume, since } = this.#playing;
    this.#played += source.context.currentTime - since;
    source.stop();
    volume.disconnect();
    this.#playing = null;
  }
}
