/** A top's colour comes from its seat, since two rivals may share an archetype. The player's is gold. */
const topColours = ["#ffc531", "#ff4d6d", "#39c6ff", "#7be06b"];

export function topColour(top: number): string {
  return topColours[top] ?? "white";
}

/** The stadium's lights. They keep to cool hues, which no spark or player's top has. */
const stadiumColours = ["#3d7bff", "#9b5cff", "#14c8c0", "#e04fd0", "#5d5dff"];

export function stadiumColour(palette: number): string {
  return stadiumColours[palette % stadiumColours.length] ?? "white";
}
