// `flecs-debugger/embed` for an author's bundler, which copies a page but not the scripts that the page names.
import { adviseOnFailure } from "../engine/runner.ts";
import { defineElements, FlecsDebuggerElement } from "./define.ts";

export { FlecsDebuggerElement };

adviseOnFailure(
  "If you build this site: with Vite, add the plugin flecs-debugger/vite. With another bundler, make an ES module, " +
    "and copy the files of flecs-debugger/dist/embed beside it.",
);
defineElements(import.meta.url && new URL(/* @vite-ignore */ "playground-alone.html", import.meta.url).href);
