import { buildSync } from "esbuild";

const contents = `
  import { Show } from "./src/games/tops/show";
  import { Vector3 } from "three";
  window.Vector3 = Vector3;
  window.show = await Show.load(document.querySelector("#arena"));
  document.body.classList.remove("loading");`;

/** Replaces the game's script with one that only sets up its `show`, and lets tests look inside. */
export function exposeShow(page) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    format: "esm",
    write: false,
    alias: { three: "./three.js", "three/addons": "./three.js" },
    external: ["./three.js"],
  });
  return page.route("**/tops.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: outputFiles[0].text }),
  );
}
