// The five touch layouts under real touch events, judged by the inputs that they leave in the replay.
// With SCREENSHOTS set to a folder, each layout leaves its picture there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, Player, phone } from "./browser.js";
import { inputsOf, serveSite, until, verify } from "./program.js";

const site = await serveSite();
const browser = await launch();
after(() => browser.close().then(site.stop));

const [up, down, left, right, a] = [1, 2, 4, 8, 16];
const [upright, sideways] = [phone.viewport, { width: 640, height: 360 }];

async function play(player, game, classic = false) {
  await player.page.goto(`${site.url}#/games/${game}`);
  if (classic) await player.choose("Version");
  await player.choose("Play");
  await player.startPlaying();
}

const open = (viewport, options = {}) =>
  Player.open(browser, `${site.url}#/settings`, {
    device: { ...phone, viewport },
    stepped: true,
    ...options,
  });

/** The first player's masks, less the empty ones, from a replay that the native program has verified. */
async function masksPlayed(player) {
  await player.frames(8);
  const replay = await player.leave();
  assert.ok(verify(replay).ticks > 0);
  const masks = inputsOf(replay).map(([mask]) => mask);
  return masks.filter((mask, index) => mask !== 0 && mask !== masks[index - 1]);
}

const keysOf = (player, ...names) =>
  Promise.all(names.map((name) => player.middleOf(`[data-code=Pad${name}]`)));

/** One thumb that lands on the first point and slides to each of the others. */
async function slide(player, ...points) {
  for (const [index, point] of points.entries()) {
    await player.fingers(index === 0 ? "touchStart" : "touchMove", point);
    await player.frames(4);
  }
  await player.fingers("touchEnd");
  await player.frames(4);
}

async function pressTogether(player, first, second) {
  await player.fingers("touchStart", first);
  await player.fingers("touchStart", first, second);
  await player.frames(6);
  await player.fingers("touchEnd");
  await player.frames(4);
}

const between = (from, to, part = 0.5) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

// Each drives a game of its layout, and gives the masks that it should get.
const layouts = [
  {
    layout: "four_way",
    game: "blocks-vs",
    verb: "Drop",
    async drive(player) {
      const [Up, Down, Left, Right, A] = await keysOf(player, "Up", "Down", "Left", "Right", "A");
      const trembling = [0.48, 0.52, 0.48].map((part) => between(Left, Up, part));
      await slide(player, Left, ...trembling, Up, Right, Down, A);
      await slide(player, await player.middleOf("#picture"));
      await pressTogether(player, Left, A);
      return [left, up, right, down, a, left, left | a];
    },
  },
  {
    layout: "eight_way",
    game: "tank-duel",
    verb: "Fire",
    async drive(player) {
      const [Up, Right, A] = await keysOf(player, "Up", "Right", "A");
      await slide(player, Up, between(Up, Right), Right);
      await pressTogether(player, Up, A);
      return [up, up | right, right, up, up | a];
    },
  },
  {
    layout: "turned",
    game: "pyramid",
    async drive(player) {
      const [Up, Right, Down, Left] = await keysOf(player, "Up", "Right", "Down", "Left");
      assert.ok(Up.x > Left.x && Up.y < Right.y && Down.x < Right.x && Down.y > Left.y);
      await slide(player, Right, Up);
      await slide(player, Down, Left);
      await player.swipe({ x: 150, y: 60 }, 30, 30);
      return [right, up, down, left, right];
    },
  },
  {
    layout: "sides",
    game: "stars",
    classic: true, // which has no A
    async drive(player) {
      const [Left, Right] = await keysOf(player, "Left", "Right");
      await slide(player, Left, Right);
      await slide(player, { x: Left.x, y: 60 });
      return [left, right, left];
    },
  },
  {
    layout: "sides",
    game: "siege",
    async drive(player) {
      const [Left, Right, A] = await keysOf(player, "Left", "Right", "A");
      await slide(player, Left, Right);
      await pressTogether(player, Left, A);
      return [left, right, left, left | a];
    },
    hasA: true,
  },
  {
    layout: "swipe",
    game: "cycles",
    verb: "Boost",
    async drive(player) {
      const { x, y } = await player.middleOf("#picture");
      await slide(player, { x, y }, { x, y: y - 30 }, { x, y: y - 60 }, { x: x - 40, y: y - 60 });
      await player.swipe(await player.middleOf("#swipe"), 0, -40);
      await slide(player, ...(await keysOf(player, "A")));
      return [up, left, up, a];
    },
  },
];

async function assertRoomy(player) {
  const boxes = (selector) =>
    player.page.$$eval(selector, (all) =>
      all.map((element) => element.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0),
    );
  const { width, height } = player.page.viewportSize();
  await until("the picture to fill its frame", async () => {
    const [frame, picture] = await boxes("#frame, #picture");
    const filled = Math.max(picture.width / frame.width, picture.height / frame.height);
    return filled >= 0.9 && filled < 1.01;
  });
  const [picture] = await boxes("#picture");
  assert.ok(
    Math.max(picture.width, picture.height) >= 300,
    `a picture of ${picture.width}x${picture.height}`,
  );
  for (const key of await boxes("[data-code], #swipe svg")) {
    assert.ok(key.width >= 48 && key.height >= 48, `a target of ${key.width}x${key.height}`);
    assert.ok(key.left >= 0 && key.right <= width && key.bottom <= height, "a target is off the screen");
    const isClear = key.top >= picture.bottom || key.right <= picture.left || key.left >= picture.right;
    assert.ok(isClear, "a target covers the picture");
  }
}

for (const [way, viewport] of Object.entries({ upright, sideways })) {
  for (const hand of ["right", "left"]) {
    test(`every layout plays ${way} and ${hand}-handed to a verified replay`, async (context) => {
      const player = await open(viewport);
      if (hand === "left") await player.choose("Left-handed");
      for (const { layout, game, classic, verb, hasA = verb !== undefined, drive } of layouts) {
        await context.test(`${layout} in ${game}`, async () => {
          await play(player, game, classic);
          assert.equal(await player.page.getAttribute("body", "data-touch"), layout);
          await assertRoomy(player);
          if (process.env.SCREENSHOTS)
            await player.page.screenshot({
              path: join(process.env.SCREENSHOTS, `${way}-${hand}-${game}.png`),
            });

          assert.equal(await player.page.isVisible("#verb"), hasA);
          if (verb) assert.equal(await player.page.textContent("#verb"), verb);
          if (hasA) assert.equal((await player.middleOf("#verb")).x < viewport.width / 2, hand === "left");
          const wanted = await drive(player);
          assert.deepEqual(await masksPlayed(player), wanted);
        });
      }
      await player.close();
    });
  }
}

test("a stroke is one short press, however long the finger stays", async () => {
  const player = await open(upright);
  await play(player, "snake-wrap");
  // It ends in a hook, as a thumb's flick does.
  await slide(
    player,
    ...[
      [100, 300],
      [100, 260],
      [100, 200],
      [122, 195],
    ].map(([x, y]) => ({ x, y })),
  );
  assert.deepEqual(
    inputsOf(await player.leave()).filter(([mask]) => mask !== 0),
    [[up, 1]],
  );
  await player.close();
});

test("a press and the player's death vibrate, unless that is switched off", async () => {
  const player = await open(upright, {
    prepare: () => {
      window.buzzes = [];
      navigator.vibrate = (milliseconds) => window.buzzes.push(milliseconds);
    },
  });
  const buzzesOfARun = async () => {
    await play(player, "snake");
    await player.swipe({ x: 100, y: 300 }, 0, -60);
    while ((await player.kind()) === "play") await player.frames(60);
    return player.page.evaluate(() => window.buzzes.splice(0));
  };
  assert.deepEqual((await buzzesOfARun()).slice(0, 2), [10, 150]);
  await player.page.goto(`${site.url}#/settings`);
  await player.choose("Vibration");
  assert.deepEqual(await buzzesOfARun(), []);
  await player.close();
});

test("settings offer only what the device can do", async () => {
  const offers = async (player) => {
    await player.sees("Reduced motion");
    const words = await player.words();
    await player.close();
    return ["Left-handed", "Vibration"].filter((setting) => words.includes(setting));
  };
  const prepare = () => delete Navigator.prototype.vibrate;
  assert.deepEqual(await offers(await open(upright, { prepare })), ["Left-handed"]);
  assert.deepEqual(await offers(await Player.open(browser, `${site.url}#/settings`, { stepped: true })), []);
});
