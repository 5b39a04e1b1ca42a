// The parts of a program, in the order in which a family may use them.
import { anyOperation, components, operationOn } from "./operations.mjs";
import { DATA, RELATIONSHIPS, TAGS } from "./program.mjs";
import { randomTerms, written } from "./terms.mjs";

const EVENTS = ["OnAdd", "OnSet", "OnRemove"];

export function begin(g) {
  g.write("flecs::world world;", "ecs_world_t *world = ecs_init();");
  for (const name of g.shuffled([...DATA, ...TAGS, ...RELATIONSHIPS, "Loud", "Ping"])) {
    const isTag = [...TAGS, "Likes", "Near"].includes(name);
    const hooks =
      name === "Loud"
        ? ".ctor = Loud_ctor, .dtor = Loud_dtor, .copy = Loud_copy, .move = Loud_move"
        : ".ctor = flecs_default_ctor";
    const component = `ECS_COMPONENT_DEFINE(world, ${name}); ecs_set_hooks(world, ${name}, {${hooks}});`;
    g.write(`world.component<${name}>();`, isTag ? `ECS_TAG_DEFINE(world, ${name});` : component);
  }
}

/** Gives each of `names` at most one of `choices`, such as "Sparse" or "OnInstantiate Inherit". */
export function traits(g, names, choices, share) {
  for (const name of g.some(names, share)) {
    const trait = g.pick(choices);
    const ids = trait.split(" ").map(g.id).join(", ");
    if (trait.endsWith(name)) continue;
    g.traits[name] = [...(g.traits[name] ?? []), trait];
    g.write(
      `${g.id(name)}.add(${ids});`,
      `ecs_add_${trait.includes(" ") ? "pair" : "id"}(world, ${g.id(name)}, ${ids});`,
    );
  }
}

const reaction = (g, share) =>
  g.chance(share) ? g.define([operationOn(g, "self", 0, [components])]) : g.either("nullptr", "NULL");

export function hooks(g, share) {
  for (const T of g.data) {
    for (const kind of g.some(["on_add", "on_set", "on_remove"], share)) {
      g.write(`${kind}_${T}(world, nullptr);`, `ecs_set_hooks(world, ${T}, {.${kind} = hooked});`);
    }
  }
}

export const partOf = (name, called) => `static Part ${name} = {"${name}", ${called}};`;

export function observers(g, count, { shapes, most = 1, reacting = 0, custom = false }) {
  for (let i = 0; i < count; i++) {
    const terms = randomTerms(g, most, shapes);
    const events = custom ? ["Ping"] : g.pick([...EVENTS.map((event) => [event]), ["OnAdd", "OnRemove"], ["Monitor"]]);
    const isPlain = terms.every(({ oper, first }) => oper === "And" && g.data.includes(first));
    const heard = custom || (isPlain && events[0] !== "Monitor") ? events : EVENTS;
    if (
      !g.claim(
        heard,
        terms.map(({ first }) => first),
      )
    )
      continue;
    const [name, called, query] = [`Watch${g.fresh()}`, reaction(g, reacting), written(g, terms)];
    const yields = !custom && events[0] !== "Monitor" && g.chance(0.15);
    const ids = events.map(g.id);
    g.write(
      `observe(world.observer()${query}${ids.map((id) => `.event(${id})`).join("")}.yield_existing(${yields}), "${name}", ${called});`,
      `${partOf(name, called)} ecs_observer(world, {.query = {${query}}, .events = {${ids}}, .yield_existing = ${yields}, .callback = observed, .ctx = &${name}});`,
    );
  }
}

function furnish(g, x, share) {
  for (const T of g.some(g.data, share)) {
    const n = g.between(1, 60);
    g.write(`${x}.set<${T}>({${n}});`, `ecs_set(world, ${x}, ${T}, {${n}});`);
  }
  for (const tag of g.some(TAGS, share / 2)) g.write(`${x}.add<${tag}>();`, `ecs_add(world, ${x}, ${tag});`);
}

export function prefabs(g) {
  const make = (x, name, parent) =>
    g.write(
      `${x} = world.prefab("${name}")${parent ? `.child_of(${parent})` : ""};`,
      `${x} = ecs_entity(world, {.name = "${name}", .parent = ${parent ?? 0}, .add = ecs_ids(EcsPrefab)});`,
    );
  g.prefabCount = g.between(1, 3);
  for (let i = 0; i < g.prefabCount; i++) {
    const [x, T] = [`p[${i}]`, g.pick(g.data)];
    make(x, `P${i}`);
    if (i && g.chance(0.5)) g.write(`${x}.is_a(p[${i - 1}]);`, `ecs_add_pair(world, ${x}, EcsIsA, p[${i - 1}]);`);
    furnish(g, x, 0.6);
    if (g.chance(0.3)) g.write(`${x}.auto_override<${T}>();`, `ecs_auto_override(world, ${x}, ${T});`);
    if (g.chance(0.6)) continue;
    make("p[3]", `Part${i}`, x);
    furnish(g, "p[3]", 0.5);
  }
}

export function entities(g, least, most) {
  g.entityCount = g.between(least, most);
  for (let i = 0; i < g.entityCount; i++) {
    g.write(`e[${i}] = world.entity("E${i}");`, `e[${i}] = ecs_entity(world, {.name = "E${i}"});`);
    furnish(g, `e[${i}]`, 0.45);
  }
}

export function showAll(g) {
  g.write(`for (int i = 0; i < ${g.entityCount}; i++)`);
  g.show("e[i]");
}

/** Operations that take effect at once, and blocks of queued ones. */
export function operate(g, rounds, deferring = 0.4) {
  for (let round = 0; round < rounds; round++) {
    g.write(`puts("-- ${g.lines.length}");`);
    if (!g.chance(deferring)) {
      g.write(anyOperation(g));
      continue;
    }
    g.write("world.defer_begin();", "ecs_defer_begin(world);");
    for (let left = g.between(1, 7); left; left--) g.write(anyOperation(g));
    if (g.chance(0.3)) showAll(g);
    g.write("world.defer_end();", "ecs_defer_end(world);");
    showAll(g);
  }
}

/** Makes a query, and gives a function that writes an iteration of it. */
export function query(g, shapes) {
  const terms = randomTerms(g, 3, shapes);
  const isPlain = ({ oper, second, source }) => oper === "And" && !second && !source;
  const [lead, next] = terms;
  const isStored = ({ first }) => !g.has(first, "Sparse") && !g.has(first, "DontFragment");
  const canCache = isPlain(lead) && isStored(lead);
  const kind = g.pick(canCache ? ["plain", "cached", "sorted", "grouped", "tracked", "cascade"] : ["plain", "cached"]);
  if (next && terms.every(isPlain) && ["plain", "cached"].includes(kind) && g.chance(0.5)) lead.oper = "Or";
  if (kind === "cascade") terms.push({ oper: "Optional", first: lead.first, source: "cascade" });
  if (kind === "tracked") for (const term of terms) term.access = "in";
  const [cpp, c] = {
    cached: [".cached()", ".cache_kind = EcsQueryCacheAuto"],
    sorted: g.data.includes(lead.first) && [
      `.order_by(${g.id(lead.first)}, by_value)`,
      `.order_by = ${g.id(lead.first)}, .order_by_callback = by_value`,
    ],
    grouped: [".group_by<Likes>()", ".group_by = Likes"],
    tracked: [".detect_changes()", ".cache_kind = EcsQueryCacheAuto, .flags = EcsQueryDetectChanges"],
  }[kind] || ["", ""];
  const [name, text] = [`q${g.fresh()}`, written(g, terms)];
  g.write(
    `flecs::query<> ${name} = world.query_builder()${text}${cpp}.build();`,
    `ecs_query_t *${name} = ecs_query(world, {${text}, ${c}});`,
  );
  return () => {
    g.write(`puts("${name}");`);
    if (kind === "tracked") g.write(`printf("%d\\n", ${g.either(`${name}.changed()`, `ecs_query_changed(${name})`)});`);
    g.write(`show_results(${name});`);
  };
}

export function system(g) {
  const terms = randomTerms(g, 2, ["data", "data", "tag"]);
  if (g.chance(0.5))
    terms.push({ oper: "And", first: g.pick(g.data), source: "none", access: g.pick(["in", "out", "out"]) });
  const [name, query, phase] = [
    `System${g.fresh()}`,
    written(g, terms),
    g.id(g.pick(["OnStart", "OnLoad", "OnUpdate", "OnUpdate", "OnUpdate", "PostUpdate"])),
  ];
  const called = g.define([operationOn(g, "self", 0, [components]), ...(g.chance(0.4) ? [anyOperation(g)] : [])]);
  const [, cpp, c] = g.weighted([
    [6, "", ""],
    [1, ".immediate()", ".immediate = true"],
    [1, ".interval(0.5f)", ".interval = 0.5f"],
    [1, ".rate(2)", ".rate = 2"],
  ]);
  g.write(
    `make_system(world.system("${name}").kind(${phase})${query}${cpp}, "${name}", ${called});`,
    `${partOf(name, called)} ecs_system(world, {.entity = ecs_entity(world, {.name = "${name}"}), .phase = ${phase}, .query = {${query}}, .callback = run_system, .ctx = &${name}, ${c}});`,
  );
}

export function frame(g) {
  g.write('puts("frame"); budget = 12;');
  g.write("world.progress(0.25f);", "ecs_progress(world, 0.25f);");
  showAll(g);
}

export function end(g) {
  showAll(g);
  g.write('puts("END");');
}
