// The board: the table's picture, loudspeaker and shared microphone. It holds no rules.

import { answer, badge, keepingFocus, pad, reportTouches, seatOf } from "./buttons.js";
import { art, byId, h, patch, picture, unseen } from "./dom.js";
import { reportKeys } from "./keys.js";
import { Link } from "./link.js";
import { offerPreferences, preferences } from "./preferences.js";
import { ear, everything, host, invitation, signIn, trophies } from "./scenes.js";
import { Sound, stayAwake } from "./sound.js";

/** @typedef {import("./types.js").BoardScreen} BoardScreen */
/** @typedef {import("./types.js").GameBoard} GameBoard */

const PERMISSION_WAIT_MS = 8000; // then the game begins, and the microphone may join it later
const HEARD_STAYS_MS = 4000;
const LINES_KEPT = 30;
const NOD = [{ rotate: "0deg" }, { rotate: "-9deg", scale: 1.1 }, { rotate: "0deg" }];
const TROUBLES = {
  lost: "The game cannot be reached. Trying again. If it has stopped, run playbyear web again.",
  over: "The game has ended. To play again, run playbyear web.",
  replaced: "The board is open in another window. Reload this one to bring it back here.",
  refused:
    "The microphone is blocked. To allow it, press the icon at the left of the address bar, turn " +
    "Microphone on, and try again. Touch, keys and typing still work.",
  missing: "No microphone was found. Plug one in and try again. Touch, keys and typing still work.",
  insecure: "This address has no sound. Open the board on the machine that runs the game.",
};

const key = new URLSearchParams(location.search).get("key") ?? "";
const link = new Link(key, receive);
/** @type {Map<string, GameBoard | undefined>} */
const games = new Map();
/** @type {BoardScreen | undefined} */
let screen;
/** @type {Sound | undefined} */
let sound;
/** @type {keyof typeof TROUBLES | undefined} */
let linkTrouble;
/** @type {keyof typeof TROUBLES | undefined} */
let soundTrouble;
let hasStarted = false;
let heardTimer = 0;
/** @type {(wanted: boolean) => void} */
let onWelcome;
/** @type {Promise<boolean>} */
const wantsMicrophone = new Promise((resolve) => {
  onWelcome = resolve;
});

async function start() {
  byId("door").hidden = true;
  byId("table").hidden = false;
  restingPlace().focus();
  sound = await Sound.open(link, equip);
  stayAwake();
  if (!sound) soundTrouble = "insecure";
  else if (await wantsMicrophone) {
    byId("caption").textContent = "Allow the microphone, and you can play by talking.";
    await Promise.race([listen(), new Promise((done) => setTimeout(done, PERMISSION_WAIT_MS))]);
    byId("caption").textContent = "";
  }
  hasStarted = true;
  equip();
}

/** A screen reader keeps the arrow keys and letters for itself, except in a text box. */
function restingPlace() {
  return byId(preferences.reader && matchMedia("(pointer: fine)").matches ? "typed" : "stage");
}

async function listen() {
  soundTrouble = await sound?.listen(() => {
    soundTrouble = "missing";
    equip();
  });
  if (soundTrouble) drawTrouble();
  else equip();
}

function equip() {
  if (hasStarted) link.send({ type: "equipped", ...sound?.equipment, speech: !preferences.reader });
  drawTrouble();
}

/** @param {import("./types.js").News} news */
function receive(news) {
  switch (news.type) {
    case "welcome":
      linkTrouble = undefined;
      onWelcome(news.wants_microphone);
      return equip();
    case "screen":
      screen = /** @type {BoardScreen} */ ({ ...screen, ...news.changes });
      return draw();
    case "say":
      return caption(news.text, news.is_heard);
    case "heard":
      return showHeard(news);
    case "closed":
      linkTrouble = news.why;
      if (news.why !== "lost") sound?.stopListening();
      if (screen) screen = { ...screen, buttons: [], pads: [], is_listening: false, is_racing: false };
      drawTrouble();
      return draw();
  }
}

/**
 * @param {string} text
 * @param {boolean} isHeard Else a screen reader is to say it.
 */
function caption(text, isHeard) {
  byId("caption").textContent = text;
  if (!preferences.still) byId("narrator").animate(NOD, { duration: 320, iterations: 2 });
  if (isHeard) return;
  const lines = byId("lines");
  lines.append(h("p", {}, text));
  if (lines.childElementCount > LINES_KEPT) lines.firstElementChild?.remove();
}

/** @param {{text: string, seat: string | null, is_clear: boolean}} heard */
function showHeard({ text, seat, is_clear }) {
  const words = h("bdi", {}, is_clear ? `“${text}”` : `“${text}”?`);
  patch(byId("heard"), picture(seat ? art(seat) : "👂"), unseen("Heard: "), words);
  clearTimeout(heardTimer);
  heardTimer = setTimeout(() => patch(byId("heard")), HEARD_STAYS_MS);
}

function drawTrouble() {
  const trouble = linkTrouble ?? soundTrouble;
  const notice = byId("trouble");
  if (notice.dataset.trouble === (trouble ?? "")) return;
  notice.dataset.trouble = trouble ?? "";
  notice.hidden = !trouble;
  byId("retry").hidden = trouble !== "refused" && trouble !== "missing";
  byId("dismiss").hidden = Boolean(linkTrouble);
  byId("trouble-text").textContent = trouble ? TROUBLES[trouble] : "";
  if (trouble) byId("lines").append(h("p", {}, TROUBLES[trouble]));
}

/**
 * Undefined until it has loaded.
 * @param {string} name
 */
function gameBoard(name) {
  if (!games.has(name)) {
    games.set(name, undefined);
    const styles = h("link", { rel: "stylesheet", href: `/games/${name}/board.css` });
    const styled = new Promise((done) => {
      styles.onload = styles.onerror = done;
    });
    document.head.append(styles);
    Promise.all([import(`/games/${name}/board.js`), styled]).then(([board]) => {
      games.set(name, board);
      draw();
    });
  }
  return games.get(name);
}

/**
 * @param {BoardScreen} screen
 * @param {GameBoard | undefined} game
 */
function stage(screen, game) {
  switch (screen.kind) {
    case "paused":
      return host(["💤"], "Paused");
    case "sign_in":
      return signIn(screen);
    case "over":
      return (screen.has_match && game?.draw(screen)) || host(["👋"], "Goodbye!");
    default:
      return game?.draw(screen) || host(screen.illustrations);
  }
}

function draw() {
  const now = screen;
  if (!now) return;
  link.setRacing(now.is_racing);
  const game = now.game ? gameBoard(now.game) : undefined;
  const ours = now.game && !game ? [] : now.buttons.filter((one) => !game?.drawsButton?.(one, now));
  /** @param {string} rank */
  const ranked = (rank) => ours.filter((button) => button.rank === rank).map(answer);
  const pads = now.pads.map(({ colour, buttons }) => {
    const seat = seatOf(now, colour);
    return seat && pad(seat, buttons);
  });
  const seats = now.seats.filter((seat) => seat.is_playing || seat.phone);
  const invites = ["menu", "paused"].includes(now.kind);
  Object.assign(byId("table").dataset, { kind: now.kind, question: now.question });
  byId("speech").hidden = !now.has_captions;
  byId("invitation").hidden = !(now.invitation && invites);
  keepingFocus(restingPlace(), () => {
    patch(
      byId("seats"),
      seats.map((seat) => {
        const attributes = { key: seat.colour, class: seat.colour, "aria-current": seat.colour === now.turn };
        return h("li.seat", attributes, badge(seat));
      }),
    );
    patch(byId("ear"), ear(now));
    patch(byId("scene"), stage(now, game), trophies(now));
    patch(byId("answers"), ranked("main"), now.kind === "sign_in" && skipping(now));
    patch(byId("pads"), pads);
    patch(byId("also"), ranked("also"));
    patch(byId("tools"), ranked("tool"));
    patch(byId("everything"), everything(ours.filter(({ rank }) => rank === "more")));
    patch(byId("invitation"), invites && invitation(now, key));
    patch(byId("more-phones"), invitation(now, key), fingerprint(now));
  });
}

/** @param {BoardScreen} screen */
function skipping(screen) {
  const skip = screen.buttons.find((button) => button.id === "skip");
  return skip && answer({ ...skip, rank: "main", label: "Race without it" });
}

/** @param {BoardScreen} screen */
function fingerprint({ invitation }) {
  const text = invitation?.fingerprint;
  return text && h("p.fingerprint", {}, "The certificate's SHA-256 fingerprint: ", h("code", {}, text));
}

const more = /** @type {HTMLDialogElement} */ (byId("more"));
const typed = /** @type {HTMLInputElement} */ (byId("typed"));
byId("start").addEventListener("click", start, { once: true });
// Someone who cannot see the button need not find it.
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target === document.body && !byId("door").hidden) byId("start").click();
});
byId("retry").addEventListener("click", listen);
byId("dismiss").addEventListener("click", () => {
  byId("trouble").hidden = true;
  restingPlace().focus();
});
byId("open-more").addEventListener("click", () => more.showModal());
byId("close-more").addEventListener("click", () => more.close());
byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  link.send({ type: "text", text: typed.value });
  typed.value = "";
});
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-invite]")) link.send({ type: "invite" });
});
offerPreferences((name) => name === "reader" && equip());
reportTouches(link, () => screen?.question ?? 0);
reportKeys(link, () => screen, typed);
