import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

/** Joins a folder's pictures, in the order of their names, into an animated WebP. It needs img2webp. */
export function animate(folder, file, { millis, quality }) {
  const frames = readdirSync(folder).map((name) => join(folder, name));
  const flags = ["-kmax", "1", "-lossy", "-q", String(quality), "-d", String(millis)];
  execFileSync("img2webp", [...flags, ...frames, "-o", file]);
}
