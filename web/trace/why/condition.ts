// A condition on values, such as `Health.hp < 0`: parsed here, and worked out by the engine.
import type { ConditionNode, FindingOf } from "../../engine/findings.ts";
import { unknownName } from "../base/spelling.ts";
import { listed } from "../base/words.ts";
import type { Report } from "./report.ts";

const MAX_NODES = 128;
const TOKEN =
  /\s*(0x[\da-f]+\w*|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?\w*|'(?:[^'\\])'|(?:::)?[a-z_]\w*(?:::[a-z_]\w*)*|->|[<>=!]=|&&|\|\||\S)/giy;
/** From the loosest to the tightest, as in C. */
const BINARY = [["||"], ["&&"], ["|"], ["&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]];
const FUNCTIONS = new Map([
  ...["isnan", "isinf", "isfinite", "abs", "sqrt"].map((name): [string, string] => [name, name]),
  ["fabs", "abs"],
  ["fabsf", "abs"],
  ["sqrtf", "sqrt"],
]);
const CONSTANTS = new Map([
  ["true", 1],
  ["false", 0],
  ["nullptr", 0],
  ["NULL", 0],
]);

function literal(token: string): ConditionNode | undefined {
  if (token.length === 3 && token.startsWith("'")) return { op: "int", number: token.charCodeAt(1) };
  if (CONSTANTS.has(token)) return { op: "int", number: CONSTANTS.get(token) };
  const [, whole] = /^(0x[\da-f]+|\d+)[ul]*$/i.exec(token) ?? [];
  if (whole) return { op: "int", number: /^0\d/.test(whole) ? Number.parseInt(whole, 8) : Number(whole) };
  const [, real, suffix] = /^((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(f?)$/i.exec(token) ?? [];
  return real ? { op: suffix ? "float" : "double", number: Number(real) } : undefined;
}

class Parser {
  readonly nodes: ConditionNode[] = [];
  private readonly text: string;
  private readonly tokens: string[];
  private at = 0;

  constructor(text: string) {
    this.text = text;
    this.tokens = [...text.matchAll(TOKEN)].map(([, token]) => token as string);
    if (this.tokens.length > MAX_NODES)
      throw new RangeError(`the condition is too long: it may have ${MAX_NODES} names, numbers and signs`);
    this.binary(0);
    if (this.tokens[this.at] === "=") this.fail("write == to compare two values");
    if (this.at < this.tokens.length) this.expected("an operator such as < or &&");
  }

  private fail(reason: string): never {
    throw new RangeError(`the condition "${this.text}" cannot be read: ${reason}`);
  }

  private expected(what: string): never {
    const token = this.tokens[this.at];
    this.fail(`${what} is expected ${token === undefined ? "at its end" : `in place of "${token}"`}`);
  }

  private take(...options: string[]): string | undefined {
    return options.includes(this.tokens[this.at] ?? "") ? this.tokens[this.at++] : undefined;
  }

  private require(token: string): void {
    if (!this.take(token)) this.expected(`"${token}"`);
  }

  private name(): string {
    if (!/^[a-z_:]+\w|^[a-z_]/i.test(this.tokens[this.at] ?? "")) this.expected("a name or a number");
    return (this.tokens[this.at++] as string).replace(/^::/, "");
  }

  // binary = unary (operator unary)*
  private binary(level: number): void {
    const operators = BINARY[level];
    if (!operators) this.unary();
    else this.binary(level + 1);
    for (let op = this.take(...(operators ?? [])); op; op = this.take(...(operators ?? []))) {
      this.binary(level + 1);
      this.nodes.push({ op });
    }
  }

  // unary = ("-" | "+" | "!") unary | primary suffix*
  private unary(): void {
    const sign = this.take("-", "+", "!");
    if (sign) this.unary();
    else for (this.primary(); this.suffix(); );
    if (sign && sign !== "+") this.nodes.push({ op: sign === "-" ? "negate" : sign });
  }

  // primary = number | name | function "(" binary ")" | "(" binary ")"
  private primary(): void {
    const number = literal(this.tokens[this.at] ?? "");
    if (number) {
      this.at++;
      this.nodes.push(number);
      return;
    }
    const name = this.tokens[this.at] === "(" ? undefined : this.name();
    if (!this.take("(")) {
      this.nodes.push({ op: "name", name });
      return;
    }
    const op = FUNCTIONS.get(name?.replace(/^std::/, "") ?? "");
    if (name && !op) this.fail(`it can call only isnan, isinf, isfinite, abs and sqrt, and not ${name}`);
    this.binary(0);
    this.require(")");
    if (op) this.nodes.push({ op });
  }

  // suffix = "[" binary "]" | ("." | "->") (name | "size" "(" ")")
  private suffix(): boolean {
    if (this.take("[")) {
      this.binary(0);
      this.require("]");
      this.nodes.push({ op: "[]" });
      return true;
    }
    if (!this.take(".", "->")) return false;
    const name = this.name();
    const isCall = this.take("(") !== undefined;
    if (isCall && name !== "size") this.fail(`of a value's methods it can call only size, and not ${name}`);
    if (isCall) this.require(")");
    this.nodes.push(isCall ? { op: "size" } : { op: ".", name });
    return true;
  }
}

/** A RangeError says what is wrong with the text. An empty text is no condition. */
export const parseCondition = (text: string): ConditionNode[] => (text.trim() ? new Parser(text).nodes : []);

function faultText(
  { kind, node, type, fields }: NonNullable<FindingOf<"search">["fault"]>,
  nodes: ConditionNode[],
): string {
  if (kind === "no-items") return `a ${type} has no items to count or to index`;
  const advice = fields.length ? `: its fields are ${fields.join(", ")}` : "";
  if (kind === "no-field") return `${type} has no field called "${nodes[node]?.name}"${advice}`;
  return `a ${type} is no number${fields.length ? `: name one of its fields, such as ${listed(fields.slice(0, 3), "or")}` : ""}`;
}

/** Throws a RangeError if the search has shown that the condition means nothing. */
export function checkCondition(report: Report, nodes: ConditionNode[], isBreakpoint: boolean): void {
  const { fault, unknown = [], hasComponents, count } = report.all("search")[0] ?? {};
  if (fault) throw new RangeError(faultText(fault, nodes));
  const names =
    report.trace.findings?.flatMap((each) => (each.kind === "entity" && each.made !== undefined ? each.name : [])) ??
    [];
  // A component that no entity ever has a value of is no mistake. A name may also come into use after a hit.
  const stranger = !count && unknown.find((name) => !names.includes(name.split("::").at(-1) as string));
  if (stranger && isBreakpoint)
    throw new RangeError(`"${stranger}" is no component, and no variable at that line, if the program ever reaches it`);
  if (stranger) throw unknownName("component", stranger, names);
  if (!hasComponents && !unknown.length && !isBreakpoint)
    throw new RangeError("the condition names no component. To test variables alone, give it a line");
}
