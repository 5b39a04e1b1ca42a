import type { JSX } from "preact";
import { useSession } from "../state/session.ts";
import css from "../styles/answers.css?inline";
import { addStyles } from "../styles/sheets.ts";
import { AllCommands, CommandAnswer } from "./commands.tsx";
import { EntityAnswer } from "./entity.tsx";
import { Keys } from "./keys.tsx";
import { Census, Drawn, Find, FrameSummary, Origin, Pipeline, QuerySearch, Systems, ValueSearch } from "./later.ts";
import { Observers } from "./observers.tsx";
import { Pitfalls } from "./pitfalls.tsx";
import { StepAnswer } from "./step.tsx";
import { ValueAnswer } from "./value.tsx";

addStyles(css);

export function Answer(): JSX.Element | null {
  const question = useSession().panels.question.value;
  switch (question?.kind) {
    case "step":
      return <StepAnswer />;
    case "command":
      return <CommandAnswer command={question.command} />;
    case "commands":
      return <AllCommands />;
    case "value":
      return <ValueAnswer cell={question.cell} />;
    case "origin":
      return <Origin cell={question.cell} step={question.step} />;
    case "search":
      return <ValueSearch text={question.text} />;
    case "query":
      return <QuerySearch text={question.text} />;
    case "entity":
      return <EntityAnswer entity={question.entity} world={question.world} />;
    case "drawn":
      return <Drawn question={question} />;
    case "observers":
      return <Observers />;
    case "systems":
      return <Systems query={question.query} entity={question.entity} />;
    case "pipeline":
      return <Pipeline />;
    case "census":
      return <Census />;
    case "pitfalls":
      return <Pitfalls />;
    case "find":
      return <Find />;
    case "frame":
      return <FrameSummary />;
    case "keys":
      return <Keys />;
    default:
      return null;
  }
}
