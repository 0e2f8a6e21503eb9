package migrations_test

import (
	"fmt"
	"io/fs"
	"log"

	"github.com/hindsight-anticheat/hindsight/migrations"
)

// List the migrations in order, to read what an upgrade will do.
func ExampleFiles() {
	names, err := fs.Glob(migrations.Files(), "*.sql")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(names[1])
	// Output: 00002_matches.sql
}
