import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const goroot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();

/** Follows a page of the manual as it is written, in an empty folder, with only Go on the PATH. */
export class Reader {
  /** What each command printed, by the command. For a server, it is its address. */
  printed = {};

  constructor(world) {
    this.world = world;
    this.cwd = world.path();
    this.env = { ...process.env, PATH: join(goroot, "bin"), DOWNBEAT: resolve(".."), XDG_DATA_HOME: world.path() };
    mkdirSync(this.cwd);
  }

  async follow(page) {
    for (const [, kind, text] of readFileSync(`../docs/${page}`, "utf8").matchAll(/^```(\w*)\n(.*?)\n```$/gms)) {
      if (kind === "diff") this.#edit(text);
      for (const line of kind === "sh" ? text.split("\n") : []) await this.type(line.replace(/ +#.*/, ""));
    }
  }

  /** The one liberty taken is that a server gets a free port. */
  async type(command) {
    const options = { cwd: this.cwd, env: this.env };
    const shell = (line) => execFileSync("/bin/sh", ["-c", line], { ...options, encoding: "utf8", stdio: "pipe" });
    if (command.startsWith("cd ")) {
      this.cwd = shell(`${command} && pwd`).trim();
    } else if (/^\S+ (serve|preview)\b/.test(command)) {
      this.printed[command] = await this.world.run("/bin/sh", ["-c", `exec ${command} --addr 127.0.0.1:0`], options);
    } else {
      this.printed[command] = shell(command);
    }
  }

  #edit(diff) {
    const path = join(this.cwd, diff.match(/^--- (.*)/)[1]);
    let text = readFileSync(path, "utf8");
    for (const [, from, to] of diff.matchAll(/^-(?!--)(.*)\n\+(.*)/gm)) {
      if (!text.includes(from)) throw new Error(`${path} has no ${from}`);
      text = text.replace(from, to);
    }
    writeFileSync(path, text);
  }
}
