import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { textOf } from "../../engine/project.ts";
import { reachesLine, stepAtLine } from "../../trace/navigation/navigate.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { clip } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";
import { colourLines, type Token } from "./syntax.ts";

const MAX_TOKENS_PER_LINE = 500;
const MAX_INDENT = 28;

function drawToken({ text, kind }: Token, key: number): ComponentChildren {
  if (kind)
    return (
      <span key={key} class={kind}>
        {clip(text)}
      </span>
    );
  // A chain of calls has no spaces, so it is let wrap before each dot.
  return clip(text)
    .split(/(?<=\))(?=\.)/)
    .flatMap((part, index) => (index ? [<wbr key={`${key} ${index}`} />, part] : part));
}

/** A line that wraps goes on under its own indentation. */
function Code({ tokens: [first = { text: "" }, ...rest] }: { tokens: Token[] }): JSX.Element {
  const text = first.text.trimStart();
  const indent = first.text
    .slice(0, first.text.length - text.length)
    .replaceAll("\t", "    ")
    .slice(0, MAX_INDENT);
  return (
    <span class="code" style={{ "--hang": `${Math.min(indent.length, MAX_INDENT / 2) + 2}ch` }}>
      <span class="indent">{indent}</span>
      {[{ ...first, text }, ...rest.slice(0, MAX_TOKENS_PER_LINE)].map(drawToken)}
      {rest.length > MAX_TOKENS_PER_LINE && "…"}
    </span>
  );
}

export function Source(): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const stale = session.program.refusal.value;
  // While the trace is stale its lines are those of another text, so only the errors are marked.
  const project = (stale ? undefined : session.program.shown.value?.runs.project) ?? session.project.value;
  const file = session.source.file.value;
  const all = session.program.diagnostics.value;
  const diagnostics = useMemo(() => all.filter((each) => each.file === file), [all, file]);
  const { language } = session;
  const lines = useMemo(() => colourLines(textOf(project, file) ?? "", language), [project, file, language]);
  const at = stale ? undefined : stepAt(trace, step);
  const current = at?.file === file ? at?.line : undefined;
  const breakpoints = session.panels.breakpoints.value;
  const firstError = diagnostics.find(({ severity }) => severity === "error")?.line;

  const drawLine = (index: number): JSX.Element => {
    const line = index + 1;
    const severity = line === firstError ? "error" : diagnostics.find((each) => each.line === line)?.severity;
    const breaks = breakpoints.some((each) => each.line === line && each.file === file);
    const handleClick = ({ target }: MouseEvent): void =>
      (target as Element).closest(".gutter")
        ? session.panels.toggleBreakpoint({ line, file })
        : session.goToLine(stepAtLine(trace, line, session.program.step.peek(), file), line, file);
    const attributes = {
      class: `line ${severity ?? ""} ${breaks ? "breaks" : ""}`,
      "data-i": index,
      "data-line": line,
    };
    const content = [
      <span key="number" class="gutter">
        {severity && (
          <span role="img" aria-label={severity}>
            {severity === "error" ? "✕" : "!"}
          </span>
        )}
        {line}
      </span>,
      <Code key="code" tokens={lines[index] ?? []} />,
    ];
    return !stale && reachesLine(trace, line, file) ? (
      <button
        type="button"
        tabIndex={-1}
        aria-current={line === current ? "step" : undefined}
        onClick={handleClick}
        {...attributes}
      >
        {content}
      </button>
    ) : (
      <div {...attributes}>{content}</div>
    );
  };
  // Preact passes over a line that it is given again, so a step redraws only the two lines that change.
  const drawn = useMemo((): JSX.Element[] => [], [lines, trace, diagnostics, breakpoints]);
  const cached = (index: number): JSX.Element => {
    if (index + 1 === current) return drawLine(index);
    drawn[index] ??= drawLine(index);
    return drawn[index];
  };
  const revealed = current || firstError;

  return (
    <VirtualList
      key={file}
      label="Source"
      class="source"
      test="source"
      count={lines.length}
      rowHeight={20}
      wholeUpTo={300}
      topFirst
      reveal={revealed && revealed - 1}
      revealKey={step}
    >
      {eachRow(cached)}
    </VirtualList>
  );
}
