// node in_wasm.js MODULE INDEX          writes the hashes that WebAssembly gives for each tick, in binary
// node in_wasm.js MODULE verify FILE... names each replay that does not verify in WebAssembly
import { readFileSync } from "node:fs";

const [path, what, ...files] = process.argv.slice(2);
// With no imports: pure code needs none.
const { instance } = await WebAssembly.instantiate(readFileSync(path), {});
const wasm = instance.exports;
wasm._initialize();

if (what === "verify") {
  for (const file of files) {
    const bytes = readFileSync(file);
    const at = wasm.replay(bytes.length);
    new Uint8Array(wasm.memory.buffer).set(bytes, at);
    if (!wasm.verify()) console.log(file);
  }
} else {
  const count = wasm.play(Number(what));
  process.stdout.write(new Uint8Array(wasm.memory.buffer, wasm.hashes(), count * 8));
}
