// Promotions, conversions and compound assignments, over every integer type, enums, bit-fields and reals.
export const INTEGERS = [
  ...["bool", "char", "signed char", "unsigned char", "short", "unsigned short"],
  ...["int", "unsigned", "long", "unsigned long", "long long", "unsigned long long"],
];
const LITERALS = [
  ...["0", "1", "-1", "7", "-128", "255", "'a'", "'\\377'", "65535", "0x7fffffff", "0x80000000", "2147483648"],
  ...["3u", "-5L", "4000000000u", "0xfedcba9876543210", "077777", "1ULL << 63", "-9000000000LL", "true"],
];
const REALS = ["float", "double"];
const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];

/** Small enough that no sum or product of two overflows, and still of its own type. */
const small = (value) => `(${value} % 30011)`;
const divisor = (g, value) => `(${value} % 5 + ${g.pick([7, -7])})`;

function integer(g, depth) {
  if (!depth) return g.chance(0.75) ? g.pick(g.readable) : `(${g.pick(LITERALS)})`;
  const [a, b] = [integer(g, depth - 1), integer(g, g.between(0, depth - 1))];
  return g.pick([
    () => `(${small(a)} ${g.pick(["+", "-", "*"])} ${small(b)})`,
    () => `((unsigned long)${a} ${g.pick(["+", "-", "*"])} ${b})`,
    () => `(${a} ${g.pick(["/", "%"])} ${divisor(g, b)})`,
    () => `(${a} ${g.pick(["&", "|", "^"])} ${b})`,
    () => `(${a} ${g.pick([...COMPARISONS, "&&", "||"])} ${b})`,
    () => `((${a} & 0x7fff) << (${b} & 15))`,
    () => `(${a} >> (${b} & 31))`,
    () => `(${g.pick(["~", "!", "+"])}${a})`,
    () => `(-${small(a)})`,
    () => `((${g.pick(INTEGERS)})${a})`,
    () => `(${integer(g, 0)} ? ${a} : ${b})`,
    () => `((long)${real(g, a)})`,
    () => `(${real(g, a)} ${g.pick(COMPARISONS)} ${b})`,
  ])();
}

const real = (g, value) =>
  `((${g.pick(REALS)})(${value} & 0xfffffffff) ${g.pick(["* 0.1f", "/ 3", "- 0.3", "/ 7.0f"])})`;

/** Its size and whether it is signed tell its type. */
const show = (g, value) =>
  g.write(`printf("%lld %zu %d\\n", (long long)${value}, sizeof(+${value}), ${value} * 0 - 1 < 0);`);

function change(g, place) {
  const value = integer(g, 2);
  const [before, step] = g.pick([
    ["", `${place} = ${value}`],
    ["", `${place} ${g.pick(["&=", "|=", "^="])} ${value}`],
    ["", `${place} ${g.pick(["/=", "%="])} ${divisor(g, value)}`],
    ["", `${place} >>= ${value} & 7`],
    [`${place} %= 30011;`, `${place} ${g.pick(["+=", "-=", "*="])} ${small(value)}`],
    [`${place} &= 15;`, `${place} ${g.pick(["*= 1.5", "/= 0.7f", "+= 0.9"])}`],
  ]);
  // A real that its target cannot hold is undefined, and a bit-field may be that narrow.
  if (place.includes(".") && step.includes(".", place.length)) return;
  g.write(
    `${before} printf("%d ", (${step}) - (${place.includes(".") ? 1 : 0}) < 0); printf("%lld\\n", (long long)${place});`,
  );
}

export function arithmetic(g) {
  const [plain, signed] = [g.named("Plain"), g.named("Signed")];
  g.declare(`enum ${plain} { ${plain}_0, ${plain}_1 = 200 }; enum ${signed} { ${signed}_0 = -3, ${signed}_1 = 100 };`);
  const fields = g.times(2, 4, (i) => `${g.pick(["int", "unsigned", "unsigned"])} f${i} : ${g.between(2, 32)};`);
  g.write(`struct { ${fields.join(" ")} } bits = {0};`);
  const variables = g.times(5, 8, (i) => `v${i}`);
  for (const name of variables) g.write(`${g.pick(INTEGERS)} ${name} = ${g.pick(LITERALS)};`);
  g.write(`enum ${plain} plain = ${plain}_${g.between(0, 1)}; enum ${signed} sign = ${signed}_${g.between(0, 1)};`);
  const places = [...variables, ...fields.map((_, i) => `bits.f${i}`)];
  g.readable = [...places, "plain", "sign", `${plain}_1`, `${signed}_0`];
  g.times(25, 25, () => {
    if (g.chance(0.5)) change(g, g.pick(places));
    else if (g.chance(0.8)) show(g, integer(g, 3));
    else g.write(`printf("%.17g\\n", ${real(g, integer(g, 1))} * ${real(g, integer(g, 1))});`);
  });
}
