// Gives the keyboard, the mouse and a finger to the game, for as long as it is played.
import { EVENT } from "../../engine/raylib/input.ts";
import type { LiveFrame } from "../../engine/raylib/live.ts";
import { KEY_NUMBERS } from "./keys.ts";
import type { PendingInput } from "./pending.ts";

/** The browser does what it does with these too. */
const BROWSER_KEYS = ["F5", "F11", "F12"];
/** Left, right, middle, and the two at the side. raylib numbers them as the bits of `buttons` are. */
const BUTTONS = [0, 1, 2, 3, 4];
/** One notch of a wheel, by the event's `deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

export interface Played {
  input: PendingInput;
  /** Of the game's window. */
  size(): { width: number; height: number };
  /** Where the game last saw the mouse. */
  mouse: [x: number, y: number];
  /** The player has pressed Esc, or gone elsewhere. */
  leave(): void;
}

export class Devices {
  private readonly stage: HTMLElement;
  private readonly game: Played;
  private readonly listening = new AbortController();
  private mouse: [x: number, y: number];
  /** What a touchpad has scrolled short of a notch. */
  private scrolled = [0, 0];
  private cursor: LiveFrame["cursor"] = "shown";
  private isLocked = false;

  constructor(stage: HTMLElement, game: Played) {
    this.stage = stage;
    this.game = game;
    this.mouse = game.mouse;
    const options = { signal: this.listening.signal, passive: false };
    stage.focus({ preventScroll: true });
    for (const type of ["keydown", "keyup"] as const) stage.addEventListener(type, (e) => this.onKey(e), options);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
      stage.addEventListener(type, (event) => this.onPointer(event), options);
    stage.addEventListener("wheel", (event) => this.onWheel(event), options);
    // The buttons at the side would leave the page.
    for (const type of ["contextmenu", "mouseup"]) stage.addEventListener(type, (e) => e.preventDefault(), options);
    stage.addEventListener("blur", game.leave, options);
    for (const type of ["blur", "pagehide"]) addEventListener(type, game.leave, options);
    document.addEventListener("visibilitychange", game.leave, options);
    document.addEventListener("pointerlockchange", () => this.onLockChange(), options);
  }

  setCursor(cursor: LiveFrame["cursor"]): void {
    if (cursor === this.cursor) return;
    this.cursor = cursor;
    this.stage.dataset.cursor = cursor;
    if (cursor === "locked") this.lock();
    else if (this.isLocked) document.exitPointerLock();
  }

  release(): void {
    this.listening.abort();
    this.setCursor("shown");
  }

  private onKey(event: KeyboardEvent): void {
    const { code, metaKey, type } = event;
    const { input } = this.game;
    event.stopPropagation();
    if (!metaKey && !BROWSER_KEYS.includes(code)) event.preventDefault();
    const number = KEY_NUMBERS.get(code);
    if (event.key === "Escape") this.game.leave();
    else if (number) input.setDown(EVENT.KEY_DOWN, number, type === "keydown");
    // macOS tells of no key that goes up while Command is down.
    if (event.key === "Meta" && type === "keyup") input.releaseAll(EVENT.KEY_DOWN);
  }

  /** The first finger is the mouse, with its left button. */
  private onPointer(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (event.type !== "pointercancel") this.move(event);
    for (const button of BUTTONS) this.game.input.setDown(EVENT.MOUSE_DOWN, button, !!(event.buttons & (1 << button)));
    if (event.type !== "pointerdown" || this.isLocked) return;
    if (this.cursor === "locked" && event.pointerType === "mouse") this.lock();
    else this.stage.setPointerCapture(event.pointerId);
  }

  private move({ clientX, clientY, movementX, movementY }: PointerEvent): void {
    const [area, { width, height }] = [this.stage.getBoundingClientRect(), this.game.size()];
    const [x, y] = this.mouse;
    this.mouse = this.isLocked
      ? [x + movementX, y + movementY]
      : [((clientX - area.left) * width) / area.width, ((clientY - area.top) * height) / area.height];
    const [toX = 0, toY = 0] = this.mouse.map(Math.floor);
    if (toX !== Math.floor(x) || toY !== Math.floor(y)) this.game.input.moveTo(toX, toY);
  }

  /** In raylib, turning the wheel away from the player counts as positive. */
  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const notch = NOTCH[event.deltaMode] ?? 1;
    const turned = [event.deltaX, event.deltaY].map((delta, axis) => (this.scrolled[axis] ?? 0) - delta / notch);
    const [x = 0, y = 0] = turned.map(Math.round);
    this.scrolled = turned.map((each) => each - Math.round(each));
    if (x || y) this.game.input.scroll(x, y);
  }

  /** A browser may want a click first, which asks again. */
  private async lock(): Promise<void> {
    // A test's mouse has no edges to run into, and headless Chromium all but stops while it is locked.
    if (navigator.webdriver) return;
    try {
      await this.stage.requestPointerLock();
    } catch {
      // The game then gets the mouse's place on the screen.
    }
  }

  /** While the mouse is locked, the browser keeps Esc to itself, and unlocks it. */
  private onLockChange(): void {
    const wasLocked = this.isLocked;
    this.isLocked = (this.stage.getRootNode() as ShadowRoot).pointerLockElement === this.stage;
    if (wasLocked && !this.isLocked && this.cursor === "locked") this.game.leave();
  }
}
