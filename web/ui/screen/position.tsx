// Where a call's position came from.
import type { JSX } from "preact";
import type { DrawCall } from "../../engine/pictures.ts";
import { positionOf } from "../../screen/position.ts";
import { rounded } from "../parts/text.tsx";

export function Position({ call }: { call: DrawCall }): JSX.Element | null {
  const values = positionOf(call).flatMap((argument) => argument.values);
  return values.length ? <p>It is drawn at {rounded(values.join(", "))}.</p> : null;
}
