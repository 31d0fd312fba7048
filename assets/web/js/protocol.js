// The shapes in docs/protocol.md. Only the type checker reads this file.

/**
 * @typedef {{card: string, name: string, picture: string}} Face
 * @typedef {{id: string, name: string, where: string, pitch: string, cards: Face[]}} Game
 * @typedef {string | number | boolean | null} Plain
 * @typedef {{value: Plain, label: string, note?: string}} Value
 * @typedef {{option: string, name: string, question: string, values: Value[]}} Option
 * @typedef {{suit: string, name: string, picture: string}} Suit
 * @typedef {{kind: string, title: string, text: string, cards: Face[]}} Special
 * @typedef {{text: string, card: Face | null, suit: string | null, spoken: string}} Move
 * @typedef {[string, {seat: number, count: number, debt: number, cause: string, named: string | null,
 *   other: number, direction: number, bluffed: boolean}]} TableEvent
 * @typedef {{name: string, portrait: string | null}} Identity
 */

/**
 * @typedef {object} Setup
 * @property {string} title
 * @property {string} game
 * @property {string} name
 * @property {Record<string, unknown>} options
 * @property {string} timer
 * @property {boolean} ranked
 * @property {string} level
 * @property {number} computers
 * @property {number} most
 * @property {string} back
 * @property {Suit[]} suits
 * @property {Record<string, string>} reactions
 * @property {string[]} portraits
 * @property {Special[]} specials
 * @property {string[]} lines
 * @property {string[]} house_rules
 * @property {string[]} basics
 * @property {boolean} one_round
 * @property {string} place
 */

/**
 * @typedef {object} Person
 * @property {number} id
 * @property {string} name
 * @property {string} portrait
 * @property {number | null} seat
 * @property {boolean} owner
 * @property {boolean} present
 * @property {boolean} wants_seat
 * @property {boolean} waiting
 * @property {boolean} ready
 * @property {number} wins
 * @property {boolean} left_out
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} portrait
 * @property {number | null} person
 * @property {string | null} level
 * @property {boolean} out
 * @property {number | null} away
 * @property {boolean} absent
 */

/**
 * @typedef {object} Choices
 * @property {Option[]} options
 * @property {string} effects_option
 * @property {Value[]} timers
 * @property {Value[]} levels
 * @property {Value[]} targets
 * @property {Value[]} effects
 */

/**
 * @typedef {object} Result
 * @property {string} heading
 * @property {string} reason
 * @property {number[]} winners
 * @property {Face[][]} faces
 * @property {number[]} penalties
 * @property {number[]} points
 * @property {string[]} scores
 * @property {number[]} places
 * @property {string[]} figures
 * @property {{seat: number, title: string, text: string}[]} honors
 */

/**
 * The fields from `round` on are missing in the lobby.
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} revision
 * @property {"lobby" | "playing" | "results" | "over"} phase
 * @property {number} you
 * @property {number | null} seat
 * @property {string[]} allowed
 * @property {string} prompt
 * @property {Setup} setup
 * @property {Person[]} people
 * @property {Player[]} players
 * @property {{key: string, link: string, qr: string[]} | null} [invitation]
 * @property {boolean} [paused]
 * @property {{kind: string, text: string}[]} [notices]
 * @property {number[]} [stalling]
 * @property {number[]} [claimable]
 * @property {number} [claiming]
 * @property {{person: number, text: string}[]} [claims]
 * @property {Choices | null} [choices]
 * @property {{name: string, played: number, won: number, rating: number}[] | null} [ladder]
 * @property {number} round
 * @property {number} turn
 * @property {number} direction
 * @property {Face[]} faces
 * @property {string[]} legal
 * @property {{action: string, label: string}[]} buttons
 * @property {{action: string, label: string}[]} [interjections]
 * @property {string} [chance]
 * @property {number | null} exposed
 * @property {number[]} counts
 * @property {number} stock
 * @property {number} debt
 * @property {number[]} scores
 * @property {string | null} suit
 * @property {Face[]} pile
 * @property {{level: number, wild: string}[] | null} [levels]
 * @property {[number, number] | null} [time_left]
 * @property {TableEvent[]} events
 * @property {Move[]} moves
 * @property {Result | null} [result]
 */

/**
 * @typedef {{type: "refused", code: string, text: string, final: boolean}} Refused
 * @typedef {{type: "reaction", seat: number | null, name: string, text: string}} Reaction
 * @typedef {Table | Refused | Reaction | {type: "welcome", token: string}
 *   | {type: "waiting", text: string} | {type: "log", moves: Move[], earlier: string[]}
 *   | {type: "move"} | {type: "pong"}} FromHost
 * @typedef {{type: string} & Record<string, unknown>} FromGuest
 */

export {};
