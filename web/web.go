// Package web embeds the built dashboard, so that building Hindsight needs Go
// alone. The source is under src; "make web" rebuilds dist from it.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var embedded embed.FS

// Offline returns the script and the style sheet of the viewer that needs no server.
func Offline() (script, style []byte, err error) {
	if script, err = embedded.ReadFile("dist/offline/viewer.js"); err == nil {
		style, err = embedded.ReadFile("dist/offline/viewer.css")
	}
	return script, style, err
}

// Files returns the dashboard. Its one page is index.html, which answers every
// route. Files under assets/ are named by their content and never change.
func Files() fs.FS {
	files, err := fs.Sub(embedded, "dist")
	if err != nil {
		panic(err) // fs.Sub refuses only a malformed path, and this one is constant.
	}
	return files
}
