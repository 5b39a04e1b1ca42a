export const DEMO = `struct Foo { int value = 0; };
int main() {
    flecs::world world;
    auto b = world.entity("B").set<Foo>({40});
    world.defer([&] { b.remove<Foo>().add<Foo>(); });
    std::cout << "B " << b.get<Foo>().value << "\\n";
    std::cout << "same\\n  x\\n  y\\n";
}
`;

export const fence = (info, body = "") => `\`\`\`${info}\n${body && `${body}\n`}\`\`\`\n\n`;
export const FIGURE = fence("debugger demo.cpp");
