// The parts of the board that belong to no game.

import { answer, badge, seatOf } from "./buttons.js";
import { art, h, picture } from "./dom.js";

/** @typedef {import("./types.js").BoardScreen} BoardScreen */

/**
 * The host, with pictures of what it is talking about.
 * @param {string[]} subjects
 * @param {import("./dom.js").Child} [heading]
 */
export function host(subjects, heading) {
  return h(
    "div.hosting",
    { key: "hosting" },
    h("div.host", {}, picture(art("host"))),
    subjects.length > 0 && h("div.subject", { key: subjects.join() }, subjects.map(picture)),
    heading && h("h2", {}, heading),
  );
}

/** @param {BoardScreen} screen */
export function signIn(screen) {
  const seat = seatOf(screen, screen.turn);
  return h(
    "div.hosting",
    { key: "sign-in" },
    seat && h("p.seat.signing", { class: seat.colour }, badge(seat), picture(art("microphone"))),
    screen.word && [
      h("div.subject", { key: screen.word.word }, picture(screen.word.picture)),
      h("h2", {}, `Say “${screen.word.word}”`),
    ],
  );
}

/** @param {BoardScreen} screen */
export function trophies(screen) {
  const each = screen.trophies.map(({ colour, picture: source, label, figure }) => {
    const seat = seatOf(screen, colour);
    const owner = seat && h("span.seat", { class: seat.colour }, badge(seat));
    return h("li.trophy", {}, picture(source), h("strong", {}, figure), ` ${label} `, owner);
  });
  return each.length > 0 && h("ul.trophies", { key: "trophies", "aria-label": "Records" }, each);
}

/**
 * @param {BoardScreen} screen
 * @param {string} key The board's secret.
 */
export function invitation({ invitation: details }, key) {
  if (!details) return null;
  const { address, code } = details;
  return [
    h("h2", {}, picture("📱"), "Play on a phone"),
    h("img", { src: `/invitation.svg?key=${key}`, alt: "A QR code that lets a phone join" }),
    h("p", {}, "Scan it, or go to ", h("strong", {}, address)),
    code
      ? h("p", {}, "and give the code ", h("strong.code", {}, code))
      : h("p", {}, "The code was guessed wrongly too often. The button makes a new one."),
    h("button.answer.also", { type: "button", "data-invite": true }, picture("🔊"), "Read it out"),
  ];
}

/**
 * All else that can be said, under headings.
 * @param {import("./types.js").Button[]} buttons
 */
export function everything(buttons) {
  return [...new Set(buttons.map(({ group }) => group))].map((heading) => [
    h("h3", { key: heading }, heading),
    h("div.group", { key: heading }, buttons.filter(({ group }) => group === heading).map(answer)),
  ]);
}

/** @param {BoardScreen} screen */
export function ear({ is_listening, is_hearing }) {
  const words = is_listening ? "Listening" : "Not listening";
  const state = is_hearing ? "hearing" : is_listening ? "on" : "off";
  return h("p.ear", { class: state }, picture(art(is_listening ? "microphone" : "muted")), words);
}
