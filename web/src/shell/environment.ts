import type { Clock } from "../kit/clock";
import type { Storage } from "../kit/store";
import type { Timer } from "../kit/timer";

/** What a check of the draw needs of cryptography. */
export interface Hashes {
  /** Returns it in hex. */
  sha256(content: string | ArrayBuffer): Promise<string>;
  hmacSha256(key: string, message: string): Promise<ArrayBuffer>;
}

/** All that the shell's logic has of the world. The page gives it the browser's, and a test its own. */
export interface Environment {
  fetch(url: string, request?: RequestInit): Promise<Response>;
  /** Shared by all tabs, and kept for good. */
  localStorage: Storage;
  /** This tab's, and kept over a reload. */
  sessionStorage: Storage;
  /** The screen's time, which stops in a hidden tab. */
  clock: Clock;
  /** Real time, for giving up on what does not answer. */
  timer: Timer;
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns text that nobody could have guessed, for a client seed or an idempotency key. */
  randomToken(): string;
  /** A browser has none over plain HTTP. */
  hashes: Hashes | undefined;
  /** Tells a listener when the player leaves the page, for another window or for good, and when they come back. */
  onPresence(listener: (present: boolean) => void): void;
}
