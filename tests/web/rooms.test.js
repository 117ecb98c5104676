// A real match between Chromium and a terminal, through a real server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { after, test } from "node:test";
import { launch, Player, phone } from "./browser.js";
import { newBoard, serveBoard, until, verify } from "./program.js";
import { TerminalPlayer } from "./terminal.js";

const browser = await launch();
after(() => browser.close());

/** A way to the board that can be cut. */
async function cableTo(context, port) {
  const sockets = new Set();
  const cable = { whole: true };
  const server = createServer({ noDelay: true }, (near) => {
    if (!cable.whole) return near.destroy();
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  cable.url = `http://127.0.0.1:${server.address().port}/`;
  cable.cut = () => {
    cable.whole = false;
    for (const socket of sockets) socket.destroy();
  };
  context.after(() => {
    cable.cut();
    server.close();
  });
  return cable;
}

test("a phone and a terminal play a match, with both reconnecting in the middle", async (context) => {
  const board = await serveBoard(newBoard());
  context.after(board.stop);
  const cable = await cableTo(context, board.port);

  const ana = await Player.open(browser, cable.url, { device: phone });
  await ana.choose("Play with friends");
  await ana.choose("Make a room");
  await ana.sees("call you");
  await ana.page.fill("#field", "<b>Ana</b>");
  await ana.choose("Continue");
  await ana.choose("Choose the rounds");
  await ana.choose("1. ");
  await ana.sees("Choose a game");
  await ana.page.locator('canvas[data-game="blocks-vs"]').tap();
  await ana.choose("Done");
  await ana.sees("Invite friends");
  await ana.assertAccessible();

  const terminal = new TerminalPlayer();
  context.after(() => terminal.close());
  terminal.open("room", ana.page.url());
  await terminal.sees("call you");
  terminal.press("Enter");
  await terminal.sees("<b>Ana</b>");
  await ana.sees("Begoña");

  await ana.choose("Start");
  await until("the first tick", () => ana.isRunning());
  await ana.assertAccessible();
  cable.cut();
  await ana.sees("Reconnecting");
  await terminal.sees("Reconnecting");
  cable.whole = true;
  await until(
    "both to be back",
    async () => !/Reconnecting|away/.test((await ana.words()) + terminal.screen()),
  );

  // She only moves her pieces, while he drops his until his well is full.
  await until("the podium", async () => {
    if ((await ana.kind()) === "podium") return true;
    if (await ana.isRunning()) {
      terminal.press("Space");
      await ana.page.keyboard.press("ArrowLeft");
    }
  });
  await ana.sees("<b>Ana</b> wins!");
  await terminal.sees("<b>Ana</b> wins!");
  await ana.assertAccessible();

  const replay = await ana.lastReplay();
  assert.deepEqual(terminal.replays(), [replay]);
  assert.equal(verify(replay).ok, true);
  assert.match(replay, /\s4,\d+\b/, "her keys are in it");
  assert.match(replay, /\d,16\b/, "and his");
  const metrics = await (await fetch(new URL("metrics", board.url))).text();
  assert.match(metrics, /^tickade_desyncs_total 0$/m);

  // The browser reports each refused connection as an error.
  ana.faults = ana.faults.filter((fault) => !/WebSocket connection|Failed to load resource/.test(fault));
  await ana.close();
});
