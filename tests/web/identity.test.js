// A browser keeps its one player through second tabs, and through storage that is cleared or full.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Player, phone, plainHost } from "./browser.js";
import { freePort, serveNginx } from "./nginx.js";
import { newBoard, serveBoard } from "./program.js";

const browser = await launch();
after(() => browser.close());

/** Over plain HTTP, under a path behind a proxy. */
async function arcadeFor(context) {
  const board = await serveBoard(newBoard());
  context.after(board.stop);
  const port = await freePort();
  const site = `server { listen 127.0.0.1:${port};
    location /arcade/ { proxy_pass ${board.url}; proxy_set_header Host $http_host; } }`;
  await serveNginx(context, site, port);
  return { board, url: `http://${plainHost}:${port}/arcade/` };
}

const openAccount = (url, context) =>
  Player.open(browser, `${url}#/settings/account`, { device: phone, stepped: true, context });

async function join(player, name) {
  await player.choose("Choose a name");
  await player.sees("Your name");
  await player.page.fill("#field", name);
  await player.choose("Continue");
  await player.sees("Days played");
}

async function loseStorage(player) {
  await player.page.evaluate(() => localStorage.clear());
  await player.page.reload();
}

const stored = (player, name) => player.page.evaluate((key) => localStorage[key], `tickade:/arcade/${name}`);

test("a tab notices that another has joined, and that it has signed out", async (context) => {
  const { url } = await arcadeFor(context);
  const first = await openAccount(url);
  const second = await openAccount(url, first.context);
  await second.sees("Choose a name");
  await join(first, "Begoña");
  await second.sees("Begoña");
  await second.choose("Sign out");
  await second.sees("You have not kept a recovery code");
  await second.assertAccessible();
  await second.choose("Yes, sign out");
  await second.sees("You have signed out");
  await first.sees("Nobody is signed in");
  assert.deepEqual(await first.context.cookies(), []);
  await first.context.close();
});

test("a lower score in a second tab is no new best", async (context) => {
  const { url } = await arcadeFor(context);
  const high = await Player.open(browser, `${url}#/games/blocks`, { stepped: true });
  const low = await Player.open(browser, `${url}#/games/blocks`, { stepped: true, context: high.context });
  const play = async (player, drops) => {
    await player.choose("Version");
    await player.choose("Play");
    await player.startPlaying();
    for (let drop = 0; drop < drops; drop++) {
      await player.page.keyboard.press("Space");
      await player.frames(30);
    }
    await player.leave();
  };
  await play(high, 4);
  const best = await stored(high, "best/blocks-well.txt");
  assert.ok(best);
  await play(low, 1);
  assert.equal(await stored(low, "best/blocks-well.txt"), best);
  await high.close();
});

test("the cookie brings the player back after storage is cleared, and does nothing else", async (context) => {
  const { board, url } = await arcadeFor(context);
  const player = await openAccount(url);
  await join(player, "Begoña");
  await loseStorage(player);
  await player.sees("Begoña");

  const [{ name, value, path, httpOnly, sameSite, expires }] = await player.context.cookies();
  assert.deepEqual([path, httpOnly, sameSite], ["/arcade/api/v1", true, "Strict"]);
  assert.ok(expires > Date.now() / 1000 + 365 * 86_400);
  const ask = (method, route, origin) =>
    fetch(`${board.url}api/v1/${route}`, {
      method,
      headers: { Cookie: `${name}=${value}`, Origin: `http://${origin}:${new URL(url).port}` },
    });
  assert.match((await ask("POST", "session", "127.0.0.1")).headers.get("Set-Cookie"), /Max-Age=[1-9]/);
  assert.equal((await ask("POST", "session", "elsewhere.test")).status, 403);
  assert.equal((await ask("DELETE", "me", "127.0.0.1")).status, 401);

  await player.choose("Delete my account");
  await player.choose("Yes, delete it");
  await player.sees("has been deleted");
  assert.deepEqual(await player.context.cookies(), []);
  await player.context.close();
});

test("the cookie of a lost device brings nobody back", async (context) => {
  const { url } = await arcadeFor(context);
  const lost = await openAccount(url);
  await join(lost, "Begoña");
  const [, code] = (await stored(lost, "player/player.txt")).match(/recovery: (\S+)/);
  const found = await openAccount(url);
  await found.choose("I already play here");
  await found.page.fill("#field", code);
  for (const label of ["Continue", "I lost a device", "Yes, lock them out"]) await found.choose(label);
  await found.sees("I have kept it");
  await found.assertAccessible();

  await loseStorage(lost);
  await lost.page.goto(url);
  await lost.sees("Next game in");
  assert.deepEqual(await lost.context.cookies(), []);
  assert.equal(await stored(lost, "player/player.txt"), undefined);
  await lost.context.close();
  await found.close();
});

test("in full storage, the oldest replay gives way to the token", async (context) => {
  const { url } = await arcadeFor(context);
  const player = await openAccount(url);
  await player.page.evaluate(() => {
    for (const year of [2001, 2002]) localStorage[`tickade:/arcade/replays/${year}.tkr`] = "x".repeat(1000);
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await join(player, "Begoña");
  assert.match((await stored(player, "player/player.txt")) ?? "", /token: /);
  assert.equal(await stored(player, "replays/2001.tkr"), undefined);
  assert.ok(await stored(player, "replays/2002.tkr"));
  await player.close();
});
