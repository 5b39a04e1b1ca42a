// The families of random programs. A name such as `prefabs-c-17` gives the same program everywhere.
import { readFileSync } from "node:fs";
import * as on from "./operations.mjs";
import * as part from "./parts.mjs";
import { DATA, Program, RELATIONSHIPS, TAGS } from "./program.mjs";
import * as staging from "./staging.mjs";

const PLAIN = ["data", "data", "tag"];
const INHERITANCE = ["OnInstantiate Inherit", "OnInstantiate Inherit", "OnInstantiate DontInherit"];

/** Entities, watched by hooks and observers, and operations on them. */
function watched(g, operations, watching) {
  g.operations = [on.components, on.wholeEntities, ...operations];
  part.hooks(g, 0.25);
  if (operations.includes(on.instances)) part.prefabs(g);
  part.observers(g, 4, watching);
  part.entities(g, 3, 6);
  part.observers(g, 2, watching);
  part.operate(g, 14);
}

/** Queries, made and iterated between operations. */
function queried(g, shapes) {
  const iterations = [part.query(g, shapes), part.query(g, shapes)];
  if (g.operations.includes(on.instances)) part.prefabs(g);
  part.entities(g, 5, 8);
  for (let round = 0; round < 3; round++) {
    part.operate(g, 6, 0.15);
    iterations.push(part.query(g, shapes));
    for (const iterate of iterations) iterate();
  }
}

export const FAMILIES = {
  components(g) {
    part.traits(g, DATA, ["CanToggle", "With Npc", "With Shield"], 0.3);
    watched(g, [], { shapes: PLAIN });
  },
  // Few entities and components, and nothing but queues, so that a removed id often comes back.
  batches(g) {
    g.data = [g.pick(["Loud", "Health"]), "Shield"];
    g.operations = [on.components, on.components, on.comebacks, ...(g.chance(0.4) ? [on.instances] : [])];
    part.traits(g, g.data, ["Sparse", "DontFragment", "With Npc", "OnInstantiate Inherit"], 0.3);
    part.hooks(g, 0.3);
    if (g.operations.includes(on.instances)) part.prefabs(g);
    part.observers(g, 5, { shapes: PLAIN, most: 2, reacting: 0.2 });
    part.entities(g, 1, 2);
    part.operate(g, 10, 1);
  },
  observers: (g) => watched(g, [], { shapes: PLAIN, most: 3, reacting: 0.5 }),
  lifetimes(g) {
    g.data = ["Loud", "Health"];
    part.traits(g, ["Loud"], ["Sparse", "OnInstantiate Inherit"], 0.3);
    watched(g, g.chance(0.4) ? [on.instances] : [], { shapes: PLAIN });
  },
  sparse(g) {
    part.traits(g, [...DATA, ...TAGS], ["Sparse", "DontFragment"], 0.5);
    watched(g, [], { shapes: PLAIN, reacting: 0.2 });
  },
  relationships(g) {
    part.traits(g, RELATIONSHIPS, ["Exclusive", "Symmetric", "OnDeleteTarget Delete"], 0.6);
    watched(g, [on.pairs], { shapes: ["pair", "pair", "data"] });
  },
  hierarchies: (g) => watched(g, [on.children], { shapes: ["data", "tag", "up", "self|up"] }),
  parents: (g) => watched(g, [on.parentComponents], { shapes: PLAIN }),
  prefabs(g) {
    part.traits(g, DATA, INHERITANCE, 0.6);
    watched(g, [on.instances], { shapes: PLAIN });
  },
  events(g) {
    g.operations = [on.components, on.events];
    part.observers(g, 3, { shapes: PLAIN, most: 2, reacting: 0.4, custom: true });
    part.observers(g, 2, { shapes: PLAIN });
    part.entities(g, 2, 4);
    for (let i = 0; i < g.entityCount && !g.isC; i++) g.write(`listen(e[${i}]);`);
    part.operate(g, 14);
  },
  queries(g) {
    g.operations = [on.components, on.wholeEntities, on.pairs, on.children, on.instances];
    part.traits(g, DATA, ["OnInstantiate Inherit", "OnInstantiate Inherit", "Sparse", "CanToggle"], 0.4);
    queried(g, [...PLAIN, ...PLAIN, "pair", "up", "self|up"]);
  },
  ancestors(g) {
    g.operations = [on.parentComponents, on.parentComponents, on.parentComponents, on.components];
    queried(g, ["data", "up", "up", "self|up"]);
  },
  pipelines(g) {
    g.operations = [on.components];
    part.observers(g, 2, { shapes: PLAIN });
    part.entities(g, 2, 5);
    for (let left = g.between(2, 6); left; left--) part.system(g);
    for (let left = 4; left; left--) part.frame(g);
  },
  stages(g) {
    g.data = g.some(["Health", "Mana", "Loud"], 0.6).concat("Shield");
    g.operations = [on.components, on.wholeEntities, g.pick([on.comebacks, on.pairs, on.children, on.events])];
    part.traits(g, g.data, ["Sparse", "CanToggle"], 0.2);
    part.hooks(g, 0.2);
    part.observers(g, 4, { shapes: PLAIN, most: 2, reacting: 0.4 });
    if (g.operations.includes(on.events)) part.observers(g, 2, { shapes: PLAIN, custom: true });
    part.entities(g, 2, 6);
    staging.stagedRounds(g, 8);
  },
  threads(g) {
    g.operations = [on.components];
    part.observers(g, 4, { shapes: PLAIN, reacting: 0.3 });
    part.entities(g, 4, 8);
    for (let left = g.between(2, 6); left; left--) (g.chance(0.65) ? staging.threadedSystem : part.system)(g);
    for (let round = 0; round < 4; round++) staging.threadedFrame(g, !round || g.chance(0.3));
  },
};

export const LANGUAGES = ["cpp", "c"];
const prelude = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
export const PRELUDES = { cpp: prelude("prelude.hpp"), c: prelude("prelude.h") };

export function generate(family, language, seed) {
  const program = new Program(`${family}-${language}-${seed}`, language);
  part.begin(program);
  FAMILIES[family](program);
  part.end(program);
  return program;
}
