import type { JSX } from "preact";
import { type Build, buildInfo } from "../../engine/builds.ts";
import { useSession } from "../state/session.ts";

export const BuildName = ({ build }: { build: Build }): JSX.Element => (
  <>
    {build} <small>{buildInfo(build).label}</small>
  </>
);

/** One side of Compare. Where there are more builds than sides, the reader can put another there. */
export function BuildChoice({ build, facing }: { build: Build; facing: Build }): JSX.Element {
  const session = useSession();
  const choices = session.switcher.offeredBuilds.filter((each) => each !== facing);
  if (choices.length < 2) return <BuildName build={build} />;
  const choose = (chosen: Build): void => {
    if (build === session.program.build.peek()) session.switcher.setBuild(chosen);
    session.switcher.chosenCounterpart.value = chosen === session.program.build.peek() ? facing : chosen;
  };
  return (
    <select
      aria-label={`Compare ${facing} with`}
      value={build}
      onChange={(event) => choose(event.currentTarget.value as Build)}
    >
      {choices.map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
}
