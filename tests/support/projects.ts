// Small programs of several files, and one in C.
export const HEALTH_H = `#pragma once
#include <flecs.h>
struct Health { int value; };
void hurt(flecs::entity e);
`;
export const HEALTH_CPP = `#include "health.h"
#include <iostream>

void hurt(flecs::entity e) {
    e.set<Health>({7});
    std::cout << "hurt\\n";
}
`;
export const MAIN = `#include "units/health.h"
#include <iostream>

int main() {
    flecs::world world;
    auto orc = world.entity("Orc");
    hurt(orc);
    std::cout << orc.get<Health>().value << "\\n";
}
`;
export const FILES = { "units/health.cpp": HEALTH_CPP, "units/health.h": HEALTH_H };
export const GAME = { source: MAIN, files: FILES };
export const PRINTED = "hurt\n7\n";

/** `new` is a name only in C. */
export const IN_C = `#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Health;

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Health);
    ecs_entity_t new = ecs_entity(world, {.name = "Orc"});
    ecs_set(world, new, Health, {7});
    printf("%d\\n", ecs_get(world, new, Health)->value);
    return ecs_fini(world);
}
`;

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

/** As a project lies on a disk: saved on Windows, built, with flecs and a second program beside it. */
export const REAL_PROJECT = {
  "src/main.cpp": `\uFEFF${MAIN.replaceAll("\n", "\r\n")}`,
  "src/health.cpp": HEALTH_CPP.replace("health.h", "units/health.h"),
  "include/units/health.h": HEALTH_H,
  "deps/flecs.h": "#error not this one",
  "deps/flecs.c": "#error not this one",
  "external/flecs/distr/other.c": "#error not this one",
  "build/CMakeFiles/probe.cpp": "int main() { return oops; }",
  "debug/CMakeCache.txt": "",
  "debug/generated.cpp": "#error not this one",
  ".git/hook.c": "#error not this one",
  "tools/pack.cpp": "int main() {}",
  "tests/health_test.cpp": "#include <gtest/gtest.h>\nTEST(a, b) {}",
  "sprite.png": Buffer.from([0, 1, 2]),
};
