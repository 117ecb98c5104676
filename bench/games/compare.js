// node compare.js GAMES_BENCH: runs the native benchmarks, then verifies the same replays in JavaScript.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { verify } from "./snake.js";

/** @typedef {{name: string, tick: number, ticks: number, score: number, bytes: number}} Timing */

/** Seconds of CPU for one pass, in the best of several rounds, so that warming up is not counted.
 * @param {() => void} pass */
function time(pass) {
  let best = Infinity;
  for (let round = 0; round < 6; round++) {
    const before = process.cpuUsage();
    let passes = 0;
    for (const end = performance.now() + 300; performance.now() < end; passes++) pass();
    const { user, system } = process.cpuUsage(before);
    best = Math.min(best, (user + system) / 1e6 / passes);
  }
  return best;
}

/** @param {Timing} native @param {string} folder */
function compare(native, folder) {
  const files = readdirSync(folder)
    .filter((file) => file.startsWith(`${native.name.split("/")[1]}-`))
    .map((file) => readFileSync(join(folder, file), "utf8"));
  const total = () => files.reduce((sum, text) => sum + verify(text), 0);
  if (total() !== native.score) throw new Error(`${native.name}: the scores disagree`);
  const seconds = native.tick * native.ticks;
  const baseline = time(total);
  return {
    replays: files.length,
    ticks: native.ticks,
    "file bytes": files.join("").length,
    "allocated bytes": native.bytes,
    "C++ µs": Math.round(seconds * 1e6),
    "JavaScript µs": Math.round(baseline * 1e6),
    "times faster": Number((baseline / seconds).toFixed(1)),
  };
}

const folder = mkdtempSync(join(tmpdir(), "tickade-bench-"));
try {
  const report = execFileSync(process.argv[2], ["--benchmark_format=json", folder], { encoding: "utf8" });
  /** @type {Timing[]} */
  const timings = JSON.parse(report).benchmarks;
  /** @type {(kind: string, row: (timing: Timing) => object) => void} */
  const show = (kind, row) =>
    console.table(
      Object.fromEntries(
        timings.filter(({ name }) => name.startsWith(kind)).map((one) => [one.name, row(one)]),
      ),
    );
  show("update/", ({ tick }) => ({ "ns a tick": Number((tick * 1e9).toFixed(1)) }));
  show("rollback/", ({ tick, ticks, bytes }) => ({
    "µs for 32 ticks": Math.round(tick * ticks * 1e6),
    "snapshot bytes": bytes,
  }));
  show("verify/", (timing) => compare(timing, folder));
} finally {
  rmSync(folder, { recursive: true });
}
