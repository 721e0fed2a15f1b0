// The three lanes, what is on them, and the cars.

import { offered } from "/static/buttons.js";
import { art, figure, h } from "/static/dom.js";

/** @typedef {import("./board.js").Race} Race */
/** @typedef {import("./board.js").Racer} Racer */

export const ART = "/games/bunnies/art.svg#";
const LANES = ["left", "straight", "right"];
const FAR = 3000; // the sky and the grass run on beyond the picture, to fill any window
const THINGS_Y = 250;
const CARS_Y = 432;
// The market, the harbour and Carrot Hill: what stands on the skyline, and beside the road.
const PLACES = [
  { ground: "#7ed37f", skyline: ["🏠", "🎪", "🏪", "🏡"], verge: ["🍉", "🌳", "🌻", "🍎"] },
  { ground: "#f7dfa0", skyline: ["⛵", "🚢", "🏝️", "⛵"], verge: ["⚓", "🌴", "🦀", "🐚"] },
  { ground: "#a5d65c", skyline: ["🌲", "⛰️", "🌄", "🌲"], verge: ["🥕", "🌳", "🥕", "🌼"] },
];
const FARM = { ground: "#9bdc72", skyline: ["🌳", "🏡", "🚜", "🌳"], verge: ["🌾", "🌳", "🌻", "🌽"] };

/** @param {string | null} lane */
const side = (lane) => (lane && LANES.includes(lane) ? LANES.indexOf(lane) - 1 : 0);

/**
 * @param {Race} race
 * @param {import("/static/types.js").BoardScreen} screen
 */
export function road(race, screen) {
  const { road: ahead, act } = race;
  const things = ahead?.lanes.map((thing, n) => `${LANES[n]}: ${thing?.name ?? "not told"}`);
  const label = things ? `The road. ${things.join(", ")}.` : "The road.";
  return h(
    "svg.scenery.road",
    { role: "img", "aria-label": label, viewBox: "0 0 1000 510", preserveAspectRatio: "xMidYMax meet" },
    surroundings(race.is_farm ? FARM : PLACES[race.stage - 1]),
    h("path.tarmac", { d: "M300 130h400l330 385H-30z" }),
    h("path.kerb", { d: "M300 130-30 515M700 130l330 385" }),
    h("path.kerb.stripes", { d: "M300 130-30 515M700 130l330 385" }),
    h("path.markings", { d: "M433 130 323 515M567 130l110 385", class: screen.is_racing && "rolling" }),
    ahead?.lanes.map(
      (thing, n) =>
        thing &&
        h(
          "g.thing",
          {
            key: `${n} ${thing.id} ${act?.number}`,
            "data-touch": offered(screen, `steer target ${thing.id}`, `play direction ${LANES[n]}`),
          },
          h("circle", { cx: 500 + 205 * (n - 1), cy: THINGS_Y - 20, r: 86 }),
          figure(thing.picture, 500 + 205 * (n - 1), THINGS_Y - 20, 132),
        ),
    ),
    ahead?.banana && h("g.thing", { key: "banana" }, h("circle", { cx: 500, cy: 76, r: 56 }), figure("🍌", 500, 76, 88)),
    race.racers.map((racer) => racer.colour !== act?.player && parked(racer, race)),
    act && acted(act),
    race.clue.length > 0 &&
      h(
        "g.thing",
        { key: race.clue.join() },
        h("rect", { x: 365, y: 8, width: 270, height: 126, rx: 63 }),
        race.clue.map((source, n) => figure(source, 442 + 116 * n, 71, 106)),
      ),
    race.lights > 0 && lights(race.lights),
    race.stopped_by && h("g.thing", { key: "flag" }, figure("🏁", 430, 200, 190), figure(art(race.stopped_by), 610, 210, 150)),
  );
}

/**
 * A bunny in a car, with the racer's shape on its nose.
 * @param {string} colour
 * @param {number} size
 */
export function car(colour, size) {
  return h("g.car", { class: colour }, figure(`${ART}car`, 0, 0, size), figure(art(colour), 0, 0.22 * size, 0.24 * size));
}

/** @param {typeof FARM} place */
function surroundings(place = FARM) {
  const vergeSpots = [[150, 190, 70], [870, 200, 110], [20, 320, 90], [985, 330, 80]];
  return h(
    "g.decor",
    { key: place.ground },
    h("rect", { x: -FAR, y: -FAR, width: 2 * FAR, height: 2 * FAR, fill: "#a8e1ff" }),
    figure("☀️", 650, 44, 76),
    figure("☁️", 340, 46, 80),
    h("rect", { x: -FAR, y: 130, width: 2 * FAR, height: FAR, fill: place.ground }),
    [-330, -130, 60, 210, 790, 950, 1130, 1330].map((x, n) => figure(place.skyline[n % 4] ?? "", x, 92, 104)),
    vergeSpots.map(([x = 0, y = 0, size = 0], n) => figure(place.verge[n] ?? "", x, y, size)),
    [-260, 1250].map((x) => figure(place.verge[1] ?? "", x, 300, 170)),
  );
}

/**
 * Cars in one lane stand side by side.
 * @param {Racer} racer
 * @param {Race} race
 */
function parked(racer, { racers, act, is_replay }) {
  /** @param {Racer} one */
  const laneOf = (one) => (act || is_replay ? 0 : side(one.steered));
  const beside = racers.filter((other) => laneOf(other) === laneOf(racer));
  const isOnTheGrid = beside.length === racers.length && !laneOf(racer);
  const offset = (beside.indexOf(racer) - (beside.length - 1) / 2) * (isOnTheGrid ? 170 : 92);
  const x = 500 + 290 * laneOf(racer) + offset;
  return h("g.parked", { key: racer.colour, "--x": x, "--y": CARS_Y, class: act && "waiting" }, car(racer.colour, 150));
}

/** @param {NonNullable<Race["act"]>} act */
function acted({ number, player, lane, is_crash, prize }) {
  const x = 500 + 205 * side(lane);
  const outcome = is_crash ? "💥" : (prize?.picture ?? "💨");
  return h(
    "g.act",
    { key: `act ${number}`, "--x": x, "--y": THINGS_Y + 110 },
    h("g.driver", { class: is_crash && (lane ? "crashing" : "slipping") }, car(player, 175)),
    h("g.outcome", {}, figure(outcome, x + 84, is_crash ? THINGS_Y + 44 : 120, is_crash ? 140 : 110)),
  );
}

/** @param {number} step 1 and 2 count down, and 3 is go. */
function lights(step) {
  const lamps = ["#f0484f", "#ffc91f", "#2fbf62"].map((colour, n) =>
    h("circle", { cx: 370 + 130 * n, cy: 210, r: 50, fill: n + 1 === step ? colour : "#4a4360" }),
  );
  return h("g.lights", { key: "lights" }, h("rect", { x: 295, y: 140, width: 410, height: 140, rx: 70 }), lamps);
}
