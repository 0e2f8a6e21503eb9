package auth

import (
	"slices"
	"strings"
)

// A Role is a person's rank. Each may do all that the one before may.
type Role string

// The roles.
const (
	Spectator     Role = "spectator"
	Reviewer      Role = "reviewer"
	Senior        Role = "senior"
	Administrator Role = "administrator"
	// Machine is no rank: a machine may do only what its token's scopes say.
	Machine Role = "machine"
	// Guest is no rank and no account, but whoever holds a [MatchLink].
	Guest Role = "guest"
)

// ranks are the roles of people, from the lowest.
var ranks = []Role{Spectator, Reviewer, Senior, Administrator}

// A Scope is one job that a machine's token may do.
type Scope string

// The scopes.
const (
	UploadReplays Scope = "replays:write"
	FileReports   Scope = "reports:write"
	FileAppeals   Scope = "appeals:write"
	ReadVerdicts  Scope = "verdicts:read"
	ReadStanding  Scope = "players:read"
	ErasePlayers  Scope = "players:erase"
	ReadMetrics   Scope = "metrics:read"
)

var scopes = []Scope{UploadReplays, FileReports, FileAppeals, ReadVerdicts, ReadStanding, ErasePlayers, ReadMetrics}

// Access says who may do something: people from a role up, machines that hold
// a scope, and guests. An empty field admits none of its kind.
type Access struct {
	Role   Role
	Scope  Scope
	Guests bool
}

// May reports whether the account has an access.
func (a Account) May(access Access) bool {
	least := slices.Index(ranks, access.Role)
	return least >= 0 && slices.Index(ranks, a.Role) >= least || slices.Contains(a.Scopes, access.Scope) ||
		access.Guests && a.Role == Guest
}

// String words who is admitted, to follow "this needs".
func (a Access) String() string {
	var ways []string
	if a.Role == Administrator {
		ways = append(ways, "the role "+string(a.Role))
	} else if a.Role != "" {
		ways = append(ways, "the role "+string(a.Role)+" or above")
	}
	if a.Scope != "" {
		ways = append(ways, "a machine's token with the scope "+string(a.Scope))
	}
	if a.Guests {
		ways = append(ways, "a link to a match")
	}
	return strings.Join(ways, ", or ")
}
