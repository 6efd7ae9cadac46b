import { easing } from "../../../kit/clock";

/** A light holds this long before it dims, so however often it is raised it flashes under three times a second. */
const holdSeconds = 0.35;

/** A surge of the house lights. It keeps the screen's time, which a faster fight does not hurry. */
export class Flare {
  level = 0;
  private heldSeconds = 0;

  raise(level: number): void {
    if (level < this.level) return;
    this.level = level;
    this.heldSeconds = 0;
  }

  advance(seconds: number): void {
    if (this.heldSeconds > holdSeconds) this.level *= 1 - easing(4, seconds);
    this.heldSeconds += seconds;
  }
}
