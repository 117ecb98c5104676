// Gamepads, by buttons, stick or hat. They are polled, so one that is plugged in late just works.

import { arrowsOf } from "./pad.js";

/** @import { Pad } from "./pad.js" */

/** @type {Record<number, string>} All that unknown gamepads mostly agree on. The rest can be bound by number. */
const guessedCodes = { 0: "PadA", 1: "PadB", 9: "PadStart" };
/** @type {Record<number, string>} */
const standardCodes = {
  ...guessedCodes,
  2: "PadA",
  12: "PadUp",
  13: "PadDown",
  14: "PadLeft",
  15: "PadRight",
};
const hatAxis = 9;
const stickThreshold = 0.5;

/**
 * @param {Pad[]} pads One for each gamepad; the first is also the touch screen.
 * @returns {boolean} Whether anything went down.
 */
export function pollGamepads(pads) {
  // Some browsers offer gamepads only over HTTPS.
  const gamepads = navigator.getGamepads?.() ?? [];
  let pressed = false;
  for (const [index, pad] of pads.entries()) {
    const gamepad = gamepads[index];
    if (pad.hold("gamepad", gamepad ? codesOf(gamepad) : [])) pressed = true;
  }
  return pressed;
}

/** @param {Gamepad} gamepad */
function codesOf({ buttons, axes, mapping }) {
  const buttonCodes = mapping === "standard" ? standardCodes : guessedCodes;
  const codes = buttons.flatMap(({ pressed }, index) =>
    pressed ? [buttonCodes[index] ?? `Pad${index}`] : [],
  );
  const [x = 0, y = 0] = axes;
  if (Math.hypot(x, y) > stickThreshold) codes.push(...arrowsOf(x, y, true));
  if (mapping === "standard") return codes;

  // Some report their D-pad or triggers as further axes, so each end of one can be bound like a button.
  for (const [index, value] of axes.entries()) {
    if (index > 1 && index !== hatAxis && Math.abs(value) > stickThreshold)
      codes.push(`PadAxis${index}${value < 0 ? "-" : "+"}`);
  }

  // A hat is one axis with eight positions from -1 to 1, clockwise from up. At rest it is beyond them, or 0.
  const position = ((axes[hatAxis] ?? 0) + 1) * 3.5;
  if (position < 7.1 && Math.abs(position - Math.round(position)) < 0.1) {
    const angle = (position * Math.PI) / 4;
    codes.push(...arrowsOf(Math.sin(angle), -Math.cos(angle), true));
  }
  return codes;
}
