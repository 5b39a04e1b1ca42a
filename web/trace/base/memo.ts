import type { Trace } from "../../engine/trace.ts";

/** Computes something of a trace once, and lets it go with the trace. Traces are never changed. */
export function perTrace<Result>(compute: (trace: Trace) => Result): (trace: Trace) => Result {
  const results = new WeakMap<Trace, Result>();
  return (trace) => obtain(results, trace, () => compute(trace));
}

interface Store<Key, Item> {
  get(key: Key): Item | undefined;
  set(key: Key, item: Item): unknown;
}

/** The item under `key`, which is made first if it is missing. */
export function obtain<Key, Item>(store: Store<Key, Item>, key: Key, make: () => Item): Item {
  let item = store.get(key);
  if (item === undefined) {
    item = make();
    store.set(key, item);
  }
  return item;
}

/** Appends to the list under `key`. */
export function group<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
