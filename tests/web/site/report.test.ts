import markdownIt from "markdown-it";
import { expect, test } from "vitest";
import { writeReport } from "../../../web/playground/report.ts";

const run = (build, output, rest = {}) => ({ build, output, status: "ok", diagnostics: [], ...rest });
const codeIn = (report) =>
  markdownIt()
    .parse(report, {})
    .flatMap((token) => (token.type === "fence" ? token.content.replace(/\n$/, "") : []));

test("holds the program and both builds' output", () => {
  const report = writeReport(
    { source: "int a;\n" },
    [run("pre-fix", "40\n"), run("post-fix", "50\n")],
    "http://localhost/#v1.a",
  );
  expect(codeIn(report)).toEqual(["int a;", "40", "50"]);
  expect(report).toContain("no flecs from after the fix was run");
  expect(report).toContain("The builds differ.");
  expect(report).toContain("(<http://localhost/#v1.a>)");
});

test("Markdown and HTML in the source, the output and the messages stay inside their fences", () => {
  const text = "```\n# Heading\n`````\n~~~\n<b>bold</b> [link](x) @name";
  const failed = { status: "aborted", diagnostics: [{ severity: "error", line: 1, column: 2, message: text }] };
  const report = writeReport({ source: text }, [run("pre-fix", text), run("post-fix", "", failed)]);
  expect(codeIn(report)).toEqual([text, text, `1:2: error: ${text}`]);
  expect(report).toContain("ended as `aborted`");
});

test("control characters are spelt out, and a very long link is left out", () => {
  const runs = [run("pre-fix", "\x1b[2J\u202e\r"), run("post-fix", "\x1b[2J\u202e\r")];
  const report = writeReport({ source: "a\tb\r\nc" }, runs, `http://localhost/#${"a".repeat(9000)}`);
  expect(codeIn(report).slice(0, 2)).toEqual(["a\tb\nc", "\\u{1b}[2J\\u{202e}\\u{d}"]);
  expect(report).toContain("The builds print the same.");
  expect(report).not.toContain("localhost");
});
