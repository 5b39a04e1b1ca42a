// The flecs API as the editor sees it: the rows of the engine's binding table, by scope.

export interface ApiEntry {
  /** Such as `flecs::world` or `flecs`. Empty for global names. */
  scope: string;
  name: string;
  /** A C++ declaration. */
  signature: string;
  help: string;
  /** Of a C struct: each one's type. */
  fields?: Record<string, string | undefined>;
}

/** The overloads of each name. */
export type Members = Map<string, ApiEntry[]>;

const byName = (entries: ApiEntry[]): Members => {
  const members: Members = new Map();
  for (const entry of entries) {
    const overloads = members.get(entry.name) ?? [];
    if (!overloads.some(({ signature }) => signature === entry.signature))
      members.set(entry.name, [...overloads, entry]);
  }
  return members;
};

function withoutTemplateArguments(text: string): string {
  const shorter = text.replace(/<[^<>]*>/g, "");
  return shorter === text ? text : withoutTemplateArguments(shorter);
}

const isConstructor = ({ scope, name }: ApiEntry): boolean => scope.endsWith(`::${name}`);

export class Api {
  private readonly entries: ApiEntry[];
  /** The base classes of each class. */
  private readonly bases = new Map<string, string[]>();

  constructor(entries: ApiEntry[]) {
    this.entries = entries.filter((entry) => /^(?!operator\b)\w+$/.test(entry.name) && !isConstructor(entry));
    for (const { scope, name, signature } of entries) {
      const declaration = /\b(?:struct|class) \w+ *(?::([^{]*))?/.exec(withoutTemplateArguments(signature));
      const bases = declaration?.[1]?.split(",").map((base) => `${scope}::${/\w+(?=\s*$)/.exec(base)?.[0]}`);
      const known = this.bases.get(`${scope}::${name}`);
      if (declaration) this.bases.set(`${scope}::${name}`, bases ?? known ?? []);
    }
  }

  /** The class that a type such as `const flecs::query<Position>&` names, if it is one of flecs's. */
  classNamed(type: string): string | undefined {
    const name = `flecs::${/\w+(?=[\s&*]*$)/.exec(withoutTemplateArguments(type))?.[0]}`;
    return this.bases.has(name) ? name : undefined;
  }

  /** What a namespace or class has, with what it inherits. */
  members(scope: string): Members {
    const scopes = new Set([scope]);
    for (const each of scopes) for (const base of this.bases.get(each) ?? []) scopes.add(base);
    return byName([...scopes].flatMap((each) => this.entries.filter((entry) => entry.scope === each)));
  }

  private fieldTypes(struct: string | undefined): ApiEntry["fields"] {
    return this.entries.find(({ name, fields }) => fields && name === struct)?.fields;
  }

  /** Undefined unless `struct` is one of the C API's. */
  fields(struct = ""): Members | undefined {
    const fields = Object.entries(this.fieldTypes(struct) ?? {}).map(([name, type = ""]): ApiEntry => {
      const signature = type.replace(/ ?(\**)(\[.*)?$/, ` $1${name}$2`);
      return { scope: struct, name, signature, help: `A field of \`${struct}\`.` };
    });
    return fields.length ? byName(fields) : undefined;
  }

  /** Without what makes it a pointer or an array. */
  fieldType(struct: string | undefined, field = ""): string | undefined {
    return /\becs_\w+/.exec(`${this.fieldTypes(struct)?.[field]}`)?.[0];
  }

  /** The members of every class, for when the class cannot be told. */
  allMembers(): Members {
    return byName(this.entries.filter(({ scope }) => this.bases.has(scope)));
  }

  /** The class that calling `name` on a `scope` gives. */
  resultOf(scope: string, name: string): string | undefined {
    for (const { signature } of this.members(scope).get(name) ?? []) {
      const [type = ""] = withoutTemplateArguments(signature).split(new RegExp(`\\b${name}\\(`));
      const result = /\bSelf\b/.test(type) ? scope : this.classNamed(type);
      if (result) return result;
    }
    return undefined;
  }
}
