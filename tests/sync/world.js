// A clock, a network and a phone's storage that the tests control.

import { Keeper } from "../../static/js/sync/keeper.js";
import { openShelf } from "../../static/js/sync/shelf.js";
import { call } from "./bridge.js";

export const CREATE_URL = "http://localhost/api/v1/lists";
export const PLAYERS = ["Lena", "Tom", "Mia"];

/** Lets every promise run that waits for nothing but other promises. */
export const idle = () => new Promise(setImmediate);

export class Clock {
  now = 0;
  #timers = new Set();

  after(ms, run) {
    const timer = { at: this.now + ms, run };
    this.#timers.add(timer);
    return timer;
  }

  cancel(timer) {
    this.#timers.delete(timer);
  }

  sleep(ms) {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  async pass(ms) {
    const end = this.now + ms;
    for (;;) {
      await idle();
      const [timer] = [...this.#timers].sort((a, b) => a.at - b.at);
      if (!timer || timer.at > end) break;
      this.#timers.delete(timer);
      this.now = timer.at;
      timer.run();
    }
    this.now = end;
  }
}

/** Networks: each takes a request and gives a reply. */
export const online = call;
export const offline = () => Promise.reject(new TypeError("Failed to fetch"));
export const hanging = () => new Promise(() => {});
export const losingReplies = (request) => call(request) && offline();
export const loginPage = () => ({ status: 200, text: "<h1>Willkommen im WLAN</h1>" });
export const refusing = (status, code) => () => ({
  status,
  text: JSON.stringify({ error: { message: "Geht nicht.", field: null, code } }),
});
export const forWrites = (network) => (request) =>
  request.method === "GET" ? call(request) : network(request);

/** The gateway's part, which the application behind `call` lacks: it holds a request with `wait`. */
export class Gateway {
  /** What wakes each request that is held. */
  held = new Set();

  constructor(clock) {
    this.clock = clock;
  }

  network = async (request, signal) => {
    const end = this.clock.now + 1000 * (new URL(request.url).searchParams.get("wait") ?? 0);
    for (;;) {
      const reply = call(request);
      if (request.method !== "GET") for (const wake of this.held) wake();
      if (reply.status !== 304 || this.clock.now >= end) return reply;
      const { promise, resolve } = settleable();
      const timer = this.clock.after(end - this.clock.now, resolve);
      signal?.addEventListener("abort", resolve);
      this.held.add(resolve);
      await promise;
      this.held.delete(resolve);
      this.clock.cancel(timer);
      if (signal?.aborted) return reply;
    }
  };
}

function settleable() {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

export class Phone {
  network = online;
  requests = [];
  stored = new Map();
  /** The broadcast channels of its pages. */
  channels = new Set();
  /** Awaited before each transaction, which fails if this does. */
  disk = () => {};

  constructor(clock) {
    this.clock = clock;
  }

  /** A page: once closed, it reaches neither storage nor network. */
  async tab() {
    const { clock, channels } = this;
    const events = new EventTarget();
    const tab = { events, closed: false };
    const transaction = async (work) => {
      await this.disk();
      return tab.closed ? hanging() : work();
    };
    tab.shelf = await openShelf({
      all: () => transaction(() => [...this.stored.values()].map((text) => JSON.parse(text))),
      change: (id, rewrite) =>
        transaction(() => {
          const copy = rewrite(this.stored.has(id) ? JSON.parse(this.stored.get(id)) : undefined);
          if (copy) this.stored.set(id, JSON.stringify(copy));
          if (copy === null) this.stored.delete(id);
        }),
    });
    tab.world = {
      Date: { now: () => clock.now },
      document: { hidden: false },
      BroadcastChannel: class extends EventTarget {
        constructor() {
          super();
          channels.add(this);
        }
        async postMessage(data) {
          await null;
          for (const other of tab.closed ? [] : channels) {
            if (other !== this) other.dispatchEvent(new MessageEvent("message", { data }));
          }
        }
        close() {
          channels.delete(this);
        }
      },
      setTimeout: (run, ms) => clock.after(ms, () => tab.closed || run()),
      clearTimeout: (timer) => clock.cancel(timer),
      addEventListener: events.addEventListener.bind(events),
      removeEventListener: events.removeEventListener.bind(events),
      fetch: (url, init) => (tab.closed ? hanging() : this.#fetch(url, init)),
    };
    return tab;
  }

  async open(where) {
    const tab = await this.tab();
    return started(await Keeper.open(tab.shelf, where, tab.world), tab);
  }

  async create(list, options) {
    const tab = await this.tab();
    const all = { createUrl: CREATE_URL, ...options };
    return started(await Keeper.create(tab.shelf, list, all, tab.world), tab);
  }

  reload(keeper, where = { id: keeper.id }) {
    keeper.tab.closed = true;
    return this.open(where);
  }

  async #fetch(url, { method, headers, body, signal }) {
    const request = { url, method, headers, body };
    this.requests.push(request);
    const aborted = new Promise((_, reject) => signal.addEventListener("abort", reject));
    const { status, etag, text } = await Promise.race([this.network(request, signal), aborted]);
    return {
      status,
      ok: status < 300,
      headers: { get: (name) => (name === "ETag" ? etag : null) },
      json: async () => JSON.parse(text),
    };
  }
}

function started(keeper, tab) {
  keeper?.start();
  return keeper && Object.assign(keeper, { tab });
}
