package cases

import "context"

// File is [Store.FileFor] for a program, which is never blinded.
func (s *Store) File(ctx context.Context, id string) (File, error) {
	return s.FileFor(ctx, id, pipeline)
}

// Cases is [Store.Queue] for a program, which is never blinded.
func (s *Store) Cases(ctx context.Context, state State, paging Paging) (Page[Case], error) {
	return s.Queue(ctx, pipeline, Filter{State: state}, paging)
}
