// Programs that meet a limit. Run with a name, this traces that one and prints what it cost, so each has its own process.
import { fileURLToPath } from "node:url";
import { createEngine } from "flecs-debugger";
import { timeOf } from "./measure.mjs";

const main = (body, before = "") => `struct A { int n = 0; }; struct B { int n = 0; };\n${before}
int main() { flecs::world w; auto e = w.entity().set<A>({}); ${body} }`;
const doubling = Array.from({ length: 40 }, (_, i) => `#define M${i + 1} M${i} M${i}`).join("\n");

export const RUNAWAYS = {
  "empty loop": main("for (;;) {}"),
  "goto round a loop that counts": main("again: for (int i = 0; i < 100; i++) {} goto again;"),
  arithmetic: main("for (double x = 1;; x++) e.get_mut<A>().n = std::sin(x) * std::pow(x, 0.3);"),
  recursion: main("f(0);", "int f(int n) { return f(n + 1) + 1; }"),
  printing: main('for (int i = 0;; i++) std::cout << i * 0.1 << "\\n";'),
  "control characters": main("std::string s(1000, 1); for (;;) std::cout << s;"),
  formatting: main('char b[400]; for (;;) snprintf(b, 400, "%f", 1e300);'),
  "growing vector": main("std::vector<A> v; for (;;) v.push_back({});"),
  "growing map": main("std::map<int, std::string> m; for (int i = 0;; i++) m[i] = std::to_string(i);"),
  "copying strings": main("std::string s(1000000, 'x'); for (;;) { std::string t = s; }"),
  "leaking blocks": main("for (;;) new A;"),
  entities: main("for (;;) w.entity().set<A>({}).set<B>({});"),
  "named entities": main("for (int i = 0;; i++) w.entity(std::to_string(i).c_str());"),
  "table moves": main("for (;;) e.add<B>().remove<B>();"),
  tables: main("for (;;) e.add(w.entity());"),
  hierarchy: main("for (;;) e = w.entity().child_of(e);"),
  "creating and deleting": main("for (;;) w.entity().child_of(e).set<A>({}).destruct();"),
  commands: main("w.defer_begin(); for (;;) e.set<B>({});"),
  worlds: main("for (;;) flecs::world other;"),
  queries: main("for (;;) w.query_builder<A>().cached().build();"),
  observers: main("for (;;) { w.observer<A>().event(flecs::OnSet).each([](A&) {}); e.modified<A>(); }"),
  "observer loop": main(
    "w.observer<A>().event(flecs::OnSet).each([](flecs::entity e, A&) { e.set<A>({}); }); e.set<A>({});",
  ),
  frames: main("w.system<A>().each([](A& a) { a.n++; }); while (w.progress(0.1f)) {}"),
  "large locals": main("int big[100000] = {}; for (int i = 0;; i++) big[i % 100000]++;"),
  "large component": main(
    "auto &big = e.ensure<Big>(); for (int i = 0;; i++) big.n[i % 2000000] = i;",
    "struct Big { int n[2000000]; };",
  ),
  "setting a large component": main("static Big big; for (;;) e.set<Big>(big);", "struct Big { int n[2000000]; };"),
  "owned memory": main(
    "auto &bag = e.ensure<Bag>(); bag.items.resize(30); for (int i = 0;; i++) bag.items[i % 30] = i * 0.1f;",
    "struct Bag { std::vector<float> items; };",
  ),
  macros: main("M40", `#define M0 ;\n${doubling}`),
  nesting: main(`int x = ${"(".repeat(100_000)}1${")".repeat(100_000)};`),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const engine = await createEngine();
  let trace;
  const time = timeOf(() => {
    trace = engine.trace(RUNAWAYS[process.argv[2]], JSON.parse(process.argv[3] ?? "{}"));
  });
  const { message } = trace.diagnostics.find(({ severity }) => severity === "error") ?? {};
  const { maxRSS, userCPUTime } = process.resourceUsage();
  console.log(JSON.stringify({ time, cpu: userCPUTime / 1000, memory: maxRSS * 1024, status: trace.status, message }));
}
