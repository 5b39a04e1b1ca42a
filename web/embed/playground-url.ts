// The frame page opens share links, so it stands in for a playground. A single-file build has no such neighbour.
const FRAME_PAGE = "frame.html";

export const defaultPlayground: string | undefined =
  import.meta.env.MODE === "standalone" ? undefined : new URL(FRAME_PAGE, import.meta.url).href;
