// The programs that the benchmark runs.
import { readFileSync } from "node:fs";

export const LESSON_10_FILE = "scenarios/lesson10-batching.cpp";
export const lesson10 = readFileSync(LESSON_10_FILE, "utf8");

const program = (body, declarations = "") => `#include <flecs.h>
#include <iostream>
struct Position { float x = 0, y = 0; };
struct Velocity { float x = 0, y = 0; };
struct Health { int value = 100; };
${declarations}
int main() {
    flecs::world world;
${body}
}`;

export const entities = (count) =>
  program(`
    for (int i = 0; i < ${count}; i++) world.entity().set<Position>({1, 2}).set<Velocity>({3, 4});
    world.each([](Position& p, const Velocity& v) { p.x += v.x; });
    std::cout << world.count<Position>() << "\\n";`);

/** Half of the commands are for one entity, and half for as many others. */
export const commands = (count) =>
  program(`
    auto busy = world.entity().set<Health>({1});
    world.observer<Health>().event(flecs::OnRemove).each([](Health&) {});
    world.defer_begin();
    for (int i = 0; i < ${count / 4}; i++) {
        busy.remove<Health>().set<Health>({i});
        world.entity().set<Health>({i}).add<Position>();
    }
    world.defer_end();`);

export const sortedTables = (count) =>
  program(`
    for (int i = 0; i < ${count}; i++) world.entity().set<Health>({i * 7919 % 1013}).child_of(world.entity());
    world.query_builder<const Health>()
        .order_by<Health>([](flecs::entity_t, const Health* a, flecs::entity_t, const Health* b) { return a->value - b->value; })
        .build().each([](const Health&) {});`);

export const entityObservers = (count) =>
  program(
    `
    int hits = 0;
    for (int i = 0; i < ${count}; i++) {
        auto e = world.entity();
        e.observe<Clicked>([&] { hits++; });
        world.observer().with<Health>().src(e).event(flecs::OnSet).each([&] { hits++; });
        e.set<Health>({i}).emit<Clicked>();
    }`,
    "struct Clicked {};",
  );

export const tags = (count) =>
  program(`
    auto e = world.entity();
    for (int i = 0; i < ${count}; i++) e.add(world.entity());`);

export function longSource(functions) {
  const numbers = Array.from({ length: functions }, (_, i) => i);
  const define = (i) => `int step${i}(flecs::entity e) { e.set<Health>({${i}}); return e.get<Health>().value + 1; }`;
  const calls = numbers.map((i) => `    sum += step${i}(e);`).join("\n");
  return program(`    auto e = world.entity();\n    int sum = 0;\n${calls}`, numbers.map(define).join("\n"));
}

export const simulation = program(`
    for (int i = 0; i < 1000; i++) world.entity().set<Position>({0, 0}).set<Velocity>({1, i * 0.01f}).add<Health>();
    long total = 0;
    world.system<Velocity>("Gravity").each([](Velocity& v) { v.y -= 0.1f; });
    world.system<Position, const Velocity>("Move").each([](Position& p, const Velocity& v) { p.x += v.x; p.y += v.y; });
    world.system<Position, Velocity>("Bounce").each([](Position& p, Velocity& v) { if (p.y < 0) v.y = -v.y; });
    world.system<Health, const Position>("Wear").each([](Health& h, const Position& p) { if (p.y < 0) h.value--; });
    world.system<const Health>("Count").each([&](flecs::entity e, const Health& h) { total += h.value; });
    for (int frame = 0; frame < 100; frame++) {
        world.progress(0.016f);
        std::cout << "frame " << frame << ": " << total << "\\n";
    }`);

/** Fills a trace, and differs between the builds all the way through. */
export const longTrace = program(`
    world.observer<Health>("Gone").event(flecs::OnRemove).each([](Health& h) { std::cout << h.value << "\\n"; });
    for (int i = 0; i < 10000; i++) {
        auto e = world.entity().set<Health>({i});
        world.defer([&] { e.remove<Health>().set<Health>({50}); });
    }`);
