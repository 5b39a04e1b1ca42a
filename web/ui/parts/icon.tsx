import type { JSX } from "preact";

/** Strokes on a 16 by 16 grid. */
const PATHS = {
  first: "M4 3.5v9M12 3.5 7.5 8l4.5 4.5",
  last: "M12 3.5v9M4 3.5 8.5 8 4 12.5",
  back: "M10 3.5 5.5 8l4.5 4.5",
  forward: "M6 3.5 10.5 8 6 12.5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3.5v9m5-9v9",
  over: "M2.5 9a5.6 5.6 0 0 1 10.5-1.5m.5-4v4h-4M8 12.5h.01",
  into: "M8 2v7.5M5 6.5l3 3 3-3M8 13.5h.01",
  out: "M8 10V2.5M5 5.5l3-3 3 3M8 13.5h.01",
  observer: "M1.5 8h5M4.5 5.5 7 8l-2.5 2.5M12 5.5a2.5 2.5 0 1 0 .01 0",
  eye: "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8M8 6.5a1.5 1.5 0 1 0 .01 0",
  filter: "M2.5 3.5h11L9.5 8.5v4l-3 1v-5z",
  warning: "M8 2.5 14.5 13.5h-13zM8 7v2.5M8 11.6h.01",
  edit: "m3 13 .6-3L11 2.6 13.4 5 6 12.4z",
  close: "m4 4 8 8m0-8-8 8",
  check: "m3 8.5 3.5 3.5L13 4.5",
  plus: "M3.5 8h9M8 3.5v9",
  bin: "M3 4.5h10M6.5 4.5V3h3v1.5M4.5 4.5 5 13h6l.5-8.5",
  minus: "M3.5 8h9",
  search: "M7 2.5a4.5 4.5 0 1 0 .01 0M10.3 10.3 14 14",
  pin: "M6 2.5h4l-.5 4 2.5 3H4l2.5-3zM8 9.5V14",
  keys: "M1.5 4h13v8h-13zM4.5 6.7h.01M8 6.7h.01m3.5 0h.01M5.5 9.5h5",
};
export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class={`icon ${name}`} viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** The key that does the same. */
  shortcut?: string;
  /** It stays focusable, so that a reader who steps to the end does not lose the keyboard. */
  disabled?: boolean;
  class?: string;
  onClick(): void;
}

export const IconButton = ({ icon, label, shortcut, disabled, onClick, ...rest }: IconButtonProps): JSX.Element => (
  <button
    type="button"
    class={`tool square ${rest.class ?? ""}`}
    aria-label={label}
    title={shortcut ? `${label} (${shortcut})` : label}
    aria-disabled={disabled}
    onClick={onClick}
  >
    <Icon name={icon} />
  </button>
);
