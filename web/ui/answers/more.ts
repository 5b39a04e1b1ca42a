// The answers that come from the engine. They load when one is first asked for.
import css from "../styles/reasons.css?inline";
import { addStyles } from "../styles/sheets.ts";

export { Census } from "./census.tsx";
export { Fields } from "./fields.tsx";
export { Origin, SourceRow, StillLooking } from "./origin.tsx";
export { Pipeline } from "./pipeline.tsx";
export { DeletionChain, EntitySystems, PipelineReason, Reads } from "./reasons.tsx";
export { QuerySearch, ValueSearch } from "./search.tsx";
export { Systems } from "./systems.tsx";

addStyles(css);
