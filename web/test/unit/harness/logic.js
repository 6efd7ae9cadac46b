// The shell's logic, compiled for Node. It would fail to load here if any of it needed a page.
import { compile } from "./compile.js";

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

export const logic = compile(modules.map((path) => `./${path}`))();
