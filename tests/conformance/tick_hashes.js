// node tick_hashes.js MODULE INDEX: writes one game's per-tick hashes, as WebAssembly gives them, in binary.
import { readFileSync } from "node:fs";

/** @typedef {{memory: WebAssembly.Memory, _initialize(): void, play(index: number): number, hashes(): number}} Exports */

const [path, index] = process.argv.slice(2);
// With no imports: pure code needs none.
const { instance } = await WebAssembly.instantiate(readFileSync(path), {});
const wasm = /** @type {Exports} */ (instance.exports);
wasm._initialize();
const count = wasm.play(Number(index));
process.stdout.write(new Uint8Array(wasm.memory.buffer, wasm.hashes(), count * 8));
