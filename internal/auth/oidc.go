package auth

import (
	"cmp"
	"context"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
	"golang.org/x/sync/singleflight"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// providerTimeout bounds each request to the provider.
const providerTimeout = 5 * time.Second

// A Provider is an OpenID Connect provider. It is first contacted when someone
// signs in through it, so its being down stops nothing else.
type Provider struct {
	options     OIDCOptions
	callbackURL string
	client      *http.Client
	discovery   singleflight.Group
	discovered  atomic.Pointer[oidc.Provider]
}

// NewProvider returns a provider that sends browsers back to callbackURL.
func NewProvider(options OIDCOptions, callbackURL string) *Provider {
	return &Provider{options: options, callbackURL: callbackURL, client: &http.Client{Timeout: providerTimeout}}
}

func (p *Provider) discover(ctx context.Context) (*oidc.Provider, error) {
	if found := p.discovered.Load(); found != nil {
		return found, nil
	}
	_, err, _ := p.discovery.Do("", func() (any, error) {
		found, err := oidc.NewProvider(oidc.ClientContext(context.WithoutCancel(ctx), p.client), p.options.Issuer)
		if err != nil {
			return nil, fmt.Errorf("discover %s: %w", p.options.Issuer, err)
		}
		p.discovered.Store(found)
		return found, nil
	})
	return p.discovered.Load(), err
}

func (p *Provider) oauth(found *oidc.Provider) *oauth2.Config {
	return &oauth2.Config{
		ClientID: p.options.ClientID, ClientSecret: p.options.ClientSecret, RedirectURL: p.callbackURL,
		Endpoint: found.Endpoint(), Scopes: append([]string{oidc.ScopeOpenID}, p.options.Scopes...),
	}
}

// derived gives an attempt's state or nonce. Neither reveals the verifier, so
// one secret in the browser binds all three and the server keeps nothing.
func derived(purpose, verifier string) string {
	return base64.RawURLEncoding.EncodeToString(hash(purpose + " " + verifier))
}

// Begin returns where to send the browser, and the PKCE verifier for it to keep.
func (p *Provider) Begin(ctx context.Context) (authURL, verifier string, err error) {
	found, err := p.discover(ctx)
	if err != nil {
		return "", "", err
	}
	verifier = oauth2.GenerateVerifier()
	return p.oauth(found).AuthCodeURL(derived("state", verifier), oidc.Nonce(derived("nonce", verifier)), oauth2.S256ChallengeOption(verifier)), verifier, nil
}

// An Identity is a person whom the provider vouches for.
type Identity struct {
	Issuer, Subject string
	// Name is only a wish: it never finds an account.
	Name string
	// Role is empty for someone whom the operator has not let in.
	Role Role
}

// Finish exchanges the code that the browser brought back. [ErrInvalid] means
// that this browser did not begin the attempt.
func (p *Provider) Finish(ctx context.Context, verifier, state, code string) (Identity, error) {
	if verifier == "" || subtle.ConstantTimeCompare([]byte(state), []byte(derived("state", verifier))) != 1 {
		return Identity{}, refusal.New(ErrInvalid, "the state is not that of this browser's attempt")
	}
	found, err := p.discover(ctx)
	if err != nil {
		return Identity{}, err
	}
	ctx = oidc.ClientContext(ctx, p.client)
	tokens, err := p.oauth(found).Exchange(ctx, code, oauth2.VerifierOption(verifier))
	if err != nil {
		return Identity{}, fmt.Errorf("exchange the code: %w", err)
	}
	raw, _ := tokens.Extra("id_token").(string) // a missing one fails to verify
	idToken, err := found.Verifier(&oidc.Config{ClientID: p.options.ClientID}).Verify(ctx, raw)
	if err != nil {
		return Identity{}, fmt.Errorf("verify the ID token: %w", err)
	}
	var claims map[string]any
	if err := idToken.Claims(&claims); err != nil {
		return Identity{}, fmt.Errorf("read the ID token: %w", err)
	}
	switch party, named := claims["azp"]; {
	case idToken.Nonce != derived("nonce", verifier):
		return Identity{}, errors.New("the ID token has another attempt's nonce")
	case named && party != p.options.ClientID:
		return Identity{}, errors.New("the ID token was issued to another client")
	case idToken.Subject == "":
		return Identity{}, errors.New("the ID token has no subject")
	}
	username, _ := claims["preferred_username"].(string)
	email, _ := claims["email"].(string)
	return Identity{p.options.Issuer, idToken.Subject, cmp.Or(username, email), p.options.role(claims)}, nil
}

// role returns the highest role that a person's groups give.
func (o OIDCOptions) role(claims map[string]any) Role {
	// Many providers let people type in any address.
	if o.Claim == "email" && claims["email_verified"] != true {
		return ""
	}
	held := claim(claims, o.Claim)
	in := func(group string) bool { return group != "" && slices.Contains(held, any(group)) }
	switch {
	case slices.ContainsFunc(o.Administrators, in):
		return Administrator
	case slices.ContainsFunc(o.Seniors, in):
		return Senior
	case slices.ContainsFunc(o.Reviewers, in):
		return Reviewer
	case slices.ContainsFunc(o.Spectators, in):
		return Spectator
	}
	return ""
}

// claim returns the values of a claim. Where none has the whole name, a dot
// leads into an object, as in realm_access.roles.
func claim(claims map[string]any, name string) []any {
	switch value := claims[name].(type) {
	case []any:
		return value
	case string:
		return []any{value}
	}
	outer, rest, _ := strings.Cut(name, ".")
	if inner, ok := claims[outer].(map[string]any); ok {
		return claim(inner, rest)
	}
	return nil
}
