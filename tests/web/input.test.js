// Keys, fingers, gamepads and time, judged by the inputs that they leave in the replay.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Player, phone } from "./browser.js";
import { inputsOf, serveSite, verify } from "./program.js";

const site = await serveSite();
const browser = await launch();
after(() => browser.close().then(site.stop));

const [up, down, left, right, a] = [1, 2, 4, 8, 16];

async function play(game, options = {}) {
  const player = await Player.open(browser, `${site.url}#/games/${game}`, { stepped: true, ...options });
  await player.choose("Play");
  await player.startPlaying();
  return player;
}

async function assertMasks(player, wanted) {
  await player.frames(8);
  assert.deepEqual(
    inputsOf(await player.leave()).map(([mask]) => mask),
    wanted,
  );
  await player.close();
}

async function holdGamepad(
  player,
  { button = -1, stick = [0, 0], sixthAxis = 0, hat = 9 / 7, mapping = "" },
) {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
  const gamepad = { buttons, axes: [...stick, 0, 0, 0, 0, sixthAxis, 0, 0, hat], mapping };
  await player.page.evaluate((state) => {
    navigator.getGamepads = () => [null, state];
  }, gamepad);
  await player.frames(2);
}

test("a press acts on the next tick, and presses within one frame keep their order", async () => {
  const player = await play("snake-wrap");
  await player.frames(5);
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft"]) await player.page.keyboard.press(key);
  await player.frames(6);
  assert.deepEqual(inputsOf(await player.leave()), [
    [0, 5],
    [up, 1],
    [left, 1],
    [0, 1],
    [left, 1],
    [0, 2],
  ]);
  await player.close();
});

test("keys work by position, with Caps Lock, another layout or an input method", async () => {
  const player = await play("snake-wrap");
  for (const [code, key, windowsVirtualKeyCode] of [
    ["KeyW", "Z", 90],
    ["KeyH", "H", 72],
    ["KeyS", "Process", 229],
  ]) {
    for (const type of ["rawKeyDown", "keyUp"]) {
      await player.touch.send("Input.dispatchKeyEvent", { type, code, key, windowsVirtualKeyCode });
    }
  }
  await assertMasks(player, [up, left, down, 0]);
});

test("a key can be rebound, even one that the browser has a use for", async () => {
  const player = await Player.open(browser, `${site.url}#/settings/keys`, { stepped: true });
  const keys = { Up: "KeyI", Left: "Tab", Down: "End", Right: "PageDown" };
  for (const [action, key] of Object.entries(keys)) {
    await player.choose(action);
    await player.page.keyboard.press(key);
  }
  await player.page.goto(`${site.url}#/games/snake-wrap`);
  await player.choose("Play");
  await player.startPlaying();
  for (const key of Object.values(keys)) await player.page.keyboard.press(key);
  await assertMasks(player, [up, left, down, right, 0]);
});

test("a gamepad with no standard mapping has no D-pad assumed, and its buttons and axes can be bound", async () => {
  const player = await Player.open(browser, `${site.url}#/settings/keys`, { stepped: true });
  const controls = { Up: { button: 2 }, Left: { sixthAxis: -1 }, Down: { sixthAxis: 1 } };
  for (const [action, state] of Object.entries(controls)) {
    await player.choose(action);
    await holdGamepad(player, state);
  }
  await holdGamepad(player, {});
  await player.page.goto(`${site.url}#/games/snake-wrap`);
  await player.choose("Play");
  await player.startPlaying();
  for (const state of [...Object.values(controls), { button: 15 }, { button: 0 }, {}])
    await holdGamepad(player, state);
  await assertMasks(player, [up, left, down, 0, a, 0]);
});

test("losing focus or hiding the tab releases everything and pauses until a countdown", async () => {
  const hide = () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  for (const interrupt of [() => dispatchEvent(new Event("blur")), hide]) {
    const player = await play("stars");
    await player.page.keyboard.down("ArrowLeft");
    await player.frames(3);
    await player.page.evaluate(interrupt);
    await player.frames(1, 60_000);
    await player.choose("Resume");
    assert.equal(await player.banner(), "3");
    await player.startPlaying();
    await player.frames(4);
    assert.deepEqual(inputsOf(await player.leave()), [
      [left, 3],
      [0, 4],
    ]);
    await player.close();
  }
});

test("ten seconds are 600 ticks at any frame rate, and a stall is not caught up", async () => {
  const player = await play("snake-wrap");
  const rates = [5, 30, 60, 75, 144, 240];
  for (const rate of rates) await player.frames(10 * rate, 1000 / rate);
  await player.frames(1, 400);
  assert.equal(await player.banner(), "3");
  assert.equal(verify(await player.leave()).ticks, 600 * rates.length);
  await player.close();
});

test("a direction and A are held together, and a cancelled touch releases both", async () => {
  const player = await play("rocks", { device: phone });
  const [arrow, action] = await Promise.all(
    ["Left", "A"].map((key) => player.middleOf(`[data-code=Pad${key}]`)),
  );
  await player.fingers("touchStart", arrow);
  await player.fingers("touchStart", arrow, action);
  await player.frames(5);
  await player.fingers("touchCancel");
  await assertMasks(player, [left, left | a, 0]);
});

test("swipes steer on and below the picture, and nothing scrolls, zooms or reloads", async () => {
  const player = await play("snake-wrap", { device: phone });
  const middle = await player.middleOf("#picture");
  await player.swipe(middle, 0, 200);
  await player.swipe({ x: 185, y: 620 }, 0, -60);
  for (const type of ["touchStart", "touchEnd", "touchStart", "touchEnd"]) {
    await player.fingers(type, ...(type === "touchStart" ? [middle] : []));
  }
  assert.deepEqual(
    await player.page.evaluate(() => [scrollY, visualViewport.scale, visualViewport.pageTop]),
    [0, 1, 0],
  );
  await assertMasks(player, [down, up, 0]);
});

test("a gamepad plugged in late works by buttons, stick and hat, and in menus", async () => {
  const player = await play("snake-wrap");
  const hold = (state) => holdGamepad(player, { mapping: state.hat ? "" : "standard", ...state });
  for (const state of [
    { button: 12 },
    { stick: [-0.9, 0.1] },
    { hat: 1 / 7 },
    { hat: -3 / 7 },
    { button: 0 },
    {},
  ]) {
    await hold(state);
  }
  for (const state of [{ button: 9 }, { button: 12 }, { button: 0 }]) await hold(state);
  assert.equal(await player.kind(), "game");
  assert.deepEqual(
    inputsOf(await player.lastReplay()).map(([mask]) => mask),
    [up, left, down, right, a, 0],
  );
  await player.close();
});

test("menus work by keys alone, with the focus following", async () => {
  const player = await Player.open(browser, site.url, { stepped: true });
  for (const key of ["ArrowDown", "Enter", "ArrowRight"]) {
    await player.page.keyboard.press(key);
    await player.frames(1);
  }
  assert.match(await player.page.evaluate(() => document.activeElement.href), /#\/games\/stars$/);
  await player.page.keyboard.press("Shift+Tab");
  await player.page.keyboard.press("Enter");
  await player.frames(1);
  assert.match(player.page.url(), /#\/games\/snake$/);
  await player.close();
});
