// The parts of the libraries that are not in the module (engine/library/index/parts.mjs). A run that needs one which
// is not at hand throws MissingPart, and can be made again once that is loaded.
import type { Allocator } from "./memory.ts";

export const PARTS = ["std", "flecs", "raylib"] as const;
export type PartName = (typeof PARTS)[number];

/** Makes the functions that the module imports for one part's natives. */
export type PartHost = (engine: Allocator) => Record<string, (...given: number[]) => unknown>;

export interface Part {
  text: Uint8Array;
  host?: PartHost | undefined;
}

export type FindPart = (name: PartName) => Part | undefined;

export const partFile = (name: PartName): string => `library-${name}.txt`;

export class MissingPart extends Error {
  readonly part: PartName;

  constructor(part: PartName) {
    super(`${partFile(part)} is damaged, or belongs to another version of the engine`);
    this.part = part;
  }
}

interface PartImports {
  read_part(stamp: number, into: number, size: number): void;
  /** Gives an import that a part's host will have made by the time that it is called. */
  fromHost(name: string): (...given: number[]) => unknown;
}

export function partImports(engine: () => Allocator, findPart: FindPart): PartImports {
  const hosted: ReturnType<PartHost> = {};
  return {
    read_part(stampAddress: number, into: number, size: number): void {
      const memory = new Uint8Array(engine().memory.buffer);
      const stamp = memory.subarray(stampAddress, memory.indexOf(0, stampAddress));
      const name = new TextDecoder().decode(stamp).split(" ")[0] as PartName;
      const part = findPart(name);
      if (part?.text.length !== size || stamp.some((byte, at) => byte !== part.text[at])) throw new MissingPart(name);
      memory.set(part.text, into);
      Object.assign(hosted, part.host?.(engine()));
    },
    fromHost:
      (name) =>
      (...given) =>
        hosted[name]?.(...given) ?? 0,
  };
}
