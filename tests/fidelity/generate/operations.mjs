// Operations on an entity. Each group gives `[weight, C++, C, ...other entities that must be alive]`; a language that
// lacks an operation has "". `index` is the entity's place in `e`, and it points only at earlier ones, so never in a cycle.
import { RELATIONSHIPS, TAGS } from "./program.mjs";

export function components(g, x) {
  const [T, tag, n] = [g.pick(g.data), g.pick(TAGS), g.fresh()];
  const toggles = Number(g.has(T, "CanToggle"));
  return [
    [9, `${x}.set<${T}>({${n}})`, `ecs_set(world, ${x}, ${T}, {${n}})`],
    [3, `${x}.add<${T}>()`, `ecs_add(world, ${x}, ${T})`],
    [5, `${x}.remove<${T}>()`, `ecs_remove(world, ${x}, ${T})`],
    [3, `${x}.add<${tag}>()`, `ecs_add(world, ${x}, ${tag})`],
    [2, `${x}.remove<${tag}>()`, `ecs_remove(world, ${x}, ${tag})`],
    [1, `${x}.ensure<${T}>().value = ${n}`, `ecs_ensure(world, ${x}, ${T})->value = ${n}`],
    [
      1,
      `if (${x}.owns<${T}>()) ${x}.modified<${T}>()`,
      `if (ecs_owns(world, ${x}, ${T})) ecs_modified(world, ${x}, ${T})`,
    ],
    [1, `if (${x}.owns<${T}>()) ${x}.assign<${T}>({${n}})`, ""],
    [
      1,
      `if (!${x}.has<${T}>() && !world.is_deferred()) is_emplacing = true, ${x}.emplace<${T}>(${T}{${n}}), is_emplacing = false`,
      "",
    ],
    [1, `insert_${T}(${x})`, ""],
    [1.5, `insert_two_${T}(${x})`, ""],
    [0.5, `visit_${T}(${x})`, ""],
    [2 * toggles, `${x}.enable<${T}>()`, `ecs_enable_component(world, ${x}, ${T}, true)`],
    [3 * toggles, `${x}.disable<${T}>()`, `ecs_enable_component(world, ${x}, ${T}, false)`],
  ];
}

/** What makes a batch end early, or finds a value that waits in the queue. */
export function comebacks(g, x) {
  const T = g.pick(g.data);
  return [
    [12, `${x}.remove<${T}>()`, `ecs_remove(world, ${x}, ${T})`],
    [8, `${x}.ensure<${T}>().value += 1000`, `ecs_ensure(world, ${x}, ${T})->value += 1000`],
    [2, `${x}.clear()`, `ecs_clear(world, ${x})`],
  ];
}

export function wholeEntities(g, x) {
  const [T, tag, n] = [g.pick(g.data), g.pick(TAGS), g.fresh()];
  const values = `(void *[]){(${T}[]){{${n}}, {${n + 100}}}, NULL}`;
  return [
    [1, `${x}.destruct()`, `ecs_delete(world, ${x})`],
    [0.5, `${x}.clear()`, `ecs_clear(world, ${x})`],
    [0.5, `${x}.disable()`, `ecs_enable(world, ${x}, false)`],
    [0.5, `${x}.enable()`, `ecs_enable(world, ${x}, true)`],
    [
      0.5,
      `if (!world.is_deferred()) show(${x}.clone())`,
      `if (!ecs_is_deferred(world)) show(world, ecs_clone(world, 0, ${x}, true))`,
    ],
    [0.3, `world.delete_with<${tag}>()`, `ecs_delete_with(world, ${tag})`],
    [0.4, `world.remove_all<${T}>()`, `ecs_remove_all(world, ecs_id(${T}))`],
    [
      0.7,
      `world.entity("N${n}").set<${T}>({${n}})`,
      `ecs_entity(world, {.name = "N${n}", .set = ecs_values(ecs_value(${T}, {${n}}))})`,
    ],
    [0.4, "", `ecs_bulk_new(world, ${tag}, 2)`],
    [
      0.4 * (T !== "Loud"),
      "",
      `if (!ecs_is_deferred(world)) ecs_bulk_init(world, &(ecs_bulk_desc_t){.count = 2, .ids = {ecs_id(${T}), ${tag}}, .data = ${values}})`,
    ],
  ];
}

export function pairs(g, x, index) {
  if (!index) return [];
  const [R, y, n] = [g.pick(RELATIONSHIPS), `e[${g.between(0, index - 1)}]`, g.fresh()];
  return [
    [12, `${x}.add<${R}>(${y})`, `ecs_add_pair(world, ${x}, ecs_id(${R}), ${y})`, y],
    [3, `${x}.set<Owes>(${y}, {${n}})`, `ecs_set_pair(world, ${x}, Owes, ${y}, {${n}})`, y],
    [4, `${x}.remove<${R}>(${y})`, `ecs_remove_pair(world, ${x}, ecs_id(${R}), ${y})`, y],
    [2, `${x}.remove<${R}>(flecs::Wildcard)`, `ecs_remove_pair(world, ${x}, ecs_id(${R}), EcsWildcard)`],
    [0.5, `world.delete_with<${R}>(${y})`, `ecs_delete_with(world, ecs_pair(ecs_id(${R}), ${y}))`, y],
  ];
}

export function children(g, x, index) {
  if (!index) return [];
  const [y, name] = [`e[${g.between(0, index - 1)}]`, `Renamed${g.fresh()}`];
  return [
    [14, `${x}.child_of(${y})`, `ecs_add_pair(world, ${x}, EcsChildOf, ${y})`, y],
    [3, `${x}.remove(flecs::ChildOf, flecs::Wildcard)`, `ecs_remove_pair(world, ${x}, EcsChildOf, EcsWildcard)`],
    [2, `${x}.set_name("${name}")`, `ecs_set_name(world, ${x}, "${name}")`],
    [1, `${y}.add(flecs::OrderedChildren)`, `ecs_add_id(world, ${y}, EcsOrderedChildren)`, y],
    [
      2,
      `printf("%d\\n", ${y}.lookup("E${index}") == ${x})`,
      `printf("%d\\n", ecs_lookup_child(world, ${y}, "E${index}") == ${x})`,
      y,
    ],
  ];
}

/** Children that hold their parent in the Parent component. */
export function parentComponents(g, x, index) {
  if (!index) return [];
  const y = `e[${g.between(0, index - 1)}]`;
  return [
    [14, `${x}.set(flecs::Parent{${y}})`, `ecs_set(world, ${x}, EcsParent, {${y}})`, y],
    [2, `${x}.remove<flecs::Parent>()`, `ecs_remove(world, ${x}, EcsParent)`],
  ];
}

export function instances(g, x) {
  const [prefab, T, n] = [`p[${g.between(0, g.prefabCount - 1)}]`, g.pick(g.data), g.fresh()];
  return [
    [12, `${x}.is_a(${prefab})`, `ecs_add_pair(world, ${x}, EcsIsA, ${prefab})`, prefab],
    [3, `${x}.remove(flecs::IsA, ${prefab})`, `ecs_remove_pair(world, ${x}, EcsIsA, ${prefab})`, prefab],
    [2, `${prefab}.set<${T}>({${n}})`, `ecs_set(world, ${prefab}, ${T}, {${n}})`, prefab],
    [1, `${prefab}.remove<${T}>()`, `ecs_remove(world, ${prefab}, ${T})`, prefab],
  ];
}

export function events(g, x) {
  const [T, n] = [g.pick(g.data), g.fresh()];
  const event = `&(ecs_event_desc_t){.event = ecs_id(Ping), .entity = ${x}, .param = &(Ping){${n}}, .ids = &(ecs_type_t){(ecs_id_t[]){ecs_id(${T})}, 1}}`;
  return ["emit", "enqueue"].flatMap((send) => [
    [4, `world.event<Ping>().id<${T}>().entity(${x}).ctx(Ping{${n}}).${send}()`, `ecs_${send}(world, ${event})`],
    [2, `${x}.${send}<Ping>(Ping{${n}})`, ""],
  ]);
}

/** A statement that does one of the program's operations to `x`, if all whom it names are alive. */
export function operationOn(g, x, index = 0, groups = g.operations) {
  const choices = groups.flatMap((group) => group(g, x, index)).filter(([, cpp, c]) => g.either(cpp, c));
  const [, cpp, c, ...others] = g.weighted(choices);
  return `if (${[x, ...others].map(g.isAlive).join(" && ")}) { ${g.either(cpp, c)}; }`;
}

export function anyOperation(g) {
  const index = g.between(0, g.entityCount - 1);
  return operationOn(g, `e[${index}]`, index);
}
