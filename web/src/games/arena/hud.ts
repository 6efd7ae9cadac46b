import { find, make, pop, setText } from "../../kit/dom";
import { seatColours } from "./build";
import type { Controls } from "./controls";
import { type Frame, type Player, weaponNames } from "./frame.gen";

export function clock(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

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
  show(frame: Frame, seat: number, controls: Controls, atScreen: boolean): void {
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
      headline: headline(frame, player, atScreen),
    };
    for (const [id, text] of Object.entries(texts)) setText(find(`#${id}`), text);
    for (const [other, { present, score }] of frame.players.entries()) {
      const row = this.scores[other] as HTMLElement;
      row.hidden = !present;
      setText(row, `${other === frame.seat ? "You" : `Player ${other + 1}`} · ${score}`);
    }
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
}

function headline({ trouble, ready, secondsLeft, players, seat }: Frame, player: Player, atScreen: boolean): string {
  if (trouble) return trouble.replace(/^netplay: /, "");
  if (!ready) return "Joining…";
  if (secondsLeft === 0)
    return `Time! The best score is ${Math.max(...players.map(({ score }) => score))}. Another round is coming.`;
  if (!player.present) return seat < 0 ? "Waiting for a player" : "Catching up…";
  if (!player.alive) return "Down. Back in a moment.";
  return atScreen && seat >= 0 ? "E to press" : "";
}
