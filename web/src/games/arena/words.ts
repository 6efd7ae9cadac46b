// What the HUD says of a frame. None of it needs a page.
import type { Frame, Line, Player } from "./frame.gen";

const list = new Intl.ListFormat("en-GB");

export function clock(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function nameOf(seat: number, frame: Frame): string {
  return seat === frame.seat ? "You" : `Player ${seat + 1}`;
}

/** The most pressing news. `watched` is the seat whose eyes these are. */
export function headline(frame: Frame, watched: number): string {
  const player = frame.players[watched] as Player;
  const stoppage = frame.trouble || stoppageOf(frame);
  if (stoppage) return stoppage;
  if (frame.stage === "Interval") return `Time! ${verdict(frame)}`;
  if (!player.present) return frame.seat < 0 ? "Waiting for a player" : "Catching up…";
  if (frame.stage === "WaitingRoom") return waitingRoom(frame);
  if (!player.alive) return frame.seat < 0 ? `${nameOf(watched, frame)} is down.` : "Down. Back in a moment.";
  return "";
}

/** How good the connection is. */
export function lineReport({ phase, slow, pingMillis, loss }: Line): string {
  if (phase !== "playing" && phase !== "catching up") return "";
  const lost = Math.round(100 * loss);
  return [`Ping ${pingMillis} ms`, lost > 0 && `${lost}% lost`, slow && "This machine or its line is too slow"]
    .filter(Boolean)
    .join(" · ");
}

function stoppageOf(frame: Frame): string {
  const { phase, progress, awaited, slow } = frame.line;
  if (phase === "connecting") return "Connecting…";
  if (phase === "loading") return `Loading the match… ${Math.floor(100 * progress)}%`;
  if (phase === "waiting" && frame.seat < 0) return "Waiting for a player";
  if (phase === "waiting") return "Joining…";
  if (phase === "interrupted") return "The connection is interrupted. Reconnecting…";
  if (phase === "catching up") return slow ? "Too slow to keep up. Catching up…" : "Catching up…";
  const others = awaited.filter((seat) => seat !== frame.seat).map((seat) => nameOf(seat, frame));
  return others.length > 0 ? `Waiting for ${list.format(others)}…` : "";
}

function waitingRoom({ players }: Frame): string {
  return `Waiting room: ${players.filter(({ present }) => present).length} of ${players.length} players are here.`;
}

function verdict(frame: Frame): string {
  const { winners, winningScore, seat } = frame;
  const names = winners
    .map((winner) => nameOf(winner, frame))
    .sort((a, b) => Number(b === "You") - Number(a === "You"));
  if (names.length === 0) return "";
  if (names.length > 1) return `${list.format(names)} tie with ${winningScore}.`;
  return `${names[0]} ${winners[0] === seat ? "win" : "wins"} with ${winningScore}.`;
}
