// The buttons of one gamepad, or of all fingers together, as presses and releases for the client.

import { Stroke } from "./engine.js";

/** @import { Engine } from "./engine.js" */

export class Pad {
  #engine;
  #number;
  /** @type {Map<string, string[]>} */
  #bySource = new Map();

  /**
   * @param {Engine} engine
   * @param {number} number Of the gamepad.
   */
  constructor(engine, number = 0) {
    this.#number = number;
    this.#engine = engine;
  }

  /**
   * @param {string} source A finger or a gamepad.
   * @param {string[]} codes All that it holds now.
   * @returns {boolean} Whether anything went down.
   */
  hold(source, codes) {
    const before = this.#held();
    if (codes.length > 0) this.#bySource.set(source, codes);
    else this.#bySource.delete(source);
    const now = this.#held();
    for (const code of before) if (!now.has(code)) this.#engine.key(code, Stroke.up, this.#number);
    const pressed = [...now].filter((code) => !before.has(code));
    for (const code of pressed) this.#engine.key(code, Stroke.down, this.#number);
    return pressed.length > 0;
  }

  /** @param {string} code */
  holds(code) {
    return this.#held().has(code);
  }

  #held() {
    return new Set([...this.#bySource.values()].flat());
  }
}

/**
 * The arrows that a push towards (x, y) means.
 * @param {number} x
 * @param {number} y
 * @param {boolean} diagonals
 */
export function arrowsOf(x, y, diagonals) {
  const across = x < 0 ? "PadLeft" : "PadRight";
  const along = y < 0 ? "PadUp" : "PadDown";
  const [width, height] = [Math.abs(x), Math.abs(y)];
  if (diagonals && Math.min(width, height) > 0.5 * Math.max(width, height)) return [across, along];
  return [width > height ? across : along];
}
