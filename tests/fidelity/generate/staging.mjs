// The parts of a program that use stages and threads.
import { components, operationOn } from "./operations.mjs";
import { frame, partOf, showAll } from "./parts.mjs";
import { randomTerms, written } from "./terms.mjs";

const stageAt = (g, id) => g.either(`world.get_stage(${id})`, `ecs_get_stage(world, ${id})`);

function operateThrough(g, stage) {
  const index = g.between(0, g.entityCount - 1);
  g.write(`through(${stage}, ${g.define([operationOn(g, "self", index)])}, e[${index}]);`);
}

/** A query and a system that no pipeline runs. Gives a function that writes a use of one of them on a stage. */
function jobs(g) {
  const query = written(g, randomTerms(g, 2, ["data", "data", "tag"]));
  const called = g.define([operationOn(g, "self", 0, [components])]);
  g.write(
    `flecs::query<> rows = world.query_builder()${query}.build(); const flecs::system job = make_system(world.system().kind(0)${query}.multi_threaded(), "Job", ${called});`,
    `ecs_query_t *rows = ecs_query(world, {${query}}); ${partOf("Job", called)} ecs_entity_t job = ecs_system(world, {.query = {${query}}, .callback = run_system, .ctx = &Job, .multi_threaded = true});`,
  );
  return (stage) => {
    const count = g.between(1, 3);
    const part = `${g.between(0, count - 1)}, ${count}`;
    // On an async stage a system changes the table that it walks, which soon aborts.
    const kind = g.pick([...(stage === "loader" && g.chance(0.8) ? [] : ["run", "run"]), "worker", "page"]);
    const [cpp, c] =
      kind === "run"
        ? [
            `flecs::world on = ${stage}; job.run_worker(${part}).stage(on)`,
            `ecs_run_worker(${stage}, job, ${part}, 0, NULL)`,
          ]
        : [
            `rows.iter(${stage}).${kind}(${part}).run(show_share)`,
            `ecs_iter_t all = ecs_query_iter(${stage}, rows), some = ecs_${kind}_iter(&all, ${part}); show_share(&some)`,
          ];
    g.write(`{ budget = 6; ${g.either(cpp, c)}; }`);
  };
}

/** Readonly mode with several stages, one stage deferred by itself, and an async stage that is merged now and then. */
export function stagedRounds(g, rounds) {
  const useJob = jobs(g);
  const count = g.between(1, 4);
  const anyStage = () => stageAt(g, g.between(0, count - 1));
  const mergeLoader = () => g.write("loader.merge();", "ecs_merge(loader);");
  g.write(`world.set_stage_count(${count});`, `ecs_set_stage_count(world, ${count});`);
  g.write("flecs::world loader = world.async_stage();", "ecs_world_t *loader = ecs_stage_new(world);");
  for (let round = 0; round < rounds; round++) {
    g.write(`puts("-- ${g.lines.length}");`);
    const [kind, only] = [g.pick(["readonly", "readonly", "readonly", "deferred", "async"]), anyStage()];
    if (kind === "readonly") g.write("world.readonly_begin();", "ecs_readonly_begin(world, false);");
    if (kind === "deferred") g.write(`${only}.defer_begin();`, `ecs_defer_begin(${only});`);
    for (let left = g.between(1, 7); left; left--) {
      const stage = { readonly: g.chance(0.15) ? "world" : anyStage(), deferred: only, async: "loader" }[kind];
      if (g.chance(0.2)) useJob(stage);
      else operateThrough(g, stage);
    }
    if (g.chance(0.3)) showAll(g);
    if (kind === "readonly") g.write("world.readonly_end();", "ecs_readonly_end(world);");
    if (kind === "deferred") g.write(`${only}.defer_end();`, `ecs_defer_end(${only});`);
    if (g.chance(0.3)) mergeLoader();
    showAll(g);
  }
  mergeLoader();
}

/** Operations that print nothing, since the order in which real threads print is chance. */
const silent = (g, x) => components(g, x).filter(([, cpp]) => !cpp.startsWith("visit_"));

/** It changes only the entity that it is called for, so its workers do not race. */
export function threadedSystem(g) {
  const [name, query] = [`Threaded${g.fresh()}`, written(g, randomTerms(g, 2, ["data", "data", "tag"]))];
  const phase = g.id(g.pick(["OnStart", "OnLoad", "OnUpdate", "OnUpdate", "OnUpdate", "PostUpdate"]));
  const called = g.define(Array.from({ length: g.between(1, 3) }, () => operationOn(g, "self", 0, [silent])));
  g.write(
    `make_threaded_system(world.system("${name}").kind(${phase})${query}, "${name}", ${called});`,
    `${partOf(name, called)} ecs_system(world, {.entity = ecs_entity(world, {.name = "${name}"}), .phase = ${phase}, .query = {${query}}, .callback = run_threaded_system, .ctx = &${name}, .multi_threaded = true});`,
  );
}

export function threadedFrame(g, changesThreads) {
  const [call, count] = [g.pick(["set_threads", "set_threads", "set_task_threads"]), g.between(2, 4)];
  if (changesThreads) g.write(`world.${call}(${count});`, `ecs_${call}(world, ${count});`);
  frame(g);
  g.write("show_logs();");
}
