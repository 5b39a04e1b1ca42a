// A tab for each file, and with many files a tree of them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mainName } from "../../engine/project.ts";
import { layoutOf } from "../../project/files.ts";
import { folderOf, nameOf } from "../../project/paths.ts";
import { useSession } from "../state/session.ts";

/** So many tabs fit in a usual pane. */
const FEW_FILES = 4;
/** A narrower pane has no room for the tree beside the source, so the tree covers it. The styles say so too. */
const ROOM_FOR_TREE = 520;

function Fault({ file }: { file: string | undefined }): JSX.Element | false {
  const { diagnostics } = useSession().program;
  return (
    diagnostics.value.some((each) => each.file === file && each.severity === "error") && (
      <span class="fault" role="img" aria-label="has an error">
        ✕
      </span>
    )
  );
}

interface Leaf {
  /** From the project's top. */
  path: string;
  file: string | undefined;
}

interface FolderProps {
  path: string;
  leaves: Leaf[];
  onChoose(file: string | undefined): void;
}

function Folder({ path, leaves, onChoose }: FolderProps): JSX.Element {
  const open = useSession().source.file.value;
  const prefix = path && `${path}/`;
  const within = leaves.filter((leaf) => leaf.path.startsWith(prefix));
  const own = within.filter((leaf) => folderOf(leaf.path) === path);
  const folders = new Set(
    within.filter((leaf) => !own.includes(leaf)).map((leaf) => leaf.path.slice(prefix.length).split("/")[0]),
  );
  return (
    <ul>
      {[...folders].map((name) => (
        <li key={name}>
          <details open>
            <summary>{name}</summary>
            <Folder path={prefix + name} leaves={within} onChoose={onChoose} />
          </details>
        </li>
      ))}
      {own.map(({ path, file }) => (
        <li key={path}>
          <button type="button" title={path} aria-current={file === open} onClick={() => onChoose(file)}>
            {nameOf(path)}
            <Fault file={file} />
          </button>
        </li>
      ))}
    </ul>
  );
}

function FileTree({ onChoose }: Pick<FolderProps, "onChoose">): JSX.Element {
  const session = useSession();
  const project = session.project.value;
  const tree = useRef<HTMLDivElement>(null);
  // scrollIntoView would move the host page too.
  useLayoutEffect(() => {
    const [box, row] = [tree.current, tree.current?.querySelector<HTMLElement>("[aria-current=true]")];
    if (!box || !row?.offsetHeight) return;
    const least = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), row.offsetTop);
  }, [session.source.file.value]);
  const files = [undefined, ...Object.keys(project.files ?? {})];
  // The data files come after these, and cannot be shown.
  const leaves = layoutOf(project)
    .slice(0, files.length)
    .map(([path], index) => ({ path, file: files[index] }));
  leaves.sort((a, b) => a.path.localeCompare(b.path, undefined, { numeric: true }));
  return (
    // The debugger would take Space for Play.
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms
    <div
      ref={tree}
      class="file-tree"
      role="group"
      aria-label="File tree"
      onKeyDown={(event) => event.key === " " && event.stopPropagation()}
    >
      <Folder path="" leaves={leaves} onChoose={onChoose} />
    </div>
  );
}

export function FileTabs(): JSX.Element {
  const session = useSession();
  const project = session.project.value;
  const open = session.source.file.value;
  const files = [undefined, ...Object.keys(project.files ?? {})];
  const list = useRef<HTMLDivElement>(null);
  const isMany = files.length > FEW_FILES;
  const [showsTree, setShowsTree] = useState(false);
  const hasRoom = (): boolean => (list.current?.parentElement?.clientWidth ?? 0) >= ROOM_FOR_TREE;
  // A game's screen takes the room once the program has run.
  const wantsTree = isMany && !session.showsScreen;
  useLayoutEffect(() => setShowsTree(wantsTree && hasRoom()), [wantsTree]);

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

  function choose(file: string | undefined): void {
    session.source.showFile(file);
    if (!hasRoom()) setShowsTree(false);
  }

  return (
    <>
      <div class="file-bar">
        {isMany && (
          <button type="button" class="tool small" aria-pressed={showsTree} onClick={() => setShowsTree(!showsTree)}>
            All {files.length} files
          </button>
        )}
        <div ref={list} class="files" role="tablist" aria-label="Files" onKeyDown={moveTab}>
          {files.map((file) => (
            <button
              key={file ?? ""}
              type="button"
              role="tab"
              aria-selected={file === open}
              tabIndex={file === open ? 0 : -1}
              onClick={() => choose(file)}
            >
              {file ?? mainName(project)}
              <Fault file={file} />
            </button>
          ))}
        </div>
      </div>
      {showsTree && <FileTree onChoose={choose} />}
    </>
  );
}
