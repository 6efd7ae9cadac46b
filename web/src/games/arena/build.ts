import { Color } from "three";
import { type Bone, type Scenery, type Species, speciesNames } from "./frame.gen";

export const seatColours = ["#ffbe1f", "#35c8ff", "#ffffff", "#b388ff"];
const hides: Record<Species, string> = { Ranger: "white", Gunner: "#d8323f", Brute: "#7a2bb8" };
const dark = new Color("#262a3d");
const ice = new Color("#a8e4ff");

/** How one body is put together, living or dead. Its sizes are those that shots are tested against. */
export class Build {
  readonly bones: Bone[];
  readonly scale: number;
  readonly blood: Color;
  private readonly hide: Color;

  constructor({ bones, breeds }: Scenery, species: Species, seat: number) {
    const breed = breeds[speciesNames.indexOf(species)];
    this.bones = bones;
    this.scale = breed?.scale ?? 1;
    this.blood = new Color(breed?.blood);
    this.hide = new Color(seatColours[seat] ?? hides[species]);
  }

  radius(part: number): number {
    return this.scale * (this.bones[part]?.radius ?? 0);
  }

  /** Forearms and shins are dark. */
  colour(part: number, frozen: boolean): Color {
    const colour = this.bones[part]?.parent ? dark : this.hide;
    return frozen ? colour.clone().lerp(ice, 0.6) : colour;
  }
}
