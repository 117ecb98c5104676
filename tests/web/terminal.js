// A player in a real pseudo-terminal, which a tmux server of its own provides and reads.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, program, tickade, until } from "./program.js";

export class TerminalPlayer {
  #home = newFolder();
  #env = { PATH: process.env.PATH, HOME: this.#home, LANG: "C.UTF-8", USER: "Begoña" };
  #open = false;

  home = this.#home;

  constructor(env = {}) {
    Object.assign(this.#env, env);
  }

  run(args, env = {}) {
    return tickade(args, { env: { ...this.#env, ...env } });
  }

  open(...args) {
    this.#tmux("new-session", "-d", "-x", "80", "-y", "24", program, ...args, "--mute");
    this.#open = true;
  }

  close() {
    if (this.#open) this.#tmux("kill-server");
    this.#open = false;
  }

  replays() {
    const folder = join(this.#home, ".local/share/tickade/replays");
    const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".tkr")) : [];
    return files.map((file) => readFileSync(join(folder, file), "utf8"));
  }

  screen = () => this.#tmux("capture-pane", "-p");
  press = (...keys) => this.#tmux("send-keys", ...keys);
  sees = (text) =>
    until(
      () => `"${text}" in:\n${this.screen()}`,
      () => this.screen().includes(text),
    );

  async playToResult() {
    await until(
      () => `the result in:\n${this.screen()}`,
      () => {
        // A stall of the machine may pause the game.
        if (this.screen().includes("Paused")) this.press("Escape");
        return this.screen().includes("Replay verified");
      },
    );
  }

  #tmux(...args) {
    const options = { encoding: "utf8", env: this.#env };
    return execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(this.#home, "tmux"), ...args], options);
  }
}
