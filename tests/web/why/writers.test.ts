// In generated games, several systems write to the same entities and print what they do. Every account of those writes
// must agree with what was printed.
import { expect, test } from "vitest";
import { provenance } from "../../../web/trace/explain/provenance.ts";
import { authorsOf } from "../../../web/trace/explain/story.ts";
import { frameAt } from "../../../web/trace/navigation/frames.ts";
import { idsOf } from "../../../web/trace/record/subject.ts";
import { stepsOfKind } from "../../../web/trace/record/tree.ts";
import { idLabel, shortValue } from "../../../web/trace/state/labels.ts";
import { worldAt } from "../../../web/trace/state/world.ts";
import { cellOf, engine, entityNamed } from "../trace/support.ts";
import { first, value } from "./support.ts";

const SEEDS = Number(process.env.SEEDS ?? 6);
const [ENTITIES, FRAMES, SYSTEMS] = [10, 4, 4];
const COMPONENTS = ["Health", "Mana", "Bag"];
const TAGS = ["Frozen", "Burning"];

function randomFrom(seed) {
  let state = seed * 7919;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % count;
  };
}

/** Each write stores a number that no other does, and prints `number system line frame entity component`. */
function generate(seed) {
  const pick = randomFrom(seed);
  const action = (system) => {
    const note = (component) => `note("${system}", __LINE__, e, "${component}")`;
    const tag = TAGS[pick(TAGS.length)];
    return [
      `e.get_mut<Health>().n = ${note("Health")};`,
      `e.set<Health>({${note("Health")}});`,
      `e.set<Mana>({${note("Mana")}});`,
      `{ auto& bag = e.get_mut<Bag>(); all.each([](Bag& other) { total += other.n.size(); }); bag.n[0] = ${note("Bag")}; }`,
      `if (!e.has<${tag}>()) { ${note(tag)}; e.add<${tag}>(); }`,
    ][pick(5)];
  };
  const systems = Array.from({ length: SYSTEMS }, (_, at) => [
    `w.system("S${at}").with<Health>().each([&](flecs::entity e) {`,
    ...Array.from(
      { length: 3 },
      () => `if ((e.id() + frame * ${1 + pick(3)}) % ${2 + pick(3)} == 0) ${action(`S${at}`)}`,
    ),
    "show(e); });",
  ]);
  return `#include <flecs.h>
#include <cstdio>
#include <string>
#include <vector>
struct Health { int n; }; struct Mana { int n; }; struct Bag { std::vector<int> n; }; struct Frozen {}; struct Burning {};
int frame, serial = 1000, total;
int note(const char *system, int line, flecs::entity e, const char *component) {
  printf("%d %s %d %d %s %s\\n", ++serial, system, line, frame, e.name().c_str(), component); return serial;
}
void show(flecs::entity e) {
  printf("= %s %d %d [%d]\\n", e.name().c_str(), e.get<Health>().n, e.has<Mana>() ? e.get<Mana>().n : -1, e.get<Bag>().n[0]);
}
int main() { flecs::world w; w.component<Mana>(); w.component<Frozen>(); w.component<Burning>();
for (int i = 0; i < ${ENTITIES}; i++) w.entity(("E" + std::to_string(i)).c_str()).set<Health>({1}).set<Bag>({{1}});
auto all = w.query<Bag>();
${systems.flat().join("\n")}
for (frame = 1; frame <= ${FRAMES}; frame++) w.progress();
}`;
}

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  "game %i: each write is put down to its writer",
  async (seed) => {
    const [source, build] = [generate(seed), seed % 2 ? "pre-fix" : "post-fix"];
    const trace = engine.trace(source, { build });
    expect(trace.status, JSON.stringify(trace.diagnostics)).toBe("ok");
    const notes = [...trace.output.matchAll(/^(\d+) (\w+) (\d+) (\d+) (\w+) (\w+)$/gm)].map(
      ([, number, system, line, frame, entity, component]) => ({
        number,
        system,
        line: Number(line),
        frame: Number(frame),
        entity,
        component,
      }),
    );
    const writes = notes.filter(({ component }) => COMPONENTS.includes(component));
    const numberIn = (text) => /\d+/.exec(text)?.[0];
    const account = (step) =>
      authorsOf(trace, step).map(({ system, place }) => ({
        system: system?.name,
        line: place.line,
        frame: frameAt(trace, step),
      }));

    // A value's history, and the life story.
    for (const { number, system, line, frame, entity, component } of writes) {
      const history = provenance(trace, cellOf(trace, entity, component), 0);
      const write = history.find((each) => each.value && numberIn(each.value) === number);
      expect(write, `${number}\n${source}`).toMatchObject({ line, by: `system ${system}` });
      expect(account(write.step)).toEqual([{ system, line, frame }]);
    }

    // A move is the work of whoever first queued each id that it adds.
    for (const move of stepsOfKind(trace, "move").filter(({ index }) => frameAt(trace, index))) {
      const [name, added] = [
        worldAt(trace, move.index).label(move.entity),
        idsOf(trace, move).map((id) => idLabel(trace, id)),
      ];
      const adders = notes.filter(
        (note) =>
          added.includes(note.component) &&
          note === notes.find(({ entity, component }) => entity === name && component === note.component),
      );
      expect(account(move.index), source).toEqual(adders.map(({ system, line, frame }) => ({ system, line, frame })));
    }

    // The values on screen as the program prints them.
    for (const { index, start, end } of stepsOfKind(trace, "output")) {
      const [sign, name, ...printed] = trace.output.slice(start, end).trim().split(" ");
      const shown = (component) =>
        shortValue(worldAt(trace, index).value(entityNamed(trace, name), cellOf(trace, name, component).id) ?? "-1");
      if (sign === "=") expect(COMPONENTS.map(shown), source).toEqual(printed);
    }

    // The engine's own answers.
    const pick = randomFrom(seed + 1);
    for (let round = 0; round < 4 && writes.length; round++) {
      const { number, system, line, frame, entity, component } = writes[pick(writes.length)];
      const field = `${component}.n${component === "Bag" ? "[0]" : ""}`;
      const text = expect.stringContaining(system);
      expect(await engine.why(source, first(`${field} == ${number}`), { build })).toMatchObject({
        frame,
        line,
        entity,
        text,
      });
      const last = writes.findLast(
        (each) => each.entity === entity && each.component === component && each.frame <= frame,
      );
      const answer = await engine.why(source, value(entity, component, frame), { build });
      expect(answer).toMatchObject({ frame: last.frame, line: last.line, text: expect.stringContaining(last.system) });
      expect(answer.text).toContain(`${field} = ${last.number}`);
    }
  },
);
