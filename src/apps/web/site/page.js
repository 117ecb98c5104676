// A page of the client as real HTML.

import { byId, mirror, setText } from "./dom.js";
import { paint } from "./picture.js";

/** @import { Engine } from "./engine.js" */
/** @import { Button, Page } from "./types.js" */

export class PageView {
  #engine;
  #buttons = byId("buttons");
  #input = /** @type {HTMLInputElement} */ (byId("field"));
  /** @type {Page | null} */
  #shown = null;
  /** @type {HTMLCanvasElement[]} */
  #blankPosters = [];

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#buttons.addEventListener("click", (event) => this.#onClick(event));
    this.#buttons.addEventListener("focusin", ({ target }) => engine.focus(this.#indexOf(target)));
    this.#input.addEventListener("input", () => engine.setField(this.#input.value));
    this.#input.addEventListener("keydown", (event) => {
      // Safari ends a composition before its Enter arrives, and marks that Enter only by this code.
      if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229 && !event.repeat)
        engine.press(0, 1);
    });
  }

  /**
   * @param {Page | null} page
   * @param {boolean} steering Whether the player is moving about by keys or a gamepad.
   */
  show(page, steering) {
    const before = this.#shown;
    this.#shown = page;
    byId("page").hidden = !page;
    if (!page) return;

    setText(byId("heading"), page.heading);
    setText(byId("title"), page.title);
    setText(byId("footer"), page.footer);
    mirror(
      byId("paragraphs"),
      page.paragraphs,
      () => "a-paragraph",
      (element, { text, tone }) => {
        setText(element, text);
        element.className = tone;
      },
    );
    mirror(
      byId("facts"),
      page.facts,
      () => "a-fact",
      (element, { label, value }) => {
        setText(element.querySelector("dt"), label);
        setText(element.querySelector("dd"), value);
      },
    );
    this.#showPortraits(page);
    this.#showMedals(page);
    this.#showTable(page);
    this.#showField(page, before);
    mirror(this.#buttons, page.buttons, templateOf, (item, button) => this.#showButton(item, button));
    this.#placeFocus(page, before, steering);
  }

  // One a frame, since each takes a bot's half minute of play.
  paintNextPoster() {
    const canvas = this.#blankPosters.shift();
    const image = canvas && this.#engine.poster(canvas.dataset.game ?? "");
    if (canvas && image) paint(canvas, image);
  }

  /** @param {Page} page */
  #showPortraits({ portraits }) {
    mirror(
      byId("portraits"),
      portraits,
      () => "a-portrait",
      (element, { subject, name }, index) => {
        setText(element.querySelector("dt"), subject);
        setText(element.querySelector("b"), name);
        const image = this.#engine.portrait(index);
        if (image) paint(/** @type {HTMLCanvasElement} */ (element.querySelector("canvas")), image);
      },
    );
  }

  /** @param {Page} page */
  #showMedals({ medals }) {
    mirror(
      byId("medals"),
      medals,
      () => "a-fact",
      (element, { medal, label, score, won }) => {
        element.className = won ? `${medal} won` : medal;
        setText(element.querySelector("dt"), label);
        setText(element.querySelector("dd"), score);
      },
    );
  }

  /** @param {Page} page */
  #showTable({ columns, rows }) {
    byId("table").hidden = columns.length === 0;
    /** @type {(cell: HTMLElement, text: string, column: number) => void} */
    const fill = (cell, text, column) => {
      setText(cell, text);
      cell.classList.toggle("numeric", columns[column].numeric);
    };
    mirror(
      byId("columns"),
      columns.map(({ heading }) => heading),
      () => "a-column",
      fill,
    );
    mirror(
      byId("rows"),
      rows,
      () => "a-row",
      (row, { cells, own }) => {
        row.setAttribute("aria-current", String(own));
        mirror(row, cells, () => "a-cell", fill);
      },
    );
  }

  /**
   * @param {Page} page
   * @param {Page | null} before
   */
  #showField({ field, title }, before) {
    byId("field-box").hidden = !field;
    if (!field) return;
    setText(byId("field-label"), field.label);
    // While the player types, the input is ahead of the client, and writing to it would end a composition.
    if (!before?.field || before.title !== title) this.#input.value = field.value;
  }

  /**
   * @param {HTMLElement} item
   * @param {Button} button
   */
  #showButton(item, { label, value, address, game, enabled }) {
    setText(item.querySelector(".label"), label);
    setText(item.querySelector(".value"), value);
    item.querySelector("a")?.setAttribute("href", `#/${address}`);
    for (const control of item.querySelectorAll("button")) {
      control.setAttribute("aria-disabled", String(!enabled));
      if (control.dataset.say)
        control.ariaLabel = `${label}, ${value}: ${this.#engine.say(control.dataset.say)}`;
    }
    const poster = item.querySelector("canvas");
    if (poster && poster.dataset.game !== game) {
      poster.dataset.game = game;
      this.#blankPosters.push(poster);
    }
  }

  /**
   * @param {Page} page
   * @param {Page | null} before
   * @param {boolean} steering
   */
  #placeFocus(page, before, steering) {
    const arrived = page.kind !== before?.kind || (page.field !== null && page.title !== before.title);
    if (arrived) scrollTo(0, 0);
    const item = this.#buttons.children[page.focus];
    if (page.field && (arrived || !before?.field)) {
      this.#input.focus();
    } else if (
      steering &&
      item &&
      (arrived || page.focus !== before?.focus || document.activeElement === document.body)
    ) {
      if (item.contains(document.activeElement)) return;
      /** @type {HTMLElement} */ (item.querySelector(".main")).focus({ preventScroll: arrived });
    } else if (arrived) {
      byId("title").focus({ preventScroll: true });
    }
  }

  /** @param {EventTarget | null} target */
  #indexOf(target) {
    return [...this.#buttons.children].findIndex((item) => item.contains(/** @type {Node} */ (target)));
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const control = /** @type {HTMLElement} */ (event.target).closest("a, button");
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!control || (control.matches("a") && opensElsewhere)) return;
    event.preventDefault();
    this.#engine.press(this.#indexOf(control), control.matches(".less") ? -1 : 1);
  }
}

/** @param {Button} button */
function templateOf({ adjustable, game, address }) {
  if (adjustable) return "a-choice";
  if (game) return "a-game";
  return address ? "a-link" : "a-button";
}
