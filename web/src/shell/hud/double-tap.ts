/** A second tap that comes this soon, and this near, is part of the first. */
const gapMillis = 400;
const reachPixels = 24;

/**
 * Drops the second tap of a double one if it lands on another control than the first did. A dialog
 * that opens or closes puts one there, which the player has not seen, and which may place a bet.
 */
export function guardAgainstDoubleTaps(): void {
  let last: { control: Element | null; event: MouseEvent } | undefined;
  const onClick = (event: MouseEvent) => {
    const byPointer = event.detail > 0;
    if (!byPointer || !(event.target instanceof Element)) return;
    const control = event.target.closest("label") ?? event.target.closest("button, input, select, [role=button]");
    if (last?.control && control !== last.control && isSecondTap(last.event, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { control, event };
    }
  };
  document.addEventListener("click", onClick, true);
}

function isSecondTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < gapMillis && distance < reachPixels;
}
