package auth_test

import (
	"errors"
	"fmt"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

const (
	password = "correct horse battery"
	// cheapHash is the password at a low cost, as libargon2 hashes it.
	cheapHash = "$argon2id$v=19$m=8,t=1,p=1$c2l4dGVlbiBieXRlIHNhbA$USgsd8Oy/Ahn6RGBmjWmU4Z5rErqALu6QCRTHHlmjuc"
)

func withPassword(t *testing.T) administrator {
	t.Helper()
	a := newAdministrator(t)
	a.desk.Exec(`UPDATE accounts SET password_hash = $1 WHERE name = 'admin'`, cheapHash)
	return a
}

func throttled(err error) bool { return errors.As(err, new(auth.ThrottledError)) }

func TestAnOldHashVerifiesAndIsReplaced(t *testing.T) {
	t.Parallel()
	a := withPassword(t)
	for range 2 {
		_, err := a.SignInWithPassword(t.Context(), visitor, "admin", password)
		desktest.Check(t, err)
		if a.desk.Number(`SELECT count(*) FROM accounts WHERE password_hash LIKE '$argon2id$v=19$m=19456,t=2,p=1$%'`) != 1 {
			t.Error("the hash does not have the current cost")
		}
	}
}

func TestProcessesShareAThrottleThatPasses(t *testing.T) {
	t.Parallel()
	a := withPassword(t)
	var heard atomic.Int64
	var guessers sync.WaitGroup
	for i := range 25 {
		guessers.Go(func() {
			from := auth.Visitor{Address: netip.AddrFrom4([4]byte{198, 51, 100, byte(i)})}
			if _, err := auth.New(a.desk.Pool()).SignInWithPassword(t.Context(), from, []string{"admin", "ADMIN"}[i%2], "guess"); errors.Is(err, auth.ErrDenied) {
				heard.Add(1)
			} else if !throttled(err) {
				t.Error(err)
			}
		})
	}
	guessers.Wait()
	if n := heard.Load(); n != 10 {
		t.Errorf("%d guesses were heard", n)
	}
	_, err := a.SignInWithCode(t.Context(), visitor, a.code)
	desktest.Check(t, err)

	// The refused guesses added nothing to the wait, and a success costs nothing.
	a.desk.Exec(`UPDATE throttles SET full_at = full_at - interval '5 minutes'`)
	for range 2 {
		_, err = a.SignInWithPassword(t.Context(), visitor, "admin", password)
		desktest.Check(t, err)
	}
}

func TestOneNetworkCannotTryEveryName(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	a.desk.Exec(`INSERT INTO accounts (name, role, password_hash) SELECT 'p' || i, 'reviewer', $1 FROM generate_series(1, 31) i`, cheapHash)
	for i := 1; i <= 31; i++ {
		from := auth.Visitor{Address: netip.MustParseAddr(fmt.Sprint("2001:db8::", i))}
		if _, err := a.SignInWithPassword(t.Context(), from, fmt.Sprint("p", i), "guess"); throttled(err) != (i == 31) {
			t.Fatalf("guess %d gave %v", i, err)
		}
	}
}

func TestStrangersNeitherFloodTheLogNorWriteInIt(t *testing.T) {
	t.Parallel()
	a := newAdministrator(t)
	if _, err := a.SignInWithPassword(t.Context(), visitor, "my-secret-password", "my-secret-too"); !errors.Is(err, auth.ErrDenied) {
		t.Errorf("an unknown name gave %v", err)
	}
	for range 30 {
		if _, err := a.SignInWithToken(t.Context(), visitor, "hst_my-secret"); !errors.Is(err, auth.ErrDenied) {
			t.Fatalf("an unknown token gave %v", err)
		}
	}
	if n := a.desk.Number(`SELECT count(*) FROM audit_log WHERE action = 'signin.failed' AND detail->>'address' = '192.0.2.1'`); n != 11 {
		t.Errorf("%d failures are logged, want the password and ten tokens", n)
	}
	if a.desk.Number(`SELECT count(*) FROM audit_log l WHERE l::text LIKE '%my-secret%'`) != 0 {
		t.Error("what was typed is in the log")
	}
}
