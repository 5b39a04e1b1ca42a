// The rules by which tests/check-programs.mjs judges a program.
import { join } from "node:path";
import { expect, test } from "vitest";
import { faultIn } from "../../support/programs.mjs";
import { workspace } from "../cli/support.ts";

const said = (severity, message) => ({ severity, line: 1, column: 1, message });
const warned = { diagnostics: [said("warning", "a stale depth")] };
const aborted = { status: "aborted", diagnostics: [said("error", "no Mana")] };

function judge(source, out, trace) {
  const { folder } = workspace({ "x.cpp": source, ...(out !== undefined && { "x.out": out }) });
  return faultIn({ build: "pre-fix", status: "ok", output: "", diagnostics: [], ...trace }, join(folder, "x.cpp"));
}

test.each([
  ["// must only survive", undefined, aborted],
  ["// aborts here: Mana", undefined, aborted],
  ["// warning here: stale\r\n", "", warned],
  ["// warning here (post-fix): stale", "", {}],
  [
    "// warning here: stale // aborts here: Mana",
    undefined,
    { ...aborted, diagnostics: [...warned.diagnostics, ...aborted.diagnostics] },
  ],
])("passes %j", (source, out, trace) => expect(judge(source, out, trace)).toBeUndefined());

test.each([
  ["", undefined, {}, "has no .out file"],
  ["// aborts here: Mana", undefined, { ...aborted, output: "text" }, "has no .out file"],
  ["", "", warned, "expects 1:1: a stale depth"],
  ["// warning here (post-fix): stale", "", warned, "expects 1:1: a stale depth"],
  ["// aborts here", undefined, aborted, "must say what it expects"],
  ["// aborts here: Health", undefined, aborted, "expects: aborts Health"],
  ["// must only survive", undefined, { status: "error" }, "ended as error"],
  ["", "one\n", { output: "two\n" }, "output line 1"],
])("fails %j with %j", (source, out, trace, words) => expect(judge(source, out, trace)).toContain(words));
