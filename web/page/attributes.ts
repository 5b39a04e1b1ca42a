// The element's attributes. The element observes them, and the plugins check a page's against them.

/** A change to one of these takes effect at once. */
export const OBSERVED_ATTRIBUTES: string[] =
  "src files language include-folders input data attached traces build compare-with step builds views view label theme observer-order readonly editing playground".split(
    " ",
  );

/** These are on if they are there, whatever their value. */
export const SWITCHES: string[] = ["readonly", "editing", "remember", "keep-edits", "fill", "eager"];
