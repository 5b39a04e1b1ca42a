import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withoutLog } from "../../../web/cli/against/reference.ts";
import { LESSON, lessonOutput } from "../../package/support.ts";
import { workspace } from "./support.ts";

/** Stands in for a user's command: prints X.cpp.flecs, then does what X.cpp.then says. */
const FLECS = { "flecs.sh": 'cat "$1.flecs"; if [ -f "$1.then" ]; then . "$1.then"; fi\n' };
const AGAINST = ["--against", "sh flecs.sh"];

function compare(source, printed, then = "", ...options) {
  const { cli } = workspace({ ...FLECS, "a.cpp": source, "a.cpp.flecs": printed, "a.cpp.then": then });
  return cli(["compare", "a.cpp", ...AGAINST, ...options]);
}

const watching = (...bodies) => `struct A { int v; };
int main() {
  flecs::world w;
  ${bodies.map((body) => `w.observer<A>().event(flecs::OnSet).each([](A& a) { ${body} });`).join("\n")}
  w.entity().set<A>({1}).set<A>({2});
  puts("done");
}`;
const saying = (name) => `printf("${name}%d\\n", a.v);`;

test("says which build agrees, and where the other differs", () => {
  const { status, stdout } = compare(readFileSync(LESSON), lessonOutput("pre-fix").replaceAll("\n", "\r\n"));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Your flecs agrees with pre-fix\.\nYour flecs differs from post-fix:\n {2}- your flecs\n/);
  expect(stdout).toContain("+ A OnRemove(40)");
});

test("recognises another order among the observers of one event, and no other reordering", () => {
  const three = watching(saying("a"), saying("b"), saying("c"));
  const shuffled = compare(three, "b1\na1\nc1\nb2\na2\nc2\ndone\n");
  expect(shuffled.status).toBe(0);
  expect(shuffled.stdout).toContain("agrees with pre-fix, post-fix and v4.2 but for the order among observers");
  expect(compare(three, "a1\nb1\na2\nc1\nb2\nc2\ndone\n").status).toBe(1);
  const writing = watching("a.v *= 10;", saying("b"));
  expect(compare(writing, "b1\nb2\ndone\n").stdout).toContain("but for the order among observers");
});

test("compares how the program ends", () => {
  const aborting = 'int main() { puts("one"); puts("two"); flecs::world w; w.defer_end(); }';
  expect(compare(aborting, "one\n", "kill -ABRT $$").status).toBe(0);
  expect(compare(aborting, "one\ntwo\n").stdout).toContain(
    "with your flecs it runs to its end; here it aborts on line 1",
  );
  const fine = 'int main() { puts("one"); return 3; }';
  expect(compare(fine, "one\n", "exit 3").status).toBe(0);
  expect(compare(fine, "one\n", "kill -ABRT $$").status).toBe(1);
  expect(compare(fine, "one\n", "kill -SEGV $$")).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/crashes \(SIGSEGV\)/),
  });
  expect(compare(fine, "fatal: flecs.c: 1: assert(cr) (INTERNAL_ERROR)\n", "kill -ABRT $$").status).toBe(2);
  expect(compare(fine, "one\n", "sleep 60", "--timeout", "1").stdout).toContain("does not end (stopped after 1 s)");
});

test("shows the compiler's complaint when the command fails", () => {
  const { status, stderr } = compare("int main() {}", "", "echo no flecs.h >&2; exit 1");
  expect(status).toBe(2);
  expect(stderr).toBe("flecs-debugger: the command after --against failed with status 1, with no output\nno flecs.h\n");
});

test("leaves out flecs's log, and keeps its fatal message", () => {
  const record = (level, text) => `\x1b[0;31m${level}\x1b[0;49m: ${text}\n`;
  const printed = `error: mine\nwarning: query.c: 12: odd\na${record("info", "hello")}b\n${record("fatal", "no")}stack\n`;
  expect(withoutLog(printed)).toEqual({ output: "error: mine\nab\n", fatal: "no" });
});

test("leaves out what a program writes to the log, on both sides", () => {
  const source = 'int main() { flecs::log::set_level(0); flecs::log::trace("hi"); puts("a"); }';
  expect(compare(source, "\x1b[0;35minfo\x1b[0;49m: hi\na\n").status).toBe(0);
});

test("takes a program from standard input", () => {
  const { cli } = workspace();
  expect(cli(["compare", "-", "--against", "grep -o word"], 'int main() { puts("word"); }').status).toBe(0);
});

test("takes a C program", () => {
  const source = 'int main(void) { int class = 1; printf("%d\\n", class); }';
  const { cli } = workspace({ ...FLECS, "a.c": source, "a.c.flecs": "1\n" });
  expect(cli(["compare", "a.c", ...AGAINST]).status).toBe(0);
});

test("check needs one build to agree on every program, and a file's name stays a name", () => {
  const odd = "$(exit 1) 'a'.cpp";
  const lesson = (name, build) => ({ [name]: readFileSync(LESSON), [`${name}.flecs`]: lessonOutput(build) });
  const { cli } = workspace({ ...FLECS, ...lesson(odd, "post-fix"), ...lesson("old.cpp", "pre-fix") });
  expect(cli(["check", odd, ...AGAINST])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Your flecs agrees with post-fix\.\n$/),
  });
  expect(cli(["check", ".", ...AGAINST])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/only pre-fix: old\.cpp/),
  });
  expect(cli(["check", "old.cpp", "-b", "post-fix", ...AGAINST])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^FAIL old/),
  });
  expect(cli(["check", ".", "--update", ...AGAINST]).stderr).toContain("--update cannot be used with --against");
});
