// Random programs that test the languages themselves, and use no flecs. None has undefined or unspecified behaviour.
import { Program } from "../generate/program.mjs";
import { arithmetic } from "./arithmetic.mjs";
import { inheritance, specialMembers } from "./classes.mjs";
import { control } from "./control.mjs";
import { layout } from "./layout.mjs";
import { overloads } from "./overloads.mjs";

const C_PRELUDE = "#include <stdbool.h>\n#include <stddef.h>\n#include <stdio.h>\n";
export const PRELUDES = {
  c: C_PRELUDE,
  cpp: `${C_PRELUDE}#include <utility>
struct Loud {
    int id;
    Loud(int id) : id(id) { printf("+%d ", id); }
    Loud(const Loud &other) : id(other.id + 1000) { printf("copy%d ", id); }
    ~Loud() { printf("-%d ", id); }
};
`,
};

const BOTH = ["cpp", "c"];
export const FAMILIES = {
  arithmetic: { write: arithmetic, languages: BOTH },
  control: { write: control, languages: BOTH },
  layout: { write: layout, languages: BOTH },
  inheritance: { write: inheritance, languages: ["cpp"] },
  "special-members": { write: specialMembers, languages: ["cpp"] },
  overloads: { write: overloads, languages: ["cpp"] },
};

class LanguageProgram extends Program {
  /** A global name that no other program of a batch has. */
  named = (name) => `${name}_${this.name.split("-").at(-1)}`;
  declare = (text) => this.functions.push(text);
  times = (least, most, make) => Array.from({ length: this.between(least, most) }, (_, index) => make(index));
}

export function generate(family, language, seed) {
  const program = new LanguageProgram(`${family}-${language}-${seed}`, language);
  FAMILIES[family].write(program);
  return program;
}
