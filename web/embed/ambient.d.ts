// Types that come with `import "flecs-debugger/embed"`. The build copies this file as it is.

declare module "*?flecs" {
  /** The attributes of a `<flecs-debugger>` that shows this program. */
  const attributes: { label: string; src: string; language?: "c"; traces?: string };
  export default attributes;
}
