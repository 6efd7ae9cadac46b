import { buildSync } from "esbuild";

const contents = `
  import { Vector3 } from "three";
  import { Fight } from "./src/games/tops/fight";
  import { Show } from "./src/games/tops/show";
  import { showroom } from "./src/games/tops/showroom";
  import { borrowWording } from "./src/games/tops/text";
  import { wearTheme } from "./src/games/tops/theme";
  import { Clock } from "./src/kit/clock";
  import { buildLayout, placePicture } from "./src/shell/hud/layout";
  import { loadManifest } from "./src/shell/manifest";
  import { lendShell } from "./src/shell/scene/lend";
  import { Picture } from "./src/shell/scene/picture";
  import { ScenePlayer } from "./src/shell/scene/scene-player";
  import { speak } from "./src/shell/text";

  const picture = new Picture();
  buildLayout("play");
  placePicture(picture.frame);
  picture.element.id = "arena";
  const manifest = await loadManifest();
  speak(manifest.wording, "en");
  const shell = lendShell(manifest, picture);
  borrowWording(shell);
  wearTheme(shell.theme);
  const show = await Show.load(shell);
  const player = new ScenePlayer(new Clock(), picture, reportError);
  const drawn = (scene) => (scene.draw({ seconds: 0 }), scene);
  const showOff = (archetype) => player.show(drawn(showroom(show, archetype)));
  const perform = (events, take = 1) => {
    const fight = new Fight(show, events, BigInt(take), 100);
    player.play(fight);
    fight.advance(0, 0);
  };
  showOff("Attack");
  Object.assign(window, { Vector3, show, showOff, perform });
  document.body.classList.remove("loading");`;

/** Replaces the game's script with one that has no wallet. It lets tests look inside `show`, and call `showOff` and `perform`. */
export function exposeShow(page) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    format: "esm",
    write: false,
    loader: { ".html": "text" },
    alias: { three: "./three.js", "three/addons": "./three.js" },
    external: ["./three.js", "./theme-models.js"],
  });
  return page.route("**/tops.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: outputFiles[0].text }),
  );
}
