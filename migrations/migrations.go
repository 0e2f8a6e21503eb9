// Package migrations holds Hindsight's Postgres schema as goose migrations.
// The services apply them when they start.
package migrations

import (
	"embed"
	"io/fs"
)

//go:embed *.sql
var files embed.FS

// Files returns the migrations, for an operator who applies them with goose.
func Files() fs.FS { return files }
