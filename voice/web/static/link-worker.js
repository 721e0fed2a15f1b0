// Holds the page's two sockets. Every time that the server is sent is on this worker's clock.

const RETRY_MS = 700;
const SILENT_MS = 5000; // with no ping, as when the Wi-Fi has changed under an open socket
const MOST_UNSENT = 200_000; // bytes; sound that is any later is no use
/** @type {Record<number, "over" | "replaced">} */
const FOR_GOOD = { 4000: "over", 4001: "replaced" };

/** @type {WebSocket | undefined} */
let socket;
/** @type {MessagePort | undefined} */
let soundPort;

const now = () => performance.now() / 1000;

/** @param {string} path */
const open = (path) => new WebSocket(location.origin.replace("http", "ws") + path);

/** @param {string} key */
function connect(key) {
  const main = open(`/socket?key=${encodeURIComponent(key)}`);
  /** @type {WebSocket | undefined} */
  let pings;
  let watchdog = 0;

  /** @param {number} code */
  function end(code) {
    clearTimeout(watchdog);
    for (const one of [main, pings]) {
      if (!one) continue;
      one.onclose = one.onmessage = null;
      one.close();
    }
    postMessage({ type: "closed", why: FOR_GOOD[code] ?? "lost" });
    if (!FOR_GOOD[code]) setTimeout(connect, RETRY_MS, key);
  }

  function expectMore() {
    clearTimeout(watchdog);
    // The second wait lets in whatever queued up while this worker was asleep.
    watchdog = setTimeout(() => {
      watchdog = setTimeout(end, RETRY_MS, 0);
    }, SILENT_MS);
  }

  /** @param {string} page */
  function answerPings(page) {
    const clock = open(`/clock?page=${page}`);
    clock.onmessage = ({ data }) => {
      clock.send(JSON.stringify({ ping: Number(data), time: now() }));
      expectMore();
    };
    pings = clock;
  }

  main.binaryType = "arraybuffer";
  main.onclose = ({ code }) => end(code);
  main.onmessage = ({ data }) => {
    if (typeof data !== "string") return soundPort?.postMessage(data, [data]);
    const news = JSON.parse(data);
    if (news.type === "welcome") answerPings(news.page);
    postMessage(news);
  };
  socket = main;
  expectMore();
}

/** @param {MessageEvent<ArrayBuffer>} event */
function sendSound({ data }) {
  if (socket?.readyState !== WebSocket.OPEN || socket.bufferedAmount > MOST_UNSENT) return;
  new DataView(data).setFloat64(8, now(), true);
  socket.send(data);
}

addEventListener("message", ({ data }) => {
  if (data.key !== undefined) connect(data.key);
  else if (data.port) {
    soundPort = data.port;
    data.port.onmessage = sendSound;
  } else if (socket?.readyState === WebSocket.OPEN) {
    const time = data.age === undefined ? undefined : now() - data.age / 1000;
    socket.send(JSON.stringify({ ...data.message, time }));
  }
});
