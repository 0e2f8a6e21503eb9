package auth_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func TestRacingDemotionsLeaveAnAdministrator(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	names := []string{auth.FirstAdministrator, "ann", "bob", "cy"}
	for range 10 {
		for _, name := range names {
			_, err := a.Recover(t.Context(), name)
			desktest.Check(t, err)
		}
		var racers sync.WaitGroup
		for i, name := range names {
			change := []auth.Change{{Role: auth.Senior}, {Disabled: new(true)}}[i%2]
			racers.Go(func() {
				if _, err := a.Change(t.Context(), auth.Operator, name, change); err != nil && !errors.Is(err, auth.ErrConflict) {
					t.Error(err)
				}
			})
		}
		racers.Wait()
		if n := a.desk.Number(`SELECT count(*) FROM accounts WHERE role = 'administrator' AND disabled_at IS NULL`); n != 1 {
			t.Fatalf("%d administrators are left", n)
		}
	}
}

func TestOnlyRecoveryRestoresTheFirstAdministrator(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	_, err := a.Recover(t.Context(), "ann")
	desktest.Check(t, err)
	for _, change := range []auth.Change{{Role: auth.Reviewer}, {Disabled: new(true)}} {
		_, err := a.Change(t.Context(), auth.Operator, auth.FirstAdministrator, change)
		desktest.Check(t, err)
		if token, err := a.Bootstrap(t.Context(), a.token); token != "" || !errors.Is(err, auth.ErrConflict) {
			t.Errorf("a restart gave %q, %v", token, err)
		}
		token, err := a.Recover(t.Context(), auth.FirstAdministrator)
		desktest.Check(t, err)
		if holder, err := a.ByToken(t.Context(), token); err != nil || holder.Role != auth.Administrator {
			t.Errorf("recovery gave %+v, %v", holder, err)
		}
	}
}

func TestARevokedCallerGetsNoNewSecret(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	caller, err := a.BySession(t.Context(), a.session)
	desktest.Check(t, err)
	desktest.Check(t, a.Revoke(t.Context(), auth.Operator, caller.Name))
	if _, err := a.IssueToken(t.Context(), caller, caller.Name, auth.TokenRequest{Name: "late"}); !errors.Is(err, auth.ErrConflict) {
		t.Errorf("a token: %v", err)
	}
	if _, err := a.ChangePassword(t.Context(), visitor, caller, "", password); !errors.Is(err, auth.ErrConflict) {
		t.Errorf("a password: %v", err)
	}
}

func TestAnAccountHoldsFewSecrets(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	caller, err := a.ByToken(t.Context(), a.token)
	desktest.Check(t, err)
	for range 55 {
		_, err := a.SignInWithToken(t.Context(), visitor, a.token)
		desktest.Check(t, err)
	}
	if sessions, err := a.Sessions(t.Context(), caller, caller.Name); len(sessions) != 50 {
		t.Errorf("%d sessions, %v", len(sessions), err)
	}
	for held := 1; held <= 100; held++ {
		if _, err := a.IssueToken(t.Context(), caller, caller.Name, auth.TokenRequest{Name: fmt.Sprint(held)}); (err != nil) != (held == 100) {
			t.Fatalf("with %d tokens, another gave %v", held, err)
		}
	}
}
