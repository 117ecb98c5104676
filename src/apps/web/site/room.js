// The one WebSocket, to a room. What is said before it opens waits for it.

/** @import { Answer } from "./types.js" */

const [ended, more] = [0, 100];

export class RoomSocket {
  #socket;
  /** @type {string[]} */
  #unsent = [];

  /**
   * @param {string} path
   * @param {(answer: Answer) => void} reply Called for each message, and once at the end.
   * @param {string} cause To give for the end, since a browser does not say.
   */
  constructor(path, reply, cause) {
    const url = new URL(path, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => {
      for (const text of this.#unsent.splice(0)) this.say(text);
    };
    this.#socket.onmessage = ({ data }) => reply({ status: more, body: String(data) });
    this.#socket.onclose = () => reply({ status: ended, body: cause });
  }

  /** @param {string} text */
  say(text) {
    if (this.#socket.readyState === WebSocket.CONNECTING) this.#unsent.push(text);
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  hangUp() {
    this.#socket.close();
  }
}
