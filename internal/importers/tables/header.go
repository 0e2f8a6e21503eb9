package tables

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
)

// maxHeaderSize bounds match.json, in bytes.
const maxHeaderSize = 4 << 20

// readHeader reads match.json, which [importer.begin] goes on to check.
func (in *importer) readHeader(source *unpack.Source) error {
	r, err := source.Open()
	if err != nil {
		return err
	}
	defer r.Close()
	file, err := io.ReadAll(io.LimitReader(asUTF8(r), maxHeaderSize+1))
	switch {
	case err != nil:
		return damaged(err)
	case len(file) > maxHeaderSize:
		return fmt.Errorf("it is over the limit of %d MiB", maxHeaderSize>>20)
	case len(bytes.TrimSpace(file)) == 0:
		return errors.New("it is empty")
	}
	var (
		m                        = &in.match
		scope, started, tickRate string
		players                  []json.RawMessage
	)
	err = in.decodeObject(file, map[string]any{
		"id": (*text)(&m.ID), "game": (*text)(&m.Game), "game_version": (*text)(&m.GameVersion), "map": (*text)(&m.Map),
		"tick_rate": (*text)(&tickRate), "started_at": (*text)(&started), "id_scope": (*text)(&scope), "players": &players,
		"fragment": &m.Fragment, "converted": &in.converted,
	})
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(file[:syntax.Offset], []byte("\n")), err)
	} else if err != nil {
		return err
	}
	m.Scope = match.Scope(strings.ToLower(scope))
	if tickRate != "" && (json.Unmarshal([]byte(tickRate), &m.TickRate) != nil || m.TickRate <= 0) {
		return fmt.Errorf("tick_rate %s is not a positive number", quote(tickRate))
	}
	if started != "" {
		if m.StartedAt, err = parseTime(started); err != nil {
			return err
		}
	}
	return in.readPlayers(players)
}

// begin checks the header, and finds how its game's tables are to be read.
func (in *importer) begin() error {
	in.match.Scope = cmp.Or(in.match.Scope, match.ScopeAccount)
	if err := cmp.Or(checkNoneRounded(in.match.Players), in.match.ValidateHeader()); err != nil {
		return err
	}
	profile, err := in.profiles.Find(in.match.Game)
	if err == nil {
		in.conventions = newConventions(*profile, in.converted)
	}
	return err
}

// parseTime reads RFC 3339, and the ways in which strftime and SQL bend it.
func parseTime(text string) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07"} {
		if t, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil {
			if t = t.UTC(); t.Year() < 1 || t.Year() > 9999 {
				return time.Time{}, fmt.Errorf("started_at %s is outside the years 1 to 9999", quote(text))
			}
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("started_at %s is not an RFC 3339 time with a zone, like 2026-03-01T19:30:00Z", quote(text))
}

func (in *importer) readPlayers(players []json.RawMessage) error {
	if len(players) > match.MaxPlayers {
		return fmt.Errorf("%d players are over the limit of %d", len(players), match.MaxPlayers)
	}
	in.match.Players = make([]match.Player, len(players))
	for i, object := range players {
		p := &in.match.Players[i]
		var bot, device string
		err := in.decodeObject(object, map[string]any{
			"id": (*text)(&p.ID), "name": (*text)(&p.Name), "team": (*text)(&p.Team), "bot": (*text)(&bot), "device": (*text)(&device),
		})
		if err != nil {
			return fmt.Errorf("player %d: %w", i+1, err)
		}
		flag, ok := parseFlag(bot)
		if !ok {
			return fmt.Errorf("player %d: bot %s is neither true nor false", i+1, quote(bot))
		}
		if err := checkNotRounded(p.ID); err != nil {
			return fmt.Errorf("player %d: id %w", i+1, err)
		}
		p.Bot, p.Device = flag == match.Yes, match.Device(strings.ToLower(device))
		in.players[p.ID], in.teams[p.Team] = i, true
	}
	return nil
}

// decodeObject decodes each key of a JSON object into its place, and notes the
// keys that have none.
func (in *importer) decodeObject(object []byte, places map[string]any) error {
	var values map[string]json.RawMessage
	if err := json.Unmarshal(object, &values); err != nil {
		if errors.As(err, new(*json.UnmarshalTypeError)) {
			return errors.New("it is not a JSON object")
		}
		return err
	}
	names := map[string]string{}
	for name := range places {
		names[canonical(name)] = name
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		name := names[canonical(key)]
		switch place, known := places[name]; {
		case !known:
			in.ignore(HeaderFile+": unknown keys were left out", key)
		case place == nil:
			return fmt.Errorf("two keys are named %s", name)
		case json.Unmarshal(values[key], place) != nil:
			return fmt.Errorf("%s cannot be %s", key, quote(string(values[key])))
		default:
			places[name] = nil
		}
	}
	return nil
}

// text is a JSON string, or any other single value as it was spelled: an id
// written as a 17-digit number would not survive a float64.
type text string

func (t *text) UnmarshalJSON(value []byte) error {
	switch value[0] {
	case '{', '[':
		return errors.New("not a single value")
	case '"', 'n':
		err := json.Unmarshal(value, (*string)(t))
		*t = text(strings.TrimSpace(string(*t)))
		return err
	}
	*t = text(value)
	return nil
}
