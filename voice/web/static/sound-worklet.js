// The microphone and the loudspeaker, on one count of frames. `messages.py` has the formats.

/** @type {any} TypeScript has no declarations for a worklet's globals. */
const scope = globalThis;
const QUANTUM = 128;
const PACKET_FRAMES = Math.round((0.02 * scope.sampleRate) / QUANTUM) * QUANTUM;
const PACKET_HEAD = 24;
const BLOCK_HEAD = 8;
const FULL_SCALE = 32767;

class SoundCard extends scope.AudioWorkletProcessor {
  count = 0;
  missed = 0;
  heard = new Int16Array(PACKET_FRAMES);
  /** @type {{first: number, end: number, stereo: Int16Array}[]} */
  blocks = [];
  /** @type {MessagePort | undefined} */
  link;

  constructor() {
    super();
    this.port.onmessage = (/** @type {MessageEvent<MessagePort>} */ { data: link }) => {
      link.onmessage = ({ data }) => this.queue(data);
      this.link = link;
    };
  }

  /** @param {ArrayBuffer} data */
  queue(data) {
    const first = new DataView(data).getFloat64(0, true);
    const stereo = new Int16Array(data, BLOCK_HEAD);
    if (first < this.count) this.missed += 1;
    this.blocks.push({ first, end: first + stereo.length / 2, stereo });
  }

  /**
   * @param {Float32Array[][]} inputs
   * @param {[[Float32Array, Float32Array]]} outputs
   */
  process(inputs, [[left, right]]) {
    const start = this.count;
    this.count += QUANTUM;
    for (const { first, end, stereo } of this.blocks) {
      for (let frame = Math.max(first, start); frame < Math.min(end, this.count); frame++) {
        left[frame - start] = (stereo[2 * (frame - first)] ?? 0) / FULL_SCALE;
        right[frame - start] = (stereo[2 * (frame - first) + 1] ?? 0) / FULL_SCALE;
      }
    }
    while (this.blocks[0] && this.blocks[0].end <= this.count) this.blocks.shift();
    const microphone = inputs[0]?.[0];
    const place = start % PACKET_FRAMES;
    for (let n = 0; n < QUANTUM; n++) {
      this.heard[place + n] = Math.round(Math.max(-1, Math.min(1, microphone?.[n] ?? 0)) * FULL_SCALE);
    }
    if (this.count % PACKET_FRAMES === 0) this.report(microphone !== undefined);
    return true;
  }

  /** @param {boolean} hasMicrophone */
  report(hasMicrophone) {
    const packet = new ArrayBuffer(PACKET_HEAD + (hasMicrophone ? this.heard.byteLength : 0));
    const head = new DataView(packet);
    head.setFloat64(0, this.count - PACKET_FRAMES, true);
    head.setUint32(16, PACKET_FRAMES, true);
    head.setUint32(20, this.missed, true);
    if (hasMicrophone) new Int16Array(packet, PACKET_HEAD).set(this.heard);
    this.missed = 0;
    this.link?.postMessage(packet, [packet]);
  }
}

scope.registerProcessor("sound-card", SoundCard);
