package test

import (
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestAReleasesNamesStay(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		now := surface(t)
		for line := range strings.Lines(string(r.file("surface.txt"))) {
			if _, kept := slices.BinarySearch(now, strings.TrimSpace(line)); !kept {
				t.Errorf("gone or changed: %s", line)
			}
		}
	})
}

// surface lists, in order, the flags, routes and Go names that a program can rely on.
func surface(t *testing.T) []string {
	lines := slices.Concat(flags(t, "hindsight"), flags(t, "analyzer"), flags(t, "reviewapi"), routes(t), exported())
	slices.Sort(lines)
	return slices.Compact(lines)
}

// flags asks a command's completion for its flags, and for the commands below it.
func flags(t *testing.T, command ...string) (lines []string) {
	complete := func(prefix string) [][]string {
		offered, _ := run(t, 0, slices.Concat(command[:1], []string{"__complete"}, command[1:], []string{prefix})...)
		return regexp.MustCompile(`(?m)^([-\w]+)\t`).FindAllStringSubmatch(offered, -1)
	}
	help, _ := run(t, 0, append(slices.Clone(command), "--help")...)
	for _, flag := range regexp.MustCompile(`(?m)^(?:  -\w, | {6})(--[-\w]+)`).FindAllStringSubmatch(help, -1) {
		lines = append(lines, strings.Join(command, " ")+" "+flag[1])
	}
	if strings.Contains(help, "[command] --help") {
		for _, below := range complete("") {
			if name := below[1]; name != "help" && name != "completion" && name[0] != '-' {
				lines = append(lines, flags(t, append(slices.Clone(command), name)...)...)
			}
		}
	}
	return lines
}

func routes(t *testing.T) (lines []string) {
	printed, _ := run(t, 0, "reviewapi", "openapi")
	var document struct{ Paths map[string]map[string]any }
	check(json.Unmarshal([]byte(printed), &document))
	for route, item := range document.Paths {
		for _, method := range []string{"get", "post", "put", "patch", "delete"} {
			if item[method] != nil {
				lines = append(lines, strings.ToUpper(method)+" "+route)
			}
		}
	}
	return lines
}

func exported() (lines []string) {
	listed := must(exec.Command("go", "list", "-export", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`, "../...").Output())
	for line := range strings.Lines(string(listed)) {
		name, compiled, _ := strings.Cut(strings.TrimSpace(line), " ")
		if compiled == "" || slices.Contains(strings.Split(name, "/"), "internal") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(compiled) }
		scope := must(importer.ForCompiler(token.NewFileSet(), "gc", open).Import(name)).Scope()
		for _, declared := range scope.Names() {
			lines = append(lines, declarations(path.Base(name), scope.Lookup(declared))...)
		}
	}
	return lines
}

// declarations gives each field and method a line of its own, since more may be added.
// An interface stays whole: one more method would break whoever implements it.
func declarations(owner string, object types.Object) (lines []string) {
	if !object.Exported() {
		return nil
	}
	name := owner + "." + object.Name()
	named, isNamed := object.Type().(*types.Named)
	if _, isType := object.(*types.TypeName); !isType || !isNamed {
		return []string{name + " " + typeName(object.Type())}
	}
	for method := range named.Methods() {
		lines = append(lines, declarations(name, method)...)
	}
	fields, isStruct := named.Underlying().(*types.Struct)
	if !isStruct {
		return append(lines, name+" "+typeName(named.Underlying()))
	}
	for field := range fields.Fields() {
		lines = append(lines, declarations(name, field)...)
	}
	return append(lines, name+" struct")
}

// typeName leaves out the names of parameters, which may change.
func typeName(t types.Type) string {
	function, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(values *types.Tuple) string {
		var names []string
		for value := range values.Variables() {
			names = append(names, typeName(value.Type()))
		}
		return strings.Join(names, ", ")
	}
	parameters := list(function.Params())
	if function.Variadic() {
		parameters += "..."
	}
	return fmt.Sprintf("func(%s) (%s)", parameters, list(function.Results()))
}
