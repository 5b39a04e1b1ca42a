// What a program is run with beside its source: macros, stubs, data files and input. Each can be taken away.
import type { JSX } from "preact";
import type { Project } from "../../engine/project.ts";
import { counted, listed } from "../../trace/base/words.ts";
import { IconButton } from "../parts/icon.tsx";
import { useSession } from "../state/session.ts";

interface Item {
  label: string;
  /** The whole of it, where the label is only a count. */
  title?: string;
  without: Project;
}

function itemsOf(project: Project): Item[] {
  const { stubs = [], defines = {}, fileDefines = {}, data = {}, input } = project;
  const macros = [defines, ...Object.values(fileDefines)].flatMap(Object.entries).map((pair) => pair.join("="));
  const files = Object.keys(data);
  const items: (Item | false)[] = [
    ...stubs.map((stub) => ({
      label: `stub ${stub}`,
      title: "These functions have no body. They do nothing, and return zero or the value that is given.",
      without: { ...project, stubs: stubs.filter((other) => other !== stub) },
    })),
    macros.length > 0 && {
      label: macros.length === 1 ? `macro ${macros[0]}` : counted(macros.length, "macro"),
      title: macros.join("\n"),
      without: { ...project, defines: undefined, fileDefines: undefined },
    },
    files.length > 0 && {
      label: files.length === 1 ? listed(files) : counted(files.length, "data file"),
      title: files.join("\n"),
      without: { ...project, data: undefined },
    },
    !!input && { label: "recorded input", without: { ...project, input: undefined } },
  ];
  return items.filter((item) => item !== false);
}

export function Setting(): JSX.Element | null {
  const session = useSession();
  const canEdit = session.source.editorOpen.value;
  const project = session.project.value;
  // A game's screen has a menu for its input, and the source needs the room.
  const items = itemsOf(project).filter(({ without }) => without.input === project.input || !session.showsScreen);
  if (!items.length) return null;
  return (
    <div class="setting" data-test="setting">
      Runs with
      {items.map(({ label, title, without }) => (
        <span key={label} title={title}>
          <span>{label}</span>
          {canEdit && (
            <IconButton
              icon="close"
              label={`Run without ${label}`}
              onClick={() => session.edit(without, { kind: "setting", text: `The program now runs without ${label}.` })}
            />
          )}
        </span>
      ))}
    </div>
  );
}
