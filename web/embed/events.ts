import type { Project } from "../engine/project.ts";
import type { Build } from "../engine/trace.ts";

/** The `detail` of each event. All of them bubble, and cross shadow roots. */
export interface FlecsDebuggerEvents {
  "flecs-ready": { build: Build };
  "flecs-step": { step: number };
  "flecs-build": { build: Build; compare: boolean };
  "flecs-edit": Project;
  "flecs-error": { message: string };
}

export type FlecsDebuggerEventMap = { [Name in keyof FlecsDebuggerEvents]: CustomEvent<FlecsDebuggerEvents[Name]> };

export function emit<Name extends keyof FlecsDebuggerEvents>(
  element: Element,
  name: Name,
  detail: FlecsDebuggerEvents[Name],
): void {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
