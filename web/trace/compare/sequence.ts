/**
 * For each item of `a`, the position of its partner in `b`, or -1. Partners are equal and in order.
 * After a mismatch it resumes at the nearest equal pair. That takes linear time however much differs, where a minimal
 * diff takes quadratic time, and the two rarely disagree when items are as specific as steps or lines of source.
 */
export function matchSequences<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): number[] {
  const partners = new Array<number>(a.length).fill(-1);
  let [i, j, aEnd, bEnd] = [0, 0, a.length, b.length];
  while (i < aEnd && j < bEnd && a[i] === b[j]) partners[i++] = j++;
  while (i < aEnd && j < bEnd && a[aEnd - 1] === b[bEnd - 1]) partners[--aEnd] = --bEnd;

  const resume = (): boolean => {
    const passedInA = new Map<Item | undefined, number>();
    const passedInB = new Map<Item | undefined, number>();
    for (let [x, y] = [i, j]; x < aEnd || y < bEnd; x++, y++) {
      if (x < aEnd && !passedInA.has(a[x])) passedInA.set(a[x], x);
      if (y < bEnd && !passedInB.has(b[y])) passedInB.set(b[y], y);
      const inB = x < aEnd ? passedInB.get(a[x]) : undefined;
      const inA = y < bEnd ? passedInA.get(b[y]) : undefined;
      if (inB !== undefined && (inA === undefined || x + inB <= inA + y)) [i, j] = [x, inB];
      else if (inA !== undefined) [i, j] = [inA, y];
      else continue;
      return true;
    }
    return false;
  };
  while (i < aEnd && j < bEnd && (a[i] === b[j] || resume())) partners[i++] = j++;
  return partners;
}
