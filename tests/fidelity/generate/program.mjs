// A random program in the making. Whatever differs between the languages is written as a pair: C++, then C.
export const DATA = ["Health", "Mana", "Shield"];
export const TAGS = ["Npc", "Frozen"];
export const RELATIONSHIPS = ["Likes", "Near", "Owes"];

/** The same numbers for the same text, on every machine. */
function randomNumbers(seed) {
  let state = [...seed].reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 16777619), 2166136261);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export class Program {
  /** Functions that come before `main`, and its statements. */
  functions = [];
  lines = [];
  data = [...DATA];
  /** By component or relationship. */
  traits = {};
  entityCount = 0;
  prefabCount = 0;
  operations = [];
  #claimed = new Set();
  #serial = 10;

  constructor(name, language) {
    this.name = name;
    this.isC = language === "c";
    this.random = randomNumbers(name);
  }

  chance = (share) => this.random() < share;
  between = (least, most) => least + Math.floor(this.random() * (most - least + 1));
  pick = (items) => items[this.between(0, items.length - 1)];
  some = (items, share) => items.filter(() => this.chance(share));
  shuffled = (items) =>
    items
      .map((item) => [this.random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  /** A number that the program has not used yet. */
  fresh = () => ++this.#serial;
  has = (name, trait) => this.traits[name]?.includes(trait) ?? false;

  /** One of `[weight, ...]`. */
  weighted(choices) {
    let left = this.random() * choices.reduce((sum, [weight]) => sum + weight, 0);
    return choices.find(([weight]) => {
      left -= weight;
      return left < 0;
    });
  }

  either = (cpp, c) => (this.isC ? c : cpp);
  write = (cpp, c = cpp) => this.lines.push(this.either(cpp, c));
  /** The id of a type, or of a built-in entity. */
  id = (name) =>
    [...DATA, ...TAGS, ...RELATIONSHIPS, "Loud", "Ping"].includes(name)
      ? this.either(`world.component<${name}>()`, `ecs_id(${name})`)
      : this.either(`flecs::${name}`, `Ecs${name}`);
  isAlive = (entity) => this.either(`${entity}.is_alive()`, `ecs_is_alive(world, ${entity})`);
  show = (entity) => this.write(`show(${entity});`, `show(world, ${entity});`);

  /** Reserves each event on each id for one observer, since flecs calls two in an order of its own. */
  claim(events, ids) {
    const slots = events.flatMap((event) => ids.map((id) => `${event} ${id}`));
    if (slots.some((slot) => this.#claimed.has(slot))) return false;
    for (const slot of slots) this.#claimed.add(slot);
    return true;
  }

  /** Defines a function of `world` and `self`, and gives its name. */
  define(statements) {
    const name = `${this.name.replaceAll("-", "_")}_${this.functions.length}`;
    const parameters = this.either("flecs::world &world, flecs::entity self", "ecs_world_t *world, ecs_entity_t self");
    this.functions.push(`void ${name}(${parameters}) {\n    ${statements.join("\n    ")}\n}`);
    return name;
  }

  /** The program after its prelude, with `main` under another name if it is one of a batch. */
  text = (main = "main") =>
    `${this.functions.join("\n")}\nint ${main}(void) {\n    ${this.lines.join("\n    ")}\n    return 0;\n}\n`;
}
