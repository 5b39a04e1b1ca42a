// The types of `flecs-debugger/embed`, which the build copies as they are. They add the tag to JSX: in a declaration
// file, TypeScript passes over a framework that the project has not installed.
/// <reference path="./ambient.d.ts" />
import type { FlecsDebuggerProps } from "./props.ts";

export * from "./index.ts";

/** With all that the framework allows on a plain element. */
type Tag<Elements> = FlecsDebuggerProps & (Elements extends { section: infer Common } ? Common : unknown);

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "flecs-debugger": Tag<Pick<this, "section" & keyof this>>;
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "flecs-debugger": Tag<Pick<this, "section" & keyof this>>;
    }
  }
}
