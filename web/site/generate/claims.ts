// What a lesson says about a run of its scenario. The tests run the engine and hold the lesson to each of these.
import type { Build } from "../../engine/trace.ts";

export type Statement =
  /** The program prints these lines together. A line "…" stands for any number of lines. */
  | { kind: "output"; excerpt: string }
  | { kind: "moment"; moment: string }
  /** The operation at `moment` takes these steps, in this order. */
  | { kind: "order"; moment: string; steps: string[] };

export type Claim = Statement & { source: string; builds: readonly Build[] };
