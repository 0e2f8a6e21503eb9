package api

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

//go:embed openapi/*.yaml
var openAPIParts embed.FS

var openAPI struct {
	sync.Once
	document []byte
}

// OpenAPI returns the JSON document that describes every route. It is written
// in parts, one beside each file of routes.
func OpenAPI() []byte {
	openAPI.Do(func() { openAPI.document = assembleOpenAPI() })
	return openAPI.document
}

func assembleOpenAPI() []byte {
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
	var s server
	for _, route := range append(s.routes(), s.rootRoutes()...) {
		method, path, _ := strings.Cut(route.pattern, " ")
		item, _ := whole["paths"].(map[string]any)[pathParameter.ReplaceAllString(path, "{$1}")].(map[string]any)
		if operation, ok := item[strings.ToLower(method)].(map[string]any); ok {
			describeAccess(operation, route.admits)
		}
	}
	document, _ := json.Marshal(whole) // it holds only what YAML can
	return document
}

var pathParameter = regexp.MustCompile(`:(\w+)`)

// describeAccess says who may call an operation, to programs and to readers.
func describeAccess(operation map[string]any, access auth.Access) {
	security, sentence := []map[string][]any{}, "Open to anyone."
	if access != anyone {
		sentence = fmt.Sprintf("Needs %s.", access)
		if access.Role != "" {
			security = append(security, map[string][]any{"session": {access.Role}}, map[string][]any{"token": {access.Role}})
		}
		if access.Scope != "" {
			security = append(security, map[string][]any{"machine": {access.Scope}})
		}
		if access.Guests {
			security = append(security, map[string][]any{"link": {}})
		}
	}
	description, _ := operation["description"].(string)
	operation["security"], operation["description"] = security, strings.TrimSpace(description+"\n\n"+sentence)
}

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
