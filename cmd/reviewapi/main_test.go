package main

import (
	"net/url"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

func run(t *testing.T, want int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, log strings.Builder
	if status := cli.Run(t.Context(), rootCommand(), args, &out, &log); status != want {
		t.Fatalf("%v: status %d, want %d: %s", args, status, want, &log)
	}
	return strings.TrimSpace(out.String()), strings.TrimSpace(log.String())
}

func TestAdminPrintsATokenAndALink(t *testing.T) {
	t.Parallel()
	pool := desktest.New(t).Pool()
	accounts, database := auth.New(pool), "--database-url="+pool.Config().ConnString()
	token, said := run(t, 0, "admin", database, "--listen=0.0.0.0:9000")
	_, err := accounts.ByToken(t.Context(), token)
	desktest.Check(t, err)
	link, err := url.Parse(said[strings.LastIndex(said, " ")+1:])
	desktest.Check(t, err)
	if link.Host != "localhost:9000" || link.Path != "/signin" {
		t.Errorf("the link is %s", link)
	}
	_, err = accounts.SignInWithCode(t.Context(), auth.Visitor{}, link.Fragment)
	desktest.Check(t, err)

	run(t, 0, "admin", database, "--revoke")
	if _, err := accounts.ByToken(t.Context(), token); err == nil {
		t.Error("the revoked token still works")
	}
}

func TestInviteCreatesAnAccountThatAdminCanPromote(t *testing.T) {
	t.Parallel()
	pool := desktest.New(t).Pool()
	accounts, database := auth.New(pool), "--database-url="+pool.Config().ConnString()
	if _, said := run(t, 2, "invite", "ann", database); !strings.Contains(said, "give a role") {
		t.Errorf("an unknown name: %s", said)
	}
	run(t, 0, "invite", "ann", "senior", database)
	link, _ := run(t, 0, "invite", "ann", database, "--public-url=https://review.example/")
	fragment, err := url.ParseQuery(strings.TrimPrefix(link, "https://review.example/welcome#"))
	desktest.Check(t, err)
	admission, err := accounts.AcceptInvitation(t.Context(), auth.Visitor{}, fragment.Get("code"), "correct horse battery")
	if err != nil || admission.Account.Role != auth.Senior {
		t.Fatalf("%s gave %+v, %v", link, admission.Account, err)
	}
	run(t, 0, "admin", "ann", database)
	if ann, err := accounts.BySession(t.Context(), admission.Session); err != nil || ann.Role != auth.Administrator {
		t.Errorf("ann is now %+v, %v", ann, err)
	}
}

func TestMissingFlagsAreWrongUsage(t *testing.T) {
	t.Setenv("HINDSIGHT_DATABASE_URL", "")
	for _, args := range [][]string{{}, {"admin"}} {
		if _, said := run(t, 2, args...); !strings.Contains(said, "--database-url") {
			t.Errorf("%v: %s", args, said)
		}
	}
}
