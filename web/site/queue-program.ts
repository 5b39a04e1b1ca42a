// The program behind the queue explorer.
import { BUILDS, DEFAULT_BUILD } from "../engine/builds.ts";
import type { Language } from "../engine/trace.ts";
import { sameApi } from "../engine/versions.ts";

/** The explorer's program defers the world, as flecs 4.1 does. */
export const EXPLORED_BUILDS = BUILDS.filter((build) => sameApi(build, DEFAULT_BUILD));

export const COMMANDS = ["add", "set", "remove", "tag"] as const;
export type Command = (typeof COMMANDS)[number];

export interface Queue {
  startsWithFoo: boolean;
  commands: Command[];
}

export const FIRST_QUEUE: Queue = { startsWithFoo: true, commands: ["remove", "set"] };

/** Each set has a value of its own, 50, 60 and so on, so that the events show which one they came from. */
const valueAt = (commands: Command[], index: number): number =>
  50 + 10 * commands.slice(0, index).filter((command) => command === "set").length;

export const commandLabel = (command: Command, index: number, commands: Command[]): string =>
  command === "set" ? `set ${valueAt(commands, index)}` : command === "tag" ? "add Tag" : command;

export const queueProgram = (queue: Queue, language: Language = "cpp"): string =>
  language === "c" ? inC(queue) : inCpp(queue);

function inC({ startsWithFoo, commands }: Queue): string {
  const calls = commands.map((command, index) => {
    if (command === "tag") return "    ecs_add(it->world, e, Tag);\n";
    return `    ecs_${command}(it->world, e, Foo${command === "set" ? `, {${valueAt(commands, index)}}` : ""});\n`;
  });
  return `#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Foo;
ECS_CTOR(Foo, ptr, { ptr->value = 0; })
ECS_COMPONENT_DECLARE(Foo);
ECS_TAG_DECLARE(Tag);

ecs_entity_t e;

void told(ecs_iter_t *it, const char *what) {
    printf("%s(%d)\\n", what, ecs_field(it, Foo, 0)->value);
}

void on_add(ecs_iter_t *it) { told(it, "on_add"); }
void on_set(ecs_iter_t *it) { told(it, "on_set"); }
void on_remove(ecs_iter_t *it) { told(it, "on_remove"); }
void Watch(ecs_iter_t *it) {
    told(it, ecs_get_name(it->world, it->event));
}

void Queue(ecs_iter_t *it) {
${calls.join("")}}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT_DEFINE(world, Foo);
    ECS_TAG_DEFINE(world, Tag);
    ecs_set_hooks(world, Foo, {
        .ctor = ecs_ctor(Foo),
        .on_add = on_add,
        .on_set = on_set,
        .on_remove = on_remove
    });
    e = ecs_entity(world, {.name = "E"});
${startsWithFoo ? "    ecs_set(world, e, Foo, {40});\n" : ""}
    ecs_observer(world, {
        .entity = ecs_entity(world, {.name = "Watch"}),
        .query.terms = {{.id = ecs_id(Foo)}},
        .events = {EcsOnAdd, EcsOnSet, EcsOnRemove},
        .callback = Watch
    });

    printf("START\\n");
    ECS_SYSTEM(world, Queue, 0, 0);
    ecs_run(world, Queue, 0, NULL);

    const Foo *foo = ecs_get(world, e, Foo);
    if (foo) printf("ends with %d\\n", foo->value);
    else printf("ends without Foo\\n");
    printf("END\\n");
    return ecs_fini(world);
}
`;
}

function inCpp({ startsWithFoo, commands }: Queue): string {
  const calls = commands.map((command, index) => {
    if (command === "tag") return "        e.add<Tag>();\n";
    return `        e.${command}<Foo>(${command === "set" ? `{${valueAt(commands, index)}}` : ""});\n`;
  });
  return `#include <flecs.h>
#include <iostream>

struct Foo { int value = 0; };
struct Tag {};

void told(const char *hook, const Foo& foo) {
    std::cout << hook << "(" << foo.value << ")\\n";
}

int main() {
    flecs::world world;
    world.component<Tag>();
    world.component<Foo>()
        .on_add([](Foo& foo) { told("on_add", foo); })
        .on_set([](Foo& foo) { told("on_set", foo); })
        .on_remove([](Foo& foo) { told("on_remove", foo); });
    auto e = world.entity("E")${startsWithFoo ? ".set<Foo>({40})" : ""};

    world.observer<Foo>("Watch")
        .event(flecs::OnAdd)
        .event(flecs::OnSet)
        .event(flecs::OnRemove)
        .each([](flecs::iter& it, size_t, Foo& foo) {
            std::cout << it.event().name()
                << "(" << foo.value << ")\\n";
        });

    std::cout << "START\\n";
    world.system("Queue").run([&](flecs::iter&) {
${calls.join("")}    }).run();

    const Foo *foo = e.try_get<Foo>();
    if (foo) std::cout << "ends with " << foo->value << "\\n";
    else std::cout << "ends without Foo\\n";
    std::cout << "END\\n";
}
`;
}

/** What the program printed for its queue. */
export function eventsIn(output: string): string[] {
  const lines = output.split("\n");
  return lines.slice(lines.indexOf("START") + 1, lines.indexOf("END"));
}
