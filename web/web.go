// Package web embeds the built dashboard, so that building Hindsight needs Go
// alone. The source is under src; "make web" rebuilds dist from it.
package web

import (
	"bytes"
	"embed"
	"errors"
	"io/fs"
)

//go:embed dist
var embedded embed.FS

// Offline returns the page of the viewer that needs no server, with its script,
// style and policy inline, in the two halves between which its data belongs.
func Offline() (before, after []byte, _ error) {
	page, err := embedded.ReadFile("dist/offline.html")
	before, after, found := bytes.Cut(page, []byte("<!--data-->"))
	if err == nil && !found {
		err = errors.New("the offline page was built without a place for its data")
	}
	return before, after, err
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
