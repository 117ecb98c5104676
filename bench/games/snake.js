// The rules of Snake as a web arcade would write them: plain arrays and objects, with no tricks either way.

/** @typedef {{x: number, y: number}} Cell */

const directions = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

/** @type {(a: Cell, b: Cell) => boolean} */
const same = (a, b) => a.x === b.x && a.y === b.y;
/** @type {(cell: Cell, way: Cell, steps?: number) => Cell} */
const moved = (cell, way, steps = 1) => ({ x: cell.x + way.x * steps, y: cell.y + way.y * steps });

class Snake {
  /** @param {string[]} rows @param {number} seed @param {number} walls */
  constructor(rows, seed, walls) {
    this.random = seed;
    const width = Math.max(...rows.map((row) => row.length));
    this.floor = rows.map((row) => [...row.padEnd(width)].map((symbol) => symbol !== "x"));
    const y = rows.findIndex((row) => row.includes("p"));
    this.start = { x: rows[y].indexOf("p"), y };
    this.floor = this.reachable();
    this.cells = this.floor.flatMap((row, y) => row.flatMap((open, x) => (open ? [{ x, y }] : [])));

    this.heading = [3, 2, 1, 0]
      .filter((way) => this.runAhead(way ^ 1) >= 2)
      .reduce((best, way) => (this.runAhead(way) > this.runAhead(best) ? way : best));
    this.body = [0, -1, -2].map((steps) => moved(this.start, directions[this.heading], steps));
    for (let wall = 0; wall < walls; wall++) this.addWall();

    /** @type {number[]} */
    this.turns = [];
    /** @type {Cell | undefined} */
    this.bug = undefined;
    this.bugLife = 0;
    this.held = 0;
    this.ticks = 0;
    this.score = 0;
    this.eaten = 0;
    this.hunger = 0;
    this.interval = 8;
    this.sinceStep = 0;
    this.over = false;
    this.fruit = this.place() ?? this.start;
  }

  /** @param {number} limit */
  below(limit) {
    this.random = (this.random + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.random ^ (this.random >>> 15), this.random | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) * limit) / 2 ** 32);
  }

  /** @param {Cell} cell */
  isFloor(cell) {
    return this.floor[cell.y]?.[cell.x] === true;
  }

  /** @param {Cell} cell */
  neighbours(cell) {
    return directions.map((way) => moved(cell, way)).filter((next) => this.isFloor(next));
  }

  /** @param {number} way */
  runAhead(way) {
    let length = 0;
    while (this.isFloor(moved(this.start, directions[way], length + 1))) length++;
    return length;
  }

  /** @returns {boolean[][]} */
  reachable() {
    const seen = this.floor.map((row) => row.map(() => false));
    const frontier = [this.start];
    for (const cell of frontier) {
      if (seen[cell.y][cell.x]) continue;
      seen[cell.y][cell.x] = true;
      frontier.push(...this.neighbours(cell));
    }
    return seen;
  }

  addWall() {
    for (let draw = 0; draw < 12; draw++) {
      const index = this.below(this.cells.length);
      const cell = this.cells[index];
      if (Math.abs(cell.x - this.start.x) + Math.abs(cell.y - this.start.y) <= 5) continue;
      if (this.neighbours(cell).some((next) => this.neighbours(next).length < 3)) continue;
      this.floor[cell.y][cell.x] = false;
      const seen = this.reachable();
      if (this.cells.every((other) => other === cell || seen[other.y][other.x])) {
        this.cells.splice(index, 1);
        return;
      }
      this.floor[cell.y][cell.x] = true;
    }
  }

  /** @param {Cell} [taken] @returns {Cell | undefined} */
  place(taken) {
    const drawn = this.below(this.cells.length);
    for (let skipped = 0; skipped < this.cells.length; skipped++) {
      const cell = this.cells[(drawn + skipped) % this.cells.length];
      if (cell !== taken && !this.body.some((part) => same(part, cell))) return cell;
    }
  }

  /** @param {number} mask */
  tick(mask) {
    this.ticks++;
    const pressed = mask & ~this.held;
    this.held = mask;
    for (let way = 0; way < 4; way++) {
      if (!(pressed & (1 << way)) || this.turns.length === 2) continue;
      const last = this.turns.length > 0 ? this.turns[this.turns.length - 1] : this.heading;
      if (way !== last && way !== (last ^ 1)) this.turns.push(way);
    }
    this.hunger++;
    if (this.bug && --this.bugLife === 0) this.bug = undefined;
    if (++this.sinceStep >= this.interval) this.step();
    if (this.hunger === 900) this.over = true;
  }

  step() {
    this.sinceStep = 0;
    this.heading = this.turns.shift() ?? this.heading;
    const head = moved(this.body[0], directions[this.heading]);
    const last = this.body.length - 1;
    if (!this.isFloor(head) || this.body.some((part, index) => index < last && same(part, head))) {
      this.over = true;
      return;
    }
    this.body.unshift(head);
    if (same(head, this.fruit)) {
      this.eat();
      return;
    }
    this.body.pop();
    if (this.bug && same(head, this.bug)) {
      this.score += 50 + 5 * Math.ceil(this.bugLife / 30);
      this.hunger = 0;
      this.bug = undefined;
    }
  }

  eat() {
    this.score += 10 + 5 * (8 - this.interval);
    this.interval = Math.max(3, 8 - Math.floor(++this.eaten / 4));
    this.hunger = 0;
    const fruit = this.place();
    if (!fruit) {
      this.score += 500;
      this.over = true;
      return;
    }
    this.fruit = fruit;
    if (fruit === this.bug) this.bug = undefined;
    if (this.eaten % 5 === 0) {
      this.bug = this.place(fruit);
      this.bugLife = 150;
    }
  }
}

/** Plays a replay file, and throws unless it gives the ticks and score that it states. @param {string} text */
export function verify(text) {
  const [header, map, inputs] = text.split(/^\[\w+\]$/m);
  const stated = Object.fromEntries(header.split("\n").map((line) => line.split(": ")));
  const rows = map
    .split("\n")
    .map((line) => line.slice(1))
    .filter((row) => row !== "" && !row.startsWith("#"));
  const game = new Snake(rows, Number(stated.seed), Number(stated.param));
  for (const token of inputs.trim().split(/\s+/)) {
    const star = token.indexOf("*");
    const mask = Number(star < 0 ? token : token.slice(0, star));
    for (let left = star < 0 ? 1 : Number(token.slice(star + 1)); left > 0 && !game.over; left--)
      game.tick(mask);
  }
  if (game.score !== Number(stated.score) || game.ticks !== Number(stated.ticks)) {
    throw new Error(`seed ${stated.seed}: scored ${game.score} in ${game.ticks} ticks, not as stated`);
  }
  return game.score;
}
