// Which of several overloads an argument chooses. A call that is ambiguous, or that fits none, prints a dash.
import { INTEGERS } from "./arithmetic.mjs";

const TYPES = `struct Base {}; struct Middle : Base {}; struct Leaf : Middle {};
enum Plain { plain }; enum Narrow : short { narrow }; enum class Scoped { scoped };
struct FromInt { FromInt(int) {} }; struct FromBase { FromBase(const Base &) {} };
struct ToInt { operator int() const { return 0; } }; struct ToPointer { operator Middle *() const { return nullptr; } };
template <class T> struct Box {};
int number; const int fixed = 1; int list[2]; Leaf leaf; const Middle middle{}; Box<int> box;`;

const references = (type) => [type, `${type} &`, `const ${type} &`, `${type} &&`];
const pointers = (type) => [`${type} *`, `const ${type} *`];
const PATTERNS = [...references("T"), ...pointers("T"), "Box<T>", "const Box<T> &", "Box<T *>"];
/** Parameters, and arguments that are likely to fit some of them. */
const THEMES = [
  {
    parameters: [...INTEGERS, "float", "double", "Plain", "FromInt", ...references("int").slice(1), "const long &"],
    values: [
      "1",
      "1u",
      "1L",
      "'a'",
      "true",
      "1.0f",
      "1.0",
      "short(1)",
      "plain",
      "narrow",
      "Scoped::scoped",
      "number",
      "fixed",
      "ToInt()",
    ],
  },
  {
    parameters: [...["Base", "Middle", "Leaf", "Box<int>"].flatMap(references), "FromBase", "const FromBase &"],
    values: ["leaf", "middle", "Leaf()", "Base()", "std::move(middle)", "box", "Box<int *>()", "Box<char>()"],
  },
  {
    parameters: [...["Base", "Middle", "Leaf", "void", "int", "char"].flatMap(pointers), "bool", "decltype(nullptr)"],
    values: ["&leaf", "&middle", "&number", "&fixed", "list", '"text"', "nullptr", "ToPointer()"],
  },
];

function declareSet(g, name, { parameters }, count) {
  const choose = () => (g.chance(0.25) ? g.pick(PATTERNS) : g.pick(parameters));
  const lists = new Set(g.times(2, 6, () => g.times(count, count, choose).join(", ")));
  if (g.chance(0.2)) lists.add("...");
  for (const [index, list] of [...lists].entries()) {
    g.declare(`${/\bT\b/.test(list) ? "template <class T> " : ""}char ${name}(${list}) { return '${index}'; }`);
  }
  g.declare(`template <class... A> void try_${name}(A &&...a) {
    if constexpr (requires { ${name}(std::forward<A>(a)...); }) putchar(${name}(std::forward<A>(a)...));
    else putchar('-');
}`);
}

export function overloads(g) {
  const space = g.named("space");
  g.declare(`namespace ${space} {\n${TYPES}`);
  g.write(`using namespace ${space};`);
  g.times(4, 4, (index) => {
    const [theme, count] = [g.pick(THEMES), g.pick([1, 1, 2])];
    declareSet(g, `f${index}`, theme, count);
    for (const value of theme.values) {
      g.write(
        `try_f${index}(${[value, ...g.times(count - 1, count - 1, () => g.pick(theme.values))].join(", ")}); puts("");`,
      );
    }
  });
  g.declare("}");
}
