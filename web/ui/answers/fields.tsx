import type { JSX } from "preact";
import type { Value } from "../../engine/trace.ts";
import { type Field, fieldsOf, isCut } from "../../trace/base/fields.ts";
import type { Cell } from "../../trace/record/subject.ts";
import { clip, ValueText } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useFindings } from "./findings.tsx";

export interface FieldsProps {
  cell: Cell;
  /** The step that stored the value. */
  step: number;
  value: Value;
  before: Value | undefined;
}

/** A large value, a field to a row. What its step cut short is fetched whole. */
export function Fields({ cell, step, value, before }: FieldsProps): JSX.Element {
  const isShortened = isCut(value);
  const { report, pending } = useFindings(
    isShortened ? { entity: cell.entity, world: cell.world, step, brief: true } : undefined,
  );
  const whole = report?.all("value")[0]?.value ?? value;
  const fields = fieldsOf(whole);
  const earlier = new Map(fieldsOf(before ?? "").map(({ path, text }) => [path, text]));
  const draw = (row: number): JSX.Element => {
    const { path, text } = fields[row] as Field;
    const was = earlier.get(path);
    const changed = was !== undefined && was !== text && !isCut(was);
    return (
      <div class={changed ? "field changed" : "field"} data-i={row} data-test="field">
        <code>{clip(path)}</code>
        <code>
          <ValueText value={text} /> {changed && <span class="note">was {clip(was)}</span>}
        </code>
      </div>
    );
  };
  return (
    <>
      {pending && <div class="strip">{pending}</div>}
      {report && isCut(whole) && <p class="note strip">This value is too large to show in full.</p>}
      <VirtualList label="Fields" class="chain" count={fields.length} rowHeight={24} wholeUpTo={60}>
        {eachRow(draw)}
      </VirtualList>
    </>
  );
}
