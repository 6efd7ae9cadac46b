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
export interface LastBlow {
  victim: number;
  normal: Point;
  /** The fight's time since the contact. */
  seconds: number;
}

/** For how long a finisher holds the camera's attention: its flight, and the bounce. */
const finisherSeconds = 1;
/** For how long the last blow's contact fills the picture. Slow motion stretches it. */
const contactSeconds = 0.14;
/** For how long a big win shows the whole stadium, before it closes in on the winner. */
const panoramaSeconds = 3;
/** How far ahead the camera looks, in seconds. It looks less far in slow motion, where it has longer to follow. */
const lead = { fight: 0.2, lastBlow: 0.08 };
const wreckReach = 0.88; // m from the centre, at which a thrown top comes to rest
const partsReach = 0.4; // m from the winner, beyond which a Burst's parts may leave the picture
const bowlReach = 0.52; // m from the centre, which with the camera's margin is the rim
const middleHeight = 0.05; // m, of a top
const launcherHeight = 0.04; // m from a top's middle to its launcher's

/** The shares of the screen's height that the countdown, the finisher's banner, the result's banner and the picker take. */
const cover = { count: 0.19, finisher: 0.17, result: 0.24, picker: 0.2 };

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

  /** The studio's shot holds the ground on which a thrown top lands. */
  overview(): Shot {
    return { ...this.wide, focus: new Vector3(0, 0, 0.12), leads: ring(wreckReach, 4), elevation: 0.72, above: 0.16 };
  }

  /** For reduced motion. It depends on the screen's shape alone, and the bowl fills all that the words leave. */
  still(): Shot {
    const upright = 1 - MathUtils.smoothstep(this.aspect, 0.6, 1.3);
    return {
      ...this.wide,
      focus: new Vector3(0, 0, 0.06 * (1 - upright)),
      span: 0,
      leads: ring(bowlReach, 12),
      elevation: MathUtils.lerp(0.7, 1.2, upright),
      above: MathUtils.lerp(0.16, 0.26, upright),
      below: 0.14,
    };
  }

  /** Holds every top and its launcher from the first count, and turns square to the bowl as they wind up. */
  launch(launches: Launch[]): Shot {
    const { wide } = this;
    const subjects = launches.flatMap(({ position }) => [
      this.middleOf(position),
      this.middleOf({ ...position, z: position.z + launcherHeight }),
    ]);
    const slack = 1 - (launches[0]?.wound ?? 1);
    return {
      ...wide,
      focus: centreOf(subjects),
      span: 0.4,
      subjects,
      elevation: wide.elevation - 0.08 - 0.1 * slack,
      azimuth: -0.3 * slack,
      below: cover.count,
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

  /** Swings side-on to the contact as it snaps in, and then holds the winner and the beaten top over the banner. */
  lastBlow(tops: Top[], { victim, normal, seconds }: LastBlow): Shot {
    const winner = tops.find((top, seat) => seat !== victim && fighting(top));
    const shown = tops.filter((top, seat) => seat === victim || top === winner);
    const held = {
      ...this.holding(shown, lead.lastBlow, winner),
      elevation: this.wide.elevation - 0.16,
      azimuth: Math.atan(normal.y / (normal.x || 1e-6)),
      below: cover.finisher,
    };
    if (seconds >= contactSeconds) return this.overGuard({ ...held, span: 0.29, haste: 7 });
    return this.overGuard({ ...held, leads: [], span: 0.17, roll: -0.1 * normal.x, haste: 24 });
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

  /** Returns a shot of some tops, or of their parts. With a `winner`, it follows parts only so far from that top. */
  private holding(tops: Top[], leadSeconds: number, winner?: Top): Shot {
    const anchor = winner && this.middleOf(winner.position);
    const tether = (part: Vector3) => (anchor ? part.sub(anchor).clampLength(0, partsReach).add(anchor) : part);
    const subjects = tops.flatMap(({ phase, position, parts, downFor }) =>
      phase === "Shattered"
        ? parts.map((place, part) => tether(burstPart(part, place, downFor, this.topRadius, this.surface).position))
        : [this.middleOf(position)],
    );
    const leads = tops
      .filter((top) => top.phase !== "Shattered")
      .map((top) => this.middleOf(top.position).addScaledVector(heading(top.velocity), leadSeconds));
    return { ...this.wide, subjects, leads, focus: centreOf([...subjects, ...leads]) };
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

function centreOf(points: Vector3[]): Vector3 {
  return new Box3().setFromPoints(points).getCenter(new Vector3());
}

/** Returns points evenly round the bowl's axis, at the deck's height. */
function ring(radius: number, count: number): Vector3[] {
  return Array.from({ length: count }, (_, i) =>
    new Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * i) / count, 0),
  );
}
