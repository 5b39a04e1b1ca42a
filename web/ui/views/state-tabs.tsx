import type { JSX } from "preact";
import { hasManyTables } from "../../trace/state/views.ts";
import { lazy } from "../parts/lazy.tsx";
import { useSession } from "../state/session.ts";
import { TABS, type Tab } from "../state/vocabulary.ts";
import { Tables } from "./tables.tsx";

const more = (name: "EntityIndex" | "Sparse" | "Hierarchy" | "Stack"): ((props: object) => JSX.Element) =>
  lazy(async () => (await import("./more.ts"))[name]);

const VIEWS: Record<Tab, [title: string, view: (props: object) => JSX.Element]> = {
  tables: ["Tables", Tables],
  entities: ["Entities", more("EntityIndex")],
  sparse: ["Sparse", more("Sparse")],
  hierarchy: ["Hierarchy", more("Hierarchy")],
  stack: ["Stack", more("Stack")],
};

export function StateTabs(): JSX.Element {
  const session = useSession();
  const tabs = TABS.filter((tab) => session.uses(tab));
  const open = tabs.find((tab) => tab === session.panels.tab.value) ?? tabs[0] ?? "tables";
  const [title, View] = VIEWS[open];

  function moveTab(event: KeyboardEvent): void {
    const direction = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const next = (tabs.indexOf(open) + direction + tabs.length) % tabs.length;
    session.panels.tab.value = tabs[next] as Tab;
    ((event.currentTarget as HTMLElement).children[next] as HTMLElement).focus({ preventScroll: true });
  }

  return (
    <div class="pane state">
      <div class="pane-head">
        <div role="tablist" aria-label="State" onKeyDown={moveTab}>
          {tabs.map((tab) => (
            <button
              key={tab}
              type="button"
              role="tab"
              aria-selected={tab === open}
              tabIndex={tab === open ? 0 : -1}
              onClick={() => {
                session.panels.tab.value = tab;
              }}
            >
              {VIEWS[tab][0]}
            </button>
          ))}
        </div>
        {open === "tables" && hasManyTables(session.trace) && (
          <button type="button" class="link why-tables" onClick={() => session.panels.ask({ kind: "census" })}>
            Why so many?
          </button>
        )}
        {open !== "stack" && (
          <label class="check">
            <input
              type="checkbox"
              checked={session.panels.builtIns.value}
              onChange={({ currentTarget }) => {
                session.panels.builtIns.value = currentTarget.checked;
              }}
            />
            Built-ins
          </label>
        )}
      </div>
      <div class="fill" role="tabpanel" aria-label={title}>
        <View />
      </div>
    </div>
  );
}
