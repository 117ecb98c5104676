// What reaches the browser's own audio graph.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Player, plainHost } from "./browser.js";
import { serveSite, until } from "./program.js";

const site = await serveSite();
const browser = await launch();
after(() => browser.close().then(site.stop));

function tapAudio() {
  const { connect } = AudioNode.prototype;
  window.loudest = 0;
  AudioNode.prototype.connect = function (destination) {
    window.audio = this.context;
    window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
    return connect.call(this, destination);
  };
}

const open = (address, prepare = tapAudio) =>
  Player.open(browser, `${site.url.replace("127.0.0.1", plainHost)}#/${address}`, { stepped: true, prepare });

const hears = (player) =>
  until(
    "sound",
    async () => (await player.frames(1)) && (await player.page.evaluate(() => window.loudest)) > 0.02,
  );

test("music plays over plain HTTP, and any gesture resumes it", async () => {
  const player = await open("games/snake-wrap");
  await player.choose("Play");
  await hears(player);
  for (const gesture of [() => player.page.keyboard.press("KeyX"), () => player.page.mouse.click(600, 300)]) {
    await player.page.evaluate(async () => {
      await window.audio.suspend();
      window.loudest = 0;
    });
    await gesture();
    await hears(player);
  }
  await player.close();
});

test("mute is remembered", async () => {
  const player = await open("settings");
  await player.choose("Sound");
  await player.page.reload();
  await player.page.goto(player.page.url().replace("settings", "games/snake-wrap"));
  await player.choose("Play");
  for (let frame = 0; frame < 100; frame++) await player.frames(1);
  assert.equal(await player.page.evaluate(() => window.audio), undefined);
  await player.close();
});

test("with no audio there is a plain message, and play goes on", async () => {
  const player = await open("games/snake", () => delete window.AudioContext);
  for (const label of ["Version", "Play"]) await player.choose(label);
  await player.sees("This browser has no sound");
  await player.startPlaying();
  await player.frames(500);
  assert.equal(await player.kind(), "result");
  await player.close();
});
