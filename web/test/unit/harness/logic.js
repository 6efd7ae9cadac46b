// The shell's logic, compiled for Node. It would fail to load here if any of it needed a page.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const modules = [
  "games/tops/legible",
  "kit/clock",
  "kit/text",
  "kit/timer",
  "shell/hud/sentences",
  "shell/hud/skip-guard",
  "shell/hud/sum",
  "shell/text",
  "shell/money",
  "shell/run",
  "shell/manifest",
  "shell/server/api",
  "shell/stage/take",
  "shell/stage/trace",
  "studio/round-file",
];

const { outputFiles } = buildSync({
  stdin: {
    contents: modules.map((path) => `export * from "./${path}";`).join("\n"),
    resolveDir: fileURLToPath(new URL("../../../src", import.meta.url)),
  },
  bundle: true,
  format: "cjs",
  write: false,
});
const compiled = {};
new Function("module", outputFiles[0].text)(compiled);

export const logic = compiled.exports;
