import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** Compiles modules for Node, by their paths from web/src. Each call of what it returns loads them afresh, and gives their exports. */
export function compile(modules) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: modules.map((path) => `export * from "${path}";`).join("\n"),
      resolveDir: fileURLToPath(new URL("../../../src", import.meta.url)),
    },
    bundle: true,
    format: "cjs",
    write: false,
  });
  return () => {
    const compiled = {};
    new Function("module", outputFiles[0].text)(compiled);
    return compiled.exports;
  };
}
