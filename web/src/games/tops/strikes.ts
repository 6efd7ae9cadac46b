import { type Frame, type Point, type Pulse, type Tier, type Top, tierNames } from "./frame.gen";

/** A contact looks and sounds like the better of its two strikes. One outside the script is a miss. */
export function weightOf({ kind, sides }: Pulse): Tier {
  return tierNames.findLast((tier) => kind === "Clashed" && sides.some((side) => side.tier === tier)) ?? "Miss";
}

/** A blow that takes this share of a top's power at the launch is shown as hard as any. */
const hardestBlow = 0.14;

/** How hard a contact is on the striker (side 0) or the struck (side 1), from 0 to 1, by the damage that it took. */
export function forceOn(pulse: Pulse, side: 0 | 1, tops: Top[]): number {
  const taken = pulse.sides[side];
  if (pulse.kind !== "Clashed" || !taken) return 0;
  if (side === 1 && wrecks(pulse)) return 1;
  return Math.min(Math.max(taken.damage, 0) / (hardestBlow * (tops[taken.top]?.startRPM || 1)), 1);
}

/** The share of its power at the launch that a top has left. */
export function powerOf({ rpm, startRPM }: Top): number {
  return Math.min(rpm / Math.max(startRPM, 1), 1);
}

const spinDownSeconds = 1.1;
/** The shares of the bowl's radius at which a top begins to scrape the wall, and at which it scrapes hardest. */
const wall = { from: 0.72, to: 0.86 };

/** How much of its life a top has lost since its finisher began, from 0 to 1. */
export function runDown(top: Top): number {
  return Math.min(top.downFor / spinDownSeconds, 1);
}

/** How hard a top scrapes, from 0 to 1: high on the wall, or as it topples. Its sparks and its sound both follow this. */
export function grindOf(top: Top, bowlRadius: number): number {
  if (top.phase === "Toppled") return 4 * runDown(top) * (1 - runDown(top));
  const outward = Math.hypot(top.position.x, top.position.y) / bowlRadius;
  const share = Math.max(0, Math.min((outward - wall.from) / (wall.to - wall.from), 1));
  return top.phase === "Spinning" ? share * share * (3 - 2 * share) : 0;
}

export function fighting({ phase }: Top): boolean {
  return phase === "Spinning" || phase === "Hopping";
}

/** Returns where a top is, or its blade if it has been shattered. */
export function restingPlace({ phase, parts, position }: Top): Point {
  return (phase === "Shattered" && parts[0]) || position;
}

/** Reports whether the player's top is out of a fight that its rivals go on with. */
export function playerIsOut({ tops, done }: Frame): boolean {
  return tops.length > 2 && Boolean(tops[0]?.dead) && !done;
}

/** Reports whether a blow breaks a top or throws it out. */
export function wrecks({ kind, kills, finisher }: Pulse): boolean {
  return kind === "Clashed" && kills && finisher !== "Spin";
}
