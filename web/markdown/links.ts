import { isBuild } from "../engine/builds.ts";
import type { Step } from "../engine/trace.ts";
import { attributes, type Html, html } from "../page/html.ts";
import { stepAt } from "../trace/record/steps.ts";
import { checkView, type Figure } from "./figure.ts";

/** Where a step's subject is to be seen. */
function viewOf({ kind }: Step): string {
  if (kind === "output") return "output";
  return ["enqueue", "queued-value", "shared-value", "merge", "batch", "command"].includes(kind) ? "queue" : "tables";
}

/** The opening tag of a link to `MOMENT`, then perhaps `; BUILD` and `; VIEW`. Throws if there is no such moment. */
export function momentLink(figure: Figure, target: string): Html {
  const [moment = "", ...options] = (target.match(/(?:"[^"]*"|[^;])+/g) ?? []).map((part) => part.trim());
  const build = options.find((option) => isBuild(option) || option === "compare");
  const named = options.filter((option) => option !== build);
  named.forEach(checkView);
  const [step] = figure.builds(build).map((each) => stepAt(figure.trace(each), figure.stepAt(moment, each)));
  const view = named[0] ?? (step && build !== "compare" ? viewOf(step) : undefined);
  const data = attributes({ "data-flecs-moment": moment, "data-flecs-build": build, "data-flecs-view": view });
  // `target` keeps a site's router from taking the click.
  return html`<a class="flecs moment" href="#${figure.id}" target="_self"${data}>`;
}
