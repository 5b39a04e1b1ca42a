export function timeOf(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Of the whole process, so other work on the machine disturbs it less. */
export function cpuTimeOf(action) {
  const start = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);
export const medianTime = (runs, action) => median(Array.from({ length: runs }, () => timeOf(action)));
export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
