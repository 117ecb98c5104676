// The on-screen D-pad and A button, and swipes and taps anywhere else on the stage.

import { byId } from "./dom.js";
import { arrowsOf } from "./pad.js";

/** @import { Pad } from "./pad.js" */
/** @import { Stage } from "./types.js" */

const swipePixels = 18;
const deadZone = 0.14; // of the D-pad's width, around its middle
const masks = { PadUp: 1, PadDown: 2, PadLeft: 4, PadRight: 8, PadA: 16 };

/** @typedef {{on: "arrows" | "a" | "stage", x: number, y: number, swiped: boolean}} Finger */

export class TouchControls {
  #pad;
  #diagonals = false;
  /** @type {Map<number, Finger>} */
  #fingers = new Map();
  #keys = [...byId("controls").querySelectorAll("[data-code]")].map(
    (key) => /** @type {HTMLElement} */ (key),
  );

  /** @param {Pad} pad */
  constructor(pad) {
    this.#pad = pad;
    const main = byId("main");
    main.addEventListener("pointerdown", (event) => this.#onDown(event));
    addEventListener("pointermove", (event) => this.#onMove(event));
    addEventListener("pointerup", (event) => this.#onUp(event));
    addEventListener("pointercancel", (event) => this.#onUp(event));
    // iOS zooms on a double tap and magnifies on a long press, whatever touch-action says.
    for (const type of ["touchstart", "contextmenu"]) {
      main.addEventListener(type, (event) => isPlaying() && event.preventDefault(), { passive: false });
    }
  }

  /** @param {Stage} stage */
  suit({ taps, held }) {
    // In a game of taps, a thumb that drifts must not make a second turn.
    this.#diagonals =
      (held & (masks.PadUp | masks.PadDown)) !== 0 && (held & (masks.PadLeft | masks.PadRight)) !== 0;
    for (const key of this.#keys) {
      const mask = masks[/** @type {keyof masks} */ (key.dataset.code)];
      key.classList.toggle("unused", ((taps | held) & mask) === 0);
    }
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (!isPlaying()) return;
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("#a-key") ? "a" : "stage";
    const on = target.closest("#d-pad") ? "arrows" : control;
    if (on === "stage" && event.pointerType === "mouse") return;
    this.#fingers.set(event.pointerId, { on, x: event.clientX, y: event.clientY, swiped: false });
    this.#onMove(event);
  }

  /** @param {PointerEvent} event */
  #onMove({ pointerId, clientX, clientY }) {
    const finger = this.#fingers.get(pointerId);
    if (finger?.on === "a") {
      this.#hold(pointerId, ["PadA"]);
    } else if (finger?.on === "arrows") {
      const box = byId("d-pad").getBoundingClientRect();
      const [x, y] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
      if (Math.hypot(x, y) > box.width * deadZone) this.#hold(pointerId, arrowsOf(x, y, this.#diagonals));
      else this.#hold(pointerId, []);
    } else if (finger && Math.hypot(clientX - finger.x, clientY - finger.y) >= swipePixels) {
      // The direction stays down until the finger lifts or turns, so one stroke can steer for long.
      this.#hold(pointerId, arrowsOf(clientX - finger.x, clientY - finger.y, this.#diagonals));
      Object.assign(finger, { x: clientX, y: clientY, swiped: true });
    }
  }

  /** @param {PointerEvent} event */
  #onUp({ pointerId, type }) {
    const finger = this.#fingers.get(pointerId);
    if (!finger) return;
    const tapped = finger.on === "stage" && !finger.swiped && type === "pointerup";
    if (tapped && isPlaying()) this.#hold(pointerId, ["PadA"]);
    this.#hold(pointerId, []);
    this.#fingers.delete(pointerId);
  }

  /**
   * @param {number} pointerId
   * @param {string[]} codes
   */
  #hold(pointerId, codes) {
    // A thumb that is still down when the game ends must not work the menu.
    this.#pad.hold(`finger ${pointerId}`, isPlaying() ? codes : []);
    for (const key of this.#keys) key.classList.toggle("down", this.#pad.holds(key.dataset.code ?? ""));
  }
}

function isPlaying() {
  return document.body.dataset.kind === "play";
}
