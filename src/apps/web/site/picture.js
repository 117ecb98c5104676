// The game's picture, as large and as crisp as its frame allows.

import { byId } from "./dom.js";

// A whole number of device pixels a unit is worth giving up this much of the size for.
const mostShrinkage = 0.1;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} image
 * @returns {boolean} Whether the canvas changed size.
 */
export function paint(canvas, image) {
  const resized = canvas.width !== image.width || canvas.height !== image.height;
  if (resized) Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
  return resized;
}

export class Picture {
  #frame = byId("frame");
  #canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#frame);
  }

  /** @param {ImageData | null} image */
  show(image) {
    document.body.classList.toggle("pictured", image !== null);
    if (image && paint(this.#canvas, image)) this.#fit();
  }

  #fit() {
    const { width, height, style } = this.#canvas;
    const fitting = Math.min(this.#frame.clientWidth / width, this.#frame.clientHeight / height);
    const whole = Math.floor(fitting * devicePixelRatio) / devicePixelRatio;
    const scale = whole >= fitting * (1 - mostShrinkage) ? whole : fitting;
    style.width = `${width * scale}px`;
    style.height = `${height * scale}px`;
  }
}
