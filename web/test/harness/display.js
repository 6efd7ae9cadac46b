import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts an X server that ends with the test, and returns an environment in which a browser uses it. */
export async function startDisplay(t) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => display.kill());
  const [number] = await once(display.stdout, "data");
  return { ...process.env, DISPLAY: `:${Number(number)}` };
}
