package cases

import "context"

// erased stands where text that could identify a player was.
const erased = "[erased]"

// recordSealed takes a replay of a match in which an erased player took part.
// It stores nothing that could bring them back. Views of a report that the match
// has are kept, since another player's case may need them; failing that,
// retention's next round removes the files.
func (r *recording) recordSealed(ctx context.Context) error {
	_, err := r.tx.Exec(ctx, `UPDATE replays SET name = $2, warnings = $3 WHERE sha256 = $1`,
		r.replay, erased, []string{"a player of this match was erased, so it takes no new report"})
	if err != nil {
		return err
	}
	return r.keepViews(ctx)
}
