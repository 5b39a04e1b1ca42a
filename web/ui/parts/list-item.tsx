import type { ComponentChildren, JSX } from "preact";

interface ListItemProps {
  row: number;
  test: string;
  class?: string | undefined;
  /** `step` for the item of the present step, and true for the one that the reader has chosen. */
  current: "step" | true | undefined;
  onClick(): void;
  children: ComponentChildren;
}

/** A row of a `VirtualList` that is one button. The list is the tab stop, so the button is not. */
export const ListItem = ({ row, test, class: state = "", current, onClick, children }: ListItemProps): JSX.Element => (
  <button
    type="button"
    class={`item ${state}`}
    tabIndex={-1}
    data-i={row}
    data-test={test}
    aria-current={current}
    onClick={onClick}
  >
    {children}
  </button>
);
