import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { encodeLink, selectionOf } from "../../editor/link.ts";
import { useSession } from "../state/session.ts";

/** A real link, kept up to date, so that it can be copied or opened in any way that the reader likes. */
export function PlaygroundLink(): JSX.Element | null {
  const session = useSession();
  const [fragment, setFragment] = useState("");
  const project = session.project.value;
  const build = session.program.build.value;
  const step = session.program.step.value;
  const compare = session.switcher.compare.value;
  const compareWith = session.switcher.counterpartOf(build);
  const reverse = session.program.order.value === "reverse";
  const question = session.panels.question.value;
  useEffect(() => {
    let current = true;
    encodeLink({ ...project, build, step, compare, compareWith, reverse, selection: selectionOf(question) })
      .catch(() => "")
      .then((encoded) => current && setFragment(encoded));
    return () => {
      current = false;
    };
  }, [project, build, step, compare, compareWith, reverse, question]);
  return fragment ? (
    <a class="link" href={session.options.value.playground + fragment} target="_blank" rel="noopener">
      Open in playground
    </a>
  ) : null;
}
