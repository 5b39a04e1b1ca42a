// Where a number came from: the expression that was written, what that read, and who had written those.
import type { DerivedWrite, FindingOf, Inquiry, Origin, Term } from "../../engine/findings.ts";
import type { Entity, IdRef, Value } from "../../engine/trace.ts";
import { type Phrase, phrase } from "../base/phrase.ts";
import { lineOf, listed, sentences } from "../base/words.ts";
import { actorOf, whereAndWhen } from "./origin.ts";
import type { Inquire, Report } from "./report.ts";

/** How many steps before a write the program is followed, unless all of the run is asked for. */
const FOLLOWED_STEPS = 200_000;

/** A number, and the write that made it so, if that is known. */
export interface Source {
  report: Report;
  label: Phrase;
  value: Value;
  write: DerivedWrite | undefined;
  /** Whose it is, if it is part of a component. */
  entity?: Entity | undefined;
  /** It has been read from a component, and not from a variable. */
  isStored?: boolean;
}

export interface Computation {
  /** `Pos.x + Vel.x`, and the same with values: `0 + nan`. Neither is there for a constant. */
  expression: string | undefined;
  values: string | undefined;
  /** `divides 0 by 0`, if this is where a NaN or an infinity arises. */
  fault: string | undefined;
  inputs: Source[];
}

export interface StoredValue {
  world: number;
  entity: Entity;
  component: Entity;
  target?: Entity | undefined;
  /** The step that stores it. */
  step: number;
}

/** Whether a number is NaN or infinite. */
export const isAstray = ({ value }: { value: Value }): boolean => /^(nan|-?inf)$/.test(value);

export const usualStart = (step: number): number => Math.max(step - FOLLOWED_STEPS, 0);

const following = (step: number, fromStart: boolean): Inquiry => ({
  topic: "origin",
  step,
  followFrom: fromStart ? 0 : usualStart(step),
});

/** Whether a number without a known write may have one before the part of the run that was followed. */
export const isFollowedInPart = (step: number): boolean => step > FOLLOWED_STEPS;

const derivationOf = (report: Report): FindingOf<"derivation"> | undefined =>
  report.trace.findings?.find((finding): finding is FindingOf<"derivation"> => finding.kind === "derivation");

export function storedValue(report: Report, entity: Entity, id: IdRef, step: number): StoredValue {
  const { first = 0, second } = report.trace.ids[id] ?? {};
  return { world: report.world, entity, component: first, target: second, step };
}

/**
 * The numbers that a `draw` step passes, labelled by their parameters, as `center.x` is. The components of
 * `entity`, which it draws, go without its name.
 */
export async function argumentsOf(
  inquire: Inquire,
  step: number,
  entity?: Entity,
  followFrom = usualStart(step),
): Promise<Source[]> {
  const report = await inquire({ topic: "origin", step, followFrom });
  const { fields = [], writes = [] } = derivationOf(report) ?? {};
  return fields.map(({ path, value, write = -1 }) => ({
    report,
    label: phrase`${path}`,
    value,
    write: writes[write],
    entity,
  }));
}

/** The components' numbers that these were computed from, through any variables, with the latest written first. */
export function storedBehind(sources: Source[]): Source[] {
  const found = new Map<string, Source>();
  const seen = new Set<DerivedWrite | undefined>();
  const queue = [...sources];
  for (const source of queue) {
    if (source.isStored) found.set(`${source.label} ${source.value}`, source);
    else if (!seen.has(source.write)) queue.push(...(computationOf(source)?.inputs ?? []));
    seen.add(source.write);
  }
  const frameOf = ({ write }: Source): number => (write ? (write.origin.frame ?? 0) : -1);
  return [...found.values()].sort((a, b) => frameOf(b) - frameOf(a));
}

/** The numbers of a component that a step changes. */
export async function sourcesOf(
  inquire: Inquire,
  { step, ...cell }: StoredValue,
  fromStart = false,
): Promise<Source[]> {
  const report = await inquire({ ...following(step, fromStart), ...cell });
  const { fields = [], writes = [] } = derivationOf(report) ?? {};
  const isUnknown = fields.length > 0 && fields.every(({ write }) => write === undefined);
  if (isUnknown && !fromStart && isFollowedInPart(step)) return sourcesOf(inquire, { step, ...cell }, true);
  const name = (half: Entity): string => report.name(half);
  const component = cell.target ? `(${name(cell.component)},${name(cell.target)})` : name(cell.component);
  return fields.map(({ path, value, write = -1 }) => ({
    report,
    label: phrase`${component}${path}`,
    value,
    write: writes[write],
    entity: cell.entity,
  }));
}

/** Asks again about a write whose expression an earlier answer has left out, or has not followed far enough back. */
export async function followed(inquire: Inquire, source: Source, fromStart = false): Promise<Source> {
  if (!source.write || (source.write.term && !fromStart)) return source;
  const { at, turn, offset, world, origin } = source.write;
  const report = await inquire({ ...following(at, fromStart), turn, offset, world });
  const [write] = derivationOf(report)?.writes ?? [];
  return write?.origin.line === origin.line ? { ...source, report, write } : source;
}

// ---- Words

const LOOSEST_FIRST = ["if", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"].map((level) =>
  level.split(" "),
);
const UNARY = LOOSEST_FIRST.length;

const bindingOf = ({ operator, of = [] }: Term): number =>
  operator === undefined
    ? UNARY + 1
    : of.length === 1
      ? UNARY
      : LOOSEST_FIRST.findIndex((level) => level.includes(operator));

function spell(term: Term, leaf: (term: Term) => string): string {
  const { operator, call, of = [] } = term;
  if (call !== undefined) return `${call}(${of.map((each) => spell(each, leaf)).join(", ")})`;
  if (operator === undefined) return leaf(term);
  const [left, right] = of.map((each, side) => {
    const text = spell(each, leaf);
    const isLooser = bindingOf(each) < bindingOf(term) + side || (of.length === 1 && text.startsWith("-"));
    return isLooser ? `(${text})` : text;
  });
  return right === undefined ? `${operator}${left}` : `${left} ${operator} ${right}`;
}

const termsIn = (term: Term): Term[] => [...(term.of ?? []).flatMap(termsIn), term];

/** The operation that makes a NaN of numbers, or an infinity of finite ones. */
function faultOf(term: Term): string | undefined {
  const arises = ({ value, of = [] }: Term): boolean =>
    of.length > 0 &&
    (value === "nan" ? of.every((each) => each.value !== "nan") : isAstray({ value }) && !of.some(isAstray));
  const fault =
    termsIn(term).findLast((each) => each.value === term.value && arises(each)) ?? termsIn(term).find(arises);
  if (!fault || !isAstray(term)) return undefined;
  const [a, b] = (fault.of ?? []).map(({ value }) => (value === "-0" ? "0" : value));
  if (fault.operator === "/") return `divides ${a} by ${b}`;
  return `takes ${spell({ ...fault, of: fault.of?.map(({ value }) => ({ value })) }, ({ value }) => value)}, which is ${fault.value}`;
}

/** Undefined until the write has been `followed`. */
export function computationOf({ report, write, entity: subject }: Source): Computation | undefined {
  const term = write?.term;
  if (!term) return undefined;
  const writes = derivationOf(report)?.writes ?? [];
  const labelOf = ({ read, value }: Term): Phrase => {
    if (read?.entity === undefined || read.id === undefined) return phrase`${read?.path ?? value}`;
    const own = report.inWorld(read.world ?? 0);
    return read.entity === subject
      ? phrase`${own.id(read.id)}${read.path ?? ""}`
      : own.cell(read.entity, read.id, read.path);
  };
  const reads = termsIn(term).filter(({ read }) => read && (read.path || read.entity || read.write !== undefined));
  const inputs = reads.map((each): [string, Source] => {
    const { entity = subject, write: number = -1 } = each.read ?? {};
    const label = labelOf(each);
    const isStored = each.read?.entity !== undefined;
    return [
      `${label} ${number} ${each.value}`,
      { report, label, value: each.value, write: writes[number], entity, isStored },
    ];
  });
  const expression = spell(term, (leaf) => labelOf(leaf).within);
  const values = spell(term, (leaf) => leaf.value);
  return {
    expression: expression === term.value ? undefined : expression,
    values: values === term.value || values === expression ? undefined : values,
    fault: faultOf(term),
    inputs: [...new Map(inputs).values()],
  };
}

/** `Move, on line 29 in frame 373`. */
export function writerText({ report, write }: Source): string {
  if (!write) return "";
  const actor = actorOf(report.inWorld(write.world), write.origin);
  return `${actor ? `by ${actor} ` : ""}${whereAndWhen(write.origin)}`;
}

/** Who wrote it is left out if that is `known` from the sentence before. */
function sentenceFor(source: Source, known?: Origin): string {
  const { expression, values, fault } = computationOf(source) ?? {};
  const { origin, statement } = source.write ?? {};
  const how = expression ? `, from \`${expression}\`${values ? `, which was \`${values}\`` : ""}` : "";
  const isKnown = statement && known && lineOf(known) === lineOf(origin) && known.frame === origin?.frame;
  const number = phrase`${source.label} = ${source.value}`;
  const start = isKnown
    ? `There, \`${statement}\` gave ${number}`
    : `${number.opening} was written ${writerText(source)}${statement ? `, in \`${statement}\`` : ""}`;
  return sentences(`${start}${how}.`, fault && `That ${fault}.`);
}

const MAX_TOLD = 8;
const MAX_RUNS = 3;

export interface Trail {
  text: string;
  /** The write at which a NaN or an infinity arises, if the trail reaches it. */
  fault?: Source | undefined;
  /** It is a NaN or an infinity that the program spells out. */
  isDeliberate?: boolean;
}

/** From a NaN or an infinity back to where it arises, and on to what that read. */
async function trailToFault(inquire: Inquire, start: Source, known: Origin): Promise<Trail> {
  const told: string[] = [];
  let [source, runs]: [Source | undefined, number] = [start, 0];
  while (source?.write) {
    if (!source.write.term && runs++ < MAX_RUNS) source = await followed(inquire, source);
    const { fault, inputs, expression }: Partial<Computation> = computationOf(source) ?? {};
    told.push(sentenceFor(source, told.length ? undefined : known));
    if (!inputs) break;
    const culprit: Source | undefined = inputs.find(({ value }) => value === source?.value) ?? inputs.find(isAstray);
    if (fault || !culprit) {
      const rest = inputs.filter(({ write }) => write).slice(0, 2);
      return {
        text: abridged([...told, ...rest.map((input) => sentenceFor(input))]),
        fault: fault ? source : undefined,
        isDeliberate: !fault && (!expression || !inputs.length),
      };
    }
    const goesFurther: boolean = !culprit.write && isFollowedInPart(source.write?.at ?? 0) && runs++ < MAX_RUNS;
    const wider: Source[] | undefined = goesFurther
      ? computationOf(await followed(inquire, source, true))?.inputs
      : undefined;
    source = wider?.find(({ label }) => label.within === culprit.label.within) ?? culprit;
  }
  return { text: sentences(abridged(told), told.length > 0 && "The trail cannot be followed further back.") };
}

function abridged(told: string[]): string {
  const skipped = told.length - MAX_TOLD;
  return sentences(
    ...(skipped > 1 ? told.toSpliced(3, skipped, `It has passed through ${skipped} more writes.`) : told),
  );
}

/** The changed numbers, and then what they read, the nearest first. What an earlier value of the same number read is left out. */
function nearestWrites(sources: Source[], known: Origin): string {
  // The value itself has been told, so its constants need little room.
  const constants = sources.filter((source) => !computationOf(source)?.expression).slice(1);
  const queue = sources.filter((source) => source.write && !constants.includes(source));
  const seen = new Set(queue.map(({ label }) => label.within));
  for (const source of queue.slice(0, MAX_TOLD)) pushInputs(source, queue, seen);
  const rest = queue.slice(MAX_TOLD).map(({ label }) => label.within);
  return sentences(
    ...queue.slice(0, MAX_TOLD).map((source) => sentenceFor(source, sources.includes(source) ? known : undefined)),
    rest.length > 0 && `The writes of ${listed(rest)} are not listed.`,
  );
}

function pushInputs(source: Source, queue: Source[], seen: Set<string>, depth = 0): void {
  for (const input of computationOf(source)?.inputs ?? []) {
    if (!input.write || seen.has(input.label.within)) continue;
    seen.add(input.label.within);
    queue.push(input);
    if (depth < 2) pushInputs(input, queue, seen, depth + 1);
  }
}

/** How the numbers that a step stores were computed, in sentences that follow one about its origin, `known`. */
export async function trailOf(inquire: Inquire, stored: StoredValue, known: Origin): Promise<Trail> {
  const sources = await sourcesOf(inquire, stored);
  const astray = sources.find(({ value }) => value === "nan") ?? sources.find(isAstray);
  return astray ? trailToFault(inquire, astray, known) : { text: nearestWrites(sources, known) };
}
