import type { JSX } from "preact";
import { BUILDS, describeBuild } from "../../engine/builds.ts";
import { Body, Panel } from "./parts.tsx";

const KEYS = [
  ["← →", "Back, forward"],
  ["I O U", "Into, over, out; with Shift, backwards"],
  ["N", "Next observer call; with Shift, the previous"],
  ["F", "Next frame; with Shift, the previous"],
  ["/", "Find a frame, step, name or line of output"],
  ["Home End", "First step, last step"],
  ["PgUp PgDn", "A tenth of the run"],
  ["Space", "Play, pause"],
  ["[ ]", "Previous and next change of the watched value"],
  ["W", "Why this step happens"],
  ["B C", "The next build; Compare"],
  ["D", "Next difference in Compare; with Shift, the previous"],
  ["L", "The log"],
  ["↑ ↓", "In a list, move between its rows; Enter chooses"],
  ["Esc", "Close this panel; then go back to the link in the text that led here"],
] as const;

export const Keys = (): JSX.Element => (
  <Panel title="Keys and help" speaksForRun>
    <Body>
      <p>
        Click a source line, an output line or a mark on the timeline to go there. Click a value, an entity or a command
        to have it explained.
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
