// A phone: one seat's microphone and buttons. It holds no rules.

import { answer, badge, keepingFocus, offered, pad, reportTouches, seatOf } from "./buttons.js";
import { art, byId, h, patch, picture, unseen } from "./dom.js";
import { Link } from "./link.js";
import { offerPreferences, recall, remember } from "./preferences.js";
import { Sound, stayAwake } from "./sound.js";

/** @typedef {import("./types.js").PhoneScreen} PhoneScreen */
/** @typedef {import("./types.js").Seat} Seat */

const KEY = "playbyear-key-1";
const VOICE = "playbyear-voice-1";
const BUZZ_MS = 80;
/** @type {Record<string, string>} */
const TROUBLES = {
  wrong: "That is not the code. Look at the board, and try again.",
  locked: "Too many wrong codes. Scan the picture on the board, or press Read it out there for a new code.",
  full: "Too many phones have joined. Start the game again to let more in.",
  lost: "The game cannot be reached. Trying again. If it was started again, scan the board.",
  over: "The game has ended. Goodbye!",
  replaced: "This seat is open in another window. Reload this one to bring it back here.",
  refused: "The microphone is blocked. Allow it in this site's settings, beside the address. The buttons still work.",
  missing: "The microphone cannot be used just now. The buttons still work.",
};

/** @type {Link | undefined} */
let link;
/** @type {PhoneScreen | undefined} */
let screen;
/** @type {Sound | undefined} */
let sound;
let key = "";

/** @param {string} [trouble] */
function tell(trouble) {
  const text = TROUBLES[trouble ?? ""] ?? "";
  if (byId("status").textContent !== text) byId("status").textContent = text;
}

/**
 * @param {{keys: string[]} | {code: string}} proof
 * @returns {Promise<string | undefined>} Why not, if it was not let in.
 */
async function join(proof) {
  const request = { method: "POST", body: JSON.stringify(proof) };
  const reply = await fetch("/join", request)
    .then((response) => response.json())
    .catch(() => ({ refused: "lost" }));
  byId("joining").hidden = Boolean(reply.key);
  if (!reply.key || link) return reply.refused;
  key = reply.key;
  remember(KEY, key);
  link = new Link(key, receive);
  reportTouches(link, () => screen?.question ?? 0);
  stayAwake();
  return undefined;
}

/** @param {import("./types.js").News} news */
function receive(news) {
  switch (news.type) {
    case "welcome":
      tell();
      return equip();
    case "screen": {
      const hadSeat = Boolean(screen?.seat);
      screen = /** @type {PhoneScreen} */ ({ ...screen, ...news.changes });
      if (screen.seat && !hadSeat && isSecureContext && recall(VOICE) !== "off" && screen.microphone) {
        if (recall(VOICE) === "on" || location.protocol === "https:") setListening(true);
      }
      if (hadSeat && !screen.seat) sound?.stopListening();
      return draw();
    }
    case "say":
      byId("caption").textContent = news.text;
      return;
    case "heard":
      return patch(byId("caption"), picture("👂"), ` “${news.text}”${news.is_clear ? "" : "?"}`);
    case "buzz":
      navigator.vibrate?.(BUZZ_MS);
      // An iPhone cannot buzz from a page, so it shows a tick as well.
      return patch(byId("ear"), h("span.landed", { key: performance.now() }, picture("✅")));
    case "closed":
      tell(news.why);
      if (news.why !== "lost") sound?.stopListening();
      if (screen) screen = { ...screen, buttons: [], is_listening: false, is_racing: false };
      return draw();
  }
}

function equip() {
  link?.send({ type: "equipped", ...sound?.equipment });
}

/** @param {boolean} isWanted */
async function setListening(isWanted) {
  if (!link) return;
  remember(VOICE, isWanted ? "on" : "off");
  if (isWanted) {
    sound ??= await Sound.open(link, equip);
    const onLost = () => {
      tell("missing");
      equip();
    };
    tell(await sound?.listen(onLost));
  } else sound?.stopListening();
  equip();
}

/** @param {PhoneScreen} screen */
function choosing(screen) {
  const people = screen.remembered.map(({ key, name }) =>
    h("button.answer.main", { type: "button", key, "data-player": key }, picture("🙂"), h("bdi", {}, name)),
  );
  const seats = screen.free.map((colour) => {
    const name = seatOf(screen, colour)?.name ?? colour;
    const label = name.toLowerCase() === colour ? name : [h("bdi", {}, name), `, ${colour}`];
    const attributes = { type: "button", key: colour, class: colour, "data-colour": colour };
    return h("button.answer.main", attributes, picture(art(colour)), h("span", {}, label));
  });
  const heading = seats.length ? "Who are you?" : "Every seat is taken.";
  return [h("h2", {}, heading), h("div.answers", { key: "seats" }, seats, people)];
}

/**
 * @param {PhoneScreen} screen
 * @param {Seat} seat
 */
function playing(screen, seat) {
  if (screen.is_racing && screen.cards.length) return pad(seat, screen.cards);
  const answers = screen.buttons.filter((button) => button.rank === "main").map(answer);
  const isSteering = offered(screen, ...screen.cards.map((card) => card.id)) !== undefined;
  const layout = isSteering || answers.length === 3 ? "lanes" : answers.length > 6 && "many";
  const held = screen.cards.filter((card) => typeof card.count === "number");
  const hand = held.map(({ picture: source, label, count }) =>
    h("li", {}, picture(source), unseen(`${label}: `), count),
  );
  return [
    answers.length ? h("div.answers", { key: "answers", class: layout }, answers) : waiting(screen),
    hand.length > 0 && h("ul.hand", { key: "hand", "aria-label": "My cards" }, hand),
  ];
}

/** @param {PhoneScreen} screen */
function waiting(screen) {
  const other = screen.turn !== screen.seat && seatOf(screen, screen.turn);
  const words = !screen.has_board ? "Press Start on the board" : other ? `${other.name}'s turn` : "Listen";
  const source = other ? art(other.colour) : art("host");
  return h("div.waiting", { key: "waiting" }, picture(source), h("p", {}, words));
}

function draw() {
  const now = screen;
  if (!now) return;
  const seat = seatOf(now, now.seat);
  link?.setRacing(now.is_racing);
  document.body.className = seat?.colour ?? "";
  Object.assign(document.body.dataset, { kind: now.kind, question: now.question });
  byId("extras").hidden = !seat;
  byId("microphone").hidden = !now.microphone;
  const [icon, words] = now.is_listening ? ["muted", "Stop listening"] : ["microphone", "Use my voice"];
  patch(byId("microphone"), picture(art(icon)), words);
  for (const id of ["authority", "removal", "open-guide"]) byId(id).hidden = !now.microphone?.fingerprint;
  byId("fingerprint").textContent = now.microphone?.fingerprint ?? "";
  byId("secure").setAttribute("href", `${now.microphone?.origin ?? ""}/#${key}`);
  keepingFocus(byId("stage"), () => {
    const ear = now.is_listening && [picture(art("microphone")), unseen(", listening")];
    patch(byId("title"), seat ? [badge({ ...seat, phone: null }), ear] : "Play by Ear");
    patch(byId("play"), seat ? playing(now, seat) : choosing(now));
    patch(byId("tools"), now.buttons.filter((button) => button.rank === "tool").map(answer));
  });
}

/** @param {string} id */
const show = (id) => /** @type {HTMLDialogElement} */ (byId(id)).showModal();

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const { colour, player } = button.dataset;
  if (colour || player || button.id === "stand") link?.send({ type: "sit", colour, player });
  if ("close" in button.dataset) button.closest("dialog")?.close();
  if (button.id === "open-more") show("more");
  if (button.id === "open-guide" || (button.id === "microphone" && !isSecureContext)) show("guide");
  else if (button.id === "microphone") setListening(!screen?.is_listening);
});
byId("joining").addEventListener("submit", async (event) => {
  event.preventDefault();
  const code = /** @type {HTMLInputElement} */ (byId("code")).value.replace(/\s/g, "");
  tell(await join({ code }));
});
// Scanning a new game's code changes only the part of the address after the #.
addEventListener("hashchange", () => location.reload());
offerPreferences();
const keys = [recall(KEY) ?? "", location.hash.slice(1, 200)];
history.replaceState(null, "", "/");
join({ keys }).then((refusal) => refusal === "wrong" || tell(refusal));
