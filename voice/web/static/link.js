// The page's line to the server. A worker holds the sockets, so that drawing never holds up sound.

const HEARTBEAT_MS = 40;
// A touch reaches the page a frame or so after it began.
const TOUCH_LAG_MS = 20;

export class Link {
  #worker = new Worker("/static/link-worker.js", { type: "module" });
  #heartbeat = 0;

  /**
   * It connects again by itself, and each time there is a new "welcome".
   * @param {string} key
   * @param {(news: import("./types.js").News) => void} receive
   */
  constructor(key, receive) {
    this.#worker.onmessage = (event) => receive(event.data);
    this.#worker.postMessage({ key });
  }

  /**
   * @param {{type: string} & Record<string, unknown>} message
   * @param {number} [began] As an event's `timeStamp`.
   */
  send(message, began) {
    const age = began === undefined ? undefined : performance.now() - began;
    this.#worker.postMessage({ message, age });
  }

  /** @param {MessagePort} port The sound worklet's. */
  carrySound(port) {
    this.#worker.postMessage({ port }, [port]);
  }

  /**
   * In a race the server must know that no earlier touch is still on its way.
   * @param {boolean} isRacing
   */
  setRacing(isRacing) {
    if (isRacing === Boolean(this.#heartbeat)) return;
    clearInterval(this.#heartbeat);
    const beat = () => this.send({ type: "beat" }, performance.now() - TOUCH_LAG_MS);
    this.#heartbeat = isRacing ? setInterval(beat, HEARTBEAT_MS) : 0;
  }
}
