// What the server sends. `voice/web/screens.py` makes it.

/** @typedef {"red" | "blue" | "green" | "yellow"} Colour */

/**
 * @typedef {object} Button
 * @property {string} id
 * @property {"main" | "also" | "tool" | "more"} rank
 * @property {string} label
 * @property {string} picture An emoji, or the address of a drawing.
 * @property {string} group Its heading, under More.
 * @property {number | null} [count] How many of a race card are left.
 */

/**
 * @typedef {object} Seat
 * @property {Colour} colour
 * @property {string} name
 * @property {string | null} robot Its picture, if it is one.
 * @property {boolean} is_playing
 * @property {"here" | "away" | null} phone
 */

/**
 * @typedef {object} AnyScreen
 * @property {"waiting" | "menu" | "lesson" | "sign_in" | "game" | "paused" | "over"} kind
 * @property {number} question
 * @property {Colour | null} turn
 * @property {boolean} is_racing
 * @property {boolean} is_listening
 * @property {{word: string, picture: string} | null} word
 * @property {Seat[]} seats
 * @property {Button[]} buttons
 */

/**
 * @typedef {object} BoardOnly
 * @property {string | null} game
 * @property {any} drawing For the game's own board.js.
 * @property {boolean} has_match
 * @property {boolean} has_keys
 * @property {boolean} has_captions
 * @property {boolean} is_hearing
 * @property {string[]} illustrations
 * @property {{colour: Colour | null, picture: string, label: string, figure: string}[]} trophies
 * @property {{colour: Colour, buttons: Button[]}[]} pads
 * @property {{address: string, code: string | null, fingerprint: string | null} | null} invitation
 */

/**
 * @typedef {object} PhoneOnly
 * @property {Colour | null} seat
 * @property {Colour[]} free
 * @property {{key: string, name: string}[]} remembered
 * @property {Button[]} cards
 * @property {boolean} has_board
 * @property {{origin: string, fingerprint: string | null} | null} microphone
 */

/** @typedef {AnyScreen & BoardOnly} BoardScreen */
/** @typedef {AnyScreen & PhoneOnly} PhoneScreen */

/**
 * A game's board.js.
 * @typedef {object} GameBoard
 * @property {(screen: BoardScreen) => import("./dom.js").Child} draw
 * @property {(button: Button, screen: BoardScreen) => boolean} [drawsButton]
 */

/**
 * @typedef {{type: "welcome", page: string, wants_microphone: boolean}
 *   | {type: "screen", changes: object}
 *   | {type: "say", text: string, is_heard: boolean}
 *   | {type: "heard", text: string, seat: Colour | null, is_clear: boolean}
 *   | {type: "buzz"}
 *   | {type: "closed", why: "lost" | "over" | "replaced"}} News
 */

export {};
