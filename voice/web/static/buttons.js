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
  // Cards that were played as a finger came down. Screen readers differ in whether one does.
  const pressed = new Set();

  /** @param {MouseEvent} event */
  function report(event) {
    const button = event.target instanceof Element && event.target.closest("[data-id], [data-touch]");
    if (!(button instanceof HTMLElement || button instanceof SVGElement)) return;
    if (button.getAttribute("aria-disabled") === "true" || event.button !== 0) return;
    const { id, touch, seat } = button.dataset;
    if (event.type === "pointerdown") {
      if (!seat) return;
      pressed.add(button);
    } else if (pressed.delete(button)) return;
    // The second half of a double tap would answer the next question.
    else if (event.detail > 1 && !button.matches(".tool, .also")) return;
    link.send({ type: "touch", id: id ?? touch, seat, question: question() }, event.timeStamp);
    button.closest("dialog")?.close();
  }
  document.addEventListener("pointerdown", report);
  document.addEventListener("click", report);
  document.addEventListener("keydown", () => pressed.clear());
}

/**
 * For a picture's `data-touch`: a child touches the horse on the road, not the button under it.
 * @param {{buttons: Button[]}} screen
 * @param {string[]} ids
 * @returns The first of them that answers the present question.
 */
export function offered({ buttons }, ...ids) {
  return ids.find((id) => buttons.some((button) => button.id === id && button.rank === "main"));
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
