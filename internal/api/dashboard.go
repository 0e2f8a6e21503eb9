package api

import (
	"bytes"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/gin-gonic/gin"
)

// dashboard answers what no route took: with a built file, or with the one page,
// whose script reads the path. The files hold no data, so anyone may have them.
func (s *server) dashboard(c *gin.Context) error {
	name := strings.TrimPrefix(path.Clean(c.Request.URL.Path), "/")
	folder, _, _ := strings.Cut(name, "/")
	missing := newProblem(http.StatusNotFound, "there is nothing at this path; %s/openapi.json lists the routes", prefix)
	// The offline page is only a template for reports.
	if folder == "api" || name == "offline.html" || c.Request.Method != http.MethodGet && c.Request.Method != http.MethodHead {
		return missing
	}
	content, err := fs.ReadFile(s.Dashboard, name)
	if err != nil && folder != "assets" {
		name = "index.html"
		content, err = fs.ReadFile(s.Dashboard, name)
	}
	if err != nil {
		return missing
	}
	if folder == "assets" {
		c.Header("Cache-Control", "public, max-age=31536000, immutable")
	} else {
		c.Header("Cache-Control", "no-cache")
	}
	http.ServeContent(c.Writer, c.Request, name, time.Time{}, bytes.NewReader(content))
	return nil
}
