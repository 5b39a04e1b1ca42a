import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { explainCommand, explainMerge } from "../../../web/trace/explain/fate.ts";
import { provenance } from "../../../web/trace/explain/provenance.ts";
import { explainWorker } from "../../../web/trace/explain/stages.ts";
import { stageLanesOf } from "../../../web/trace/navigation/stage-lanes.ts";
import { searchPitfalls } from "../../../web/trace/pitfalls/search.ts";
import { lastStep } from "../../../web/trace/record/steps.ts";
import { stepsOfKind } from "../../../web/trace/record/tree.ts";
import { commandsOf } from "../../../web/trace/state/commands.ts";
import { stageQueuesAt, workerOfRow } from "../../../web/trace/state/stages.ts";
import { usesStages } from "../../../web/trace/state/views.ts";
import { at, cellOf, engine, entityNamed, lesson, programOf, run, traceOf } from "./support.ts";

const scenario = (name) => traceOf(readFileSync(`scenarios/lesson13-${name}.cpp`, "utf8"));
const [stages, workers] = [scenario("stages"), scenario("workers")];

const queuesAt = (trace, moment) =>
  stageQueuesAt(trace, at(trace, moment), 0).map(({ stage, commands, merge }) =>
    [stage, ...commands.map(({ label }) => label), merge?.state].filter((part) => part !== undefined).join(" "),
  );

test("a program with one stage shows none", () => {
  expect([usesStages(lesson("lesson10-batching")), usesStages(stages), usesStages(workers)]).toEqual([
    false,
    true,
    true,
  ]);
});

test("each stage has its queue, which stays in view until the last is merged", () => {
  const [low, high, later] = ["0 Castle.set<Owner>(1)", "1 Castle.set<Owner>(2)", "-1 Mill.set<Owner>(3)"];
  expect(queuesAt(stages, "Castle's first queued set")).toEqual(["0", high, later]);
  expect(queuesAt(stages, "stage 0 merge")).toEqual([`${low} merging`, `${high} to come`, later]);
  expect(queuesAt(stages, "stage 1 merge")).toEqual([`${low} merged`, `${high} merging`, later]);
  expect(queuesAt(workers, "Burn")).toEqual(["0", "1", "2"]);
  expect(queuesAt(stages, "last merge")).toEqual(["0", "1", `${later} merging`]);
});

test("the rows that each worker gets are known for as long as the system runs", () => {
  const names = ["Truck1", "Truck2", "Truck3", "Truck4", "Boat1", "Boat2"];
  const workersAt = (moment) =>
    names.map((name) => workerOfRow(workers, at(workers, moment), entityNamed(workers, name)));
  expect(workersAt("Burn")).toEqual([0, 0, 1, 2, 0, 1]);
  expect(workersAt("Truck4's queued add")).toEqual([0, 0, 1, 2, 0, 1]);
  expect(workersAt("first merge")).toEqual(names.map(() => undefined));
  expect(explainWorker(workers, stepsOfKind(workers, "worker")[1])).toContain("gets 2 rows: Truck3 and Boat2.");
});

test("each worker has a lane, with its turns, its commands and its merge", () => {
  expect(
    stageLanesOf(workers).map(({ label, bands, marks }) => [label, ...bands.map((band) => band.label), marks.length]),
  ).toEqual([
    ["Worker 0", "Burn", "Merge", 3],
    ["Worker 1", "Burn", "Merge", 2],
    ["Worker 2", "Burn", "Merge", 1],
  ]);
});

test("the merges of all stages are a sync point if they give a later system something to match", () => {
  const trace = run(`world.component<Tag>(); world.entity().add<Foo>(); world.entity().add<Foo>();
    world.system<Foo>().multi_threaded().each([](flecs::entity e, Foo&) { e.add<Tag>(); });
    world.system().with<Tag>().each([](flecs::entity) {});
    world.set_threads(2); world.progress();`);
  expect(
    stepsOfKind(trace, "merge").flatMap(({ stage, cause }) => (stage === undefined ? [] : `${stage} ${cause}`)),
  ).toEqual(["0 sync-point", "1 sync-point"]);
});

test("the workers of a system share one turn", () => {
  const source = programOf(`auto a = world.entity("A").add<Foo>(); a.remove<Foo>();
    world.system<Foo>("Idle").multi_threaded().each([](Foo&) {}); world.set_threads(3); world.progress();`);
  const { findings } = engine.trace(source, { inquiry: { pitfalls: true } });
  expect(findings.find(({ kind }) => kind === "never-matches")).toMatchObject({ turns: 1 });
});

describe("whose write wins", () => {
  const history = (trace, name, id) =>
    provenance(trace, cellOf(trace, name, id), lastStep(trace)).map(({ text }) => text);

  test("the highest stage's, though it was queued first", () => {
    const reason = "Although the 2 was queued first, stages are merged from the lowest id to the highest.";
    expect(history(stages, "Castle", "Owner").slice(-2)).toEqual([
      `1 is written by Castle.set<Owner>(1), queued on stage 0 by main on line 26. It loses to stage 1's 2. ${reason}`,
      `2 is written by Castle.set<Owner>(2), queued on stage 1 by main on line 25. It wins over stage 0's 1. ${reason}`,
    ]);
    expect(explainCommand(stages, commandsOf(stages).at(-1)).text).toContain("It loses to stage 1's 2.");
    expect(explainMerge(stages, at(stages, "stage 1 merge")).text).toContain(
      "stage 0 with 1 command and stage 1 with 1 command",
    );
  });

  test("the question about a value says so too", async () => {
    const source = readFileSync("scenarios/lesson13-stages.cpp", "utf8");
    const about = async (entity) => (await engine.why(source, { ask: "value", entity, component: "Owner" })).text;
    expect(await about("Castle")).toContain("on line 26, since it waited on stage 1, which was merged after stage 0.");
    expect(await about("Mill")).not.toContain("won over");
  });

  test("an async stage's, if it is merged later", () => {
    const trace = run(`auto a = world.entity("A"); world.component<Foo>(); auto loader = world.async_stage();
      a.mut(loader).set<Foo>({1}); world.defer([&] { a.set<Foo>({2}); }); loader.merge();`);
    expect(history(trace, "A", "Foo").at(-1)).toContain(
      "It wins over stage 0's 2. Although the 1 was queued first, async stage 1 is merged later.",
    );
  });

  test("nobody's, if each was merged before the next was queued", () => {
    const trace = run(`auto a = world.entity("A"); world.component<Foo>(); world.set_stage_count(2);
      for (int id : {0, 1}) { world.readonly_begin(); ecs_set_id(world.get_stage(id), a, world.id<Foo>(), 4, &id); world.readonly_end(); }`);
    expect(history(trace, "A", "Foo").join(" ")).not.toMatch(/wins|loses/);
  });

  test("anyone's, if workers write at once", () => {
    const trace = run(`auto a = world.entity("A").add<Bar>(); world.entity().add<Foo>(); world.entity().add<Foo>();
      world.system<Foo>().multi_threaded().each([&](flecs::entity e, Foo&) { a.mut(e).set<Bar>({e.world().get_stage_id() + 5}); });
      world.set_threads(2); world.progress();`);
    expect(history(trace, "A", "Bar").at(-1)).toContain("so its 6 stays; in flecs they run at the same time");
  });
});

describe("races", () => {
  /** `body` is on line 4, and `later` is the body of a second system, on line 5. */
  async function racesIn(setUp, body, later = "", threads = 3) {
    const source =
      programOf(`world.component<Tag>(); auto boss = world.entity("Boss").add<Bar>(); world.set<Bar>({}); ${setUp}
      for (int i = 0; i < 6; i++) world.entity().add<Foo>();
      world.system<Foo>("Work").multi_threaded().each([&](flecs::entity e, Foo& foo) { int id = e.world().get_stage_id(); ${body} });
      world.system<Foo>("Later").multi_threaded().each([&](flecs::entity e, Foo& foo) { int id = e.world().get_stage_id(); ${later} });
      world.set_threads(${threads}); world.progress(); world.progress();`);
    const { pitfalls } = await searchPitfalls(
      traceOf(source),
      async (options) => options.inquiry && engine.trace(source, options),
    );
    return pitfalls.filter(({ kind }) => kind === "race").map(({ text }) => text.slice(0, text.indexOf(". ")));
  }

  test.each([
    ["a captured variable", "int total = 0;", "total++;", "", "Workers 0 and 1 of Work both write `total`, on line 4"],
    ["a local static", "", "static int calls = 0; calls++;", "", "both write `calls`"],
    ["a singleton", "", "world.get_mut<Bar>().value++;", "", "both write Bar's Bar"],
    ["a set that is written at once", "", "boss.mut(e).set<Bar>({id});", "", "both write Boss's Bar"],
    ["the heap", "int *n = new int(0);", "*n = id;", "", "both write an object on the heap"],
    ["a vector", "std::vector<int> all;", "all.push_back(id);", "", "`all`"],
    ["stage 0's queue", "", "boss.add<Tag>();", "", "both queue a command on stage 0"],
    ["two mutexes", "std::mutex locks[3]; int n = 0;", "std::lock_guard hold(locks[id]); n++;", "", "both write `n`"],
    [
      "a read in the next system",
      "int seen[3] = {};",
      "seen[id] = 1;",
      "if (id == 2) foo.value = seen[0];",
      "Worker 0 of Work writes `seen` on line 4, and worker 2 of Later reads it on line 5",
    ],
  ])("%s", async (_, setUp, body, later, text) => {
    expect(await racesIn(setUp, body, later)).toEqual([expect.stringContaining(text)]);
  });

  test.each([
    ["a worker's own rows and stage", "", "foo.value++; e.add<Tag>();", "foo.value *= 2;"],
    ["neighbouring bytes", "char counts[3] = {};", "counts[id]++;"],
    ["a vector each", "std::vector<int> all[3];", "all[id].push_back(id);"],
    [
      "reading",
      'std::string text = "abc"; std::map<int, int> map{{1, 2}}; std::unordered_map<int, int> hashed{{1, 2}}; std::function<int()> f = [] { return 1; };',
      "foo.value = boss.get<Bar>().value + strlen(text.c_str()) + map.at(1) + hashed.find(1)->second + f();",
    ],
    ["atomics", "std::atomic<int> n{0}; int plain = 0;", "n++; ecs_os_ainc(&plain);"],
    ["a mutex", "std::mutex lock; std::vector<int> all;", "std::lock_guard hold(lock); all.push_back(id);"],
    ["copies of a shared_ptr", "auto shared = std::make_shared<int>(1);", "auto copy = shared; foo.value = *copy;"],
    ["a static's initialiser", "", "static const std::vector<int> table{1, 2, 3}; foo.value = table[id];"],
    ["a thread_local", "", "thread_local std::vector<int> scratch; scratch.push_back(id);"],
    ["printing", "", 'std::cout << id << " " << 0.5 << std::endl; printf("%d", rand());'],
    [
      "a query",
      "auto all = world.query<const Bar>();",
      "all.iter(e).each([&](const Bar& bar) { foo.value += bar.value; });",
    ],
  ])("none in %s", async (_, setUp, body, later = "") => {
    expect(await racesIn(setUp, body, later)).toEqual([]);
  });

  test("none on one thread", async () => {
    expect(await racesIn("int total = 0;", "total++;", "", 1)).toEqual([]);
  });
});
