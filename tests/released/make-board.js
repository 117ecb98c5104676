// A board's first five days, and the questions that it must go on answering.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inputsOf, newFolder, tickade, verify } from "../web/program.js";
import { during } from "./releases.js";

const days = ["2025-03-06", "2025-03-07", "2025-03-08", "2025-03-09", "2025-03-10"];
export const openDay = days.at(-1);
export const upgradeTime = `${openDay}T13:05:00Z`;

const hostsFiles = {
  "tickade.toml": `name = "Clase 4ºB"\ntimezone = "Europe/Madrid"\njoin = "invite"\nrest_days = ["sunday"]\n`,
  "schedule.txt": `2025-03-06 snake yard anthem 2\n2025-03-07 stars moon\n2025-03-08 rocks\n2025-03-10 blocks\n2025-03-11 snake yard anthem 5\n`,
  "maps/yard.txt": `# The school yard.\n${"............\n".repeat(4)}..p.....xx..\n${"............\n".repeat(5)}`,
  "maps/stars/heavy.txt": "gravity: 0.25\n",
  "music/anthem.txt":
    "tempo: 96\nroot: C4\nscale: major\nprogression: I V\ntune: C5*2 E5*2 G5*4 | D5*4 G4*4\n",
};

export function writeFiles(folder, files = hostsFiles) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

/** The bot's first seconds of that attempt, as a mask a tick. */
function masksFor({ game, seed, param, map }, seconds) {
  const file = join(writeFiles(newFolder(), { map }), "map");
  const hz = Number(tickade(["list", game]).match(/at (\d+) ticks a second/)[1]);
  const setup = `simulate ${game} --seed ${seed} --param ${param} --bot --ticks ${seconds * hz} --record -`;
  const replay = tickade([...setup.split(" "), "--map", file]);
  return inputsOf(replay).flatMap(([mask, ticks]) => Array(ticks).fill(mask));
}

const codeIn = (text) => text.match(/[0-9A-Z]{4}(-[0-9A-Z]{4})+/)[0];

/** Gives the secrets that its players and host hold. */
export async function growBoard(place) {
  const seconds = { Ada: 20, さくら: 18, Zoë: 14, Robo: 19, Mallory: 17, Hasty: 40, Shy: 12, Gone: 13 };
  const held = { players: {} };
  const { players } = held;
  await during(`${days[0]}T09:00:00Z`, place, async ({ admin, call }) => {
    held.invite = codeIn(admin("invite", "30"));
    for (const name of Object.keys(seconds))
      players[name] = (
        await call("POST /players", "", { name, invite: held.invite, bot: name === "Robo" })
      ).body;
    const { code } = (await call("POST /me/link", players.Ada.token)).body;
    held.linked = (await call("POST /devices", "", { code })).body.token;
  });

  for (const [index, day] of days.entries()) {
    const names = Object.keys(players).filter((_, turn) => turn < 3 || (turn + index) % 2 === 0);
    const attempts = {};
    await during(`${day}T12:00:00Z`, place, async ({ call }) => {
      for (const name of names)
        attempts[name] = (await call("POST /attempts", players[name].token, { front_end: "window" })).body;
    });
    const send = async (call, name, final) => {
      const masks = masksFor(attempts[name], seconds[name] - ((index * name.length) % 3));
      const put = (piece) => call(`PUT /attempts/${attempts[name].attempt}`, players[name].token, piece);
      await put({ from: 0, inputs: masks.slice(0, 100).join(" ") });
      await put({ from: 100, inputs: masks.slice(100).join(" "), final });
    };
    // Zoë never finishes, and on the second day Ada's run is late.
    const late = index === 1 ? ["Ada"] : [];
    await during(`${day}T12:00:20Z`, place, async ({ call }) => {
      for (const name of names) if (!late.includes(name)) await send(call, name, name !== "Zoë");
      if (index === 0) await call("POST /attempts", players.Zoë.token);
    });
    await during(`${day}T12:09:00Z`, place, async ({ call }) => {
      for (const name of late) await send(call, name, true);
    });
  }

  await during(`${openDay}T12:30:00Z`, place, async ({ admin, call }) => {
    await call("DELETE /me", players.Gone.token);
    for (const order of [
      "void 2025-03-08",
      "hide Ada",
      "undo",
      "hide Shy",
      "rename Hasty Rápido",
      "retry さくら",
    ])
      admin(...order.split(" "));
    held.recover = codeIn(admin("recover", "Zoë"));
    admin("ban", "Mallory");
  });
  return held;
}

/** Asks, and gives the questions with their answers. It changes the board, so hand it a copy. */
export async function survey(place, { players, linked, invite, recover }) {
  const visits = [];
  const visit = (time, work) =>
    during(time, place, async ({ admin, call }) => {
      const steps = [];
      visits.push({ time, steps });
      const ask = async (request, token, message, unsettled = []) => {
        const reply = await call(request, token, message);
        const isRun = reply.status === 200 && request.startsWith("GET /runs/");
        // New secrets are random, and a refusal may be reworded.
        if (typeof reply.body === "object")
          for (const key of ["token", "recovery", "message", ...unsettled]) delete reply.body[key];
        steps.push({ request, token, message, reply, verified: isRun ? verify(reply.body) : undefined });
        return reply.body;
      };
      await work(ask, (...words) => steps.push({ admin: words, says: admin(...words) }));
    });

  await visit(upgradeTime, async (ask, order) => {
    for (const report of ["players", "flags", "log", "audit"]) order(report);
    for (const day of days) {
      for (const list of ["players", "bots", "apart"]) await ask(`GET /boards/${day}?list=${list}`);
      await ask(`GET /days/${day}`);
    }
    for (const path of ["days", "records", `weeks/${days[0]}`, `weeks/${openDay}`]) await ask(`GET /${path}`);
    for (const { token } of Object.values(players)) await ask("GET /me", token);
    await ask("GET /today", linked);
    await ask("GET /me/export", players.さくら.token);

    for (const code of [players.Ada.recovery, recover, recover]) await ask("POST /devices", "", { code });
    for (const name of ["zoË", "Newcomer"]) await ask("POST /players", "", { name, invite });
    await ask("POST /players", "", { name: "Uninvited" });
    for (const name of ["Ada", "Mallory", "さくら"]) await ask("POST /attempts", players[name].token);
    const { attempt, ticks } = await ask("POST /attempts", players.Zoë.token);
    await ask(`PUT /attempts/${attempt}`, players.Zoë.token, { from: ticks, inputs: "0*9", final: true });
    order("undo");
    await ask(`GET /boards/${openDay}`);
  });

  // The host's map and song, and a seed from the old secret. Later rules may change a day yet to begin.
  await visit("2025-03-11T12:00:00Z", async (ask, order) => {
    await ask("GET /today", "", undefined, ["par", "rules"]);
    const { attempt } = await ask("POST /attempts", linked, undefined, ["rules"]);
    for (let run = 1; run < attempt; ++run) await ask(`GET /runs/${run}`);
    await ask(`GET /boards/${openDay}`);
    order("audit");
  });
  return visits;
}
