import { find, make, pop, setText } from "../../kit/dom";
import { seatColours } from "./build";
import type { Controls } from "./controls";
import { type Frame, type Player, weaponNames } from "./frame.gen";
import { clock, headline, nameOf } from "./words";

/** Health, ammunition, scores and the weapon wheel. */
export class Hud {
  private readonly scores = seatColours.map((colour) => {
    const row = make("li");
    row.style.color = colour;
    return row;
  });
  private readonly slots = [...document.querySelectorAll<HTMLElement>("#wheel li")];

  constructor() {
    find("#scores").append(...this.scores);
  }

  /** `seat` is the one whose eyes these are. */
  show(frame: Frame, seat: number, controls: Controls): void {
    const player = frame.players[seat] as Player;
    const rounds = (weapon: number) => (weapon === 0 ? "∞" : String(player.ammunition[weapon]));
    const texts = {
      health: String(player.health),
      armour: String(player.armour),
      weapon: player.weapon,
      ammunition: rounds(weaponNames.indexOf(player.weapon)),
      time: clock(frame.secondsLeft),
      status: [player.hastedFor > 0 && `Haste ${Math.ceil(player.hastedFor)}`, player.burning && "Burning"]
        .filter(Boolean)
        .join(" · "),
      headline: headline(frame, seat),
    };
    for (const [id, text] of Object.entries(texts)) setText(find(`#${id}`), text);
    for (const [other, { present, score }] of frame.players.entries()) {
      const row = this.scores[other] as HTMLElement;
      row.hidden = !present;
      setText(row, `${nameOf(other, frame)} · ${score}`);
    }
    find("#vitals").hidden = !player.present;
    find("#wheel").hidden = !controls.wheelOpen;
    for (const [weapon, slot] of this.slots.entries()) {
      slot.classList.toggle("chosen", weapon === controls.weapon);
      setText(find("b", slot), rounds(weapon));
    }
    for (const { kind } of frame.pulses.filter((pulse) => pulse.seat === seat)) {
      if (kind === "Damage") find("#pain").animate({ opacity: [1, 0] }, 450);
      if (kind === "Blood") pop(find("#crosshair"), 2.2);
      if (kind === "Killed") pop(this.scores[seat] as HTMLElement);
    }
  }

  showAdvice(hint: string, line: string): void {
    setText(find("#hint"), hint);
    setText(find("#line"), line);
  }
}
