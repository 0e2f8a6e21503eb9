package api

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// Findings pass through the API as they are, so a field that the detectors gain
// is in its answers at once, whether or not a test's fixture sets it.
func TestTheDocumentHasEveryFieldOfAFinding(t *testing.T) {
	t.Parallel()
	var document struct {
		Components struct {
			Schemas map[string]struct{ Properties map[string]any }
		}
	}
	if err := json.Unmarshal(OpenAPI(), &document); err != nil {
		t.Fatal(err)
	}
	var compare func(reflect.Type)
	compare = func(kind reflect.Type) {
		switch kind.Kind() {
		case reflect.Slice, reflect.Pointer:
			compare(kind.Elem())
		case reflect.Struct:
			var fields []string
			for field := range kind.Fields() {
				if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
					fields = append(fields, name)
					compare(field.Type)
				}
			}
			slices.Sort(fields)
			if documented := slices.Sorted(maps.Keys(document.Components.Schemas[kind.Name()].Properties)); !slices.Equal(fields, documented) {
				t.Errorf("%v has %v, and the document has %v", kind, fields, documented)
			}
		}
	}
	compare(reflect.TypeFor[detectors.Finding]())
}
