// A host may forbid storage, or have filled it. Even naming it then throws.

type Area = "localStorage" | "sessionStorage";

export function readItem<Item>(area: Area, key: string): Partial<Item> {
  try {
    return JSON.parse(window[area].getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

export function keysIn(area: Area): string[] {
  try {
    return Object.keys(window[area]);
  } catch {
    return [];
  }
}

/** With no item, removes the key. False if storage refused. */
export function writeItem(area: Area, key: string, item?: object): boolean {
  try {
    if (item) window[area].setItem(key, JSON.stringify(item));
    else window[area].removeItem(key);
    return true;
  } catch {
    return false;
  }
}
