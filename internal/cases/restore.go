package cases

import (
	"context"
	"fmt"
)

// NoteRestore puts every player's next sequence above any that was sent before
// the database went back to an earlier state. Call it before the next verdict.
func (s *Store) NoteRestore(ctx context.Context) error {
	if _, err := s.pool.Exec(ctx, `INSERT INTO restores DEFAULT VALUES`); err != nil {
		return fmt.Errorf("note the restore: %w", err)
	}
	return nil
}
