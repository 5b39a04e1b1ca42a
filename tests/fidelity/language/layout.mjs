// Sizes, offsets and initialisers of structs and unions, with bit-fields, attributes and `#pragma pack`.
const SCALARS = ["char", "unsigned char", "short", "int", "unsigned", "long", "float", "double"];
const BITS = { "unsigned char": 8, short: 16, int: 32, unsigned: 32, "unsigned long": 56 };

function field(g, index, earlier) {
  const name = `f${index}`;
  const attribute = g.chance(0.12) ? ` __attribute__((${g.pick(["packed", "aligned(2)", "aligned(16)"])}))` : "";
  if (g.chance(0.3)) {
    const type = g.pick(Object.keys(BITS));
    const padding = g.chance(0.2) ? `${type} : ${g.pick([0, 3])}; ` : "";
    return { name, isBits: true, text: `${padding}${type} ${name} : ${g.between(4, BITS[type])}${attribute};` };
  }
  const inner = earlier.length && g.chance(0.35) ? g.pick(earlier) : undefined;
  const length = g.chance(0.3) ? g.between(1, 3) : undefined;
  return {
    name,
    inner,
    length,
    text: `${inner?.name ?? g.pick(SCALARS)} ${name}${length ? `[${length}]` : ""}${attribute};`,
  };
}

function declareRecord(g, earlier) {
  const name = g.named(`Record${earlier.length}`);
  const isUnion = g.chance(0.15);
  const fields = g.times(1, 5, (index) => field(g, index, earlier));
  const attribute = g.chance(0.3) ? `__attribute__((${g.pick(["packed", "packed", "aligned(8)"])}))` : "";
  const [before, after] = g.shuffled([attribute, ""]);
  const text = `typedef ${isUnion ? "union" : "struct"} ${before} { ${fields.map(({ text }) => text).join(" ")} } ${after} ${name};`;
  g.declare(g.chance(0.2) ? `#pragma pack(push, ${g.pick([1, 2, 4])})\n${text}\n#pragma pack(pop)` : text);
  return { name, isUnion, fields };
}

const element = (g, { inner }) => (inner ? braces(g, inner) : `${g.between(1, 7)}`);

function anyValue(g, field) {
  if (!field.length) return element(g, field);
  const designator = () => (g.isC ? `[${g.between(0, field.length - 1)}] = ` : "");
  return `{${g.times(1, field.length, () => designator() + element(g, field)).join(", ")}}`;
}

/** As in `.f1[2].f0 = 3`. It does not reach into a union, of which another member may have a value already. */
function nestedDesignator(g, field) {
  const path = `.${field.name}${field.length ? `[${g.between(0, field.length - 1)}]` : ""}`;
  const goesOn = field.inner && !field.inner.isUnion && g.chance(0.7);
  return goesOn ? path + nestedDesignator(g, g.pick(field.inner.fields)) : `${path} = ${element(g, field)}`;
}

function braces(g, { isUnion, fields }) {
  const named = (field) => `.${field.name} = ${anyValue(g, field)}`;
  if (isUnion) return `{${named(g.pick(fields))}}`;
  if (g.chance(0.4)) return `{${fields.slice(0, g.between(1, fields.length)).map((field) => anyValue(g, field))}}`;
  if (!g.isC) return `{${g.some(fields, 0.6).map(named)}}`;
  return `{${g.times(1, 5, () => (g.chance(0.5) ? named(g.pick(fields)) : nestedDesignator(g, g.pick(fields))))}}`;
}

export function layout(g) {
  const records = [];
  g.times(3, 4, () => records.push(declareRecord(g, records)));
  for (const record of records) {
    const { name, fields } = record;
    g.write(`printf("%zu %zu:", sizeof(${name}), __alignof__(${name}));`);
    for (const field of fields) if (!field.isBits) g.write(`printf(" %zu", offsetof(${name}, ${field.name}));`);
    // The padding of a static is zero, so all its bytes can be compared.
    g.write(`{ static ${name} value = ${braces(g, record)};`);
    g.write(`for (size_t i = 0; i < sizeof value; i++) printf(" %x", ((unsigned char *)&value)[i]); puts(""); }`);
  }
}
