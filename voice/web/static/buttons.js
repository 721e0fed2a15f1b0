// Draws the server's buttons, and reports touches.

import { art, h, picture, unseen } from "./dom.js";

/** @typedef {import("./types.js").Button} Button */
/** @typedef {import("./types.js").Seat} Seat */

/** @param {Button} button */
export function answer({ id, rank, label, picture: source }) {
  const attributes = { type: "button", key: id, "data-id": id, class: rank };
  return h("button.answer", attributes, picture(source), h("span.label", {}, label));
}

/**
 * One racer's five buttons. They act as the finger comes down, since the first card wins.
 * @param {Seat} seat
 * @param {Button[]} cards
 */
export function pad(seat, cards) {
  const buttons = cards.map(({ id, label, picture: source, count }) =>
    h(
      "button.card",
      { type: "button", key: id, "data-id": id, "data-seat": seat.colour, class: count === 0 && "spent" },
      picture(source),
      h("span.label", {}, label),
      typeof count === "number" && h("span.count", {}, unseen(", "), count, unseen(" to play")),
    ),
  );
  const group = { role: "group", "aria-label": `${seat.name}'s cards`, key: seat.colour };
  return h("div.pad", { ...group, class: seat.colour }, picture(art(seat.colour)), buttons);
}

/**
 * A racer's shape and name.
 * @param {Seat} seat
 */
export function badge({ colour, name, robot, phone }) {
  return [
    picture(art(colour)),
    h("bdi.name", {}, name),
    robot && [picture(robot), unseen(", a robot")],
    phone === "here" && [picture("📱"), unseen(", on a phone")],
    phone === "away" && [picture("📵"), unseen(", whose phone is off")],
  ];
}

/**
 * @param {{seats: Seat[]}} screen
 * @param {string | null} colour
 */
export const seatOf = (screen, colour) => screen.seats.find((seat) => seat.colour === colour);

/**
 * @param {import("./link.js").Link} link
 * @param {() => number} question The one that is on the screen.
 */
export function reportTouches(link, question) {
  /** @param {MouseEvent} event */
  function report(event) {
    const button = event.target instanceof Element && event.target.closest("[data-id]");
    if (!(button instanceof HTMLElement) || button.ariaDisabled === "true") return;
    const { id, seat } = button.dataset;
    const isByPointer = event.type === "pointerdown" || event.detail > 0;
    const actsOn = seat && isByPointer ? "pointerdown" : "click";
    // The second half of a double tap would answer the next question.
    const isDouble = event.detail > 1 && !button.matches(".tool, .also");
    if (event.type !== actsOn || event.button !== 0 || isDouble) return;
    link.send({ type: "touch", id, seat, question: question() }, event.timeStamp);
    button.closest("dialog")?.close();
  }
  document.addEventListener("pointerdown", report);
  document.addEventListener("click", report);
}

/**
 * When the focused button goes, the next Tab should lead to what has taken its place.
 * @param {HTMLElement} fallback
 * @param {() => void} redraw
 */
export function keepingFocus(fallback, redraw) {
  const focused = document.activeElement;
  redraw();
  if (focused && !focused.isConnected) fallback.focus({ preventScroll: true });
}
