// The terminal's single keys, but for Tab, Page Up and F5, which a browser needs.

import { preferences } from "./preferences.js";

/** @type {Record<string, string>[]} */
const KEY_SETS = [
  { ArrowLeft: "left", ArrowUp: "straight", ArrowRight: "right", ArrowDown: "turbo", " ": "stop" },
  { 1: "left", 2: "straight", 3: "right", 4: "turbo", 5: "stop" },
];
/** @type {Record<string, string>} */
const QUESTION_KEYS = {
  "?": "help", ";": "mine", "=": "score", "/": "again", "[": "earlier", Escape: "skip",
  F1: "help", F2: "mine", F3: "score", F4: "again",
};

/**
 * @param {import("./link.js").Link} link
 * @param {() => import("./types.js").BoardScreen | undefined} currentScreen
 * @param {HTMLInputElement} typed Any other letter or digit begins a phrase here.
 */
export function reportKeys(link, currentScreen, typed) {
  document.addEventListener("keydown", (event) => {
    const screen = currentScreen();
    const target = event.target instanceof Element ? event.target : document.body;
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (!screen || !preferences.keys || isChord || target.closest("dialog")) return;
    // As in the terminal, an empty line leaves the race keys working, and no phrase starts with one.
    if (target instanceof HTMLInputElement && (target.value || event.key === "Escape")) return;
    const keySet = KEY_SETS.findIndex((keys) => event.key in keys);
    const pressesButton = event.key === " " && target.closest("button") && !screen.is_racing;
    const isRaceKey = keySet >= 0 && (screen.has_keys || event.key === " ") && !pressesButton;
    const name = isRaceKey ? KEY_SETS[keySet]?.[event.key] : QUESTION_KEYS[event.key];
    if (!name) {
      if (/^[\p{L}\p{N}]$/u.test(event.key)) typed.focus();
      return;
    }
    event.preventDefault();
    if (event.repeat) return;
    link.send({ type: "key", name, key_set: isRaceKey ? keySet : null }, event.timeStamp);
  });
}
