import type { JSX } from "preact";

/** A browser's menu slows down badly past a few thousand options. */
const MAX_OPTIONS = 1000;

interface SelectProps<Item> {
  label: string;
  items: readonly Item[];
  chosen: Item | undefined;
  /** Names the choice of no item. Without it, there is no such choice. */
  none?: string;
  /** The item around which a list that is too long is cut, while none is chosen. */
  near?: number;
  textOf(item: Item): string;
  onChoose(item: Item | undefined): void;
}

export function Select<Item>({
  label,
  items,
  chosen,
  none,
  near = 0,
  textOf,
  onChoose,
}: SelectProps<Item>): JSX.Element {
  const at = chosen === undefined ? -1 : items.indexOf(chosen);
  const start = Math.max(Math.min((at < 0 ? near : at) - MAX_OPTIONS / 2, items.length - MAX_OPTIONS), 0);
  return (
    <select
      aria-label={label}
      value={at}
      onChange={({ currentTarget }) => onChoose(items[Number(currentTarget.value)])}
    >
      {none && <option value={-1}>{none}</option>}
      {items.slice(start, start + MAX_OPTIONS).map((item, offset) => (
        <option key={start + offset} value={start + offset}>
          {textOf(item).slice(0, 100)}
        </option>
      ))}
    </select>
  );
}
