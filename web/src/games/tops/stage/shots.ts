import { Box3, MathUtils, Vector3 } from "three";
import type { Ending } from "../ending";
import type { Point, Top } from "../frame.gen";
import type { Launch } from "../launch";
import { fighting, restingPlace } from "../strikes";
import type { Shot } from "./camera";
import { burstPart } from "./pose";
import { guardHeight } from "./rim";
import { heading, type Surface } from "./surface";

/** The blow that closes a round, once it has landed. */
export interface Blow {
  striker: number;
  victim: number;
  normal: Point;
  /** The fight's time since the contact. */
  seconds: number;
  /** The azimuth from which a Burst's parts are seen to fly across the screen, once that is clear. */
  broadside?: number | undefined;
}

/** For how long a finisher holds the camera's attention: its flight, and the bounce. */
const finisherSeconds = 1;
/** For how long the last blow's striker shares the picture. Slow motion stretches it. */
export const contactSeconds = 0.14;
/** For how long a big win shows the whole stadium, before it closes in on the winner. */
const panoramaSeconds = 3;
/** How far ahead the camera looks, in seconds. It looks less far in slow motion, where it has longer to follow. */
const lead = { fight: 0.2, lastBlow: 0.08 };
const wreckReach = 0.88; // m from the centre, at which a thrown top comes to rest
const middleHeight = 0.05; // m, of a top

/** The shares of the screen's height that the finisher's banner, the result's banner and the picker take. */
const cover = { finisher: 0.17, result: 0.24, picker: 0.2 };

/** Composes each shot, for one shape of screen. `hud` is the share of its height that the meters cover. */
export class Shots {
  private readonly wide: Shot;
  /** A close shot's span is multiplied by this, so that it fills the screen's shorter side. */
  private readonly breadth: number;

  constructor(
    private readonly surface: Surface,
    private readonly topRadius: number,
    private readonly aspect: number,
    hud: number,
  ) {
    this.breadth = MathUtils.clamp(aspect, 0.85, 1.45);
    this.wide = {
      focus: new Vector3(0, 0.5 * surface.height(0), 0),
      span: 0.66,
      subjects: [],
      leads: [],
      // An upright screen has height to spare, so the bowl is seen more from above.
      elevation: MathUtils.mapLinear(MathUtils.clamp(aspect, 0.7, 1.5), 0.7, 1.5, 0.86, 0.62),
      azimuth: 0,
      roll: 0,
      above: Math.min(hud, 0.4),
      below: 0,
      haste: 2.2,
    };
  }

  showroom(seconds: number): Shot {
    return {
      ...this.wide,
      focus: new Vector3(0, this.surface.height(0) + 0.065, 0),
      span: 0.15 * this.breadth,
      elevation: 0.35,
      azimuth: 0.35 * Math.sin(0.15 * seconds),
      above: 0,
      haste: 3,
    };
  }

  /** It depends on the screen's shape alone, and holds the ground on which a thrown top lands. */
  overview(): Shot {
    const leads = [0, 1, 2, 3].map((side) =>
      new Vector3().setFromCylindricalCoords(wreckReach, (side * Math.PI) / 2, 0),
    );
    return { ...this.wide, focus: new Vector3(0, 0, 0.12), leads, elevation: 0.72, above: 0.16 };
  }

  /** Opens on the player's launcher, and draws back with each count until it has them all. */
  launch(launches: Launch[]): Shot {
    const { wide } = this;
    const places = launches.map(({ position }) => this.middleOf(position).add(new Vector3(0, 0.04, 0)));
    const drawn = MathUtils.smoothstep(launches[0]?.wound ?? 1, 0.45, 1);
    return {
      ...wide,
      focus: (places[0] ?? wide.focus).clone().lerp(wide.focus, drawn),
      span: MathUtils.lerp(0.18 * this.breadth, 0.56, drawn),
      leads: drawn > 0.9 ? places : [],
      elevation: wide.elevation - MathUtils.lerp(0.24, 0.08, drawn),
      azimuth: -0.3 * (1 - drawn),
      above: wide.above + 0.16 * (1 - drawn ** 2),
      haste: 7,
    };
  }

  /** It is given the tops alone, which say nothing of what a blow will do, so it cannot give the ending away. */
  fight(tops: Top[]): Shot {
    const { wide } = this;
    const falling = tops.filter((top) => !fighting(top) && top.downFor < finisherSeconds);
    const held = this.holding([...tops.filter(fighting), ...falling], lead.fight);
    if (falling.length > 0) return { ...held, span: 0.46, haste: 4.5 };

    const shot = { ...held, span: 0.47, focus: held.focus.lerp(wide.focus, 0.4) };
    const runner = tops.find((top) => fighting(top) && (top.intent === "WindUp" || top.intent === "Charge"));
    const target = runner && tops[runner.partner];
    if (!target) return shot;
    const across = heading(target.position).sub(heading(runner.position)).normalize().x;
    const between = this.middleOf(runner.position).lerp(this.middleOf(target.position), 0.6);
    return {
      ...shot,
      focus: shot.focus.lerp(between, 0.6),
      span: 0.38,
      elevation: wide.elevation - 0.1,
      azimuth: -0.14 * across,
      roll: -0.06 * across,
      haste: 3.2,
    };
  }

  /** Snaps in on the contact, from its side, and then stays with the top that is beaten. */
  lastBlow(tops: Top[], { striker, victim, normal, seconds, broadside }: Blow): Shot {
    const touching = seconds < contactSeconds;
    const shown = tops.filter((_, seat) => seat === victim || (touching && seat === striker));
    const held = {
      ...this.holding(shown, lead.lastBlow),
      elevation: this.wide.elevation - 0.16,
      azimuth: MathUtils.clamp(Math.atan(normal.y / (normal.x || 1e-6)), -0.45, 0.45),
    };
    if (touching) return this.overGuard({ ...held, leads: [], span: 0.17, roll: -0.1 * normal.x, haste: 30 });
    const following = { ...held, span: 0.29, below: cover.finisher, haste: 7 };
    if (broadside === undefined) return this.overGuard(following);
    // A wide screen has little height, so the camera swings round until the parts lie along its width.
    return this.aspect > 1 ? { ...following, azimuth: MathUtils.clamp(broadside, -1.2, 1.2) } : following;
  }

  /** `seconds` is the screen's time since the curtain. */
  ending(ending: Ending, player: Top, seconds: number): Shot {
    const wide = { ...this.wide, above: Math.min(this.wide.above + cover.result, 0.5), below: cover.picker };
    const focus = this.middleOf(restingPlace(player));
    const portrait = {
      ...wide,
      focus,
      leads: [focus],
      span: 0.16 * this.breadth,
      elevation: wide.elevation - 0.26,
      haste: 3.5,
    };
    switch (ending) {
      case "loss":
        return { ...portrait, span: 0.42 - 0.16 * Math.exp(-seconds / 2), elevation: 1.1, haste: 2.5 };
      case "returned":
        return { ...wide, span: 0.78, haste: 1.6 };
      case "win":
        return this.overGuard({ ...portrait, azimuth: 0.5 * Math.sin(0.45 * seconds) });
      case "bigWin": {
        const azimuth = -0.9 * Math.sin(0.6 * seconds);
        if (seconds < panoramaSeconds) return { ...wide, span: 0.62, elevation: 0.42, azimuth, below: 0, haste: 3 };
        return this.overGuard({ ...portrait, span: 0.19 * this.breadth, azimuth, haste: 2.5 });
      }
    }
  }

  /** Returns a shot of some tops, or of their parts. */
  private holding(tops: Top[], leadSeconds: number): Shot {
    const { wide } = this;
    const subjects = tops.flatMap(({ phase, position, parts, downFor }) =>
      phase === "Shattered"
        ? parts.map((place, part) => burstPart(part, place, downFor, this.topRadius, this.surface).position)
        : [this.middleOf(position)],
    );
    const leads = tops
      .filter((top) => top.phase !== "Shattered")
      .map((top) => this.middleOf(top.position).addScaledVector(heading(top.velocity), leadSeconds));
    const focus = new Box3().setFromPoints([...subjects, ...leads]).getCenter(new Vector3());
    return { ...wide, subjects, leads, focus };
  }

  /** Raises a close shot inside the bowl until it looks over the guard on the rim, and not through it. */
  private overGuard(shot: Shot): Shot {
    const { focus, azimuth, elevation } = shot;
    const inside = this.surface.radius ** 2 - focus.x ** 2 - focus.z ** 2;
    if (inside <= 0) return shot;
    const toward = focus.x * Math.sin(azimuth) + focus.z * Math.cos(azimuth);
    const toRim = Math.sqrt(toward ** 2 + inside) - toward;
    const clear = Math.atan2(guardHeight + this.topRadius - focus.y, toRim);
    return { ...shot, elevation: MathUtils.clamp(clear, elevation, 1) };
  }

  private middleOf(place: Point): Vector3 {
    return this.surface.place({ ...place, z: place.z + middleHeight });
  }
}

/** Returns the azimuth that is square to the line between a burst top's two farthest parts. */
export function broadsideOf({ phase, parts }: Top): number | undefined {
  if (phase !== "Shattered") return undefined;
  const sides = parts.map((part, i) => heading(part).sub(heading(parts.at(i - 1) ?? part)));
  const longest = sides.reduce((a, b) => (b.length() > a.length() ? b : a));
  return Math.atan(-longest.z / (longest.x || 1e-6));
}
