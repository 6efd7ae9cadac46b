// Makes this theme's models, pictures and sounds: node source/make.js
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { toGLB } from "./glb.js";
import { pictures } from "./pictures.js";
import { portrait } from "./portrait.js";
import { sounds, toWAV } from "./sounds.js";
import { sweets } from "./sweets.js";

const theme = new URL("../", import.meta.url);

function save(folder, extension, contents, encode) {
  mkdirSync(new URL(folder, theme), { recursive: true });
  for (const [name, content] of Object.entries(contents)) {
    writeFileSync(new URL(`${folder}/${name}.${extension}`, theme), encode(content));
  }
}

save("models", "glb", sweets, toGLB);
save("tile", "png", { foreground: sweets }, portrait);
save("sounds", "wav", sounds, toWAV);
save("images", "svg", pictures(readFileSync(new URL("fonts/lilita-one.woff2", theme))), (svg) => `${svg}\n`);
