import type { Mode } from "./game";
import type { Catalogues } from "./text";

/** Describes the books that the page was served or exported with. */
export interface Manifest {
  version: 1;
  /** It names the game's records in the browser. */
  game: string;
  /** It is empty if the books are another game's. */
  modes: ManifestMode[];
  rules: unknown;
  wording?: Catalogues;
}

/** A mode, with the ids of its book's rounds, and the digest of the book's files. */
export type ManifestMode = Mode<{ firstID: number; rounds: number; digest: string }>;

/** Stands in for one that cannot be read. */
export const blankManifest: Manifest = { version: 1, game: "", modes: [], rules: null };

const fileName = "guide.json";
const patienceMillis = 20_000;

export async function loadManifest(): Promise<Manifest> {
  const response = await fetch(fileName, { cache: "no-cache", signal: AbortSignal.timeout(patienceMillis) });
  if (!response.ok) throw new Error(`${fileName} could not be loaded (${response.status}).`);
  const manifest: Manifest = await response.json();
  if (manifest.version !== 1) throw new Error(`${fileName} has version ${manifest.version}, and this page reads 1.`);
  // The game is handed these, and the cost that a player is shown must not be its to change.
  freezeDeeply(manifest.modes);
  return manifest;
}

function freezeDeeply(value: unknown): void {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freezeDeeply);
}
