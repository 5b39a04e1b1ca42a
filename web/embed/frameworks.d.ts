// The tag in JSX. In a declaration file, TypeScript passes over a framework that the project has not installed.
import type { FlecsDebuggerProps } from "./props.ts";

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
