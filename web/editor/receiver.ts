// Which flecs names fit at a place in the source. It reads tokens, since code that is being typed seldom parses.
import type { Api, Members } from "./api.ts";
import { fieldsAfter } from "./c-structs.ts";

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|::|->|<<|\S/g;
const OPENERS: Record<string, string> = { ")": "(", ">": "<" };
/** The type of a variable that is declared, but not as one of flecs's classes. */
const FOREIGN = "";
/** Bounds the calls of a chain and the `auto` variables that are followed back. */
const MAX_DEPTH = 100;

const isWord = (token = ""): boolean => /^[A-Za-z_]/.test(token);
const isAccess = (token?: string): boolean => token === "." || token === "->";

class Reader {
  constructor(
    private readonly api: Api,
    private readonly tokens: string[],
  ) {}

  /** If a `closer` is at `end`, the index before its opener. Else `end`. */
  private before(closer: string, end: number): number {
    if (this.tokens[end] !== closer) return end;
    let index = end;
    for (let open = 0; index >= 0; index--) {
      if (this.tokens[index] === closer) open++;
      else if (this.tokens[index] === OPENERS[closer] && --open === 0) break;
    }
    return index - 1;
  }

  /** The class of the expression that ends at `end`, if that can be told. */
  typeAt(end: number, depth = 0): string | undefined {
    const at = this.before(">", this.before(")", end));
    const name = this.tokens[at] ?? "";
    if (!isWord(name) || depth > MAX_DEPTH) return undefined;
    if (!isAccess(this.tokens[at - 1])) return at === end ? this.variableType(at, depth) : this.api.classNamed(name);
    const receiver = this.typeAt(at - 2, depth + 1);
    return receiver && this.api.resultOf(receiver, name);
  }

  /** From the nearest earlier declaration of the name at `use`. */
  private variableType(use: number, depth: number): string | undefined {
    const { tokens } = this;
    for (let at = use - 1; at > 0; at--) {
      if (tokens[at] !== tokens[use] || !/^[=;,(){:]$/.test(tokens[at + 1] ?? "")) continue;
      const type = tokens[this.before(">", /^[&*]$/.test(tokens[at - 1] ?? "") ? at - 2 : at - 1)] ?? "";
      if (!isWord(type) || type === "return") continue;
      if (type !== "auto") return this.api.classNamed(type) ?? FOREIGN;
      return tokens[at + 1] === "=" ? this.typeAt(this.statementEnd(at, use) - 1, depth + 1) : undefined;
    }
    // A snippet is given a world under either name.
    return tokens[use] === "world" || tokens[use] === "ecs" ? "flecs::world" : undefined;
  }

  private statementEnd(start: number, limit: number): number {
    for (let at = start, open = 0; at < limit; at++) {
      if (this.tokens[at] === "{") open++;
      else if (this.tokens[at] === "}") open--;
      else if (this.tokens[at] === ";" && open === 0) return at;
    }
    return 0;
  }
}

/** The names that can follow `text`. Undefined unless it ends in `.`, `->` or `::`, after something of flecs's. */
export function membersAfter(api: Api, text: string, isC = false): Members | undefined {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const last = tokens.at(-1);
  if (last === "::") {
    const [scope = ""] =
      /\bflecs(::\w+)*(?=::$)/.exec(
        tokens
          .slice(-8)
          .join(" ")
          .replace(/ ?:: ?/g, "::"),
      ) ?? [];
    return scope ? api.members(scope) : undefined;
  }
  const fields = isAccess(last) ? fieldsAfter(api, tokens) : undefined;
  if (fields || isC) return fields;
  if (!isAccess(last) || /^[\d,{]/.test(tokens.at(-2) ?? "")) return undefined;
  const type = new Reader(api, tokens).typeAt(tokens.length - 2);
  if (type === FOREIGN) return undefined;
  return type ? api.members(type) : api.allMembers();
}
