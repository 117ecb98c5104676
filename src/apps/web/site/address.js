// Keeps the address bar and the client in step, so that links, reloading and Back all work.

/** @import { Engine } from "./engine.js" */

export class AddressBar {
  #goingBack = false;

  /** @param {Engine} engine */
  constructor(engine) {
    engine.go(inBar());
    addEventListener("popstate", () => {
      if (!this.#goingBack) engine.go(inBar());
      this.#goingBack = false;
    });
  }

  /** @param {string} address */
  show(address) {
    const current = inBar();
    if (this.#goingBack || address === current) return;
    if (history.state?.from === address) {
      this.#goingBack = true;
      history.back();
    } else if (address === "" || current.startsWith(`${address}/`)) {
      // The client has left this entry, or would not open it: Back must not lead here again.
      history.replaceState(history.state, "", `#/${address}`);
    } else {
      history.pushState({ from: current }, "", `#/${address}`);
    }
  }
}

function inBar() {
  return location.hash.replace(/^#\/?/, "");
}
