/** Calls `draw` before every screen frame, with the frame's time in milliseconds. */
export function onEveryFrame(draw: (nowMillis: number) => void): void {
  const frame = (nowMillis: number) => {
    requestAnimationFrame(frame);
    draw(nowMillis);
  };
  requestAnimationFrame(frame);
}

/** Returns how much of a gap to close in `seconds`, so that easing looks the same at any frame rate. */
export function easing(perSecond: number, seconds: number): number {
  return 1 - Math.exp(-perSecond * seconds);
}
