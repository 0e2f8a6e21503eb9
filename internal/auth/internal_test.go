package auth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestOptionsNameTheFlagThatIsWrong(t *testing.T) {
	t.Parallel()
	const oidc = "--public-url=https://review.example/ --oidc-client-id=desk --oidc-issuer="
	for args, want := range map[string]string{
		"":                                           "<nil>",
		"--trusted-proxies=::1,10.0.0.0/8":           "<nil>",
		"--trusted-proxies=proxy":                    "--trusted-proxies",
		"--public-url=review.example":                "--public-url",
		"--public-url=https://example.com/a":         "no path",
		"--oidc-seniors=a":                           "--oidc-issuer",
		oidc + "https://id.example":                  "no one in",
		oidc + "http://id.example --oidc-seniors=a":  "https",
		oidc + "https://id.example --oidc-seniors=a": "<nil>",
	} {
		var o Options
		flags := pflag.NewFlagSet("", pflag.ContinueOnError)
		o.AddFlags(flags, flags)
		if err := errors.Join(flags.Parse(strings.Fields(args)), o.Check()); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", args, err, want)
		}
	}
}

func TestAClaimGivesARole(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		claim, token string
		want         Role
	}{
		{"groups", `{"groups": [{}, 1, "mods", "owners"]}`, Administrator},
		{"groups", `{"groups": ["Mods", ""], "roles": ["mods"]}`, ""},
		{"groups", `{"groups": ["casters"]}`, Spectator},
		{"groups", `{"groups": ["casters", "mods"]}`, Reviewer},
		{"sub", `{"sub": "mods"}`, Reviewer},
		{"realm_access.roles", `{"realm_access": {"roles": ["mods"]}}`, Reviewer},
		{"https://example.com/roles", `{"https://example.com/roles": ["mods"]}`, Reviewer},
		{"email", `{"email": "mods", "email_verified": true}`, Reviewer},
		{"email", `{"email": "mods"}`, ""},
	} {
		var claims map[string]any
		err := json.Unmarshal([]byte(c.token), &claims)
		o := OIDCOptions{Claim: c.claim, Spectators: []string{"casters"}, Reviewers: []string{"mods", ""}, Administrators: []string{"owners"}}
		if got := o.role(claims); err != nil || got != c.want {
			t.Errorf("%s of %s: got %q, %v; want %q", c.claim, c.token, got, err, c.want)
		}
	}
}

// Not parallel: it takes every turn at hashing.
func TestAPasswordWaitsItsTurn(t *testing.T) {
	for range cap(hashing) {
		hashing <- struct{}{}
		defer func() { <-hashing }()
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := decoy.matches(ctx, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("with every turn taken, got %v", err)
	}
}
