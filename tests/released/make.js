// node tests/released/make.js NAME: has the program in $TICKADE make the fixtures of a new release.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newCluster } from "../hosting/cluster.js";
import { launch, Player } from "../web/browser.js";
import { newFolder, serveBoard, tickade, until, verify } from "../web/program.js";
import { TerminalPlayer } from "../web/terminal.js";
import { growBoard, openDay, survey, upgradeTime, writeFiles } from "./make-board.js";
import { clockAt, during, here, joinedFolder, releaseIn } from "./releases.js";

const release = releaseIn(join(here, process.argv[2]));
mkdirSync(release.path("expected"), { recursive: true });
const expect = (what, value) =>
  writeFileSync(release.path(`expected/${what}.json`), `${JSON.stringify(value, null, 1)}\n`);

const folder = writeFiles(release.path("board"));
const held = await growBoard({ folder });
const serve = () => serveBoard(folder, 0, clockAt(`${openDay}T13:00:00Z`));
const settings = { "Music volume": "6", "Effects volume": "8", "Reduced motion": "On" };

/** What a player's runs show, from their replays, the oldest first. The last is the unsent try. */
function resultsOf(replays) {
  const runs = replays.map((replay) => ({ ...verify(replay), file: undefined }));
  const { score, ticks } = runs.at(-1);
  const best = Math.max(...runs.map((run) => run.score));
  return {
    time: upgradeTime,
    settings,
    keys: { Up: "I" },
    runs,
    best,
    unsent: { score, ticks, finished: true },
  };
}

async function playInTerminal() {
  const localDay = "2025-03-05";
  const player = new TerminalPlayer(clockAt(`${localDay}T12:00:00Z`));
  const data = join(player.home, ".local/share/tickade");
  writeFiles(join(data, "board"), {
    "tickade.toml": 'timezone = "UTC"\ntiming = "off"\n',
    "schedule.txt": `${localDay} blocks\n`,
  });
  const choose = async (...labels) => {
    for (const label of labels) await player.choose(label);
  };
  const answer = async (title, ...keys) => {
    await player.sees(title);
    player.press(...keys, "Enter");
  };
  const drop = async (pieces) => {
    await player.sees("Esc pause");
    await sleep(2200);
    for (let piece = 0; piece < pieces; ++piece) await sleep(300, player.press("Space"));
    player.press("Escape");
  };
  const visit = async (work, ...args) => {
    player.open(...args, "--lang", "en");
    await work()
      .then(() => sleep(1000))
      .finally(() => player.close());
    await sleep(1000);
  };

  await visit(async () => {
    await choose("Play today's challenge", "Start the ranked try");
    await answer("Your name", "Bego en casa");
    await choose("Start the ranked try");
    await drop(2);
    await choose("End my try", "Yes, end it");
  });
  const local = { name: "Bego en casa", standings: JSON.parse(player.run(["board", localDay, "--json"])) };
  await visit(() => drop(5), "play", "blocks");

  const board = await serve();
  player.run(["join", board.url]);
  await visit(async () => {
    await choose("Make a room");
    await answer("call you", "Bego");
    await player.sees("Invite friends");
  }, "room");
  await visit(async () => {
    await choose("Play today's challenge", "Start the ranked try");
    await answer("Your invite", held.invite);
    await answer("Your name");
    await choose("Start the ranked try");
    await player.sees("Esc pause");
    await board.stop();
    await drop(3);
    await choose("End my try", "Yes, end it", "Home", "Settings", ...Object.keys(settings), "Keys", "Up");
    player.press("i", "Escape");
    await choose("Language");
  });

  cpSync(join(player.home, ".config/tickade"), release.path("player/config"), { recursive: true });
  cpSync(data, release.path("player/data"), { recursive: true });
  const kept = (file) => readFileSync(join(data, joinedFolder(board.url), file), "utf8");
  const [, recovery] = kept("player.txt").match(/recovery: (\S+)/);
  const room = { name: "Bego", code: kept("room.txt").match(/code: (\S+)/)[1] };
  expect("player", { url: board.url, name: "Begoña", recovery, room, local, ...resultsOf(player.replays()) });
}

async function playInBrowser() {
  const [browser, board] = [await launch(), await serve()];
  const player = await Player.open(browser, `${board.url}#/games/blocks`, { stepped: true });
  const choose = async (...labels) => {
    for (const label of labels) await player.choose(label);
  };
  const drop = async (pieces) => {
    await player.startPlaying();
    for (let piece = 0; piece < pieces; ++piece) {
      for (const key of ["ArrowUp", piece % 2 ? "ArrowLeft" : "ArrowRight", "Space"])
        await player.page.keyboard.press(key);
      await player.frames(25);
    }
    await player.page.keyboard.press("Escape");
  };

  await choose("Play");
  await drop(6);
  await choose("Leave");
  await player.page.goto(`${board.url}#/runs`);
  await choose("0:0", "Make a challenge link");
  const link = (await player.page.textContent("#paragraphs p:last-child")).replace(
    board.url,
    "https://example.org/",
  );
  writeFileSync(release.path("link.txt"), `${link}\n`);
  expect("link", { ...JSON.parse(tickade(["verify", link, "--json"])), file: undefined });

  await player.page.goto(`${board.url}#/today`);
  await choose("Start the ranked try");
  for (const [title, text] of Object.entries({ "Your invite": held.invite, "Your name": "Søren" })) {
    await player.sees(title);
    await player.page.fill("#field", text);
    await player.page.keyboard.press("Enter");
  }
  await choose("Start the ranked try");
  await until("the game", async () => (await player.frames(1)) && (await player.kind()) === "play");
  await board.stop();
  await drop(4);
  await choose("End my try", "Yes, end it", "Home", "Settings", ...Object.keys(settings), "Keys", "Up");
  for (const key of ["KeyI", "Escape"]) await player.page.keyboard.press(key);
  await choose("Language");

  const stored = (await player.page.evaluate(() => Object.entries(localStorage))).sort();
  writeFileSync(release.path("browser.json"), `${JSON.stringify(Object.fromEntries(stored), null, 1)}\n`);
  const [, recovery] = stored.find(([key]) => key.endsWith("/player.txt"))[1].match(/recovery: (\S+)/);
  const replays = stored.filter(([key]) => key.includes("/replays/")).map(([, text]) => text);
  expect("browser", { name: "Søren", recovery, ...resultsOf(replays) });
  await browser.close();
}

async function growInPostgres() {
  const { url } = await newCluster();
  const place = { folder: writeFiles(newFolder()), env: { TICKADE_DATABASE: url } };
  const secrets = await growBoard(place);
  const dump = execFileSync("pg_dump", ["--no-owner", "--no-privileges", url], { encoding: "utf8" });
  // Only the later patches of each psql know these two commands.
  writeFileSync(release.path("postgres.sql"), dump.replace(/^\\(un)?restrict .*\n/gm, ""));
  expect("postgres", await survey(place, secrets));
}

await playInTerminal();
await playInBrowser();
await during(upgradeTime, { folder }, ({ admin }) => admin("backup", release.path("board.backup")));
expect("sqlite", await survey({ folder: release.copy("board") }, held));
await growInPostgres();
