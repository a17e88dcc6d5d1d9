/**
 * The shapes that the files of this folder share. Nothing here runs.
 *
 * @typedef {import("../rules/clock.js").Clock} Clock
 * @typedef {Record<string, any>} Json
 * @typedef {Json & {id: string}} Deal
 * @typedef {Json & {deals: Deal[]}} List
 *
 * @typedef {object} Change An item of the change log.
 * @property {string} id Also the Idempotency-Key of its request.
 * @property {number} [revision]
 * @property {string} at
 * @property {"add" | "correct" | "delete" | "settings"} kind
 * @property {string | null} deal
 * @property {number | null} [row]
 * @property {string | null} follows
 * @property {any} before
 * @property {any} after
 * @property {string | null} undoes
 * @property {import("../rules/recount.js").Shift[]} [recount] Every row that a recount changes.
 * @property {boolean} [pending]
 *
 * @typedef {object} Refusal
 * @property {"refused" | "closed"} kind
 * @property {string} message
 *
 * @typedef {object} Conditions
 * @property {string[]} [ahead] Deals that the user saw below an inserted one: they are no rivals.
 * @property {string[]} [doubles] Deals like this one that were added unseen by the user. For a
 *   deletion, those that were deleted unseen.
 * @property {Refusal} [refusal]
 *
 * @typedef {Change & Conditions} Pending A record of the outbox.
 *
 * @typedef {object} State The server's state, without its result.
 * @property {Record<string, string> | null} links
 * @property {string} [id]
 * @property {string} [epoch]
 * @property {number} revision
 * @property {Record<string, number>} versions
 * @property {List} list
 * @property {Change[]} changes
 * @property {{table: number, closed: boolean, organiser: boolean, length: number, clock?: Clock}} [competition]
 *
 * @typedef {object} Joining The group that a new list is for.
 * @property {string} id As the device knows it: see groups/known.js.
 * @property {string} view Its reading token.
 * @property {string} members The players' ids, with commas between. A new guest's is empty.
 *
 * @typedef {object} Copy What the device stores of one list.
 * @property {1} format
 * @property {string} id
 * @property {string} [serial] New with each write, so that a tab can tell when nothing is new.
 * @property {number} usedAt
 * @property {boolean} deviceOnly
 * @property {State} confirmed
 * @property {Pending[]} outbox
 * @property {Record<string, string>} twins The stand-ins: for a deal of ours, the id of the row that
 *   stands in its place. Devices have stored the field under this name, so it keeps it.
 * @property {Record<string, string | null>} behind For a deal that may be gone, the one before it.
 * @property {Record<string, number>} [heard] For another device's recent changes, when each came.
 * @property {import("../rules/recount.js").Misstep[]} [missteps] Rows that went out of step when our
 *   changes met another device's, until the user has answered for them.
 * @property {{key: string, url: string, follows?: string, group?: Joining, refusal?: Refusal}} [creation]
 *   The list is yet to be sent. `follows` is the id of the list whose successor it is.
 * @property {{id: string, at: number}} [next] The successor that this device has begun, and when.
 * @property {string} [rival] The writing link of the successor that another device began first.
 * @property {{key: string, replace: string}} [relink] A link's replacement that got no answer.
 * @property {{kind: "lost" | "rewound", state?: State}} [parted] The server no longer knows the
 *   link, or has gone back to an older state.
 * @property {string[]} [taken] What has come from another device by a transfer, or from a tab
 *   with older scripts, and is not to be taken twice: see transfer/meeting.js and additions.js.
 *
 * @typedef {(copy: Copy) => Copy} Edit Pure: it runs in memory, and again on what is stored.
 *
 * @typedef {"mine" | "theirs" | "both" | "end" | "retry" | "discard" | "send" | "keep"} Choice
 *
 * @typedef {object} Trouble
 * @property {string} id
 * @property {"conflict" | "refused" | "closed" | "lost" | "rewound"} kind
 * @property {Choice[]} choices
 * @property {string} [message]
 * @property {Joining} [group] For a group's list that the server has not taken.
 * @property {Change | null} change Null where the whole list is concerned.
 * @property {any} [mine] A deal, head keys or (if rewound) a list; null for a deleted deal.
 * @property {any} [theirs]
 * @property {List} list As it stands before this change, without those that wait behind it.
 * @property {number} [place] The index in `list` for which the change was made.
 * @property {string[]} [chain] The records that a choice settles together.
 *
 * @typedef {object} Act A change by this device's user, as the listeners are told of it.
 * @property {Pending} [record] Missing for the answer to a trouble.
 *
 * @typedef {object} World What the code needs of its surroundings.
 * @property {(url: string, init: RequestInit) => Promise<Response>} fetch
 * @property {(run: () => void, ms: number) => any} setTimeout
 * @property {(timer: any) => void} clearTimeout
 * @property {Window["addEventListener"]} addEventListener
 * @property {Window["removeEventListener"]} removeEventListener
 * @property {{hidden: boolean}} [document]
 * @property {typeof BroadcastChannel} BroadcastChannel
 * @property {string} [origin]
 * @property {Window | null} [top]
 * @property {{now: () => number}} Date
 */

export {};
