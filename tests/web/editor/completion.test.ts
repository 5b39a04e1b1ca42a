import { expect, test } from "vitest";
import entries from "../../../build/api.json";
import { Api } from "../../../web/editor/api.ts";
import { membersAfter } from "../../../web/editor/receiver.ts";

const api = new Api(entries);
const namesAfter = (text) => [...(membersAfter(api, text)?.keys() ?? [])];

test.each([
  ["world.", "progress", "child_of"],
  ["flecs::world game; game.", "progress", "child_of"],
  ['auto e = world.entity("a.b(").set<Position>({1, 2}); e.', "child_of", "progress"],
  ["world.entity().add<Tag>() // a comment\n    .", "has", "progress"],
  ["q.each([](flecs::entity e, Position& p) { std::cout << e.", "name", "progress"],
  ["q.run([](flecs::iter& it) { it.", "delta_time", "child_of"],
  ["q.run([](flecs::iter& it) { it.world().", "progress", "child_of"],
  ["world.query_builder<A, std::pair<B, C>>().with<D>().", "without", "progress"],
  ["auto q = world.query_builder<A>().build(); q.", "each", "without"],
  ["world.observer<A>().with<B>().", "event", "progress"],
  ["world.system<A>().each([](A& a) { a.x++; }).", "run", "without"],
  ["world.component<A>().", "on_add", "progress"],
  ["world.component<A>().", "add", "progress"],
  ["flecs::", "OnAdd", "progress"],
])("after %j come the names of its type", (text, offered, withheld) => {
  expect(namesAfter(text)).toContain(offered);
  expect(namesAfter(text)).not.toContain(withheld);
});

test("a receiver that cannot be told gets every method", () => {
  expect(namesAfter("things[0].")).toEqual(expect.arrayContaining(["progress", "child_of"]));
  expect(namesAfter("auto a = a.")).toContain("progress");
});

test.each(["Position p; p.", "std::", "float x = 1.", "Position p = {.", "int ", ""])("nothing follows %j", (text) => {
  expect(namesAfter(text)).toEqual([]);
});

test("a name comes with its signatures and help", () => {
  const [{ signature, help }] = membersAfter(api, "world.").get("progress");
  expect(signature).toContain("progress(");
  expect(help).toMatch(/\w+/);
});

test.each([
  ["void f(ecs_iter_t *it) { it->", "delta_time"],
  ["ecs_iter_t it = ecs_each(w, P); it.", "count"],
  ["ecs_system_desc_t d; d.query.terms[i + 1].", "oper"],
  ["ecs_system(world, { .callback = f(1, 2), .", "interval"],
  ["ecs_system(world, { .query.", "terms"],
  ["ecs_query(world, { .terms = { { .id = a }, { .", "inout"],
  ["ecs_query_init(world, &(ecs_query_desc_t){ .", "expr"],
  ["ecs_set_hooks(world, P, { .", "on_add"],
])("in C, %s offers %s", (text, field) => expect([...membersAfter(api, text, true).keys()]).toContain(field));

test("in C, a struct of the program's own is offered nothing of flecs's", () => {
  expect(membersAfter(api, "Position *p = get(); p[i].", true)).toBeUndefined();
});
