import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mainName } from "../../engine/project.ts";
import { useSession } from "../state/session.ts";

export function FileTabs(): JSX.Element {
  const session = useSession();
  const project = session.project.value;
  const open = session.source.file.value;
  const files = [undefined, ...Object.keys(project.files ?? {})];
  const list = useRef<HTMLDivElement>(null);

  // scrollIntoView would move the host page too.
  useLayoutEffect(() => {
    const tab = list.current?.children[files.indexOf(open)] as HTMLElement | undefined;
    if (tab && list.current)
      list.current.scrollLeft = tab.offsetLeft - (list.current.clientWidth - tab.offsetWidth) / 2;
  }, [open]);

  function moveTab(event: KeyboardEvent): void {
    const direction = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const next = (files.indexOf(open) + direction + files.length) % files.length;
    session.source.showFile(files[next]);
    (list.current?.children[next] as HTMLElement | undefined)?.focus({ preventScroll: true });
  }

  return (
    <div ref={list} class="files" role="tablist" aria-label="Files" onKeyDown={moveTab}>
      {files.map((file) => (
        <button
          key={file ?? ""}
          type="button"
          role="tab"
          aria-selected={file === open}
          tabIndex={file === open ? 0 : -1}
          onClick={() => session.source.showFile(file)}
        >
          {file ?? mainName(project)}
          {session.program.diagnostics.value.some((each) => each.file === file && each.severity === "error") && (
            <span class="fault" role="img" aria-label="has an error">
              ✕
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
