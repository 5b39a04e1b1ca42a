/** The part of one group that a list has in view. */
export interface GroupSlice<Group> {
  group: Group;
  /** The list row of the group's heading. Its items follow. */
  head: number;
  /** The items in view. */
  from: number;
  to: number;
}

export interface Groups<Group> {
  count: number;
  headOf(group: Group): number;
  slices(start: number, end: number): GroupSlice<Group>[];
}

/** Lays groups out as the rows of one list: a heading each, and then its items. */
export function layOutGroups<Group>(groups: Group[], sizeOf: (group: Group) => number): Groups<Group> {
  const heads = new Map<Group, number>();
  let count = 0;
  for (const group of groups) {
    heads.set(group, count);
    count += 1 + sizeOf(group);
  }
  return {
    count,
    headOf: (group) => heads.get(group) ?? 0,
    slices: (start, end) =>
      [...heads]
        .filter(([group, head]) => head < end && head + sizeOf(group) >= start)
        .map(([group, head]) => ({
          group,
          head,
          from: Math.max(start - head - 1, 0),
          to: Math.min(end - head - 1, sizeOf(group)),
        })),
  };
}
