// The list document and its result. `app/rules` explains each field.

/** @typedef {"karo" | "herz" | "pik" | "kreuz" | "grand"} TrumpGame */
/** @typedef {TrumpGame | "null"} Game */
/** @typedef {"plain" | "seeger_fabian" | "bierlachs"} Scoring */
/** @typedef {"sixty" | "kontra_lost" | "re" | "grand_hand" | "high_value" | "all_passed" | "schneider"} BockTrigger */
/** @typedef {"bock" | "bock_then_ramsch" | "alternating"} BockPattern */
/** @typedef {{game: TrumpGame, spitzen: number}} LostAs */
/** @typedef {{game_points: number, won: number, lost: number}} Totals */
/** @typedef {{payer: number, payee: number, cents: number}} Payment */

/**
 * A deal of any kind. As stored, it has its kind and lacks the fields that have their default.
 * @typedef {object} Deal
 * @property {"game" | "passed" | "ramsch" | "value" | "points"} [kind]
 * @property {string} [id]
 * @property {number[]} [table]
 * @property {number} [dealer]
 * @property {boolean} [bock]
 * @property {boolean} [ramsch_slot]
 * @property {boolean} [starts_bock]
 * @property {string} [note]
 * @property {number} [declarer]
 * @property {Game} [game]
 * @property {number | null} [spitzen]
 * @property {boolean} [ohne]
 * @property {boolean} [hand]
 * @property {boolean} [schneider_announced]
 * @property {boolean} [schwarz_announced]
 * @property {boolean} [ouvert]
 * @property {boolean | null} [won]
 * @property {number | null} [augen]
 * @property {boolean} [schneider]
 * @property {boolean} [schwarz]
 * @property {number | null} [bid]
 * @property {LostAs | null} [lost_as]
 * @property {number} [doublings]
 * @property {number[]} [players]
 * @property {number} [skat_augen]
 * @property {boolean} [jungfrau]
 * @property {number} [pushes]
 * @property {boolean} [durchmarsch]
 * @property {number} [value]
 * @property {number[]} [points]
 * @property {boolean} [extra]
 */

/**
 * @typedef {object} HouseRules
 * @property {number} bierlachs_limit
 * @property {boolean} bierlachs_double_loss
 * @property {boolean} bierlachs_dealer_pays
 * @property {boolean} kontra
 * @property {boolean} ramsch
 * @property {boolean} jacks_only
 * @property {"added" | "subtracted"} ramsch_skat
 * @property {number | null} ramsch_cap
 * @property {boolean} bock_rounds
 * @property {BockTrigger[]} bock_triggers
 * @property {BockPattern} bock_pattern
 * @property {number} bock_high_value
 * @property {number} grand_base
 * @property {number} stake_cents
 * @property {number[]} loss_fee_cents
 * @property {number} pass_fee_cents
 * @property {string} [stake_mode] This and the next are missing while they have their default.
 * @property {number} [list_fee_cents]
 * @property {number[]} [rank_fee_cents]
 * @property {number | null} [fee_cap_cents]
 * @property {string} [currency]
 */

/**
 * A list with its defaults filled in.
 * @typedef {object} SkatList
 * @property {number} format
 * @property {string} title
 * @property {string | null} date
 * @property {string[]} players
 * @property {number[] | null} [table]
 * @property {Scoring} scoring
 * @property {number | null} length
 * @property {number | null} [agreed_length]
 * @property {HouseRules} rules
 * @property {Deal[]} deals
 * @property {Totals[] | null} [totals]
 */

/**
 * A list as it may be handed in: only the players are required.
 * @typedef {Partial<Omit<SkatList, "rules">> & {players: string[], rules?: Partial<HouseRules>}} ListDocument
 */

/**
 * @typedef {object} Outcome
 * @property {number} value
 * @property {number} entry
 * @property {boolean | null} won
 * @property {boolean} overbid
 * @property {number | null} base
 * @property {string[]} levels
 * @property {string} label
 * @property {string} spoken
 * @property {string} reason
 * @property {string} text
 */

/**
 * @typedef {object} PlayedRow
 * @property {Deal} deal
 * @property {Outcome} outcome
 * @property {number[]} table
 * @property {number} dealer
 * @property {number[]} scorers
 * @property {boolean} counts
 * @property {boolean} ends_round
 */

/** @typedef {{dealer: number, bock: boolean, ramsch: boolean, queued: number, left_in_round: number}} NextDeal */
/** @typedef {{points: number, won: number, lost: number, written: boolean}} Running */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} game_points
 * @property {number} won
 * @property {number} lost
 * @property {number} game_bonus
 * @property {number} others_lost
 * @property {number} defence_bonus
 * @property {number} total
 * @property {number} rank
 * @property {number} money_cents
 * @property {number} fee_cents
 */

/**
 * @typedef {object} Result
 * @property {SkatList} list
 * @property {PlayedRow[]} rows
 * @property {Running[][]} running
 * @property {Standing[]} players
 * @property {NextDeal} next
 * @property {number} played
 * @property {number} passed
 * @property {boolean} finished
 * @property {number[]} losers
 * @property {Payment[]} payments
 * @property {number} kitty_cents
 */

export {};
