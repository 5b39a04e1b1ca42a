// The program behind the queue explorer.

export const COMMANDS = ["add", "set", "remove"] as const;
export type Command = (typeof COMMANDS)[number];

export interface Queue {
  startsWithFoo: boolean;
  commands: Command[];
}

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

int main() {
    flecs::world world;
    world.component<Foo>();
    auto e = world.entity("E")${startsWithFoo ? ".set<Foo>({40})" : ""};

    world.observer<Foo>("Watch")
        .event(flecs::OnAdd)
        .event(flecs::OnSet)
        .event(flecs::OnRemove)
        .each([](flecs::iter& it, size_t, Foo& foo) {
            std::cout << it.event().name()
                << "(" << foo.value << ")\\n";
        });

    world.system("Queue").run([&](flecs::iter&) {
${calls.join("")}    }).run();

    const Foo *foo = e.try_get<Foo>();
    if (foo) std::cout << "ends with " << foo->value << "\\n";
    else std::cout << "ends without Foo\\n";
    std::cout << "END\\n";
}
`;
}

/** What the program printed before the world's teardown. */
export function eventsIn(output: string): string[] {
  const lines = output.split("\n");
  return lines.slice(0, lines.indexOf("END"));
}
