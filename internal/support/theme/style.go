package theme

import (
	"fmt"
	"image/color"
	"path"
	"strings"

	"example.com/downbeat/internal/support/theme/colour"
)

// deriveColours fills in those that must suit the ones given, so that a light background never meets light text.
func (t *Theme) deriveColours() {
	derive := func(name string, value color.RGBA) {
		if _, given := t.colours["colours."+name]; !given {
			t.colours["colours."+name] = value
		}
	}
	if background, given := t.colours["colours.background"]; given {
		derive("text", colour.Mix(background, colour.Ink(background), 0.92))
		text := t.colours["colours.text"]
		derive("panel", colour.Mix(background, text, 0.05))
		derive("control", colour.Mix(background, text, 0.11))
		derive("line", colour.Mix(background, text, 0.24))
		derive("dim", colour.Mix(background, text, 0.75))
	}
	if accent, given := t.colours["colours.accent"]; given {
		derive("onAccent", colour.Ink(accent))
	}
}

// properties are the shell's custom properties, with the colour that sets each.
var properties = [][2]string{
	{"background", "background"},
	{"panel", "panel"},
	{"bar", "panel"},
	{"control", "control"},
	{"line", "line"},
	{"text", "text"},
	{"dim", "dim"},
	{"accent", "accent"},
	{"primary", "accent"},
	{"on-accent", "onAccent"},
}

// stylesheet holds none of the user's text: colours are written afresh, and files and fonts are named for their slots.
func (t *Theme) stylesheet() []byte {
	var rules, root strings.Builder
	for _, property := range properties {
		if value, given := t.colours["colours."+property[1]]; given {
			fmt.Fprintf(&root, "  --ui-%s: %s;\n", property[0], colour.Hex(value))
		}
	}
	if background, given := t.colours["colours.background"]; given && colour.Ink(background) == colour.Black {
		root.WriteString("  color-scheme: light;\n")
	}

	heading := ""
	for _, use := range []string{"text", "heading"} {
		if address := t.address("fonts." + use); address != "" {
			// The one file serves for every weight, since a browser's own bold is a smear.
			fmt.Fprintf(&rules, "@font-face { font-family: theme-%s; font-weight: 100 900; src: url(%s); }\n", use, path.Base(address))
			heading = "theme-" + use
		}
	}
	if t.address("fonts.text") != "" {
		root.WriteString("  --ui-font: theme-text, system-ui, sans-serif;\n")
	}
	if heading != "" {
		fmt.Fprintf(&root, "  --ui-heading: 700 1em / 1 %s, system-ui, sans-serif;\n  --ui-heading-case: none;\n", heading)
	}
	if address := t.address("images.backdrop"); address != "" {
		fmt.Fprintf(&rules, "#stage[data-shell] { background: url(%s) center / cover; }\n", path.Base(address))
	}
	if t.address("images.logo") != "" {
		rules.WriteString(".corner-logo { position: absolute; inset: 0.6rem auto auto 0.8rem; pointer-events: none; }\n" +
			".corner-logo img { display: block; height: 4.5rem; max-width: 26vw; object-fit: contain; object-position: 0 0; }\n")
	}
	// The doubled selector outranks a game's own :root, wherever that is loaded.
	return fmt.Appendf(nil, "%s:root:root {\n%s}\n", &rules, &root)
}
