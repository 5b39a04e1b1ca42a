// Loops, switches and jumps. In C they jump anywhere; in C++ they leave objects behind, and throw.
// Every jump back and every round of a loop uses up fuel, so each program ends.
const condition = (g) => `(n = n * 5 % 101 + ${g.between(0, 3)}) % ${g.between(2, 4)}`;
const inLoop = (where) => ({ ...where, canBreak: true, canContinue: true });

function block(g, where, depth) {
  const own = g.isC || g.chance(0.5) ? "" : `Loud object${g.fresh()}(${g.fresh()}); `;
  const statements = g.times(1, 3, () => statement(g, where, depth));
  return `{ ${own}${statements.join(" ")} }`;
}

function labelled(g, where, text) {
  const label = g.isC && g.chance(0.3) ? g.unplaced.pop() : undefined;
  const value = g.isC && g.chance(0.2) ? where.cases?.pop() : undefined;
  return `${label ? `${label}: ` : ""}${value === undefined ? "" : `case ${value}: `}${text}`;
}

function jump(g, where) {
  const jumps = [
    where.canBreak && "break;",
    where.canContinue && "continue;",
    where.labels.length && `goto ${g.pick(where.labels)};`,
    !g.isC && `throw ${g.pick(["n", "Loud(n)", "2.5"])};`,
    g.chance(0.2) && "return n;",
  ].filter(Boolean);
  return jumps.length ? `if (${condition(g)} && fuel-- > 0) ${g.pick(jumps)}` : ";";
}

function choice(g, where, depth) {
  const cases = g.shuffled([0, 1, 2, 3, 4]);
  const labels = [...cases.splice(0, g.between(0, 3)).map((value) => `case ${value}`), ...g.some(["default"], 0.5)];
  const inside = { ...where, canBreak: true, cases };
  const parts = g.shuffled(labels).map((label) => `${label}: ${block(g, inside, depth)}`);
  return `switch (n % 5) { ${parts.join(" ")} }`;
}

function attempt(g, where, depth) {
  const handlers = [...g.some(["int", "Loud", "const double &"], 0.6), ...g.some(["..."], 0.3)];
  const handled = (handlers.length ? handlers : ["Loud &"]).map(
    (type) => `catch (${type}) { ${block(g, where, 0)} ${g.chance(0.2) ? "throw;" : ""} }`,
  );
  return `try ${block(g, where, depth)} ${handled.join(" ")}`;
}

/** A label that what follows it may jump back to, or one that it may jump on to. */
function withLabel(g, where, depth) {
  const label = `label${g.fresh()}`;
  const body = block(g, { ...where, labels: [...where.labels, label] }, depth);
  return g.chance(0.5) ? `{ ${label}: ${body} }` : `{ ${body} ${label}:; }`;
}

function statement(g, where, depth) {
  const body = (inside) => (g.chance(0.3) ? statement(g, inside, 0) : block(g, inside, depth - 1));
  const simple = [() => `printf("${g.fresh()}:%d ", n);`, () => `{ ${jump(g, where)} }`];
  const compound = [
    () => `{ if (${condition(g)}) ${body(where)} else ${body(where)} }`,
    () => `while (fuel-- > 0 && ${condition(g)}) ${body(inLoop(where))}`,
    () => `do ${body(inLoop(where))} while (fuel-- > 0 && ${condition(g)});`,
    () => `for (i = 0; i < 3 && fuel-- > 0; i++) ${body(inLoop(where))}`,
    () => choice(g, where, depth - 1),
    () => withLabel(g, where, depth - 1),
    ...(g.isC ? [] : [() => attempt(g, where, depth - 1)]),
  ];
  return labelled(g, where, g.pick(depth && g.chance(0.75) ? compound : simple)());
}

export function control(g) {
  const labels = g.isC ? g.times(2, 4, (i) => `anywhere${i}`) : [];
  g.unplaced = [...labels];
  const body = g.times(3, 4, () => statement(g, { labels }, 3));
  const rest = g.unplaced.map((label) => `${label}:;`);
  g.declare(`int ${g.named("walk")}(int n) {\nint fuel = 40, i = 0;\n${[...body, ...rest].join("\n")}\nreturn -1;\n}`);
  const call = `printf("= %d\\n", ${g.named("walk")}(n));`;
  g.write(`for (int n = 0; n < 6; n++) ${g.either(`try { ${call} } catch (...) { puts("thrown"); }`, call)}`);
}
