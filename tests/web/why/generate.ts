// Seeded programs whose systems print whom they visit, while they and main change the entities.
export const ENTITIES = ["E0", "E1", "E2", "E3", "E4", "E5", "Base"];
export const SYSTEMS = ["S0", "S1", "S2", "S3", "S4"];
export const FRAMES = 4;

const IDS = ["A", "B", "C", "Shared", "Toggled", "Loose"];

export function generate(seed) {
  let state = Math.imul(seed, 2654435761) || 1;
  const below = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
  const plain = () => pick(IDS.slice(0, 4));
  const target = () => `E${below(6)}`;

  const term = () =>
    pick([
      () => `.with<${pick(IDS)}>()`,
      () => `.with<${plain()}>()`,
      () => `.without<${pick(IDS)}>()`,
      () => `.with<${plain()}>().optional()`,
      () => `.with<${plain()}>().or_().with<${plain()}>()`,
      () => `.with<${plain()}>().up()`,
      () => `.with<${plain()}>().self().up()`,
      () => `.without<${plain()}>().up()`,
      () => ".with<Shared>().self()",
      () => ".with<Likes>(flecs::Wildcard)",
      () => `.with<Likes>().second("$x").${pick(["with", "without"])}<${plain()}>().src("$x")`,
      () => `.with<Inside>(${target()})`,
      () => ".with<Weather>()",
      () => ".with(flecs::Disabled).optional()",
      () => `.write<${plain()}>()`,
    ])();

  const change = () => {
    const index = below(6);
    const action = pick([
      () => `add<${pick(IDS)}>()`,
      () => `add<${pick(IDS)}>()`,
      () => `remove<${pick(IDS)}>()`,
      () => `add<Toggled>().${pick(["enable", "disable"])}<Toggled>()`,
      () => `add<Likes>(${target()})`,
      () => (index ? `add<Inside>(E${below(index)})` : "add<A>()"),
      () => "remove<Likes>(flecs::Wildcard)",
      () => pick(["disable()", "enable()"]),
    ])();
    return pick([
      ...Array(8).fill(`E${index}.${action};`),
      `Base.${pick(["add", "remove"])}<Shared>();`,
      pick(["world.add<Weather>();", "world.remove<Weather>();"]),
    ]);
  };

  const system = (name) => {
    const timing = pick([...Array(8).fill(""), ".rate(2)", ".interval(0.25f)", ".immediate()"]);
    const phase = pick(["PreUpdate", "OnUpdate", "OnUpdate", "PostUpdate"]);
    return `  auto ${name} = world.system("${name}").kind(flecs::${phase}).with<Member>()${some(2, term).join("")}${timing}
    .each([&](flecs::entity e) {
      printf("%d ${name} %s\\n", frame, e.name().c_str());
      if (frame == ${1 + below(FRAMES)}) { ${change()} }
    });`;
  };

  const entity = (name, index) => {
    const parent = index && !below(3) ? `.add(flecs::ChildOf, E${below(index)})` : "";
    const ids = some(4, () => `.add<${pick(IDS)}>()`).join("");
    const likes = index && below(2) ? `.add<Likes>(E${below(index)})` : "";
    return `  auto ${name} = world.entity("${name}").add<Member>()${ids}${likes}${parent}${below(3) ? "" : ".is_a(Base)"};`;
  };

  const frame = (_, index) => {
    const pause = below(6) ? "" : ` ${pick(SYSTEMS)}.${pick(["disable", "enable"])}();`;
    return `  ${some(2, change).join(" ")}${pause}\n  frame = ${index + 1}; world.progress(0.1f);`;
  };

  return `#include <flecs.h>
#include <cstdio>
struct A { int v = 0; }; struct B { int v = 0; }; struct C { int v = 0; }; struct Shared { int v = 0; };
struct Toggled {}; struct Loose {}; struct Likes {}; struct Inside {}; struct Member {}; struct Weather { int v = 0; };
int main() {
  flecs::world world;
  int frame = 0;
  world.component<Shared>().add(flecs::OnInstantiate, flecs::Inherit);
  world.component<Toggled>().add(flecs::CanToggle);
  world.component<Loose>().add(flecs::${pick(["Sparse", "DontFragment"])});
  world.component<Inside>().add(flecs::Transitive);
  world.component<Weather>().add(flecs::Singleton);
  auto Base = world.prefab("Base").add<Member>().add<Shared>().add<A>();
${ENTITIES.slice(0, 6).map(entity).join("\n")}
${SYSTEMS.map(system).join("\n")}
${Array.from({ length: FRAMES }, frame).join("\n")}
}
`;
}
