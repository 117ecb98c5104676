// Players submit through two servers while things break. TICKADE_FAULTS says how many, and TICKADE_SEED which.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inputsOf, newBoard, newFolder, serveBoard, tickade, until } from "../web/program.js";
import { losingCable } from "./cable.js";
import { newCluster } from "./cluster.js";
import { exchange } from "./exchange.js";

const faultCount = Number(process.env.TICKADE_FAULTS ?? 8);
const seed = Number(process.env.TICKADE_SEED ?? 1);
const playersAtOnce = 6;

/** Gives whole numbers below a bound. */
function diceOf(stream) {
  let state = Math.imul(seed, 0x9e3779b9) + Math.imul(stream, 0x85ebca6b);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

function unlessCut(error) {
  if (!["ECONNRESET", "EPIPE"].includes(error.code)) throw error;
}

/** Two servers on one store, each behind a cable. */
class Deployment {
  folder = newBoard();
  servers = [];
  cables = [];
  adminEnv = {};
  repliesToLose = 0;
  unavailable = 0;

  static async open(context, env) {
    const site = Object.assign(new Deployment(), { env });
    appendFileSync(join(site.folder, "tickade.toml"), 'timing = "off"\nrate_limit = "off"\n');
    context.after(() => Promise.all(site.servers.map((server) => server.stop())));
    const doomed = (bytes) =>
      /^(POST|PUT) /.test(bytes) && site.repliesToLose > 0 && site.repliesToLose-- > 0;
    for (const node of [0, 1]) {
      await site.start(node);
      const far = () => ({ host: "127.0.0.1", port: site.servers[node].port });
      site.cables.push(await losingCable({ host: "127.0.0.1", port: 0 }, far, doomed));
    }
    return site;
  }

  async start(node) {
    this.servers[node] = await serveBoard(this.folder, 0, this.env);
  }

  async kill(nodes) {
    await Promise.all(nodes.map((node) => this.servers[node].kill()));
    await Promise.all(nodes.map((node) => this.start(node)));
  }

  /** As a client does: asks again until there is an answer. */
  ask(dice, method, path, token, message) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    return until(`an answer to ${method} ${path}`, async () => {
      const url = `http://127.0.0.1:${this.cables[dice(2)].port}/api/v1${path}`;
      const reply = await exchange(request(url, { method, headers }), message).catch(unlessCut);
      if (reply?.status !== 503) return reply;
      ++this.unavailable;
    });
  }

  /** The fault lasts until a player has had a 503, and the same processes must then get well. */
  async outage(begin, end) {
    const before = this.unavailable;
    await begin();
    await until("a 503", () => this.unavailable > before);
    await end();
    for (const { url } of this.servers) await until("health", async () => (await fetch(`${url}healthz`)).ok);
  }
}

/** Sends a run in pieces, with a second device pressing Start at the same time. Gives what was acknowledged. */
async function playOnce(site, number) {
  const dice = diceOf(number);
  const route = diceOf(-number);
  let joined;
  // If the reply to a join is lost, so is its token, and the name is taken.
  for (let turn = 0; joined?.status !== 201; ++turn) {
    joined = await site.ask(route, "POST", "/players", "", { name: `p${number}.${turn}` });
    assert.match(joined.text, /"token"|name_taken/);
  }
  const { name, token } = joined.json();
  const ask = (method, path, message) => site.ask(route, method, path, token, message);
  const starts = await Promise.all([ask("POST", "/attempts"), ask("POST", "/attempts")]);
  const { attempt } = starts[0].json();
  assert.ok(attempt > 0 && attempt === starts[1].json().attempt, starts[0].text + starts[1].text);

  const masks = [];
  let receipt;
  for (let left = 1 + dice(8); receipt?.state !== "finished"; --left) {
    const piece = Array.from({ length: 1 + dice(30) }, () => (dice(6) === 0 ? 1 << dice(4) : 0));
    const reply = await ask("PUT", `/attempts/${attempt}`, {
      from: masks.length,
      inputs: piece.join(" "),
      final: left === 1,
    });
    assert.equal(reply.status, 200, reply.text);
    receipt = reply.json();
    masks.push(...piece);
    await sleep(dice(20));
  }
  assert.match((await ask("POST", "/attempts")).text, /no_tries_left/);
  return { name, attempt, receipt, masks: masks.slice(0, receipt.ticks), ask };
}

async function checkStored(site, runs) {
  const listed = [];
  for (let offset = 0; offset <= runs.length; offset += 1000) {
    listed.push(...(await runs[0].ask("GET", `/boards/today?limit=1000&offset=${offset}`)).json().entries);
  }
  assert.deepEqual(
    listed.map(({ name, run, score, ticks }) => `${name} ${run} ${score} ${ticks}`).sort(),
    runs.map(({ name, attempt, receipt }) => `${name} ${attempt} ${receipt.score} ${receipt.ticks}`).sort(),
  );
  for (const { ask, masks } of runs) {
    const stored = (await ask("GET", "/me/export")).json().runs;
    assert.equal(stored.length, 1);
    assert.deepEqual(
      inputsOf(stored[0].replay).flatMap(([mask, ticks]) => Array(ticks).fill(mask)),
      masks,
    );
  }
  const audit = tickade(["admin", "audit", "--data", site.folder], { env: site.adminEnv });
  assert.equal(audit, `replayed ${runs.length} runs: nothing disagrees\n`);
}

async function survive(context, site, storeFaults) {
  const dice = diceOf(0);
  const faults = Object.entries({
    "a server killed": () => site.kill([dice(2)]),
    "replies dropped": async () => {
      site.repliesToLose = 1 + dice(4);
      await until("the replies", () => site.repliesToLose === 0);
    },
    ...storeFaults,
  });
  const runs = [];
  const counts = {};
  let breaking = true;
  let players = 0;
  const keepPlaying = async () => {
    while (breaking) runs.push(await playOnce(site, ++players));
  };
  const keepBreaking = async () => {
    for (let done = 0; breaking && done < faultCount; ++done) {
      await sleep(50 + dice(200));
      const [kind, inflict] = faults[done < faults.length ? done : dice(faults.length)];
      counts[kind] = (counts[kind] ?? 0) + 1;
      await inflict();
    }
  };
  const jobs = [keepBreaking, ...Array(playersAtOnce).fill(keepPlaying)].map((job) =>
    job().finally(() => {
      breaking = false;
    }),
  );
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
  await checkStored(site, runs);
  context.diagnostic(`${runs.length} runs through ${JSON.stringify(counts)}, with ${site.unavailable} 503s`);
}

test("on SQLite, every acknowledged run is there once", async (context) => {
  const site = await Deployment.open(context, {});
  const limitFiles = (size) => {
    for (const { pid } of site.servers) execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${size}:`]);
  };
  await survive(context, site, {
    // With nobody holding it open, the next to come recovers the database from its log.
    "the database restarted": () => site.kill([0, 1]),
    "the disk full": () =>
      site.outage(
        () => limitFiles(0),
        () => limitFiles("unlimited"),
      ),
  });
});

test("on PostgreSQL, every acknowledged run is there once", async (context) => {
  const cluster = await newCluster();
  const [near, socket] = [newFolder(), ".s.PGSQL.5432"];
  let losesCommit = false;
  // A prepared COMMIT is sent by its name, but its answer always has the word.
  const doomed = (bytes) => {
    if (!losesCommit || !bytes.includes("COMMIT\0")) return false;
    losesCommit = false;
    return true;
  };
  const cable = await losingCable(
    { path: join(near, socket) },
    () => ({ path: join(cluster.folder, socket) }),
    doomed,
  );
  const site = await Deployment.open(context, {
    TICKADE_DATABASE: cluster.url.replace(cluster.folder, near),
  });
  // The audit blocks this process, and so the cable.
  site.adminEnv = { TICKADE_DATABASE: cluster.url };
  await survive(context, site, {
    "the database restarted": () => site.outage(cluster.crash, cluster.resume),
    "the answer to a commit dropped": async () => {
      const before = cable.lost;
      losesCommit = true;
      await until("a commit", () => cable.lost > before);
    },
  });
});
