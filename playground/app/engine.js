// @ts-check
// The page's side of the web worker. One request runs at a time, and only the latest is answered.

/** @typedef {import("../protocol.d.ts").Request} Request */
/** @typedef {import("../protocol.d.ts").Failure} Failure */
/** @typedef {{ id: number, request: Request, resolve: (response: any) => void }} Job */
/** @typedef {"idle" | "loading" | "running" | "stopped" | "timedOut" | "failed"} Activity */

const WATCHDOG_MS = 30_000;
/** How long a request may run before a newer one ends the worker: about what starting another costs. */
const PATIENCE_MS = 4_000;

export class Engine {
  /** @type {Worker | null} */ #worker = null;
  /** @type {Job | null} */ #running = null;
  /** @type {Job | null} */ #waiting = null;
  #latest = 0;
  #watchdog = 0;
  #patience = 0;
  ready = false;
  /** From 0 to 1. */
  progress = 0;
  /** @type {Activity} */ activity = "idle";
  failure = "";

  /** @param {(engine: Engine) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.#start();
  }

  /**
   * Resolves to null if the request is stopped, or a later one makes it stale.
   * @template {Request} R @param {R} request
   * @returns {Promise<import("../protocol.d.ts").Responses[R["kind"]] | Failure | null>}
   */
  ask(request) {
    this.forget();
    return new Promise((resolve) => {
      this.#waiting = { id: this.#latest, request, resolve };
      if (!this.#worker) this.#start();
      this.#advance();
    });
  }

  /** Makes every request so far stale. */
  forget() {
    this.#latest += 1;
    this.#waiting?.resolve(null);
    this.#waiting = null;
    this.#running?.resolve(null);
    if (this.#running) this.#patience ||= setTimeout(() => this.#restart(), PATIENCE_MS);
    this.#report("idle");
  }

  /** Ends the worker, whatever it is doing, and starts another. @param {Activity} why */
  stop(why = "stopped") {
    this.forget();
    this.#restart();
    this.#report(why);
  }

  #restart() {
    this.#end();
    this.#start();
    this.#advance();
  }

  #start() {
    this.#worker = new Worker("engine/worker.js", { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => this.#fail(event.message || "engine/worker.js");
    this.failure = "";
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = null;
    this.ready = false;
    this.progress = 0;
    this.#release();
  }

  #release() {
    clearTimeout(this.#watchdog);
    clearTimeout(this.#patience);
    this.#patience = 0;
    this.#running = null;
  }

  /** The next request starts a new worker. @param {string} reason */
  #fail(reason) {
    this.forget();
    this.#end();
    this.failure = reason;
    this.#report("failed");
  }

  /** @param {{ progress?: number, ready?: boolean, id?: number, response?: unknown, error?: string, fatal?: boolean }} message */
  #receive(message) {
    if (message.error !== undefined) return this.#fail(message.error);
    if (message.id !== undefined) {
      this.#running?.resolve(message.response);
      this.#release();
      this.activity = "idle";
    }
    if (message.fatal) return this.#restart();
    this.progress = message.progress ?? this.progress;
    this.ready ||= Boolean(message.ready);
    this.#advance();
  }

  #advance() {
    if (this.ready && this.#waiting && !this.#running) {
      this.#running = this.#waiting;
      this.#waiting = null;
      this.#worker?.postMessage({ id: this.#running.id, request: this.#running.request });
      this.#watchdog = setTimeout(() => this.stop("timedOut"), WATCHDOG_MS);
    }
    if (this.#running) this.#report("running");
    else this.#report(this.#waiting ? "loading" : this.activity);
  }

  /** @param {Activity} activity */
  #report(activity) {
    this.activity = activity;
    this.onChange(this);
  }
}
