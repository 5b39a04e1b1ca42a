// What the player has done that no frame has seen yet.
import { type Action, controlOf, EVENT, isPress } from "../../engine/raylib/input.ts";

export class PendingInput {
  private queue: Action[] = [];
  /** For each control that is down, what releases it. */
  private readonly held = new Map<string, Action>();

  /** `releases` are for what the recorded input has left held. */
  constructor(releases: Action[] = []) {
    this.queue = [...releases];
  }

  /** `press` is the type of the event that presses it. Saying the same twice does nothing. */
  setDown(press: number, number: number, isDown: boolean): void {
    const control = controlOf([press, number]) as string;
    if (this.held.has(control) === isDown) return;
    if (isDown) this.held.set(control, [press - 1, number]);
    else this.held.delete(control);
    this.queue.push([isDown ? press : press - 1, number]);
  }

  releaseAll(press: number): void {
    for (const [type, number = 0] of this.held.values()) if (type === press - 1) this.setDown(press, number, false);
  }

  moveTo(x: number, y: number): void {
    this.queue.push([EVENT.MOUSE_POSITION, x, y]);
  }

  scroll(x: number, y: number): void {
    this.queue.push([EVENT.MOUSE_WHEEL, x, y]);
  }

  /**
   * What the next frame sees. A game reads only the state that these leave, so the rest waits for a later frame once a
   * control would change a second time, or the mouse would leave the place of a click.
   */
  take(): Action[] {
    const changes = new Map<string, Action>();
    let position: Action | undefined;
    let [across, along, hasClicked] = [0, 0, false];
    for (; this.queue.length; this.queue.shift()) {
      const action = this.queue[0] as Action;
      const [type, x = 0, y = 0] = action;
      if (type === EVENT.MOUSE_WHEEL) {
        [across, along] = [across + x, along + y];
      } else if (type === EVENT.MOUSE_POSITION) {
        if (hasClicked) break;
        position = action;
      } else {
        const control = controlOf(action) ?? `${action}`;
        if (changes.has(control)) break;
        changes.set(control, action);
        hasClicked ||= (isPress(type) ? type : type + 1) === EVENT.MOUSE_DOWN;
      }
    }
    const wheel: Action[] = across || along ? [[EVENT.MOUSE_WHEEL, across, along]] : [];
    return [...(position ? [position] : []), ...changes.values(), ...wheel];
  }
}
