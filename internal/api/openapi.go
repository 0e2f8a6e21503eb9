package api

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed openapi/*.yaml
var openAPIParts embed.FS

// OpenAPI returns the JSON document that describes every route. It is written
// in parts, one beside each file of routes.
var OpenAPI = sync.OnceValue(func() []byte {
	whole := map[string]any{}
	names, _ := fs.Glob(openAPIParts, "openapi/*") // the pattern is well formed
	for _, name := range names {
		text, _ := openAPIParts.ReadFile(name) // and the file is in the binary
		var part map[string]any
		if err := yaml.Unmarshal(text, &part); err != nil {
			panic(fmt.Sprintf("api: %s: %v", name, err))
		}
		merge(whole, part, name)
	}
	document, _ := json.Marshal(whole) // it holds only what YAML can
	return document
})

// merge adds one tree of objects to another. No value may be given twice.
func merge(into, from map[string]any, where string) {
	for key, value := range from {
		had, _ := into[key].(map[string]any)
		more, _ := value.(map[string]any)
		switch {
		case into[key] == nil:
			into[key] = value
		case had != nil && more != nil:
			merge(had, more, where+"/"+key)
		default:
			panic(fmt.Sprintf("api: %s/%s is already in another part", where, key))
		}
	}
}
