// The pictures, as SVG.
const [pink, blush, cream, mint, lemon, cocoa] = ["#e8357a", "#ffc2d6", "#fff6e8", "#7fdcc2", "#ffd95c", "#54261a"];

const svg = (width, height, ...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n` +
  `${parts.flat().join("\n")}\n</svg>`;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const circle = (x, y, r, fill) => `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${r}" fill="${fill}"/>`;
const box = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
const path = (d, attributes = "") => `<path d="${d}" ${attributes}/>`;
const around = (count, radius, make) =>
  times(count, (i) => {
    const angle = (2 * Math.PI * i) / count;
    return make(500 + radius * Math.cos(angle), 500 + radius * Math.sin(angle));
  });

/** A sweet in its wrapper, about the origin. */
const bonbon = [
  `<g stroke="${cocoa}" stroke-width="7" stroke-linejoin="round">`,
  path("M-30 0-84-36q10 18 0 36 10 18 0 36zM30 0l54-36q-10 18 0 36-10 18 0 36z", `fill="${lemon}"`),
  circle(0, 0, 46, pink),
  path("M0 0q14-4 12 12-6 16-26 6-16-16-2-36 18-16 40 0", `fill="none" stroke="${cream}" stroke-linecap="round"`),
  "</g>",
].join("");

/** An SVG cannot use the page's fonts, so the logo holds its own. */
function logo(font) {
  const face = `@font-face{font-family:L;src:url(data:font/woff2;base64,${font.toString("base64")})}`;
  const word = (text, x, fill) =>
    [`stroke="${cream}" stroke-width="36"`, `stroke="${cocoa}" stroke-width="18"`, `fill="${fill}"`].map(
      (paint) => `<text x="${x}" y="140" ${paint}>${text}</text>`,
    );
  return svg(
    960,
    190,
    `<style>${face}text{font:128px L;stroke-linejoin:round}</style>`,
    word("Bonbon", 22, "#ff6fa5"),
    word("Brawl", 610, mint),
    `<g transform="translate(524 96) rotate(-24) scale(.85)">${bonbon}</g>`,
  );
}

/** A gingham cloth under a doily, from above. */
function cloth() {
  const band = "#f0508c66";
  return svg(
    1000,
    1000,
    box(0, 0, 1000, 1000, cream),
    times(13, (i) => box(80 * i, 0, 40, 1000, band) + box(0, 80 * i, 1000, 40, band)),
    around(40, 362, (x, y) => circle(x, y + 3, 32, "#7a204033")),
    around(40, 360, (x, y) => circle(x, y, 30, "#fffdf8")),
    circle(500, 500, 362, "#fffdf8"),
    around(40, 368, (x, y) => circle(x, y, 8, blush)),
    around(80, 344, (x, y) => circle(x, y, 3.5, blush)),
    circle(500, 500, 322, "#54261a30"),
    `<circle cx="500" cy="500" r="496" fill="none" stroke="${pink}" stroke-width="14"/>`,
  );
}

/** A sweet shop's wall, with bunting and lollipops. */
function shop() {
  const colours = [pink, lemon, mint, "#b79bff"];
  const flag = (i) => {
    const [x, y] = [80 * i, 20 + 60 * Math.sin((Math.PI * (i % 10)) / 9.5)];
    return path(`M${x} ${y.toFixed(0)}h72l-36 74z`, `fill="${colours[i % 4]}"`);
  };
  const lollipop = (i) => {
    const [x, y] = [70 + 162 * i, 250 + 80 * ((i * 7) % 3)];
    const rings = [62, 48, 34, 20, 8].map((r, ring) => circle(x, y, r, ring % 2 ? cream : colours[i % 4]));
    return box(x - 6, y, 12, 900, "#fff") + rings.join("");
  };
  return svg(
    1600,
    900,
    box(0, 0, 1600, 900, "#c4ecff"),
    times(16, (i) => box(100 * i, 0, 50, 900, "#e6f7ff")),
    times(10, lollipop),
    times(20, flag),
  );
}

/** The tops' signs. The game uses only their outlines. */
function emblems() {
  const disc = (r) => `M${50 - r} 50a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0-${2 * r} 0z`;
  const blade = (i) => path("M50 50Q44 14 68 6a48 48 0 0 1 22 18Q62 20 50 50", `transform="rotate(${72 * i} 50 50)"`);
  const star = "m50 10 12 27 29 3-22 20 6 29-25-15-25 15 6-29L9 40l29-3z";
  const rounded = 'stroke="#000" stroke-width="12" stroke-linejoin="round"';
  const cake = "M16 62h68L73 98H27zM14 56q-8-20 14-24 4-14 22-14t22 14q22 4 14 24z";
  return {
    biscuit: svg(100, 100, path(star, rounded)),
    peppermint: svg(100, 100, times(5, blade), path(disc(49) + disc(44), 'fill-rule="evenodd"')),
    doughnut: svg(100, 100, path(disc(47) + disc(16), 'fill-rule="evenodd"')),
    cupcake: svg(100, 100, path(cake), circle(50, 11, 9, "#000")),
  };
}

export function pictures(font) {
  const icon = svg(160, 160, `<g transform="translate(80 80) rotate(-45)">${bonbon}</g>`);
  return { logo: logo(font), icon, cloth: cloth(), shop: shop(), ...emblems() };
}
