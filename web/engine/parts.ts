// The parts of the libraries that are not in the module (engine/library/index/parts.mjs). A run that needs one which
// is not at hand throws MissingPart, and can be made again once that is loaded.
import type { Allocator } from "./memory.ts";

export const PARTS = ["std", "flecs", "raylib"] as const;
/** `media` has no text. It is the JavaScript that decodes images, fonts, sounds and models. */
export type PartName = (typeof PARTS)[number] | "media";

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
  /** Gives an import from the media part, which is the only one with a host. */
  fromHost(name: string): (...given: number[]) => unknown;
}

export function partImports(engine: () => Allocator, findPart: FindPart): PartImports {
  let hosted: ReturnType<PartHost> | undefined;
  return {
    read_part(stampAddress: number, into: number, size: number): void {
      const memory = new Uint8Array(engine().memory.buffer);
      const stamp = memory.subarray(stampAddress, memory.indexOf(0, stampAddress));
      const name = new TextDecoder().decode(stamp).split(" ")[0] as PartName;
      const part = findPart(name);
      if (part?.text.length !== size || stamp.some((byte, at) => byte !== part.text[at])) throw new MissingPart(name);
      memory.set(part.text, into);
    },
    fromHost:
      (name) =>
      (...given) => {
        hosted ??= findPart("media")?.host?.(engine());
        if (!hosted) throw new MissingPart("media");
        return hosted[name]?.(...given);
      },
  };
}
