// The program behind the queue explorer.

export const COMMANDS = ["add", "set", "remove"] as const;
export type Command = (typeof COMMANDS)[number];

export interface Queue {
  startsWithFoo: boolean;
  commands: Command[];
}

export const FIRST_QUEUE: Queue = { startsWithFoo: true, commands: ["remove", "set"] };

/** Each set has a value of its own, 50, 60 and so on, so that the events show which one they came from. */
export const valueAt = (commands: Command[], index: number): number =>
  50 + 10 * commands.slice(0, index).filter((command) => command === "set").length;

export function queueProgram({ startsWithFoo, commands }: Queue): string {
  const calls = commands.map(
    (command, index) => `        e.${command}<Foo>(${command === "set" ? `{${valueAt(commands, index)}}` : ""});\n`,
  );
  return `#include <flecs.h>
#include <iostream>

struct Foo { int value = 0; };

void told(const char *hook, const Foo& foo) {
    std::cout << hook << "(" << foo.value << ")\\n";
}

int main() {
    flecs::world world;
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
