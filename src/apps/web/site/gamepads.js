// Gamepads, by buttons, stick or hat. They are polled, so one that is plugged in late just works.

import { arrowsOf } from "./pad.js";

/** @import { Pad } from "./pad.js" */

/** @type {Record<number, string>} Of the standard layout. The rest can be bound by their number. */
const buttonCodes = {
  0: "PadA",
  1: "PadB",
  2: "PadA",
  9: "PadStart",
  12: "PadUp",
  13: "PadDown",
  14: "PadLeft",
  15: "PadRight",
};
const hatAxis = 9;
const stickThreshold = 0.5;

/**
 * @param {Pad[]} pads One for each gamepad; the first is also the touch screen.
 * @returns {boolean} Whether any is in use.
 */
export function pollGamepads(pads) {
  // Some browsers offer gamepads only over HTTPS.
  const gamepads = navigator.getGamepads?.() ?? [];
  let inUse = false;
  for (const [index, pad] of pads.entries()) {
    const gamepad = gamepads[index];
    const codes = gamepad ? codesOf(gamepad) : [];
    pad.hold("gamepad", codes);
    inUse ||= codes.length > 0;
  }
  return inUse;
}

/** @param {Gamepad} gamepad */
function codesOf({ buttons, axes, mapping }) {
  const codes = buttons.flatMap(({ pressed }, index) =>
    pressed ? [buttonCodes[index] ?? `Pad${index}`] : [],
  );
  const [x = 0, y = 0] = axes;
  if (Math.hypot(x, y) > stickThreshold) codes.push(...arrowsOf(x, y, true));

  // A hat is one axis with eight positions from -1 to 1, clockwise from up. At rest it is beyond them, or 0.
  const position = ((axes[hatAxis] ?? 0) + 1) * 3.5;
  if (mapping !== "standard" && position < 7.1 && Math.abs(position - Math.round(position)) < 0.1) {
    const angle = (position * Math.PI) / 4;
    codes.push(...arrowsOf(Math.sin(angle), -Math.cos(angle), true));
  }
  return codes;
}
