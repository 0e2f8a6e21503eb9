package api

import (
	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

type detector struct {
	Name    string `json:"name"`
	Version int    `json:"version"`
	Doc     string `json:"doc"`
}

// listDetectors knows only the built-in ones: a studio's own live in its analyzer.
func listDetectors(*gin.Context) (any, error) {
	var page cases.Page[detector]
	for _, d := range detectors.Builtin() {
		page.Items = append(page.Items, detector{d.Name, d.Version, d.Doc})
	}
	return page, nil
}
