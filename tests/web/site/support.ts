import { createRecorder } from "../../../web/recorder/recorder.ts";
import { loadLessons } from "../../../web/site/generate/lesson.ts";
import { loadScenarios } from "../../../web/site/generate/scenarios.ts";

export const studio = { recorder: createRecorder("build/engine.wasm") };
export const scenarios = loadScenarios();
/** Loading them holds every link and block to the engine, and throws at the first that is false. */
export const lessons = loadLessons(scenarios, studio);
