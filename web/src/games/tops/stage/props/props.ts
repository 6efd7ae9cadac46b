// Loads a theme's pictures and models. One that fails is left out, and the game's own takes its place.
import { CanvasTexture, SRGBColorSpace, type Texture } from "three";
import { make } from "../../../../kit/dom";
import type { Archetype } from "../../frame.gen";
import { blades } from "../../outline";
import { slotOf, theme } from "../../theme";
import type { LauncherParts } from "../launcher";
import { lip, type Surface } from "../surface";
import { drape, fitLauncher, fitPart, scaleTo } from "./fit";
import { join, type Model, type Piece, piecesOf } from "./model";

/** What a theme brings to the stage, fitted and ready. */
export interface Props {
  backdrop: Texture | undefined;
  floor: Texture | undefined;
  bowl: Model | undefined;
  launcher: LauncherParts | undefined;
  /** Each archetype's blade, ratchet and bit. */
  parts: Map<Archetype, (Model | undefined)[]>;
}

const patienceMillis = 30_000;
const partNames = ["Blade", "Ratchet", "Bit"] as const;

export async function loadProps(surface: Surface): Promise<Props> {
  const { images, models } = theme;
  const shared = partNames.map((name, part) => loadPart(models[name.toLowerCase()], part));
  const partsOf = async (archetype: Archetype) => {
    const parts = partNames.map(
      async (name, part) => (await loadPart(models[slotOf(archetype, name)], part)) ?? shared[part],
    );
    return [archetype, await Promise.all(parts)] as const;
  };
  const [backdrop, floor, bowl, launcher, parts] = await Promise.all([
    attempt(images.backdrop, loadTexture),
    attempt(images.floor, loadTexture),
    attempt(models.bowl, (url) => loadBowl(url, surface)),
    attempt(models.launcher, async (url) => fitLauncher(await loadPieces(url))),
    Promise.all((Object.keys(blades) as Archetype[]).map(partsOf)),
  ]);
  return { backdrop, floor, bowl, launcher, parts: new Map(parts) };
}

async function attempt<Prop>(url: string | undefined, load: (url: string) => Promise<Prop>): Promise<Prop | undefined> {
  if (!url) return undefined;
  const late = new Promise<never>((_, reject) => {
    const deadline = AbortSignal.timeout(patienceMillis);
    deadline.onabort = () => reject(deadline.reason);
  });
  try {
    return await Promise.race([load(url), late]);
  } catch (error) {
    console.warn(`The theme's ${url} is left out:`, error);
    return undefined;
  }
}

/** It goes by way of a canvas, since an SVG has no pixels of its own. */
async function loadTexture(url: string): Promise<Texture> {
  const image = make("img", { src: url });
  await image.decode();
  const longestSide = 2048;
  const shape = image.naturalWidth / image.naturalHeight || 1;
  const [width, height] = [longestSide * Math.min(shape, 1), longestSide / Math.max(shape, 1)];
  const canvas = make("canvas", { width: Math.ceil(width), height: Math.ceil(height) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
}

async function loadPieces(url: string): Promise<Piece[]> {
  const { GLTFLoader } = await import("./theme-models.js");
  return piecesOf((await new GLTFLoader().loadAsync(url)).scene);
}

function loadPart(url: string | undefined, part: number): Promise<Model | undefined> {
  return attempt(url, async (url) => {
    const model = join(await loadPieces(url));
    fitPart(model.geometry, part as 0 | 1 | 2);
    return model;
  });
}

async function loadBowl(url: string, surface: Surface): Promise<Model> {
  const pieces = await loadPieces(url);
  scaleTo(
    pieces.map(({ geometry }) => geometry),
    surface.radius + lip.width,
  );
  // A large triangle cannot follow a curve. Each pass halves those with a long edge, until there are too many.
  const [longestEdge, passes, mostCorners] = [0.06, 14, 240_000];
  const { TessellateModifier } = await import("./theme-models.js");
  const corners = () => pieces.reduce((sum, { geometry }) => sum + geometry.getAttribute("position").count, 0);
  for (let pass = 0, before = 0; pass < passes && before < corners() && corners() < mostCorners; pass++) {
    before = corners();
    for (const piece of pieces) piece.geometry = new TessellateModifier(longestEdge, 1).modify(piece.geometry);
  }
  const model = join(pieces);
  drape(model.geometry, surface);
  return model;
}
