// Opens, downloads and clears a game's input, as a file of raylib's automation events.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { eventsIn, MAX_INPUT_BYTES, RAYLIB_MAX_EVENTS } from "../../engine/raylib/input.ts";
import { counted } from "../../trace/base/words.ts";
import { number } from "../parts/text.tsx";
import { messageOf } from "../state/runs.ts";
import { type Session, useSession } from "../state/session.ts";

const FILE_NAME = "input.rae";

function setInput(session: Session, input: string | undefined): void {
  session.edit({ ...session.project.peek(), input }, { kind: "input" });
}

/** Throws what is wrong with the file. The engine is the judge of that, and one frame is enough for it. */
async function readInput(session: Session, file: File): Promise<string> {
  if (file.size > MAX_INPUT_BYTES) throw new Error(`it is larger than ${MAX_INPUT_BYTES >> 20} MB`);
  const { decodeSource } = await import("../../engine/decode.ts");
  const input = decodeSource(new Uint8Array(await file.arrayBuffer()));
  const tried = await session.program.shown.peek()?.runs.run({ input, stopAfterFrames: 1, maxSteps: 0 });
  const refusal = tried?.diagnostics.find(({ code }) => code === "invalid-option");
  if (refusal) throw new Error(refusal.message);
  if (!eventsIn(input).length) throw new Error("it holds no automation events");
  return input;
}

async function open(session: Session, file: File): Promise<void> {
  try {
    setInput(session, await readInput(session, file));
  } catch (error) {
    session.program.notice.value = { text: `${file.name} could not be opened: ${messageOf(error)}` };
  }
}

function download(session: Session, input: string): void {
  const href = URL.createObjectURL(new Blob([input], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const events = eventsIn(input).length;
  if (events <= RAYLIB_MAX_EVENTS) return;
  const text = `${FILE_NAME} has ${number(events)} events. To load more than ${number(RAYLIB_MAX_EVENTS)}, raylib must be built with a higher MAX_AUTOMATION_EVENTS.`;
  session.program.notice.value = { text };
}

export function InputMenu(): JSX.Element {
  const session = useSession();
  const { input } = session.project.value;
  const [menu, picker] = [useRef<HTMLDetailsElement>(null), useRef<HTMLInputElement>(null)];
  const close = (): void => menu.current?.removeAttribute("open");
  const item = (label: string, act: () => void, isOffered = true): JSX.Element => (
    <button
      type="button"
      class="tool"
      disabled={!isOffered}
      onClick={() => {
        menu.current?.querySelector("summary")?.focus();
        close();
        act();
      }}
    >
      {label}
    </button>
  );

  function onKeyDown(event: KeyboardEvent): void {
    const isEscape = event.key === "Escape" && menu.current?.open;
    if (isEscape || event.key === " ") event.stopPropagation();
    if (!isEscape) return;
    menu.current?.querySelector("summary")?.focus();
    close();
  }

  function onPicked({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = "";
    if (file) void open(session, file);
  }

  return (
    <details
      ref={menu}
      class="input-menu"
      onKeyDown={onKeyDown}
      onFocusOut={({ relatedTarget }) => menu.current?.contains(relatedTarget as Node | null) || close()}
    >
      <summary class="tool small" title="The recorded keys and mouse, as a file of raylib's automation events">
        Input
      </summary>
      {/* Safari gives a button no focus on a click, which would close the menu first. */}
      <div tabIndex={-1}>
        <p class="note">{input ? <EventCount input={input} /> : "Nothing is recorded."}</p>
        {item("Open a file…", () => picker.current?.click())}
        {item(`Download ${FILE_NAME}`, () => download(session, input ?? ""), !!input)}
        {item("Clear", () => setInput(session, undefined), !!input)}
      </div>
      <input ref={picker} type="file" hidden data-test="input-file" onChange={onPicked} />
    </details>
  );
}

const EventCount = ({ input }: { input: string }): JSX.Element => (
  <>{counted(eventsIn(input).filter(([, type]) => type).length, "event")} recorded.</>
);
