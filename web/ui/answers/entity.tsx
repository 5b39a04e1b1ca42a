import type { JSX } from "preact";
import type { Entity, IdRef } from "../../engine/trace.ts";
import {
  earlierHolders,
  explainEntity,
  inheritedIds,
  isIndirectDeletion,
  provenanceOf,
} from "../../trace/explain/identity.ts";
import { isWindow } from "../../trace/record/outline.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { idLabel, idText, shortValue } from "../../trace/state/labels.ts";
import { systemsWithTerms } from "../../trace/state/views.ts";
import { worldAt } from "../../trace/state/world.ts";
import { LifeStory } from "../frames/life-story.tsx";
import { clip, Prose, ValueText } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { useStory } from "../state/use-part.ts";
import { DeletionChain, EntitySystems, WhereDrawn } from "./later.ts";
import { Body, Panel, StepLink, WatchButton } from "./parts.tsx";

export function EntityAnswer({ entity, world: which }: { entity: Entity; world: number }): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const world = worldAt(trace, step, which);
  const { text, step: cause } = explainEntity(trace, entity, step, which);
  const alive = world.isAlive(entity);
  const ids = alive ? world.idsOf(entity).filter((id) => trace.ids[id]?.role !== "name") : [];
  const relative = alive ? earlierHolders(trace, entity, which).at(-1) : world.holder(entity);
  const isIndirect = !alive && (isWindow(trace) || isIndirectDeletion(trace, cause ?? -1));
  const asksSystems = session.offers("systems") && (systemsWithTerms(trace) > 0 || trace.hasQueries);
  const nameOf = (each: Entity): string => [...new Set([clip(world.label(each)), idText(each)])].join(" ");
  const provenance = provenanceOf(useStory(entity, which).trace ?? trace, entity, which);

  /** `holder` is the entity itself, or the prefab that it inherits the id from. */
  const drawId = (id: IdRef, holder: Entity): JSX.Element => {
    const cell = { entity: holder, id, world: which };
    const value = world.value(holder, id);
    return (
      <div key={id} class="item-head owned" data-test={holder === entity ? "owned" : "inherited"}>
        <code>{idLabel(trace, id)}</code>
        {value !== undefined && (
          <button type="button" class="value" onClick={() => session.panels.ask({ kind: "value", cell })}>
            <ValueText value={shortValue(value)} />
          </button>
        )}
        {holder !== entity && <span class="tag">from {clip(world.label(holder))}</span>}
        <WatchButton cell={cell} />
      </div>
    );
  };

  return (
    <Panel title={[nameOf(entity), provenance].filter(Boolean).join(", ")} speaksForRun>
      <Body>
        {ids.map((id) => drawId(id, entity))}
        {alive && inheritedIds(trace, world, entity).map(({ id, prefab }) => drawId(id, prefab))}
        <p class={alive ? undefined : "lead"}>
          <Prose text={text} />
        </p>
        <p class="links">
          <StepLink step={cause}>
            {stepAt(trace, cause ?? -1)?.kind === "delete" ? "Go to its deletion" : "Go to its creation"}
          </StepLink>
          {session.showsScreen && <WhereDrawn entity={entity} world={which} />}
          {relative !== undefined && (
            <button
              type="button"
              class="link"
              onClick={() => session.panels.ask({ kind: "entity", entity: relative, world: which })}
            >
              About {nameOf(relative)}
            </button>
          )}
        </p>
        {isIndirect && <DeletionChain entity={entity} world={which} />}
        {alive && asksSystems && <EntitySystems entity={entity} world={which} />}
      </Body>
      <LifeStory entity={entity} world={which} />
    </Panel>
  );
}
