package cases

import "context"

// Archive returns the id that marks a bucket as this database's evidence archive, and
// whether any bucket has been marked with it.
func (s *Store) Archive(ctx context.Context) (id string, inUse bool, err error) {
	err = s.pool.QueryRow(ctx, `SELECT id::text, in_use FROM evidence_archive`).Scan(&id, &inUse)
	return id, inUse, err
}

// UseArchive notes, for good, that evidence is kept in a bucket that bears the id.
func (s *Store) UseArchive(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `UPDATE evidence_archive SET in_use = true WHERE NOT in_use`)
	return err
}
