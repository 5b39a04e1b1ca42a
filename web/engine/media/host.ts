// What raylib's natives import from their host (engine/native/raylib/jobs.c).

import type { PartHost } from "../parts.ts";
import { doJob } from "./jobs.ts";

export const mediaHost: PartHost = ({ memory }) => {
  let waiting: Uint8Array | undefined;
  return {
    /** Writes the size of the answer, its refusal and its four numbers at `results`. */
    do_job(name: number, bytes: number, size: number, numbers: number, count: number, results: number): void {
      const [all, view] = [new Uint8Array(memory.buffer), new DataView(memory.buffer)];
      const given = Array.from({ length: count }, (_, index) => view.getInt32(numbers + 4 * index, true));
      const job = new TextDecoder().decode(all.subarray(name, all.indexOf(0, name)));
      const answer = doJob(job, all.slice(bytes, bytes + size), given);
      waiting = answer.bytes;
      new Int32Array(memory.buffer, results).set([waiting?.length ?? 0, answer.refusal, ...(answer.numbers ?? [])]);
    },
    take_answer(into: number): void {
      if (waiting) new Uint8Array(memory.buffer).set(waiting, into);
      waiting = undefined;
    },
  };
};
