import type { Archetype } from "./frame.gen";

/** A shape of equal lobes, in top radii. */
export interface Lobed {
  lobes: number;
  /** The radius at a point along one lobe, which runs from 0 to 1. */
  reach(along: number): number;
  /** Radians by which the tips trail the roots. */
  sweep?: number;
}

/** Each archetype's blade, as seen from above. */
export const blades: Record<Archetype, Lobed> = {
  Attack: { lobes: 3, reach: (along) => 0.46 + 0.62 * along ** 0.9, sweep: 0.9 },
  Balance: { lobes: 4, reach: (along) => 0.52 + 0.56 * Math.abs(1 - 2 * along) ** 1.4 },
  Stamina: { lobes: 2, reach: (along) => (along > 0.1 && along < 0.9 ? 0.96 : 1.04) },
  Defense: { lobes: 6, reach: (along) => 0.91 / Math.cos(((along - 0.5) * Math.PI) / 3) },
};

export function outline({ lobes, reach, sweep = 0 }: Lobed, scale = 1): [x: number, y: number][] {
  const steps = 2 * Math.ceil(36 / lobes);
  return Array.from({ length: lobes * steps }, (_, i) => {
    const radius = reach((i % steps) / steps);
    const angle = (2 * Math.PI * i) / (lobes * steps) + sweep * radius;
    return [scale * radius * Math.cos(angle), scale * radius * Math.sin(angle)];
  });
}
