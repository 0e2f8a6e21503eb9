package auth

import "slices"

// A Role is a person's rank. Each may do all that the one before may.
type Role string

// The roles.
const (
	Reviewer      Role = "reviewer"
	Senior        Role = "senior"
	Administrator Role = "administrator"
	// Machine is no rank: a machine may do only what its token's scopes say.
	Machine Role = "machine"
)

// ranks are the roles of people, from the lowest.
var ranks = []Role{Reviewer, Senior, Administrator}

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

// Access says who may do something: people from a role up, and machines that
// hold a scope. An empty field admits none of its kind.
type Access struct {
	Role  Role
	Scope Scope
}

// May reports whether the account has an access.
func (a Account) May(access Access) bool {
	least := slices.Index(ranks, access.Role)
	return least >= 0 && slices.Index(ranks, a.Role) >= least || slices.Contains(a.Scopes, access.Scope)
}

// String words who is admitted, to follow "this needs".
func (a Access) String() string {
	person := "the role " + string(a.Role)
	if a.Role != Administrator {
		person += " or above"
	}
	machine := "a machine's token with the scope " + string(a.Scope)
	switch {
	case a.Scope == "":
		return person
	case a.Role == "":
		return machine
	}
	return person + ", or " + machine
}
