// Package refusal words an error that the caller's request caused.
package refusal

import "fmt"

// New returns an error that is kind to [errors.Is], and says only the reason, in
// words fit to show the caller.
func New(kind error, format string, args ...any) error {
	return refusalError{kind, fmt.Sprintf(format, args...)}
}

type refusalError struct {
	kind   error
	reason string
}

func (r refusalError) Error() string { return r.reason }
func (r refusalError) Unwrap() error { return r.kind }
