// What two runs of one source do to each entity.

import type { Build, Entity, Step, StepOf, Trace, Value } from "../../engine/trace.ts";
import { sameApi } from "../../engine/versions.ts";
import { isCut } from "../base/fields.ts";
import { countUpTo } from "../base/history.ts";
import { obtain } from "../base/memo.ts";
import { abridged, lineOf, listed, sentences, tallied } from "../base/words.ts";
import { frameAround } from "../navigation/frames.ts";
import { forEachStep } from "../record/steps.ts";
import { entitiesOf, worldOf } from "../record/subject.ts";
import { enclosing, stepsOfKind } from "../record/tree.ts";
import { commandsOf } from "../state/commands.ts";
import { callLabel, idLabel, shortValue } from "../state/labels.ts";
import { inTeardown, storageOf, valueSeen } from "../state/storage.ts";
import { changesMet } from "./changes.ts";
import { type Ending, endingDifferences, endingSentence, endingsOf, endingText } from "./endings.ts";
import { type OutputDifference, outputDifference } from "./output-difference.ts";

/** What one run does to one entity, before the world's teardown. */
export interface Outcome {
  /** The observer and hook calls, such as `OnRemove(40)`. */
  events: string[];
  /** `with Foo 40`, `without components`, `deleted` or `never made`. */
  ends: string;
  isAlive: boolean;
  /** The table moves that it makes once a command has been queued for it. */
  moves: number;
  /** The commands before which a batch of the entity's ended early. */
  splits: string[];
}

export interface EntityComparison {
  label: string;
  /** `remove`, `set 50`. The id is named if the run queues commands for several. */
  queued: string[];
  /** The calls that both runs make before its first command is queued. They are left out of the outcomes. */
  earlier: string[];
  left: Outcome;
  right: Outcome;
  /** The calls or the final state differ. */
  differs: boolean;
  /** How many calls agree before the first that does not. */
  sameCalls: number;
  /** The first call that differs, or else where the entity's story starts. */
  leftStep?: number | undefined;
  rightStep?: number | undefined;
}

export interface Comparison {
  builds: [left: Build, right: Build];
  /** Nothing differs that the program could see: output, calls, final state and how the run ends. */
  same: boolean;
  sentence: string;
  /** Where the builds differ, a sentence for each change to flecs that the program meets. */
  changes: string[];
  /** The entities that have commands or calls, or end differently. */
  entities: EntityComparison[];
  output?: OutputDifference | undefined;
}

interface Story extends Omit<Outcome, "ends" | "isAlive"> {
  ending?: Ending;
  label: string;
  queued: string[];
  eventSteps: number[];
  start?: number;
  /** Calls before this step are set-up. There is none if the first command answers a call, and so is part of its story. */
  setUpEnd?: number;
}

type Call = StepOf<"observer" | "hook">;
const isCall = (step: Step): step is Call => step.kind === "observer" || step.kind === "hook";
type CallLabeller = (trace: Trace, call: Call, value: Value | undefined) => string;
const NEVER_MADE: Story = { label: "", queued: [], events: [], eventSteps: [], moves: 0, splits: [] };

/** Names the id and the observer only where these runs would be ambiguous without them. */
function callLabeller(traces: [Trace, Trace]): CallLabeller {
  // One without a name is called after its line, which a migration can move. It then goes by the first run's name.
  const names = new Map<string, string>();
  const nameOf = (call: StepOf<"observer">): string =>
    sameApi(traces[0].build, traces[1].build)
      ? call.name
      : obtain(names, `${worldOf(call)} ${call.observer}`, () => call.name);
  const ids = new Set<string>();
  const observers = new Map<string, Set<string>>();
  const topic = (trace: Trace, call: StepOf<"observer">): string => `${call.event} ${idLabel(trace, call.id)}`;
  for (const trace of traces) {
    for (const call of stepsOfKind(trace, "observer", "hook")) {
      ids.add(idLabel(trace, call.id));
      if (call.kind === "observer") obtain(observers, topic(trace, call), () => new Set<string>()).add(nameOf(call));
    }
  }
  return (trace, call, value) => {
    const shared = call.kind === "observer" && (observers.get(topic(trace, call))?.size ?? 0) > 1;
    return `${shared ? `${nameOf(call)}: ` : ""}${callLabel(call, value, ids.size > 1 ? idLabel(trace, call.id) : undefined)}`;
  };
}

function storiesOf(trace: Trace, labelCall: CallLabeller): Map<string, Story> {
  const byKey = new Map<string, Story>();
  const byEntity = storageOf(trace).worlds.map(() => new Map<Entity, Story>());
  for (const [key, ending] of endingsOf(trace)) {
    const story: Story = { label: ending.label, queued: [], events: [], eventSteps: [], moves: 0, splits: [], ending };
    byEntity[ending.world]?.set(ending.entity, story);
    byKey.set(key, story);
  }

  const commands = commandsOf(trace);
  const severalIds = new Set(commands.flatMap(({ id }) => id ?? [])).size > 1;
  commands.forEach(({ entity, world, operation, id, value, queued, ends }) => {
    const story = byEntity[world]?.get(entity ?? 0);
    if (!story || inTeardown(trace, queued)) return;
    if (story.start === undefined && !enclosing(trace, queued, "observer", "hook")) story.setUpEnd = queued;
    story.start ??= queued;
    const label = sentences(operation, severalIds && id !== undefined && idLabel(trace, id), shortValue(value ?? ""));
    story.queued.push(label);
    if (ends !== undefined) story.splits.push(label);
  });

  forEachStep(trace, (step, index) => {
    if ((step.kind !== "move" && !isCall(step)) || inTeardown(trace, index)) return;
    for (const entity of entitiesOf(step)) {
      const story = byEntity[worldOf(step)]?.get(entity);
      if (!story) continue;
      if (step.kind === "move") story.moves += Number(index > (story.start ?? index));
      else {
        story.events.push(labelCall(trace, step, valueSeen(trace, step, index, entity)));
        story.eventSteps.push(index);
      }
    }
  });
  return byKey;
}

function compareStories(a: Story, b: Story, finished: boolean): EntityComparison {
  let same = 0;
  while (same < a.events.length && a.events[same] === b.events[same]) same++;
  const differs = finished
    ? same < Math.max(a.events.length, b.events.length) || endingText(a.ending) !== endingText(b.ending)
    : same < Math.min(a.events.length, b.events.length);
  const beforeQueue = ({ eventSteps, setUpEnd = -1 }: Story): number => countUpTo(eventSteps, setUpEnd);
  const setUp = Math.min(same, beforeQueue(a), beforeQueue(b));
  const outcome = ({ events, ending, moves, splits }: Story, other: Story): Outcome => ({
    events: events.slice(setUp),
    splits,
    ends: endingText(ending, other.ending),
    isAlive: ending?.values !== undefined,
    moves,
  });
  const stepOf = ({ eventSteps, start }: Story): number | undefined =>
    (differs ? (eventSteps[same] ?? eventSteps.slice(setUp).at(-1)) : undefined) ?? start ?? eventSteps[0];
  const queued = a.queued.length ? a.queued : b.queued;
  return {
    label: a.label || b.label,
    queued,
    earlier: a.events.slice(0, setUp),
    left: outcome(a, b),
    right: outcome(b, a),
    sameCalls: same - setUp,
    differs,
    leftStep: stepOf(a),
    rightStep: stepOf(b),
  };
}

/** `batch ends before set 50`, or nothing if none of the entity's batches ended early. */
export const splitText = ({ splits }: Outcome): string =>
  splits.length ? `batch ends before ${abridged(tallied(splits), 3)}` : "";

const ENDINGS: Record<Trace["status"], string> = {
  ok: "runs to its end",
  error: "is refused",
  aborted: "aborts",
  limit: "hits a limit",
};

/** `runs to its end`, `aborts on line 12`. */
export function endingOf(trace: Trace): string {
  const error = trace.diagnostics.find(({ severity }) => severity === "error");
  return `${ENDINGS[trace.status]}${error ? ` on ${lineOf(error)}` : ""}`;
}

const causeOfEnd = ({ status, diagnostics }: Trace): string =>
  `${status} ${diagnostics.find(({ severity }) => severity === "error")?.code}`;

export function compareTraces(a: Trace, b: Trace): Comparison {
  const builds: Comparison["builds"] = [a.build, b.build];
  // A migration moves lines.
  const endOf = sameApi(a.build, b.build) ? endingOf : causeOfEnd;
  const endsAlike = endOf(a) === endOf(b);
  const endings = `The program ${endingOf(a)} under ${a.build}, and ${endingOf(b)} under ${b.build}.`;
  if (!endsAlike && [a.status, b.status].includes("error"))
    return { builds, same: false, sentence: endings, changes: [], entities: [] };

  const labelCall = callLabeller([a, b]);
  const [left, right] = [storiesOf(a, labelCall), storiesOf(b, labelCall)];
  const finished = !a.truncated && !b.truncated;
  const entities = [...new Set([...left.keys(), ...right.keys()])]
    .map((key) => compareStories(left.get(key) ?? NEVER_MADE, right.get(key) ?? NEVER_MADE, finished))
    .filter((entity) => entity.differs || entity.queued.length || entity.left.events.length);
  const differing = entities.filter(({ differs }) => differs).map(({ label }) => label);
  const output = outputDifference(a, b);
  const same = !output && !differing.length && endsAlike;
  const byCall = entities
    .filter(
      ({ differs, sameCalls, left: one, right: other }) =>
        differs && sameCalls < Math.max(one.events.length, other.events.length),
    )
    .sort((x, y) => (x.leftStep ?? 0) - (y.leftStep ?? 0))[0];
  const [inRun, atStep] =
    byCall && byCall.sameCalls < byCall.left.events.length ? [a, byCall.leftStep] : [b, byCall?.rightStep];
  const frame = atStep === undefined ? undefined : frameAround(inRun, atStep);
  const [ending] = finished ? endingDifferences(a, b) : [];
  const unsure = [...left.values()].some((story) => story.events.some(isCut) || isCut(endingText(story.ending)));
  const sentence = sentences(
    same &&
      `The builds agree${unsure ? " as far as they can be compared" : ""}: the output, the observer and hook calls, and the final values are the same.`,
    differing.length > 0 && `The builds differ for ${listed(differing)}.`,
    frame !== undefined && `The first call that differs is in frame ${frame}.`,
    !output && !byCall && ending && endingSentence(ending, `under ${a.build}`, `under ${b.build}`),
    unsure && "Some values are too long to show, and were compared only as far as they are shown.",
    output && `The output ${differing.length ? "differs" : "of the builds differs"} from line ${output.line}.`,
    !same && !output && "The output is the same.",
    !endsAlike && endings,
    endsAlike && a.status !== "ok" && `Under both, the program ${endingOf(a)}.`,
    !finished && "Recording stopped early, so after that point only the output is compared.",
  );
  return { builds, same, sentence, changes: same ? [] : changesMet(a, b), entities, output };
}
