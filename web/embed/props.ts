// What a framework may put on the tag.
import type { Project } from "../engine/project.ts";
import type { Build, Language, ObserverOrder } from "../engine/trace.ts";
import type { Bookmark } from "../ui/state/vocabulary.ts";
import type { FlecsDebuggerEventMap } from "./events.ts";

interface Values {
  src: string;
  source: string;
  project: Project;
  language: Language;
  files: string | Record<string, string>;
  "include-folders": string;
  input: string;
  data: string;
  attached: string;
  traces: string;
  build: Build | "compare";
  builds: string;
  compare: boolean;
  "compare-with": Build;
  compareWith: Build;
  "observer-order": ObserverOrder;
  observerOrder: ObserverOrder;
  step: number | string;
  bookmark: Bookmark;
  view: string;
  views: string;
  label: string;
  theme: "light" | "dark";
  playground: string;
}

type Switches = Record<"readonly" | "editing" | "remember" | "keep-edits" | "fill" | "eager", boolean | "">;
type Handlers = { [Name in keyof FlecsDebuggerEventMap as `on${Name}`]: (event: FlecsDebuggerEventMap[Name]) => void };
type Optional<All> = { [Name in keyof All]?: All[Name] | undefined };

/** The attributes, properties and events of `<flecs-debugger>`. */
export type FlecsDebuggerProps = Optional<Values & Switches & Handlers>;
