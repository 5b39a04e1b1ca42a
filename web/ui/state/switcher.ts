import { type ReadonlySignal, signal } from "@preact/signals";
import { BUILDS, type Build, counterpartOf, isBuild } from "../../engine/builds.ts";
import type { Program } from "./program.ts";
import type { Options } from "./vocabulary.ts";

/** Which builds are on offer, and whether the one on screen is compared with another. */
export class Switcher {
  readonly compare = signal(false);
  /** The build to compare with, if one has been chosen. */
  readonly chosenCounterpart = signal<Build | undefined>(undefined);
  /** Set by Compare while it is open. */
  nextDifference: ((direction: 1 | -1) => void) | undefined;
  private readonly program: Program;
  private readonly options: ReadonlySignal<Options>;

  constructor(program: Program, options: ReadonlySignal<Options>) {
    this.program = program;
    this.options = options;
  }

  /** The builds on offer, and `compare` if that is. */
  get positions(): string[] {
    const builds = this.program.ownBuilds.value ?? BUILDS;
    return this.options.value.builds ?? (builds.length > 1 ? [...builds, "compare"] : [...builds]);
  }

  get offeredBuilds(): Build[] {
    return BUILDS.filter((build) => this.positions.includes(build));
  }

  /** The build that Compare puts beside this one. */
  counterpartOf(build: Build): Build {
    // While a switch is under way, the trace on screen is still of the build that was left.
    const wished = [this.chosenCounterpart.value, this.program.build.value];
    const offered = this.offeredBuilds;
    return wished.find((other) => other && other !== build && offered.includes(other)) ?? counterpartOf(build, offered);
  }

  setBuild(build: Build): void {
    // Crossing to the other side of Compare keeps the pair.
    const left = this.program.build.peek();
    if (build === this.counterpartOf(left)) this.chosenCounterpart.value = left;
    this.program.setBuild(build);
  }

  /** Anything that is not a position is ignored. */
  choose(position: string): void {
    if (isBuild(position)) this.setBuild(position);
    if (isBuild(position) || position === "compare") this.compare.value = position === "compare";
  }
}
