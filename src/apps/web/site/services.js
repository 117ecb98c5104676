// Serves the client's requests: files from localStorage, the board over HTTP, and a room.

import { copy, download, pickFile } from "./files.js";
import { RoomSocket } from "./room.js";

/** @import { Engine } from "./engine.js" */
/** @import { Answer, Request } from "./types.js" */

const [failed, done, missing] = [0, 200, 404];
const mostReplays = 200; // browsers allow a site about 5 MB
const timeoutMs = 15_000;
const mostKeepaliveBytes = 60_000;

export class Services {
  #engine;
  #board;
  // Arcades under different paths of one site keep their files apart.
  #prefix = `tickade:${new URL(".", location.href).pathname}`;
  /** @type {Map<string, string>} What the browser would not store, kept for this visit. */
  #unstored = new Map();
  /** @type {RoomSocket | undefined} */
  #room;

  /**
   * @param {Engine} engine
   * @param {string | undefined} board Where the API is.
   */
  constructor(engine, board) {
    this.#engine = engine;
    this.#board = board;
  }

  serve() {
    for (
      let requests = this.#engine.takeRequests();
      requests.length > 0;
      requests = this.#engine.takeRequests()
    ) {
      for (const request of requests) this.#serveOne(request);
    }
  }

  /** @param {Request} request */
  #serveOne(request) {
    const { id, kind, name, text } = request;
    /** @param {Answer} answer */
    const reply = (answer) => this.#engine.answer(id, answer);
    if (kind === "load") reply(this.#load(name));
    else if (kind === "save") reply(this.#save(name, text));
    else if (kind === "record") reply(this.#record(name, text));
    else if (kind === "download") reply(download(name, text));
    else if (kind === "pick") reply(pickFile());
    else if (kind === "copy") copy(text).then(reply);
    else if (kind === "dial" || kind === "say" || kind === "hangUp") this.#workSocket(request, reply);
    else
      this.#call(request)
        .then(reply)
        .then(() => this.serve());
  }

  /**
   * @param {Request} request
   * @param {(answer: Answer) => void} reply
   */
  #workSocket({ kind, text }, reply) {
    if (kind === "say") this.#room?.say(text);
    else this.#room?.hangUp();
    if (kind === "dial")
      this.#room = new RoomSocket(`${this.#board}/rooms/${text}`, reply, this.#engine.say("web.offline"));
    else reply({ status: done, body: "" });
  }

  /** @param {string} name */
  #load(name) {
    let body = this.#unstored.get(name) ?? null;
    try {
      body ??= localStorage.getItem(this.#prefix + name);
    } catch {
      this.#engine.notify(this.#engine.say("web.storage.blocked"));
    }
    return { status: body === null ? missing : done, body: body ?? "" };
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #save(name, text) {
    try {
      localStorage.setItem(this.#prefix + name, text);
      this.#unstored.delete(name);
      return { status: done, body: "" };
    } catch (error) {
      this.#unstored.set(name, text);
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      return { status: failed, body: this.#engine.say(full ? "web.storage.full" : "web.storage.blocked") };
    }
  }

  /**
   * @param {string} game
   * @param {string} text
   */
  #record(game, text) {
    const saved = this.#save(`replays/${new Date().toISOString().replace(/[:.]/g, "-")}-${game}.tkr`, text);
    if (saved.status !== done) return saved;
    const replays = Object.keys(localStorage).filter((key) => key.startsWith(`${this.#prefix}replays/`));
    for (const key of replays.sort().slice(0, -mostReplays)) localStorage.removeItem(key);
    return { status: done, body: this.#engine.say("web.kept") };
  }

  /** @param {Request} request */
  async #call({ kind, name, text, token }) {
    const headers = new Headers();
    if (text) headers.set("Content-Type", "application/json");
    // The board compares Origin with its own name, which a proxy may not pass on.
    headers.set("X-Forwarded-Host", location.host);
    try {
      if (token) headers.set("Authorization", `Bearer ${token}`);
      const response = await fetch(this.#board + name, {
        method: kind,
        headers,
        body: text || undefined,
        cache: "no-store",
        // A piece of a run should arrive even if the tab closes.
        keepalive: kind === "PUT" && text.length < mostKeepaliveBytes,
        signal: AbortSignal.timeout?.(timeoutMs),
      });
      return { status: response.status, body: await response.text() };
    } catch {
      return { status: failed, body: this.#engine.say("web.offline") };
    }
  }
}
