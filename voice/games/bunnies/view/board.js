// Crash Test Bunnies: the road, each racer's coins and cards, and the podium.

import { badge, seatOf } from "/static/buttons.js";
import { h, picture, unseen } from "/static/dom.js";
import { ART, car, road } from "./road.js";

/** @typedef {import("/static/types.js").BoardScreen} BoardScreen */
/** @typedef {{name: string, picture: string}} Prize */
/**
 * @typedef {object} Racer
 * @property {string} colour
 * @property {number} coins
 * @property {Record<string, number> | null} hand
 * @property {Prize[]} powers
 * @property {string | null} steered
 */
/** @typedef {{scores: Record<string, number>, winners: string[]}} Result */
/**
 * @typedef {object} Race
 * @property {number} stage
 * @property {boolean} is_replay
 * @property {Racer[]} racers
 * @property {{lanes: ({id: string} & Prize | null)[], banana: boolean} | null} road
 * @property {number} lights
 * @property {boolean} is_farm
 * @property {boolean} is_fresh
 * @property {string[]} clue
 * @property {{number: number, player: string, lane: string | null, is_crash: boolean, prize: Prize | null} | null} act
 * @property {string | null} stopped_by
 * @property {Result | null} result
 */

const STAGES = 3;
const CONFETTI = 48;

/** @param {BoardScreen} screen */
export function draw(screen) {
  /** @type {Race} */
  const race = screen.drawing;
  if (screen.kind === "lesson" || !screen.has_match) {
    return race.road && h("div.race", { key: "lesson" }, road({ ...race, racers: [] }, screen));
  }
  if (race.result) return podium(race.result, screen);
  if (screen.kind === "over") return null;
  const heading = [picture(race.is_replay ? "🎬" : "🏁"), ` ${race.is_replay ? "Replay" : "Race"} ${race.stage} of ${STAGES}`];
  return h(
    "div.race",
    { key: "race" },
    road(race, screen),
    h(
      "div.standings",
      {},
      h("h2", {}, heading),
      race.is_fresh && !race.is_farm && h("p.deck", {}, picture("🌱"), " Fresh roads"),
      h("ul", { "aria-label": "Scores" }, race.racers.map((racer) => standing(racer, screen))),
    ),
  );
}

/**
 * @param {Racer} racer
 * @param {BoardScreen} screen
 */
function standing({ colour, coins, hand, powers }, screen) {
  const seat = seatOf(screen, colour);
  const cards = Object.entries(hand ?? {}).map(([card, count]) =>
    h("span.held", { class: !count && "none" }, picture(ART + card), unseen(`, ${card} `), count),
  );
  return h(
    "li.racer",
    { key: colour, class: colour },
    h("span.who", {}, seat && badge({ ...seat, phone: null })),
    h("span.coins", { key: coins }, picture(`${ART}coin`), unseen(" coins: "), coins),
    h("span.cards", {}, cards, powers.map((power) => [picture(power.picture), unseen(`, ${power.name}`)])),
  );
}

/**
 * @param {Result} result
 * @param {BoardScreen} screen
 */
function podium({ scores, winners }, screen) {
  const best = Math.max(1, ...Object.values(scores));
  const ranked = Object.entries(scores).sort(([, one], [, other]) => other - one);
  const steps = ranked.map(([colour, score]) => {
    const seat = seatOf(screen, colour);
    return h(
      "li",
      { class: colour, "--share": score / best },
      winners.includes(colour) && [h("span.cup", {}, picture("🏆")), unseen("Winner: ")],
      h("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, car(colour, 100)),
      h(
        "div.block",
        {},
        h("bdi", {}, seat?.name ?? colour),
        h("span.coins", {}, picture(`${ART}coin`), unseen(" coins: "), String(score).replace(".5", "½")),
      ),
    );
  });
  const confetti = Array.from({ length: CONFETTI }, (_, n) =>
    h("i", { "--x": (n * 37) % 100, "--y": (n * n * 13) % 70, "--hue": n * 53 }),
  );
  return h(
    "div.ceremony",
    { key: "podium" },
    h("div.confetti", { "aria-hidden": true }, confetti),
    h("ul.podium", { "aria-label": "Final scores" }, steps),
  );
}
