// Package web embeds the built browser game, so that the program needs no
// files beside it. The sources are in src and wasm; "make web" rebuilds dist.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Site returns the game's static files.
func Site() fs.FS {
	site, _ := fs.Sub(dist, "dist") // fails only on a malformed name
	return site
}

// GameFiles names the files of [Site] that players need.
func GameFiles() []string {
	return []string{
		"tops.wasm", "tops.js", "tops.css", "index.html", "shell.js", "shell.css",
		"three.js", "theme-models.js", "wasm_exec.js", "text.woff2", "display.woff2", "NOTICES.txt",
	}
}
