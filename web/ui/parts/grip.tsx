import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface GripProps {
  label: string;
  /** The custom property that it sets on the debugger, which sizes what lies below it or to its right. */
  property: string;
  /** Finds that element from the grip's parent. Without it, the parent itself is sized. */
  sized?: string;
  /** The size is then a percentage of the parent's width, and not a height in pixels. */
  upright?: boolean;
}

const KEY_PIXELS = 24;
const PERCENT = { least: 20, most: 80 };
const PIXELS = { least: 40, most: 800 };

/** An edge that can be dragged, or moved with the arrow keys. A double click puts it back. */
export function Grip({ label, property, sized, upright }: GripProps): JSX.Element {
  const { least, most } = upright ? PERCENT : PIXELS;
  const [size, setSize] = useState<number>();
  const styleOf = (grip: Element): CSSStyleDeclaration => (grip.closest(".debugger") as HTMLElement).style;

  /** Returns what makes it larger than it is now by so many pixels. */
  function resizer(grip: HTMLElement): (pixels: number) => void {
    const parent = grip.parentElement as HTMLElement;
    const box = (sized ? (parent.querySelector(sized) ?? parent) : parent).getBoundingClientRect();
    return (pixels) => {
      const wanted = upright ? (100 * (box.width + pixels)) / parent.clientWidth : box.height + pixels;
      const next = Math.round(Math.min(Math.max(wanted, least), most));
      styleOf(grip).setProperty(property, upright ? `${next}` : `${next}px`);
      setSize(next);
    };
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: an <hr> cannot be operated
    <div
      class={upright ? "grip upright" : "grip"}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={upright ? "vertical" : "horizontal"}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={size ?? (upright ? 50 : 120)}
      aria-valuetext={size ? undefined : "the usual size"}
      onPointerDown={(down) => {
        const grip = down.currentTarget;
        const resize = resizer(grip);
        grip.setPointerCapture(down.pointerId);
        grip.onpointermove = (at) => resize(upright ? down.screenX - at.screenX : down.screenY - at.screenY);
        grip.onlostpointercapture = () => {
          grip.onpointermove = null;
        };
      }}
      onClick={(event) => event.stopPropagation()}
      onDblClick={({ currentTarget }) => {
        styleOf(currentTarget).removeProperty(property);
        setSize(undefined);
      }}
      onKeyDown={(event) => {
        const way = (upright ? ["ArrowRight", "ArrowLeft"] : ["ArrowDown", "ArrowUp"]).indexOf(event.key);
        if (way < 0) return;
        event.preventDefault();
        resizer(event.currentTarget)(way ? KEY_PIXELS : -KEY_PIXELS);
      }}
    />
  );
}
