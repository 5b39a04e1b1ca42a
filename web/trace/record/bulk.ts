import type { Outline, TraceOptions } from "../../engine/trace.ts";

/** All of a run but its bulk: statements and writes through references, outside observers and hooks. */
export const withoutBulk = (outline: Outline | undefined): TraceOptions => ({
  only: { kinds: outline?.kinds.filter((kind) => kind !== "statement" && kind !== "mutate"), inCalls: true },
});
