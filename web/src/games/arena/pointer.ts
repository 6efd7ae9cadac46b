/** The pointer lock. A request that is made while another is pending can end the lock, so it makes one at a time. */
export class Pointer {
  private wanted = false;
  private asking = false;
  private held = false;

  /** `onEscape` hears when the browser takes the lock away, as it does on Escape, which it keeps to itself. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    onEscape: () => void,
  ) {
    document.addEventListener("pointerlockchange", () => {
      const wasHeld = this.held;
      this.held = document.pointerLockElement === canvas;
      if (this.held) this.asking = false;
      if (this.held && !this.wanted) this.release();
      else if (wasHeld && !this.held) onEscape();
    });
    document.addEventListener("pointerlockerror", () => {
      this.asking = false;
    });
    addEventListener("mousedown", () => this.wanted && this.take());
  }

  /** A browser refuses just after Escape, and in a page that has yet to be clicked. A click tries again. */
  get refused(): boolean {
    return this.wanted && !this.held && !this.asking;
  }

  take(): void {
    // On a touch screen the lock would take the taps that are meant for the menu's button.
    this.wanted = "requestPointerLock" in this.canvas && !matchMedia("(pointer: coarse)").matches;
    if (!this.wanted || this.asking || document.pointerLockElement) return;
    this.asking = true;
    this.canvas.requestPointerLock()?.catch(() => {
      this.asking = false;
    });
  }

  release(): void {
    this.wanted = this.held = false;
    document.exitPointerLock?.();
  }
}
