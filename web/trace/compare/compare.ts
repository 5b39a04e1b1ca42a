// What two runs of one source do to each entity.

import type { Entity, Step, StepOf, Trace, Value } from "../../engine/trace.ts";
import { obtain } from "../base/memo.ts";
import { listed, sentences } from "../base/words.ts";
import { forEachStep, lastStep } from "../record/steps.ts";
import { entitiesOf, worldOf } from "../record/subject.ts";
import { stepsOfKind } from "../record/tree.ts";
import { commandsOf } from "../state/commands.ts";
import { callLabel, entityLabel, idLabel, shortValue } from "../state/labels.ts";
import { inTeardown, storageOf, valueSeen } from "../state/storage.ts";
import { worldAt } from "../state/world.ts";
import { type OutputDifference, outputDifference } from "./output-difference.ts";

/** What one run does to one entity, before the world's teardown. */
export interface Outcome {
  /** The observer and hook calls, such as `OnRemove(40)`. */
  events: string[];
  /** `with Foo 40`, `without components`, `deleted` or `never made`. */
  ends: string;
  /** The table moves that it makes once a command has been queued for it. */
  moves: number;
}

export interface EntityComparison {
  label: string;
  /** `remove`, `set 50`. The id is named if the run queues commands for several. */
  queued: string[];
  left: Outcome;
  right: Outcome;
  /** The calls or the final state differ. */
  differs: boolean;
  /** The first call that differs, or else where the entity's story starts. */
  leftStep?: number | undefined;
  rightStep?: number | undefined;
}

export interface Comparison {
  /** Nothing differs that the program could see: output, calls, final state and how the run ends. */
  same: boolean;
  sentence: string;
  /** The entities that have commands or calls, or end differently. */
  entities: EntityComparison[];
  output?: OutputDifference | undefined;
}

interface Story extends Outcome {
  label: string;
  queued: string[];
  eventSteps: number[];
  start?: number;
}

type Call = StepOf<"observer" | "hook">;
const isCall = (step: Step): step is Call => step.kind === "observer" || step.kind === "hook";
type CallLabeller = (trace: Trace, call: Call, value: Value | undefined) => string;
const NEVER_MADE: Story = { label: "", queued: [], events: [], eventSteps: [], moves: 0, ends: "never made" };

/** Names the id and the observer only where these runs would be ambiguous without them. */
function callLabeller(traces: Trace[]): CallLabeller {
  const ids = new Set<string>();
  const observers = new Map<string, Set<string>>();
  const topic = (trace: Trace, call: StepOf<"observer">): string => `${call.event} ${idLabel(trace, call.id)}`;
  for (const trace of traces) {
    for (const call of stepsOfKind(trace, "observer", "hook")) {
      ids.add(idLabel(trace, call.id));
      if (call.kind === "observer") obtain(observers, topic(trace, call), () => new Set<string>()).add(call.name);
    }
  }
  return (trace, call, value) => {
    const shared = call.kind === "observer" && (observers.get(topic(trace, call))?.size ?? 0) > 1;
    return `${shared ? `${call.name}: ` : ""}${callLabel(call, value, ids.size > 1 ? idLabel(trace, call.id) : undefined)}`;
  };
}

function ending(trace: Trace, entity: Entity, world: number): string {
  const end = worldAt(trace, lastStep(trace), world);
  if (!end.isAlive(entity)) return "deleted";
  const ids = end.idsOf(entity).filter((id) => trace.ids[id]?.role !== "name");
  const parts = ids.map((id) => sentences(idLabel(trace, id), shortValue(end.value(entity, id) ?? "")));
  return parts.length ? `with ${parts.sort().join(", ")}` : "without components";
}

/** By a key that holds across runs: the world, the label, and how many earlier entities had that label. */
function storiesOf(trace: Trace, labelCall: CallLabeller): Map<string, Story> {
  const byKey = new Map<string, Story>();
  const byEntity = storageOf(trace).worlds.map(({ entities }, world) => {
    const stories = new Map<Entity, Story>();
    const namesakes = new Map<string, number>();
    for (const [entity, { prominent }] of entities) {
      if (!prominent) continue;
      const label = entityLabel(trace, entity, undefined, world);
      namesakes.set(label, (namesakes.get(label) ?? 0) + 1);
      const story: Story = {
        label,
        queued: [],
        events: [],
        eventSteps: [],
        moves: 0,
        ends: ending(trace, entity, world),
      };
      stories.set(entity, story);
      byKey.set(`${world} ${namesakes.get(label)} ${label}`, story);
    }
    return stories;
  });

  const commands = commandsOf(trace);
  const severalIds = new Set(commands.flatMap(({ id }) => id ?? [])).size > 1;
  commands.forEach(({ entity, world, operation, id, value, queued }) => {
    const story = byEntity[world]?.get(entity ?? 0);
    if (!story || inTeardown(trace, queued)) return;
    story.start ??= queued;
    story.queued.push(
      sentences(operation, severalIds && id !== undefined && idLabel(trace, id), shortValue(value ?? "")),
    );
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
    ? same < Math.max(a.events.length, b.events.length) || a.ends !== b.ends
    : same < Math.min(a.events.length, b.events.length);
  const outcome = ({ events, ends, moves }: Story): Outcome => ({ events, ends, moves });
  const stepOf = ({ eventSteps, start }: Story): number | undefined =>
    (differs ? (eventSteps[same] ?? eventSteps.at(-1)) : undefined) ?? start ?? eventSteps[0];
  const queued = a.queued.length ? a.queued : b.queued;
  return {
    label: a.label || b.label,
    queued,
    left: outcome(a),
    right: outcome(b),
    differs,
    leftStep: stepOf(a),
    rightStep: stepOf(b),
  };
}

const ENDINGS: Record<Trace["status"], string> = {
  ok: "runs to its end",
  error: "is refused",
  aborted: "aborts",
  limit: "hits a limit",
};

/** `runs to its end`, `aborts on line 12`. */
export function endingOf(trace: Trace): string {
  const error = trace.diagnostics.find(({ severity }) => severity === "error");
  return `${ENDINGS[trace.status]}${error ? ` on line ${error.line}` : ""}`;
}

export function compareTraces(a: Trace, b: Trace): Comparison {
  const labelCall = callLabeller([a, b]);
  const [left, right] = [storiesOf(a, labelCall), storiesOf(b, labelCall)];
  const finished = !a.truncated && !b.truncated;
  const entities = [...new Set([...left.keys(), ...right.keys()])]
    .map((key) => compareStories(left.get(key) ?? NEVER_MADE, right.get(key) ?? NEVER_MADE, finished))
    .filter((entity) => entity.differs || entity.queued.length || entity.left.events.length);
  const differing = entities.filter(({ differs }) => differs).map(({ label }) => label);
  const output = outputDifference(a, b);
  const endsAlike = endingOf(a) === endingOf(b);
  const same = !output && !differing.length && endsAlike;
  const sentence = sentences(
    same && "The builds agree: the output, the observer and hook calls, and the final values are the same.",
    differing.length > 0 && `The builds differ for ${listed(differing)}.`,
    output && `The output ${differing.length ? "differs" : "of the builds differs"} from line ${output.line}.`,
    !same && !output && "The output is the same.",
    !endsAlike && `The program ${endingOf(a)} under ${a.build}, and ${endingOf(b)} under ${b.build}.`,
    endsAlike && a.status !== "ok" && `Under both, the program ${endingOf(a)}.`,
    !finished && "Recording stopped early, so after that point only the output is compared.",
  );
  return { same, sentence, entities, output };
}
