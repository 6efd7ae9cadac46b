import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { holdClockForWorkers } from "./worker.js";
import { post } from "./world.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * Builds a copy of the marble race in its own module, as its README says, and hosts its export apart from its server.
 * It returns the page's address, for a demo session, and the options with which to open it.
 */
export async function hostRace(world) {
  const cwd = world.path();
  const isSource = (path) => !["books", "dist", "game.wasm"].includes(basename(path));
  cpSync(join(root, "examples/race"), cwd, { recursive: true, filter: isSource });
  const run = (program, ...args) => execFileSync(program, args, { cwd, stdio: "pipe" });
  const race = join(cwd, "race");
  run("go", "mod", "edit", "-replace", `example.com/downbeat=${root}`);
  run("go", "generate", "./...");
  run("go", "build", "-o", race, ".");
  run(race, "book", "generate", "--out", "books", "--rounds", "100");
  run(race, "export", "--books", "books", "--out", "dist");

  const flags = ["--books=books", "--addr=127.0.0.1:0", `--data=${world.path()}`, "--log-level=warn"];
  const server = await world.run(race, ["serve", ...flags], { cwd });
  const { sessionID } = await post(server, "demo/session", {});
  return {
    server,
    url: `${await world.host(join(cwd, "dist"))}?sessionID=${sessionID}&rgs_url=${new URL(server).host}`,
    options: { loaded: "#launch[aria-disabled=false]", prepare: holdClockForWorkers },
  };
}
