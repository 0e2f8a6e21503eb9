package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/hindsight-anticheat/hindsight/client"
)

// A ledger is the ban list, as a file of JSON lines for one process to write. A
// player's last line says whether they are banned.
//
// An event's effect and the note that it was handled are one write, so no crash
// can part them. That is all that "exactly once" takes: with a database, make
// them one transaction.
type ledger struct {
	file   *os.File
	latest map[account]entry
}

type account struct {
	Game   string `json:"game"`
	Player string `json:"player"`
}

type entry struct {
	account
	Event    string `json:"event"`
	Sequence int64  `json:"sequence"`
	// Action is "ban", "unban" or "none".
	Action string `json:"action"`
	Banned bool   `json:"banned"`
	// Statement is what to tell the player.
	Statement string `json:"statement"`
}

func openLedger(path string) (*ledger, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	l := &ledger{file: file, latest: map[account]entry{}}
	if err := l.load(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return l, nil
}

func (l *ledger) load() error {
	text, err := io.ReadAll(l.file)
	if err != nil {
		return err
	}
	// A line that a crash cut short was never acknowledged, so its event comes again.
	text = text[:bytes.LastIndexByte(text, '\n')+1]
	for line := range bytes.Lines(text) {
		var e entry
		if err := json.Unmarshal(line, &e); err != nil {
			return err
		}
		l.latest[e.account] = e
	}
	if _, err := l.file.Seek(int64(len(text)), io.SeekStart); err != nil {
		return err
	}
	// The last process may have died between its write and its sync.
	return errors.Join(l.file.Truncate(int64(len(text))), l.file.Sync())
}

// apply returns what it did, once that is on disk.
func (l *ledger) apply(event client.Event) (action string, _ error) {
	v := event.Data
	if v.IDScope != "account" {
		return "no account", nil // a slot or a nickname, which someone else may have by now
	}
	who := account{v.Game, v.PlayerID}
	last := l.latest[who]
	if v.Sequence <= last.Sequence {
		return "repeat", nil
	}
	// Overturning one of two convictions must not lift the ban, so this goes
	// by PlayerConvicted and not by Effect.
	e := entry{account: who, Event: event.ID, Sequence: v.Sequence, Action: "none", Banned: v.PlayerConvicted, Statement: v.Statement}
	switch {
	case e.Banned && !last.Banned:
		e.Action = "ban"
	case !e.Banned && last.Banned:
		e.Action = "unban"
	}
	if err := errors.Join(json.NewEncoder(l.file).Encode(e), l.file.Sync()); err != nil {
		return "", err
	}
	l.latest[who] = e
	return e.Action, nil
}
