import { createEngine } from "flecs-debugger";
import { expect, test } from "vitest";
import { linesFor } from "../../../web/markdown/results.ts";
import { loadScenarios } from "../../../web/site/generate/scenarios.ts";
import { COMMANDS, eventsIn, queueProgram } from "../../../web/site/queue-program.ts";

const engine = await createEngine();
const events = (commands, build, startsWithFoo = true) =>
  eventsIn(engine.trace(queueProgram({ commands, startsWithFoo }), { build }).output);
const queuesOf = (length) =>
  length === 0 ? [[]] : queuesOf(length - 1).flatMap((queue) => COMMANDS.map((command) => [...queue, command]));

test.each([
  ["A", ["remove", "add"]],
  ["B", ["remove", "set", "remove"]],
  ["C", ["remove", "set"]],
  ["D", ["set", "remove"]],
])("the explorer gives lesson 10's row %s", (entity, commands) => {
  for (const [scenario, theirs] of [
    ["lesson10-batching", /^(On|ends)/],
    ["lesson10-hooks", /^(on_|ends)/],
  ]) {
    const { expected } = loadScenarios().find(({ name }) => name === scenario);
    for (const [build, output] of Object.entries(expected)) {
      expect(events(commands, build).filter((line) => theirs.test(line))).toEqual(linesFor(output, entity));
    }
  }
});

test("the builds agree unless a remove is followed by a command that brings Foo back, as the lesson says", () => {
  const queues = [0, 1, 2, 3].flatMap(queuesOf).filter((queue) => !/remove.*(add|set)/.test(queue.join()));
  for (const queue of queues) {
    for (const startsWithFoo of [true, false]) {
      const before = events(queue, "pre-fix", startsWithFoo);
      expect(before.at(-1)).toMatch(/^ends with/);
      expect(events(queue, "post-fix", startsWithFoo), queue.join()).toEqual(before);
    }
  }
});

test.each(["pre-fix", "post-fix"])("under %s, the explorer's program in C prints what the one in C++ does", (build) => {
  for (const commands of [0, 1, 2].flatMap(queuesOf).concat([["remove", "set", "tag"]]))
    for (const startsWithFoo of [true, false]) {
      const { output } = engine.trace(queueProgram({ commands, startsWithFoo }, "c"), { build, language: "c" });
      expect(eventsIn(output)).toEqual(events(commands, build, startsWithFoo));
    }
});
