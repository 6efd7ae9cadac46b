import { contrast, hexOf } from "../legible";
import { theme } from "../theme";

/** The stadium, where a theme leaves it as it is. */
const navy = "#0c1440";
/** A picture is judged by this many cells a side. */
const cells = 8;

/** Marks the arena as `backed` if a theme's text would be lost on its floor or backdrop. Its words then get a ground. */
export async function backWords(arena: HTMLElement): Promise<void> {
  const { colours, images } = theme;
  const text = colours.text ?? "#ffffff";
  const grounds = await Promise.all([
    images.floor ? coloursOf(images.floor) : [colours.floor ?? navy],
    images.backdrop ? coloursOf(images.backdrop) : [navy],
  ]);
  const hides = (ground: string[]) => ground.filter((each) => contrast(each, text) < 3).length > ground.length / 10;
  arena.classList.toggle("backed", grounds.some(hides));
}

async function coloursOf(url: string): Promise<string[]> {
  const picture = Object.assign(new Image(), { src: url });
  try {
    await picture.decode();
    const pen = new OffscreenCanvas(cells, cells).getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.fillStyle = theme.colours.background ?? navy;
    pen.fillRect(0, 0, cells, cells);
    pen.drawImage(picture, 0, 0, cells, cells);
    const { data } = pen.getImageData(0, 0, cells, cells);
    return Array.from({ length: cells * cells }, (_, cell) => hexOf([...data.subarray(4 * cell, 4 * cell + 3)]));
  } catch {
    return [navy]; // a picture that fails is left out of the stage too
  }
}
