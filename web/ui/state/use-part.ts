import { useEffect, useState } from "preact/hooks";
import type { Trace, TraceOptions } from "../../engine/trace.ts";
import { outlinedKinds } from "../../trace/record/outline.ts";
import type { Shown } from "./runs.ts";
import { isCancellation, messageOf } from "./runs.ts";
import { useSession } from "./session.ts";

export interface Part {
  trace?: Trace | undefined;
  /** What to say until there is a trace. */
  waiting: string;
}

/** A part of a long run that the window lacks, once it has been recorded. Without `options`, or for a short run, the trace on screen. */
export function usePart(options: TraceOptions | undefined): Part {
  const { trace, long } = useSession().program.shown.value as Shown;
  const key = JSON.stringify(options);
  const [result, setResult] = useState<Part & { key: string; long: unknown }>();
  useEffect(() => {
    if (!long || !options) return;
    const control = new AbortController();
    const keep = (part: Part): void => void (control.signal.aborted || setResult({ ...part, key, long }));
    long.part(options, control.signal).then(
      (part) => keep({ trace: part, waiting: "" }),
      (error: unknown) => keep({ waiting: isCancellation(error) ? "The run was cancelled." : messageOf(error) }),
    );
    return () => control.abort();
  }, [long, key]);
  if (!long || !options) return { trace, waiting: "" };
  return result?.key === key && result.long === long ? result : { waiting: "Going through the whole run…" };
}

/** Every step about one entity, but for the calls that draw it, of which a game makes several in each frame. */
export function useStory(entity: number, world = 0): Part {
  const kinds = outlinedKinds(useSession().trace)?.filter((kind) => kind !== "draw");
  return usePart({ only: { entity, world, kinds } });
}
