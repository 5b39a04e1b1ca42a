import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { number } from "./text.tsx";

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

const [NONE, EARLIER, LATER] = [-1, -2, -3];

/** A list that is too long for a menu is shown a page at a time, and can be searched. */
export function Select<Item>({
  label,
  items,
  chosen,
  none,
  near = 0,
  textOf,
  onChoose,
}: SelectProps<Item>): JSX.Element {
  const [search, setSearch] = useState("");
  const [page, setPage] = useState<number>();
  const isLong = items.length > MAX_OPTIONS;
  const wanted = isLong ? search.trim().toLowerCase() : "";
  const found = useMemo(
    () => (wanted ? items.filter((item) => item === chosen || textOf(item).toLowerCase().includes(wanted)) : items),
    [items, wanted, chosen],
  );
  const at = chosen === undefined ? NONE : found.indexOf(chosen);
  const from = page ?? (at < 0 ? (wanted ? 0 : near) : at) - MAX_OPTIONS / 2;
  const start = Math.max(Math.min(from, found.length - MAX_OPTIONS), 0);
  const later = found.length - start - MAX_OPTIONS;
  const choose = (value: number): void => {
    if (value < NONE) setPage(start + (value === LATER ? MAX_OPTIONS : -MAX_OPTIONS));
    onChoose(found[value]);
  };
  const menu = (
    <select aria-label={label} value={at} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
      {none && <option value={NONE}>{none}</option>}
      {start > 0 && <option value={EARLIER}>{number(start)} earlier…</option>}
      {found.slice(start, start + MAX_OPTIONS).map((item, offset) => (
        <option key={start + offset} value={start + offset}>
          {textOf(item).slice(0, 100)}
        </option>
      ))}
      {later > 0 && <option value={LATER}>{number(later)} later…</option>}
    </select>
  );
  if (!isLong) return menu;
  return (
    <div class="searchable">
      <input
        type="search"
        aria-label="Search the menu"
        placeholder={`Search ${number(items.length)}`}
        value={search}
        onInput={({ currentTarget }) => {
          setSearch(currentTarget.value);
          setPage(undefined);
        }}
      />
      {menu}
    </div>
  );
}
