// A throwaway PostgreSQL that ends with the test.

import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { newFolder } from "../web/program.js";

const tool = fileURLToPath(new URL("../../tools/postgres", import.meta.url));

export async function newCluster() {
  const link = join(newFolder(), "cluster");
  const tell = async (order, ...rest) =>
    (await promisify(execFile)(tool, [order, link, ...rest])).stdout.trim();
  // Before the folder that holds the link is removed.
  process.prependListener("exit", () => execFileSync(tool, ["stop", link]));
  const url = await tell("start");
  return {
    url,
    folder: url.split("host=")[1],
    crash: () => tell("crash"),
    resume: () => tell("resume"),
    sql: (statement) => tell("sql", statement),
    load: (dump) => tell("sql", `\\i '${dump}'`),
  };
}
