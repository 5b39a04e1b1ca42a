import { Text } from "@codemirror/state";
import { expect, test } from "vitest";
import { toDiagnostic } from "../../../web/editor/marks.ts";

const doc = Text.of(["int main() {", "    world.entiy();  ", "}"]);
function underlined(mark) {
  const { from, to } = toDiagnostic(doc, { severity: "error", message: "", ...mark });
  return doc.sliceString(from, to);
}

test("a column underlines its word or sign, and no column the whole line", () => {
  expect(underlined({ line: 2, column: 11 })).toBe("entiy");
  expect(underlined({ line: 2, column: 16 })).toBe("(");
  expect(underlined({ line: 2 })).toBe("world.entiy();");
});

test("a place that an edit has taken away goes to the nearest one left", () => {
  expect(underlined({ line: 99 })).toBe("}");
  expect(underlined({ line: 0, column: 0 })).toBe("int main() {");
  expect(toDiagnostic(doc, { line: 3, column: 99, message: "a", hint: "b" })).toMatchObject({
    from: doc.length,
    to: doc.length,
    message: "a\nb",
  });
});
