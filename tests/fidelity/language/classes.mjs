// Hierarchies with several bases, and the special members that copies, moves and temporaries call.
const METHODS = ["f", "g", "h"];

/** Each way from a class to one of its parts, as the classes on it. */
const paths = (type) => [[type], ...type.bases.flatMap(paths).map((path) => [type, ...path])];
const partsOf = (type) => paths(type).map((path) => path.at(-1));
const derives = (type, base) => partsOf(type).includes(base);

function declareClass(g, earlier) {
  const name = g.named(`Class${earlier.length}`);
  // A direct base that is also an indirect one could not be named.
  const chosen = g.shuffled(earlier).slice(0, g.between(0, 3));
  const bases = chosen.filter((base) => !chosen.some((other) => other !== base && derives(other, base)));
  const methods = g.some(METHODS, 0.45);
  const members = methods.map(
    (method) => `${g.pick(["virtual", "virtual", ""])} int ${method}() { return ${g.fresh()} * 100 + own; }`,
  );
  const report = (mark) => `printf("${mark}${earlier.length}:%d ", ${methods.length ? `${methods[0]}()` : "own"});`;
  g.declare(`struct ${name}${bases.length ? ` : ${bases.map((base) => base.name)}` : ""} {
    ${g.pick(["char", "int", "long"])} own = ++${g.named("count")} % 100;
    ${name}() { ${report("+")} }
    ${g.chance(0.6) ? "virtual " : ""}~${name}() { ${report("-")} }
    ${members.join("\n    ")}
};`);
  return { name, bases, methods, isDynamic: members.some((member) => member.startsWith("virtual")) };
}

function visitPart(g, whole, path) {
  const part = path.at(-1);
  const cast = (types, start) => types.reduce((text, { name }) => `static_cast<${name} *>(${text})`, start);
  const calls = part.methods.map(
    (method) => `printf("%d %d ", part->${method}(), (part->*&${part.name}::${method})());`,
  );
  g.write(`{ ${part.name} *part = ${cast(path, "&object")}; printf("%d ", (int)part->own); ${calls.join(" ")}`);
  g.write(`printf("%d ", ${cast(path.toReversed(), "part")} == &object);`);
  const isUnique = (type) => partsOf(whole).filter((other) => other === type).length === 1;
  if (isUnique(part)) g.write(`printf("%d ", part == &object);`);
  const targets = g.classes.filter((type) => part.isDynamic && !derives(part, type));
  for (const { name } of g.some(targets, 0.5)) {
    g.write(`if (auto other = dynamic_cast<${name} *>(part)) printf("as %d ", (int)other->own); else printf("no ");`);
  }
  g.write(`puts(""); }`);
}

export function inheritance(g) {
  g.declare(`int ${g.named("count")};`);
  g.classes = [];
  g.times(5, 7, () => g.classes.push(declareClass(g, g.classes)));
  for (const whole of g.classes.slice(-2)) {
    g.write(`{ ${whole.name} object;`);
    for (const path of g.shuffled(paths(whole)).slice(0, 6)) visitPart(g, whole, path);
    g.write("}");
  }
}

function declareValue(g, earlier) {
  const name = g.named(`Value${earlier.length}`);
  const say = (what) => `printf("${what}${earlier.length} ");`;
  const [base, ...fields] = [g.chance(0.3) && g.pick(earlier), ...g.times(0, 2, () => g.pick(earlier))];
  const member = (head, body) => (g.chance(0.7) ? `${head} { ${body} }` : `${head} = default;`);
  const copies = [
    member(`${name}(const ${name} &)`, say("copy")),
    member(`${name} &operator=(const ${name} &)`, `${say("assign")} return *this;`),
  ];
  const moves = [
    member(`${name}(${name} &&)`, say("move")),
    member(`${name} &operator=(${name} &&)`, `${say("take")} return *this;`),
  ];
  // A class that declares a move keeps its copies only by declaring them too.
  const members = g.chance(0.6) ? [...copies, ...g.some(moves, 0.8)] : g.some(copies, 0.2);
  // When a trivial class is passed or returned, a compiler may copy it, so each has a destructor or a part with one.
  const destructor =
    !base && !fields.some(Boolean) ? `~${name}() { ${say("end")} }` : g.some([member(`~${name}()`, say("end"))], 0.4);
  g.declare(`struct ${name}${base ? ` : ${base}` : ""} {
    ${fields.map((type, index) => (type ? `${type} part${index}${g.pick(["", "", "[2]"])};` : "")).join(" ")}
    ${member(`${name}()`, say("new"))} ${members.join(" ")} ${destructor}
};`);
  return name;
}

function anyValue(g, type, depth) {
  const leaves = [
    "a",
    "constant",
    "std::move(a)",
    "std::move(constant)",
    `${type}()`,
    `${type}{}`,
    "fresh()",
    "named()",
    "either(true)",
  ];
  if (!depth) return g.pick(leaves);
  const inner = () => anyValue(g, type, g.between(0, depth - 1));
  return g.pick([
    () =>
      `${g.pick(["by_value", "by_reference", type, `static_cast<${type}>`])}(${inner()})`.replace(`${type}(a)`, "a"),
    () => `(${g.pick(["yes", "!yes"])} ? ${inner()} : ${inner()})`,
    () => `(yes, ${inner()})`,
    inner,
  ])();
}

export function specialMembers(g) {
  const types = [];
  g.times(2, 4, () => types.push(declareValue(g, types)));
  const type = types.at(-1);
  g.write(`bool yes = true; ${type} a, b; const ${type} constant{};
    auto fresh = [] { return ${type}(); };
    auto named = [] { ${type} local; return local; };
    auto either = [](bool first) { ${type} x, y; if (first) return x; return y; };
    auto by_value = [](${type} parameter) { return parameter; };
    auto by_reference = [](const ${type} &parameter) { return parameter; };`);
  g.times(12, 12, () => {
    const value = anyValue(g, type, 2);
    const statement = g.pick([
      `${g.pick([type, "auto", `const ${type} &`, "auto &&"])} x = ${value};`,
      `${type} x[2] = {${value}};`,
      `b = ${value};`,
      `(void)${value};`,
      `struct { int n; ${type} part; } x{1, ${value}};`,
      `auto x = [kept = ${value}] {}; auto y = ${g.pick(["x", "std::move(x)"])};`,
      `delete new ${type}(${value});`,
      `try { throw ${value}; } catch (${g.pick([type, `const ${type} &`])}) { printf("caught "); }`,
    ]);
    g.write(`puts(""); { ${statement} printf("| "); }`);
  });
}
