// Two servers on one PostgreSQL, behind the example that is shipped.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { request } from "node:https";
import { test } from "node:test";
import { freePort, newCertificate, serveNginx } from "../web/nginx.js";
import { newBoard, serveBoard, tickade, until, verify } from "../web/program.js";
import { TerminalPlayer } from "../web/terminal.js";
import { newCluster } from "./cluster.js";
import { exchange } from "./exchange.js";

async function deploy(context) {
  const env = { TICKADE_DATABASE: (await newCluster()).url };
  const folders = [newBoard(), newBoard()];
  const nodes = await Promise.all(folders.map((folder) => serveBoard(folder, 0, env)));
  context.after(() => Promise.all(nodes.map((node) => node.stop())));

  const [port, certificate] = [await freePort(), newCertificate()];
  const example = readFileSync(new URL("../../packaging/nginx.conf", import.meta.url), "utf8")
    .replaceAll(/:808([12]);/g, (_, number) => `:${nodes[number - 1].port};`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/tickade", certificate.folder);
  await serveNginx(context, example, port);

  const ask = (method, path, token, message) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const options = { method, headers, ca: readFileSync(certificate.file), family: 4 };
    return exchange(request(`https://localhost:${port}${path}`, options), message);
  };
  const audit = () => tickade(["admin", "audit", "--data", folders[0]], { env });
  return { nodes, ask, audit, url: `https://localhost:${port}/`, trust: { SSL_CERT_FILE: certificate.file } };
}

const metricsOf = (nodes) => Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}metrics`)).text()));

test("two servers behind nginx", async (context) => {
  const { nodes, ask, audit, url, trust } = await deploy(context);

  await context.test("a versus match plays through it, over TLS", async (match) => {
    const [ana, bo] = [
      new TerminalPlayer({ ...trust, USER: "Ana" }),
      new TerminalPlayer({ ...trust, USER: "Bo" }),
    ];
    match.after(() => [ana, bo].map((player) => player.close()));
    ana.run(["join", url]);
    ana.open("room");
    await ana.sees("Make a room");
    ana.press("Enter");
    await ana.sees("call you");
    ana.press("Enter");
    await ana.sees("Invite friends");
    bo.open("room", ana.screen().match(/https:\S+/)[0]);
    await bo.sees("call you");
    bo.press("Enter");
    await bo.sees("Ana");
    await ana.sees("Bo");
    await ana.sees("Snake Pit");
    ana.press("Enter");

    // She goes straight on, and he turns, until one hits something.
    await until(
      () => `the round's replays, at:\n${bo.screen()}`,
      () => {
        if (!bo.screen().includes("Leave the room")) bo.press("Up");
        return ana.replays().length > 0 && bo.replays().length > 0;
      },
    );
    for (const player of [ana, bo]) await player.sees("Total");
    const [replay] = ana.replays();
    assert.deepEqual(bo.replays(), [replay]);
    assert.equal(verify(replay).ok, true);
    assert.match(replay, /\s0,1\b/, "his key is in it");
    for (const served of await metricsOf(nodes)) assert.match(served, /^tickade_desyncs_total 0$/m);
  });

  await context.test("a try that starts on one finishes on the other", async () => {
    const call = async (method, path, ...rest) => (await ask(method, `/api/v1${path}`, ...rest)).json();
    const { token } = await call("POST", "/players", "", { name: "Ada" });
    const { attempt } = await call("POST", "/attempts", token);
    const send = (piece) => call("PUT", `/attempts/${attempt}`, token, piece);
    for (const from of [0, 4]) assert.equal((await send({ from, inputs: "0*4" })).ticks, from + 4);
    const metrics = await metricsOf(nodes);
    for (const served of metrics) assert.match(served, /method="PUT"/);

    const starters = nodes.filter((_, index) => /route="\/attempts",method="POST"/.test(metrics[index]));
    assert.equal(starters.length, 1);
    await starters[0].kill();
    const receipt = await send({ from: 8, inputs: "0*4", final: true });
    assert.deepEqual([receipt.state, receipt.ticks, receipt.rank], ["finished", 12, 1]);
    assert.equal((await call("POST", "/attempts", token)).error, "no_tries_left");
    assert.equal(audit(), "replayed 1 run: nothing disagrees\n");
  });

  await context.test("the metrics are not public", async () => {
    assert.equal((await ask("GET", "/metrics")).status, 404);
  });
});
