import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { windowText } from "../../trace/navigation/frames.ts";
import { isWindow } from "../../trace/record/outline.ts";
import type { Cell } from "../../trace/record/subject.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { number, Prose } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import type { Question } from "../state/vocabulary.ts";

interface PanelProps {
  title: string;
  /** In a long run it draws on all of it, and not only on the window. */
  speaksForRun?: boolean;
  children: ComponentChildren;
}

/** The frame of every answer. It takes the focus as it opens, and gives it back as it closes. */
export function Panel({ title, speaksForRun, children }: PanelProps): JSX.Element {
  const session = useSession();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = panel.current as HTMLElement;
    const root = element.getRootNode() as ShadowRoot;
    const opener = root.activeElement as HTMLElement | null;
    // A link in the host's prose can open an answer too, and then keeps the focus.
    if (opener) element.focus({ preventScroll: true });
    return () => {
      if (!session.panels.question.peek() && element.contains(root.activeElement))
        opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <div ref={panel} class="answer" role="dialog" aria-label={title} tabIndex={-1} data-test="answer">
      <div class="pane-head">
        <b class="title">{title}</b>
        <IconButton icon="close" label="Close" shortcut="Esc" onClick={() => session.panels.ask(undefined)} />
      </div>
      {isWindow(session.trace) && !speaksForRun && (
        <p class="note strip scope" data-test="scope">
          The run is long, so this answer covers only {windowText(session.trace)}.
        </p>
      )}
      {children}
    </div>
  );
}

export const Body = ({ children }: { children: ComponentChildren }): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: whatever scrolls must be reachable by keyboard
  <div class="scroll answer-body" tabIndex={0}>
    {children}
  </div>
);

export function StepLink({ step, children }: { step: number | undefined; children?: string }): JSX.Element | null {
  const session = useSession();
  if (step === undefined || step === session.program.step.value) return null;
  return (
    <button type="button" class="link" onClick={() => session.go(step)}>
      {children ?? `Go to step ${step}`}
    </button>
  );
}

/** A link that opens another answer. */
export function AskLink({ question, children }: { question: Question; children: ComponentChildren }): JSX.Element {
  const { panels } = useSession();
  return (
    <button type="button" class="link" onClick={() => panels.ask(question)}>
      {children}
    </button>
  );
}

export const Explained = ({ text, step }: { text: string; step?: number | undefined }): JSX.Element => (
  <p>
    <Prose text={text} /> <StepLink step={step} />
  </p>
);

export function WatchButton({ cell }: { cell: Cell }): JSX.Element {
  const { panels } = useSession();
  return (
    <button
      type="button"
      class="tool small outlined"
      aria-pressed={Boolean(panels.watchOf(cell))}
      onClick={() => panels.toggleWatch(cell)}
    >
      <Icon name="eye" />
      Watch
    </button>
  );
}

const FEW = 24;
const MANY = 500;

/** The first few items, and a way to see more. */
export function Some<Item>({ items, draw }: { items: Item[]; draw(item: Item): JSX.Element }): JSX.Element {
  const [limit, setLimit] = useState(FEW);
  return (
    <>
      {items.slice(0, limit).map(draw)}
      {items.length > limit && (
        <button type="button" class="link" onClick={() => setLimit(limit + MANY)}>
          {number(items.length - limit)} more
        </button>
      )}
    </>
  );
}
