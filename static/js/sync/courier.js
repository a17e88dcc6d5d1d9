/** Carries one list's outbox to the server, in order, and brings back the server's state. */

/** @import {Change, Edit, Copy, Json, Refusal, State, World} from "./types.js" */
/** @import {Reply} from "./wire.js" */
import { countedIn } from "../rules/recount.js";
import { answered, bare } from "./copy.js";
import { amended, firstPlanned } from "./outbox.js";
import { ask, WAIT_SECONDS } from "./wire.js";

/**
 * @typedef {object} Desk The courier's access to the list.
 * @property {() => Copy | undefined} copy Undefined once the list is forgotten.
 * @property {(edit: Edit) => void} edit
 * @property {() => Promise<void>} save Writes the edits, and takes in those of other tabs.
 * @property {() => Promise<void>} renew Gives the list another id.
 * @property {(id: string) => Promise<Copy | undefined>} sent Another list, after an attempt to
 *   send it if the server lacks it.
 */

/** @type {(reply: Reply) => Refusal} */
export const refusalIn = ({ status, error }) => ({
  kind: status === 423 ? "closed" : "refused",
  message: String(error?.message),
});

/**
 * Puts the known deals in the place of their equals, so that they need not be scored again.
 * @param {Json[]} deals
 * @param {Json[]} known
 */
function keepScored(deals, known) {
  known.forEach((deal, index) => {
    if (JSON.stringify(deal) === JSON.stringify(deals[index])) deals[index] = deal;
  });
}

/**
 * The request for a change, with the condition under which it still holds.
 * @param {Change} change
 * @param {State} confirmed
 * @returns {[method: string, path: string, body?: Json]}
 */
function requestFor({ kind, deal, row, after, undoes, recount }, confirmed) {
  // With the revision, the server refuses if the list has changed. The phone must look first, since
  // only it can tell whether a new deal is the same as its own.
  const seen = `?revision=${confirmed.revision}`;
  if (undoes) return ["POST", `/changes/${encodeURIComponent(undoes)}/undo${seen}`];
  if (recount) return ["POST", `/recount${seen}`, { from: deal, what: countedIn(recount) }];
  if (kind === "settings") return ["PATCH", seen, after];
  if (kind === "add") {
    const { deals } = confirmed.list;
    const next = deals[Number(row) - 1];
    const place = `after=${deals.at(-1)?.id ?? ""}${next ? `&before=${next.id}` : ""}`;
    return ["POST", `/deals${seen}&${place}`, after];
  }
  const path = `/deals/${deal}?version=${confirmed.versions[String(deal)]}`;
  return after ? ["PUT", path, after] : ["DELETE", path];
}

export class Courier {
  /** Requests in a row that got no answer. */
  failures = 0;
  /** Whether the last of them failed at the server, and not on the way. */
  outage = false;
  /** @type {string | null | undefined} */
  #etag;
  /** The revision at which a change was last refused. Reopening a series raises it. */
  #refusedAt = -1;
  /** @type {Promise<void> | undefined} */
  #running;
  /** @type {Promise<void> | undefined} */
  #queued;
  /** @type {(() => unknown) | undefined} Takes in the answer to a held request. */
  #arrived;

  /**
   * @param {World} world
   * @param {Desk} desk
   */
  constructor(world, desk) {
    this.world = world;
    this.desk = desk;
  }

  /**
   * Takes the ETag of the state in the page, so that the first poll need not fetch it again.
   * @param {string} etag
   */
  heard(etag) {
    this.#etag = etag;
  }

  /**
   * Makes a held request, outside the rounds so that it delays no save. The next round uses the
   * answer for its poll.
   * @type {import("./pace.js").Listen}
   */
  listen = (held) => {
    const copy = this.desk.copy();
    const api = copy?.confirmed.links?.api;
    const etag = this.#etag;
    if (!api || !etag || copy.parted || copy.deviceOnly) return;
    return ask(this.world, "GET", `${api}?wait=${WAIT_SECONDS}`, { etag, held }).then((reply) => {
      if (!reply.status || reply.error) return "failed";
      // A round may have brought a newer state meanwhile.
      this.#arrived = () => etag === this.#etag && this.#take(copy, reply);
      return reply.etag && reply.etag !== etag ? "news" : "nothing";
    });
  };

  /** Sends what can be sent, or else polls. Rounds never overlap. */
  round() {
    const run = () => {
      this.#queued = undefined;
      this.#running = this.#round();
      return this.#running;
    };
    this.#queued ??= Promise.resolve(this.#running).then(run, run);
    return this.#queued;
  }

  /** @param {string} query */
  async logPart(query) {
    const api = this.desk.copy()?.confirmed.links?.api;
    return api ? (await ask(this.world, "GET", `${api}/changes?${query}`)).body : {};
  }

  async #round() {
    await this.desk.save();
    const arrived = !this.failures && this.#arrived;
    this.#arrived = undefined;
    if (arrived) arrived();
    for (let heard = arrived && this.#etag && !this.failures; ; heard = true) {
      const copy = this.desk.copy();
      if (!copy || copy.deviceOnly || copy.creation?.refusal) return;
      const first = copy.parted ? undefined : firstPlanned(copy);
      const resting = copy.confirmed.revision === this.#refusedAt;
      const change = first?.record.refusal && resting ? undefined : first?.change;
      // After a failure or at the start, it polls before it sends: the list may have changed.
      const wary = this.failures || !this.#etag;
      if (copy.creation) await this.#create(copy, copy.creation);
      else if (change && (heard || !wary)) await this.#send(copy, change);
      else if (heard) return;
      else await this.#poll();
      if (this.failures) return;
    }
  }

  /** @type {(copy: Copy, creation: NonNullable<Copy["creation"]>) => Promise<unknown>} */
  #create(copy, creation) {
    return import("./links.js").then(
      (it) => it.createList(this, copy, creation),
      () => this.failures++,
    );
  }

  /**
   * @param {Copy} copy
   * @param {Change} change
   */
  async #send(copy, change) {
    const key = change.id;
    const [method, path, body] = requestFor(change, copy.confirmed);
    const { links, revision } = copy.confirmed;
    const reply = await this.exchange(copy, method, links?.api + path, { body, key });
    if (!reply.error) return;
    // An error mostly means that another phone was quicker. It is a refusal only if a poll finds
    // the list unchanged.
    await this.#poll();
    if (this.failures) return;
    const now = this.desk.copy();
    if (now?.confirmed.revision === revision && !now.parted && reply.error.code !== "no_list") {
      this.#refusedAt = revision;
      this.desk.edit((latest) => amended(latest, key, { refusal: refusalIn(reply) }));
    }
  }

  async #poll() {
    const copy = this.desk.copy();
    const api = copy?.confirmed.links?.api;
    if (!api) return;
    const { relink, parted } = copy;
    let reply = await this.exchange(copy, "GET", api, { etag: parted ? null : this.#etag });
    if (reply.error?.code === "no_list" && relink) {
      // Our own replacement went through unconfirmed: repeating it tells us the new link.
      const { key, replace } = relink;
      reply = await this.exchange(copy, "POST", `${api}/links`, { body: { replace }, key });
    }
    if (reply.error?.code === "no_list") {
      this.desk.edit((now) =>
        now.confirmed.links?.api === api ? { ...now, parted: { kind: "lost" } } : now,
      );
    } else if (reply.error) this.failures++;
  }

  /**
   * A request whose answer is the list's state, which is taken in.
   * @param {Copy} copy
   * @param {string} method
   * @param {string} url
   * @param {{body?: Json, key?: string, etag?: string | null}} options
   */
  async exchange(copy, method, url, options) {
    return this.#take(copy, await ask(this.world, method, url, options), options.key);
  }

  /**
   * @param {Copy} copy As it was when the request left.
   * @param {Reply} reply
   * @param {string} [key] That of the record which the reply confirms.
   */
  #take({ id, confirmed, creation }, reply, key) {
    if (reply.status && reply.status < 300) {
      if (reply.body.id === id) {
        const state = bare(/** @type {State} */ (reply.body));
        keepScored(state.list.deals, confirmed.list.deals);
        const ids = key ? [key] : [];
        const time = this.world.Date.now();
        this.desk.edit((now) => answered(now, confirmed, state, ids, time));
        const taken = this.desk.copy()?.confirmed === state;
        this.#etag = taken ? reply.etag : null;
      } else if (!creation?.follows) reply.status = 0;
    }
    this.failures = reply.status ? 0 : this.failures + 1;
    this.outage = Boolean(reply.outage);
    return reply;
  }
}
