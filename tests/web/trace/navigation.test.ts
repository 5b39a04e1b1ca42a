import { describe, expect, test } from "vitest";
import { foldAll, logChoices, logRows, rowOfStep, unfoldTo } from "../../../web/trace/navigation/log.ts";
import { findMoment, nameMoment } from "../../../web/trace/navigation/moments.ts";
import {
  changesOf,
  nextAmong,
  nextObserver,
  reachesLine,
  stepAtLine,
  stepAtOutputLine,
  stepInto,
  stepOut,
  stepOver,
} from "../../../web/trace/navigation/navigate.ts";
import { bandsBetween, marksBetween, timelineOf } from "../../../web/trace/navigation/timeline.ts";
import { at, cellOf, entityNamed, idNamed, lesson, lessonSource, run, traceOf } from "./support.ts";

const trace = lesson("lesson11-write-what-they-observe");
const last = trace.steps.length - 1;

describe("stepping", () => {
  const [set, next] = [at(trace, "line 26"), at(trace, "line 27")];

  test("into, over and out, both ways", () => {
    expect(trace.steps[stepInto(trace, set)].kind).toBe("operation");
    expect([stepOver(trace, set), stepOver(trace, next, -1)]).toEqual([next, set]);
    expect([stepOut(trace, set + 1), stepOut(trace, set + 1, -1)]).toEqual([next, set]);
    expect([stepInto(trace, 0, -1), stepInto(trace, last), stepOver(trace, last), stepOut(trace, set)]).toEqual(
      Array(4).fill(undefined),
    );
  });

  test("to observer calls, source lines and output lines", () => {
    const [first, second] = [at(trace, "first WatchHealth"), at(trace, "second WatchHealth")];
    expect([nextObserver(trace, first), nextObserver(trace, second, -1)]).toEqual([second, first]);
    const visits = [stepAtLine(trace, 15), stepAtLine(trace, 15, second), stepAtLine(trace, 15, last)];
    expect(visits).toEqual([first + 1, second + 1, first + 1]);
    expect([stepAtLine(trace, 1), reachesLine(trace, 1), reachesLine(trace, 15)]).toEqual([undefined, false, true]);
    expect(stepAtOutputLine(trace, 1)).toBe(second + 2);
  });

  test("between the changes of a watched component or tag", () => {
    const health = cellOf(trace, "A", "Health");
    const changes = changesOf(trace, health);
    expect(changes.map((step) => trace.steps[step].value)).toEqual(["{value: 0}", "{value: 100}", "{value: 50}"]);
    expect([nextAmong(changes, changes[1], 1), nextAmong(changes, changes[1], -1)]).toEqual([changes[2], changes[0]]);
    expect(nextAmong(changes, changes[0], -1)).toBeUndefined();

    const tagged = run('auto e = world.entity("E");\ne.add<Tag>();\ne.add<Foo>();\ne.remove<Tag>();');
    expect(changesOf(tagged, cellOf(tagged, "E", "Tag")).map((step) => tagged.steps[step].line)).toEqual([3, 5]);
  });
});

describe("the timeline", () => {
  const frames = run(`
    auto e = world.entity("E");
    world.system("Flip").run([&](flecs::iter&) { if (e.has<Tag>()) e.remove<Tag>(); else e.add<Tag>(); });
    for (int i = 0; i < 100; i++) world.progress(1);`);
  const timeline = timelineOf(frames);

  test("has a lane for each entity, and nested bands", () => {
    expect(timeline.lanes.map(({ label }) => label)).toEqual(["E"]);
    expect(timeline.bands.slice(0, 4).map(({ label, level }) => `${level} ${label}`)).toEqual([
      "0 Frame 1",
      "1 Flip",
      "1 Merge",
      "0 Frame 2",
    ]);
  });

  test("is thinned to what can be drawn", () => {
    const [lane] = timeline.lanes;
    const end = frames.steps.length - 1;
    expect(marksBetween(lane, 0, end, end + 1)).toEqual(lane.marks);
    expect(marksBetween(lane, 0, end, 10)).toHaveLength(10);
    expect(bandsBetween(timeline, 0, end, end + 1)).toHaveLength(300);
    expect(bandsBetween(timeline, 0, end, 10).length).toBeLessThanOrEqual(22);
  });
});

describe("the log", () => {
  test("folds, and unfolds to reach a step", () => {
    const folded = foldAll(trace);
    const rows = logRows(trace, { folded });
    const hidden = at(trace, "WatchHealth");
    expect(rows.every((step) => trace.steps[step].depth === 0)).toBe(true);
    expect(rows[rowOfStep(rows, hidden)]).toBe(at(trace, "line 26"));
    expect(logRows(trace, { folded: unfoldTo(trace, folded, hidden) })).toContain(hidden);
  });

  test("filters by entity, component and kind, whatever is folded", () => {
    const names = (filter) => logRows(trace, { folded: foldAll(trace), filter }).map((step) => trace.steps[step].name);
    expect(names({ entity: entityNamed(trace, "A"), kinds: ["observer"] })).toEqual([
      "DefaultHealth",
      "WatchHealth",
      "WatchHealth",
    ]);
    expect(names({ id: idNamed(trace, "Shield"), kinds: ["move"] })).toHaveLength(1);
    expect(logChoices(trace).entities.map(({ label }) => label)).toEqual(["A", "B"]);
  });
});

describe("moments", () => {
  const order = lesson("lesson11-order");

  test.each([
    ["Ship's second OnSet", { kind: "observer", value: "{x: 30, y: 40}" }],
    ["  Ship’s   2nd onset ", { kind: "observer", value: "{x: 30, y: 40}" }],
    ["the last on_add", { kind: "hook", entity: entityNamed(order, "Rock") }],
    ["skipped StartsMoving", { kind: "observer-skipped", term: "Velocity" }],
    ["Ship's set of Velocity", { kind: "operation", id: idNamed(order, "Velocity") }],
    ["Collided", { name: "Crash" }],
    ["new Crash", { kind: "define" }],
    ['output "  OnSet 30"', { kind: "output", line: 21 }],
  ])("%s", (moment, step) => expect(order.steps[at(order, moment)]).toMatchObject(step));

  test.each([
    ["Boat's OnSet", "no step concerns Boat"],
    ["Ship's third OnSet", "that happens only twice"],
    ["Rock's OnSet", "OnAdd"],
    ['output "absent"', "no line of the output holds that text"],
    ["line 1", "never reaches line 1"],
    ["step 99999", "There is no step 99999"],
    ["", "A moment is needed"],
    ["x".repeat(301), "at most 300 characters"],
  ])("%s is not there", (moment, reason) => expect(findMoment(order, moment).error).toContain(reason));

  test("every step has a name that leads back to it", () => {
    const names = order.steps.map((_, step) => nameMoment(order, step));
    expect(names.map((name) => at(order, name))).toEqual([...names.keys()]);
    expect(names.filter((name) => name.startsWith("step "))).toEqual([]);
    expect(names).toContain("Ship's second OnSet");
  });

  test("a moment survives an edit that shifts lines and ids", () => {
    const edited = traceOf(
      lessonSource("lesson11-order").replace("flecs::world world;", '$&\nworld.entity("Extra").set<Velocity>({});'),
    );
    expect(edited.steps[at(edited, "Ship's second OnSet")].text).toBe(
      order.steps[at(order, "Ship's second OnSet")].text,
    );
  });
});
