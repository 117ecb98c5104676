// The releases' fixtures, and what the tests and make.js both do with them.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { newFolder, program, serveBoard, tickade } from "../web/program.js";

export const here = dirname(fileURLToPath(import.meta.url));

export const releases = readdirSync(here, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => releaseIn(join(here, name), name));

export function releaseIn(folder, name) {
  const path = (file) => join(folder, file);
  const text = (file) => readFileSync(path(file), "utf8");
  return {
    name,
    path,
    text,
    expected: (what) => JSON.parse(text(`expected/${what}.json`)),
    copy(part, to = newFolder()) {
      cpSync(path(part), to, { recursive: true });
      return to;
    },
  };
}

/** The environment in which the program's wall clock stands still at `time`. */
export const clockAt = (time) => ({
  LD_PRELOAD: resolve(process.env.TICKADE_CLOCK ?? join(dirname(program), "bin/libtickade_test_clock.so")),
  TICKADE_TEST_TIME: String(Date.parse(time) / 1000),
});

/** Serves the board in `place` at that time, for as long as `work` takes. */
export async function during(time, { folder, env, port = 0 }, work) {
  const board = await serveBoard(folder, port, { ...env, ...clockAt(time) });
  const admin = (...words) =>
    tickade(["admin", ...words, "--data", folder], { env: { ...process.env, ...env, ...clockAt(time) } });
  const call = async (request, token, message) => {
    const [method, path] = request.split(" ");
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const reply = await fetch(`${board.url}api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(message),
    });
    const isJson = reply.headers.get("Content-Type")?.includes("json");
    return { status: reply.status, body: await (isJson ? reply.json() : reply.text()) };
  };
  try {
    return await work({ ...board, admin, call });
  } finally {
    await board.stop();
  }
}

/** A later version may add fields to an object, and lines or columns to a replay or a report. */
export function assertHolds(actual, expected, where) {
  if (Array.isArray(expected)) assert.equal(actual?.length, expected.length, `${where}: its length`);
  if (expected !== null && typeof expected === "object") {
    for (const [key, value] of Object.entries(expected)) assertHolds(actual?.[key], value, `${where}.${key}`);
  } else if (typeof expected === "string" && expected.startsWith("tickade-replay")) {
    assertSays(actual, expected.slice(expected.indexOf("\n")), where);
  } else {
    assert.equal(actual, expected, `${where}: ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
  }
}

/** Every word of `expected` is in `actual`, in that order. */
export function assertSays(actual, expected, where) {
  const words = String(actual).split(/\s+/);
  let next = 0;
  for (const word of expected.match(/\S+/g)) {
    next = words.indexOf(word, next) + 1;
    assert.ok(next > 0, `${where} lacks "${word}":\n${actual}\nThe release said:\n${expected}`);
  }
}

/** Where a terminal keeps its files for the board at `url`: the name has the address's FNV-1a hash. */
export function joinedFolder(url) {
  const mix = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  const hash = Buffer.from(url).reduce(mix, 0xcbf29ce484222325n);
  return `joined/${new URL(url).hostname}-${hash >> 24n}`;
}
