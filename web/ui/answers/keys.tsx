import type { JSX } from "preact";
import { BUILDS, describeBuild } from "../../engine/builds.ts";
import { Body, Panel } from "./parts.tsx";

const KEYS = [
  ["← →", "Go back one step, or forward one step"],
  ["I O U", "Step into a call, over it, or out of it. With Shift, do so backwards"],
  ["N", "Go to the next observer call, or with Shift the previous one"],
  ["F", "Go to the next frame, or with Shift the previous one"],
  ["/", "Find a frame, step, name or line of output, a value, or the entities that match a query"],
  ["K", "Set a breakpoint on the current line, or remove it"],
  ["R", "Run to the next breakpoint, or with Shift back to the previous one"],
  ["Home End", "Go to the first step, or the last"],
  ["PgUp PgDn", "Jump by a tenth of the run"],
  ["Space", "Play or pause"],
  ["[ ]", "Go to the previous or next change of a value that you are watching"],
  ["W", "Explain why this step happens"],
  ["B", "Switch to the next build (version) of flecs"],
  ["C", "Compare two builds side by side"],
  ["D", "While comparing, go to the next difference, or with Shift the previous one"],
  ["L", "Show or hide the log, which lists every step"],
  ["↑ ↓", "Move between the rows of a list. Enter chooses one"],
  ["Esc", "Close this panel. With no panel open, go back to the link in the text that led here"],
] as const;

export const Keys = (): JSX.Element => (
  <Panel title="Keys and help" speaksForRun>
    <Body>
      <p>
        Click a source line, an output line or a mark on the timeline to go there. Click a value, an entity or a command
        to have it explained. Click in the source’s margin to set a breakpoint.
      </p>
      <dl class="keys">
        {KEYS.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="note">
        This is an independent engine, checked against flecs; it is not flecs itself.{" "}
        {BUILDS.map(describeBuild).join(" ")}
      </p>
    </Body>
  </Panel>
);
