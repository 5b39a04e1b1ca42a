// Small games that use the queue, hooks, observers, hierarchies, toggles and sparse storage in every frame.

/** Gives whole numbers below its argument. */
export function seeded(seed) {
  let state = seed * 2654435761 + 1;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const ACTIONS = [
  "a.n += 3;",
  "e.add<Tag>();",
  "e.remove<Tag>();",
  "e.set<B>({a.n});",
  "e.remove<B>().set<B>({7});",
  "e.ensure<B>().n++;",
  "e.set<Rare>({a.n});",
  "e.remove<Rare>();",
  "e.set<Bag>({{1, a.n}});",
  "if (e.has<Bag>()) e.get_mut<Bag>().items[0]++;",
  "e.disable<Lamp>();",
  "e.enable<Lamp>();",
  "if (made++ < 25) w.entity().set<A>({made}).add<Lamp>();",
  "if (made++ < 25) w.entity().child_of(e).set<B>({made});",
  "if (made++ < 25) w.entity().is_a(base);",
  "if (tick % 5 == 0) e.destruct();",
  'e.set_name(("n" + std::to_string(tick)).c_str());',
  'std::cout << "a is " << a.n << "\\n";',
  "helper(a.n % 4);",
];
const EXTRAS = [
  "w.observer<B>().event(flecs::OnSet).each([](flecs::entity e, B &b) { b.n++; e.add<Tag>(); });",
  'w.observer<B>("Gone").event(flecs::OnRemove).each([](B &b) { printf("gone %d\\n", b.n); });',
  "w.observer<Rare>().event(flecs::OnAdd).each([](Rare &r) { helper(r.n % 2); });",
  "w.component<B>().on_add([](B &b) { b.n = helper(2); }).on_remove([](B &) { helper(1); });",
];

export function randomGame(random) {
  const action = () => `if (++tick % ${1 + random(3)} == 0) { ${ACTIONS[random(ACTIONS.length)]} }`;
  const system = (_, index) =>
    `w.system<A>("S${index}")${["", ".write<A>()", ".immediate()"][random(3)]}.each([&](flecs::entity e, A &a) {
${Array.from({ length: 2 + random(3) }, action).join("\n")}
});`;
  return `struct A { int n = 0; }; struct B { int n = 0; }; struct Rare { int n = 0; }; struct Tag {}; struct Lamp { int n = 0; };
struct Bag { std::vector<int> items; };
int helper(int depth) { int kept = depth * 2; return depth ? helper(depth - 1) + kept : 0; }
int main() {
int tick = 0, made = 0;
flecs::world w;
w.component<Rare>().add(flecs::${random(2) ? "Sparse" : "DontFragment"});
w.component<Lamp>().add(flecs::CanToggle);
${EXTRAS.filter(() => random(2))
  .reverse()
  .join("\n")}
auto base = w.prefab("Base").set<B>({5});
${Array.from({ length: 2 + random(3) }, system).join("\n")}
for (int i = 0; i < 4; i++) w.entity().set<A>({i}).add<Lamp>();
for (int frame = 0; w.progress(); frame++) if (frame % 3 == 0) w.entity().set<A>({frame}).add<Lamp>();
}`;
}
