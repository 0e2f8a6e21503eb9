package analyzer

import (
	"context"
	"errors"
	"io"

	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
)

// Follow reads a replay as it is written, resimulating it if it has no states. After each
// chunk it calls show with the match so far, its profile and its map, and show may remove
// from the match what it is done with. Follow returns nil at the end of a whole replay.
func (a *Analyzer) Follow(ctx context.Context, feed *replay.Feed, show func(*Result) error) (err error) {
	header, uploads := feed.Header(), gamefiles.UploadsIn(ctx)
	var result Result
	if result.Profile, err = (&profileFinder{given: a.profiles, uploads: uploads}).Find(header.Game); err != nil {
		return err
	}
	var simulation *resim.Follower
	if !header.HasStates() {
		games, err := a.simulationsWithUploads(ctx, header)
		if err != nil {
			return err
		}
		if simulation, err = games.Follow(feed); err != nil {
			return err
		}
		defer func() { _ = simulation.Close() }() // it has nothing left to say of the match
	}
	for mapSought := false; ; {
		chunk, err := feed.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil && simulation != nil {
			err = simulation.Play(ctx, chunk)
		}
		if err == nil {
			result.Match, err = feed.Match()
		}
		if err != nil {
			return err
		}
		if !mapSought && hasTracks(result.Match) {
			// As in an analysis, a broken mesh is done without.
			_, result.Map, err = a.maps.forMatch(result.Match, result.Profile.Mesh, uploads.Map(header.Game, header.Map))
			if mapSought = true; errors.Is(err, gamefiles.ErrUnavailable) {
				return err
			}
		}
		if err := show(&result); err != nil {
			return err
		}
	}
}
