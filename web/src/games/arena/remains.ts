import { easing } from "../../kit/clock";
import type { View } from "../../kit/spawner";
import type { Build } from "./build";
import type { Capsules } from "./capsules";
import { mostSightings } from "./engine";
import type { Point, Remains } from "./frame.gen";
import type { Ragdoll, Segment } from "./ragdoll";
import { vector } from "./space";

/** In metres. The simulation knows a pose to 2 cm, so a smaller error is not worth a report. */
const closeEnough = 0.03;

/** A corpse or a limb. It is drawn by its ragdoll if it has one, and otherwise where the simulation has it. */
export class RemainsView implements View<Remains> {
  /** As last drawn. */
  readonly segments: Segment[];

  constructor(
    public remains: Remains,
    public ragdoll: Ragdoll | undefined,
    private readonly build: Build,
    private readonly capsules: Capsules,
  ) {
    this.segments = remains.bones.map((ends) => ends.map(vector) as Segment);
  }

  draw(remains: Remains, seconds: number): void {
    const { build, capsules } = this;
    this.remains = remains;
    if (remains.wet) this.remove(); // floating is the simulation's
    this.ragdoll?.keep(remains.parts, remains.frozen);
    this.ragdoll?.settle(seconds);
    for (const part of this.parts()) {
      const [joint, tip] = this.ragdoll?.segment(part) ?? this.easedToSimulation(part, seconds);
      this.segments[part] = [joint, tip];
      capsules.put(joint, tip, build.radius(part), build.colour(part, remains.frozen));
      const torn = part > 0 && !((remains.parts >> (build.bones[part]?.parent ?? 0)) & 1);
      if (torn) capsules.put(joint, joint.clone().lerp(tip, 0.1), 1.05 * build.radius(part), build.blood);
    }
  }

  remove(): void {
    this.ragdoll?.keep(0, false);
    this.ragdoll = undefined;
  }

  /** How much the simulation needs to hear of this body. */
  news(): number {
    const { counts, frozen, settled, bones } = this.remains;
    if (!this.ragdoll || !counts || frozen) return 0;
    const errors = this.parts().flatMap(
      (part) => this.segments[part]?.map((end, i) => end.distanceTo(bones[part]?.[i] as Point)) ?? [],
    );
    return Math.max(...errors) + (this.ragdoll.resting && !settled ? 1 : 0);
  }

  sighting(): number[] {
    return [
      this.remains.id,
      Number(this.ragdoll?.resting),
      this.remains.parts,
      ...this.segments.flat().flatMap((end) => end.toArray()),
    ];
  }

  private parts(): number[] {
    return [...this.segments.keys()].filter((part) => (this.remains.parts >> part) & 1);
  }

  /** Reports come a few ticks apart when many bodies move, so it eases from one to the next. */
  private easedToSimulation(part: number, seconds: number): Segment {
    const share = easing(this.remains.wet ? 8 : 30, seconds);
    return (this.segments[part] as Segment).map((end, i) =>
      end.lerp(this.remains.bones[part]?.[i] as Point, share),
    ) as Segment;
  }
}

/** Returns sightings of the bodies that the simulation has most wrong. */
export function sightingsOf(views: RemainsView[]): number[][] {
  return views
    .map((view) => ({ view, news: view.news() }))
    .filter(({ news }) => news > closeEnough)
    .sort((a, b) => b.news - a.news)
    .slice(0, mostSightings)
    .map(({ view }) => view.sighting());
}
