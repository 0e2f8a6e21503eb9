package auth_test

import (
	"errors"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

var visitor = auth.Visitor{Address: netip.MustParseAddr("192.0.2.1")}

// administrator holds one secret of each kind.
type administrator struct {
	*auth.Accounts
	desk                 *desktest.Desk
	token, code, session string
}

func newAdministrator(t *testing.T) administrator {
	t.Helper()
	d := desktest.New(t)
	accounts := auth.New(d.Pool())
	token, err := accounts.Bootstrap(t.Context(), "")
	desktest.Check(t, err)
	link, err := accounts.SignInLink(t.Context(), auth.FirstAdministrator)
	desktest.Check(t, err)
	admission, err := accounts.SignInWithToken(t.Context(), visitor, token)
	desktest.Check(t, err)
	return administrator{accounts, d, token, strings.TrimPrefix(link, "/signin#"), admission.Session}
}

func TestBootstrapKeepsAWorkingToken(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	again, err := a.Bootstrap(t.Context(), a.token)
	if err != nil || again != a.token {
		t.Errorf("got %q, %v; want the known token", again, err)
	}
	desktest.Check(t, a.Revoke(t.Context(), auth.Operator, auth.FirstAdministrator))
	if _, err := a.BySession(t.Context(), a.session); !errors.Is(err, auth.ErrDenied) {
		t.Errorf("a revoked session gave %v", err)
	}
	fresh, err := a.Bootstrap(t.Context(), a.token)
	desktest.Check(t, err)
	if holder, err := a.ByToken(t.Context(), fresh); fresh == a.token || err != nil || holder.Role != "administrator" {
		t.Errorf("after revoking, got %q for %+v, %v", fresh, holder, err)
	}
}

func TestACodeWorksOnce(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	var sessions atomic.Int64
	var racers sync.WaitGroup
	for range 8 {
		racers.Go(func() {
			if _, err := a.SignInWithCode(t.Context(), visitor, a.code); err == nil {
				sessions.Add(1)
			} else if !errors.Is(err, auth.ErrDenied) {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	if n := sessions.Load(); n != 1 {
		t.Errorf("one code gave %d sessions", n)
	}
}

func TestSecretsExpireButTokensLast(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	a.desk.Exec(`UPDATE credentials SET expires_at = expires_at - interval '61 minutes'`)
	if _, err := a.SignInWithCode(t.Context(), visitor, a.code); !errors.Is(err, auth.ErrDenied) {
		t.Errorf("an hour-old code gave %v", err)
	}
	_, err := a.BySession(t.Context(), a.session)
	desktest.Check(t, err)

	a.desk.Exec(`UPDATE credentials SET expires_at = expires_at - interval '11 hours'`)
	if _, err := a.BySession(t.Context(), a.session); !errors.Is(err, auth.ErrDenied) {
		t.Errorf("a twelve-hour-old session gave %v", err)
	}
	_, err = a.SignInWithToken(t.Context(), visitor, a.token)
	desktest.Check(t, err)
	if n := a.desk.Number(`SELECT count(*) FROM credentials`); n != 2 {
		t.Errorf("%d credentials are left, want the token and the new session", n)
	}
}

func TestSecretsAreOfOneKindAndNeverStored(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	for _, wrong := range []string{a.code, a.session, "", "hst_\x00", a.token + "A"} {
		if _, err := a.ByToken(t.Context(), wrong); !errors.Is(err, auth.ErrDenied) {
			t.Errorf("%q as a token gave %v", wrong, err)
		}
	}
	for _, secret := range []string{a.token, a.code, a.session} {
		if a.desk.Number(`
			SELECT (SELECT count(*) FROM credentials WHERE position(convert_to($1, 'UTF8') IN hash) > 0)
			     + (SELECT count(*) FROM audit_log l WHERE strpos(l::text, $1) > 0)`, secret) != 0 {
			t.Errorf("%s is in the database", secret)
		}
	}
	if link, err := a.SignInLink(t.Context(), "nobody"); err == nil {
		t.Errorf("an unknown account got %s", link)
	}
}
