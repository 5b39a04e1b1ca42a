import type { ProjectStore } from "../../project/store.ts";

/** All that running a project and showing it need of its store. They never change it. */
export type ProjectOwner = Pick<ProjectStore, "project" | "original" | "opened">;
