// Critter Cruise: the ark, the line of animals, Noah, the water and the suitcases.

import { answer, offered } from "/static/buttons.js";
import { figure, h, picture, unseen } from "/static/dom.js";

/** @typedef {import("/static/types.js").BoardScreen} BoardScreen */
/** @typedef {import("/static/types.js").Button} Button */
/** @typedef {{name: string, picture: string}} Animal */
/** @typedef {{number: number, name: string, picture: string, is_aboard: boolean}} Suitcase */
/** @typedef {{number: number, animal: Animal | null, spots: number, boards: boolean}} Opened */
/**
 * @typedef {object} Voyage
 * @property {Animal[]} line From the ramp.
 * @property {Animal[]} aboard
 * @property {number} noah
 * @property {number} wet
 * @property {number} tiles
 * @property {Suitcase[]} suitcases
 * @property {number | null} opening
 * @property {Opened | null} open
 * @property {boolean | null} won
 */

const ART = "/games/cruise/art.svg#";
const FIRST_TILE = 395;
const TILE = 88;
const FAR = 3000; // the sky and the land run on beyond the picture, to fill any window

/** @param {number} place */
const tileCentre = (place) => FIRST_TILE + TILE * (place + 0.5);

/**
 * @param {Button} button
 * @param {BoardScreen} screen
 */
export function drawsButton({ id, rank }, screen) {
  const isStep = id.startsWith("move ") && rank === "main";
  return screen.kind === "game" && (id.startsWith("open") || isStep);
}

/** @param {BoardScreen} screen */
export function draw(screen) {
  /** @type {Voyage} */
  const voyage = screen.drawing;
  if (screen.kind === "lesson" || !screen.has_match) return null;
  if (screen.kind === "over" && voyage.won === null) return null;
  return h(
    "div.cruise",
    { key: "cruise" },
    shore(voyage, screen),
    voyage.won === null
      ? [standing(voyage, screen.buttons), luggage(voyage, screen.buttons)]
      : h("h2.ending", { key: "ending" }, picture(voyage.won ? "🎉" : "🏊"), voyage.won ? " All aboard!" : " Time for a swim!"),
  );
}

/**
 * @param {Voyage} voyage
 * @param {BoardScreen} screen
 */
function shore(voyage, screen) {
  const { line, aboard, noah, wet, tiles, open, won } = voyage;
  const waiting = line.map(({ name }) => name).join(", ") || "nobody";
  const ways = { [noah - 1]: "forward", [noah + 1]: "back" };
  /** @param {number} place */
  const isAfloat = (place) => place >= tiles - wet;
  const told = { role: "img", "aria-label": `The ark. Waiting in line: ${waiting}.` };
  return h(
    "svg.scenery.shore",
    { ...told, viewBox: "0 0 1290 370", preserveAspectRatio: "xMidYMax meet", "--storm": won ? 0 : wet / tiles },
    sky(voyage),
    h("path.ramp", { d: "M290 212l114 36" }),
    h("g.ark", { "--rise": -3 * wet }, h("use", { href: `${ART}ark`, y: 30, width: 340, height: 300 }), aboard.map(passenger)),
    h("g.sea", { "--rise": -3 * wet }, h("path", { d: `M-1560 292${waves(33)}V${FAR}H-1560z` })),
    h("path.land", { d: `M330 ${FAR}V300q0-72 70-72H${FAR}V${FAR}z` }),
    Array.from({ length: tiles }, (_, place) =>
      h("rect.tile", { x: FIRST_TILE + TILE * place + 3, y: 234, width: TILE - 6, height: 34, rx: 12 }),
    ),
    h(
      "g.walker.flood",
      { key: "flood", "--x": wet ? FIRST_TILE + TILE * (tiles - wet) : FAR },
      h("path", { d: `M-70 ${FAR}V370q50-20 56-90 4-52 30-52${waves(40)}V${FAR}z` }),
    ),
    line.length > 0 && h("g.walker", { key: "ring", "--x": tileCentre(noah) }, h("circle.ring", { cy: 204, r: 52 })),
    line.map((animal, place) =>
      h(
        "g.walker",
        { key: animal.name, "--x": tileCentre(place), "data-touch": offered(screen, `move way ${ways[place]}`) },
        figure(animal.picture, 0, 206, 88),
        isAfloat(place) && rubberRing(236),
      ),
    ),
    h(
      "g.walker",
      { key: "noah", "--x": line.length ? tileCentre(noah) : 400 },
      figure(`${ART}noah`, 0, 312, 116),
      line.length > 0 && isAfloat(noah) && rubberRing(342),
    ),
    open && peek(open),
  );
}

/**
 * Nobody is ever shown under the water.
 * @param {number} y
 */
function rubberRing(y) {
  const d = `M-34 ${y - 4}q34 22 68 0`;
  return h("g.rubber-ring", {}, h("path.edge", { d }), h("path", { d }), h("path.bands", { d }));
}

/** @param {number} count */
const waves = (count) => "q15-14 30 0t30 0".repeat(count);

/** @param {Voyage} voyage */
function sky({ wet, won }) {
  const rainbow = ["#f0484f", "#ffa53d", "#ffd84d", "#2fbf62", "#3d8bff", "#a06bff"].map((stroke, n) =>
    h("circle", { cx: 820, cy: 330, r: 310 - 18 * n, fill: "none", stroke, "stroke-width": 19 }),
  );
  const clouds = [470, 1010, 740, 1200, 600, 880].slice(0, won ? 0 : 2 + Math.ceil(wet / 3));
  return h(
    "g.decor",
    {},
    h("rect.sky", { x: -FAR, y: -FAR, width: 2 * FAR, height: 2 * FAR }),
    won && rainbow,
    (won || wet < 3) && figure("☀️", 1190, 62, 100),
    clouds.map((x, n) => figure(n < wet / 2 ? "🌧️" : "☁️", x, 56 + 22 * (n % 2), 104)),
    h("path", { d: "M380 240q170-130 380-40 190-110 380-20 200-90 600 60z", fill: "#8fd694" }),
  );
}

/**
 * @param {Animal} animal
 * @param {number} place
 */
function passenger({ name, picture: source }, place) {
  return h("g.passenger", { key: name }, figure(source, 72 + 49 * (place % 5), place < 5 ? 194 : 144, 52));
}

/** @param {Opened} open */
const contents = ({ animal, spots }) => animal?.picture ?? "💧".repeat(spots);

/** @param {Opened} open */
function peek(open) {
  return h(
    "g.peek",
    { key: `peek ${open.number}` },
    h("path.handle", { d: "M805 142q0 18 14 18h32q14 0 14-18" }),
    h("rect.lid", { x: 740, y: 8, width: 190, height: 100, rx: 18 }),
    h("rect.base", { x: 728, y: 104, width: 214, height: 40, rx: 12 }),
    h("path.straps", { d: "M768 106v36m134-36v36" }),
    figure(contents(open), 835, 66, open.spots > 1 ? 84 : 112),
    open.boards && [figure("✨", 700, 50, 70), figure("✨", 970, 70, 70)],
  );
}

/**
 * Who is beside Noah, with a step to either side, and how things stand.
 * @param {Voyage} voyage
 * @param {Button[]} buttons
 */
function standing({ line, aboard, noah, wet, tiles }, buttons) {
  /**
   * @param {string} way
   * @param {string} arrow
   */
  function step(way, arrow) {
    const button = buttons.find(({ id, rank }) => id === `move way ${way}` && rank === "main");
    const drawn = button && answer(button);
    drawn?.prepend(picture(`/static/art.svg#${arrow}`));
    return h("div.step", { key: way, class: way }, drawn);
  }
  const beside = line[noah];
  return h(
    "div.standing",
    { key: "standing" },
    h("p.gauge", {}, picture(`${ART}cover`), unseen("Aboard: "), `${aboard.length} of ${aboard.length + line.length}`),
    step("forward", "play"),
    beside && h("p.beside", {}, picture(`${ART}noah`), unseen("Noah is with the "), picture(beside.picture), beside.name),
    step("back", "play"),
    h("p.gauge", {}, picture("🌊"), unseen("Water: "), `${wet} of ${tiles}`),
  );
}

/**
 * @param {Voyage} voyage
 * @param {Button[]} buttons
 */
function luggage({ suitcases, open, opening }, buttons) {
  const suggested = buttons.filter(({ id, rank }) => id.startsWith("open ") && rank === "main");
  const isChoiceOfAFew = suggested.length < suitcases.filter((one) => !one.is_aboard).length;
  const each = suitcases.map(({ number, name, picture: source, is_aboard }) => {
    const id = `open number ${number}`;
    const shown = open?.number === number ? open : null;
    if (is_aboard && !shown) return h("div.suitcase.gone", { key: `gone ${number}` });
    const states = [
      shown && "open",
      opening === number && "opening",
      isChoiceOfAFew && suggested.some((button) => button.id === id) && "suggested",
    ];
    return h(
      "button.suitcase",
      {
        type: "button",
        key: id,
        "data-id": id,
        class: states.filter(Boolean).join(" "),
        "aria-disabled": !buttons.some((button) => button.id === id),
        "--hue": (number * 47) % 360,
      },
      h("span.number", {}, number),
      " ",
      picture(shown ? contents(shown) : source),
      h("span.label", {}, name),
    );
  });
  const columns = suitcases.length > 8 ? Math.ceil(suitcases.length / 2) : suitcases.length;
  const group = { role: "group", "aria-label": "Suitcases", "--columns": columns };
  return h("div.luggage", { key: "luggage", ...group, class: suitcases.length <= 8 && "few" }, each);
}
