// Opens the page's loudspeaker and microphone.

// The listener cancels the echo itself, and tells neighbours apart by how loud they are.
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
const STARTING_MS = 5000;

export class Sound {
  /** @type {MediaStreamAudioSourceNode | undefined} */
  #microphone;
  #context;
  #card;

  /**
   * Call it from a click. There is no sound without HTTPS, except on this machine.
   * @param {import("./link.js").Link} link
   * @param {() => void} onChange When the browser stops the sound, or lets it go on.
   */
  static async open(link, onChange) {
    if (!isSecureContext) return undefined;
    const context = new AudioContext({ latencyHint: "interactive" });
    await context.audioWorklet.addModule("/static/sound-worklet.js");
    const card = new AudioWorkletNode(context, "sound-card", {
      channelCount: 1,
      channelCountMode: "explicit",
      outputChannelCount: [2],
    });
    const { port1, port2 } = new MessageChannel();
    card.port.postMessage(port1, [port1]);
    link.carrySound(port2);
    card.connect(context.destination);
    // A phone stops it when it locks, and a browser may want a touch before it starts.
    for (const event of ["visibilitychange", "pointerup", "keydown"]) {
      document.addEventListener(event, () => context.resume());
    }
    await Promise.race([context.resume(), new Promise((done) => setTimeout(done, STARTING_MS))]);
    context.addEventListener("statechange", onChange);
    return new Sound(context, card);
  }

  /**
   * @param {AudioContext} context
   * @param {AudioWorkletNode} card
   */
  constructor(context, card) {
    this.#context = context;
    this.#card = card;
  }

  /** The narrator keeps pace with the loudspeaker, so one that is stopped must not be offered. */
  get equipment() {
    if (this.#context.state !== "running") return {};
    return { rate: this.#context.sampleRate, microphone: this.#microphone !== undefined };
  }

  /**
   * @param {() => void} onLost
   * @returns {Promise<"refused" | "missing" | undefined>} What is wrong, if anything.
   */
  async listen(onLost) {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED });
      this.stopListening();
      this.#microphone = this.#context.createMediaStreamSource(stream);
      this.#microphone.connect(this.#card);
      stream.getAudioTracks()[0]?.addEventListener("ended", () => {
        this.stopListening();
        onLost();
      });
      return undefined;
    } catch (error) {
      return error instanceof Error && /NotFound|NotReadable/.test(error.name) ? "missing" : "refused";
    }
  }

  stopListening() {
    for (const track of this.#microphone?.mediaStream.getTracks() ?? []) track.stop();
    this.#microphone?.disconnect();
    this.#microphone = undefined;
  }
}

/** Keeps the screen from locking in the middle of a game, where the browser can. */
export function stayAwake() {
  const ask = () => navigator.wakeLock?.request().catch(() => undefined);
  document.addEventListener("visibilitychange", ask);
  ask();
}
