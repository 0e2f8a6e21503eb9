package auth

import "slices"

// A Role is a person's rank. Each may do all that the one before may.
type Role string

// The roles.
const (
	Reviewer      Role = "reviewer"
	Senior        Role = "senior"
	Administrator Role = "administrator"
)

var roles = []Role{Reviewer, Senior, Administrator}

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

// Access says who may do something: people from a role up, and machines that
// hold a scope. An empty field admits none of its kind.
type Access struct {
	Role  Role
	Scope Scope
}

// May reports whether the account has an access.
func (a Account) May(access Access) bool {
	least := slices.Index(roles, access.Role)
	return least >= 0 && slices.Index(roles, a.Role) >= least || slices.Contains(a.Scopes, access.Scope)
}
