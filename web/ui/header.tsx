import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BUILDS, buildInfo, describeBuild } from "../engine/builds.ts";
import { perTrace } from "../trace/base/memo.ts";
import { hasStep } from "../trace/record/steps.ts";
import { systemCount, systemsWithTerms } from "../trace/state/views.ts";
import { Icon, IconButton } from "./parts/icon.tsx";
import { plural } from "./parts/text.tsx";
import { useSession } from "./state/session.ts";

const POSITIONS = [
  ...BUILDS.map((build) => ({
    position: build,
    name: build,
    label: buildInfo(build).label,
    title: describeBuild(build),
  })),
  {
    position: "compare",
    name: "Compare",
    label: "side by side",
    title: "Show two versions of flecs side by side, step by step",
  },
];

const hasObservers = perTrace((trace) => hasStep(trace, (step) => step.kind === "define" && !!step.events));

function Switcher(): JSX.Element {
  const session = useSession();
  const chosen = session.switcher.compare.value ? "compare" : session.program.build.value;
  const offered = POSITIONS.filter(
    ({ position }) => position === chosen || session.switcher.positions.includes(position),
  );
  const runs = session.program.shown.value?.runs;
  const builds = session.switcher.offeredBuilds;
  const agree = useMemo(() => builds.length > 1 && runs?.agree(builds), [runs, builds.join()]);
  const [first] = offered;
  if (first && offered.length < 2)
    return (
      <span class="only-build" title={first.title}>
        <b>{first.name}</b> <small>{first.label}</small>
      </span>
    );
  return (
    <div class={agree ? "switcher quiet" : "switcher"} role="radiogroup" aria-label="Build">
      {agree && <span data-test="builds-agree">These builds of flecs agree here:</span>}
      {offered.map(({ position, name, label, title }) => (
        <label key={position} title={title}>
          <input
            type="radio"
            name="build"
            checked={position === chosen}
            onChange={() => session.switcher.choose(position)}
          />
          <b>{name}</b> <small class={agree ? "unseen" : undefined}>{label}</small>
        </label>
      ))}
    </div>
  );
}

export function Header(): JSX.Element {
  const session = useSession();
  const asked = session.panels.question.value?.kind;
  const pitfalls = session.openPitfalls.value.length;
  const systems = systemCount(session.trace);
  // A short program about observers keeps to one button. The rest is a tab of its panel.
  const asksSystems =
    systemsWithTerms(session.trace) > 1 || ((systems > 0 || session.trace.hasQueries) && !hasObservers(session.trace));
  return (
    <div class="header">
      <Switcher />
      <div class="tools">
        {session.program.order.value === "reverse" && (
          <button
            type="button"
            class="tool caution"
            title="Observers are being called in reverse. Click to call them in the order they were created."
            aria-label="Observers reversed: go back to registration order"
            onClick={() => session.program.setOrder("registration")}
          >
            reversed
            <Icon name="close" />
          </button>
        )}
        {session.offers("systems") && asksSystems && (
          <button
            type="button"
            class="tool"
            title={systems ? "What each system matches, and when it runs" : "What each query matches"}
            aria-pressed={asked === "systems" || asked === "pipeline"}
            onClick={() => session.panels.toggleQuestion("systems")}
          >
            <Icon name="filter" />
            {systems ? "Systems" : "Queries"}
          </button>
        )}
        {session.offers("observers") && hasObservers(session.trace) && (
          <button
            type="button"
            class="tool"
            title="Why each observer fired, or did not"
            aria-pressed={asked === "observers"}
            onClick={() => session.panels.toggleQuestion("observers")}
          >
            <Icon name="eye" />
            Observers
          </button>
        )}
        {session.offers("pitfalls") && (
          <button
            type="button"
            class={pitfalls ? "tool caution" : "tool"}
            aria-pressed={asked === "pitfalls"}
            onClick={() => session.panels.toggleQuestion("pitfalls")}
          >
            <Icon name="warning" />
            {pitfalls ? plural(pitfalls, "pitfall") : "Pitfalls"}
          </button>
        )}
        <IconButton
          icon="keys"
          label="Keys and help"
          shortcut="?"
          onClick={() => session.panels.toggleQuestion("keys")}
        />
      </div>
    </div>
  );
}
