// A released board, in each store and from its backup, gives the answers that it gave then.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newCluster } from "../hosting/cluster.js";
import { newFolder, tickade, verify } from "../web/program.js";
import { assertHolds, assertSays, during, releases } from "./releases.js";

const cluster = await newCluster();
const inPostgres = { TICKADE_DATABASE: cluster.url };
const emptyPostgres = () => cluster.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public");

async function assertAnswers(place, visits) {
  for (const { time, steps } of visits) {
    await during(time, place, async ({ admin, call }) => {
      for (const step of steps) {
        if (step.admin) {
          assertSays(admin(...step.admin), step.says, `admin ${step.admin.join(" ")}`);
          continue;
        }
        const reply = await call(step.request, step.token, step.message);
        assertHolds(reply, step.reply, `${step.request} at ${time}`);
        if (step.verified) assertHolds(verify(reply.body), step.verified, `${step.request}, verified`);
      }
    });
  }
}

function assertHostsFiles(folder, original) {
  for (const file of readdirSync(original, { recursive: true })) {
    if (file === "board.sqlite" || statSync(join(original, file)).isDirectory()) continue;
    assert.equal(readFileSync(join(folder, file), "utf8"), readFileSync(join(original, file), "utf8"), file);
  }
}

for (const release of releases) {
  test(`${release.name}: the SQLite board`, async () => {
    await assertAnswers({ folder: release.copy("board") }, release.expected("sqlite"));
  });

  test(`${release.name}: the PostgreSQL board`, async () => {
    const folder = release.copy("board");
    rmSync(join(folder, "board.sqlite"));
    await emptyPostgres();
    await cluster.load(release.path("postgres.sql"));
    await assertAnswers({ folder, env: inPostgres }, release.expected("postgres"));
  });

  test(`${release.name}: the SQLite board, copied to PostgreSQL`, async () => {
    const folder = release.copy("board");
    await emptyPostgres();
    tickade(["admin", "copy", "--data", folder, "--database", cluster.url]);
    await assertAnswers({ folder, env: inPostgres }, release.expected("sqlite"));
  });

  for (const [store, env] of Object.entries({ SQLite: {}, PostgreSQL: inPostgres })) {
    test(`${release.name}: the backup, restored to ${store}`, async () => {
      const [folder, file] = [newFolder(), release.copy("board.backup", join(newFolder(), "board.backup"))];
      await emptyPostgres();
      tickade(["admin", "restore", file, "--data", folder], { env: { ...process.env, ...env } });
      assertHostsFiles(folder, release.path("board"));
      await assertAnswers({ folder, env }, release.expected("sqlite"));
    });
  }
}
