package auth

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"

	"github.com/spf13/pflag"
)

// Options are the operator's choices about signing in. The zero value gives
// local accounts alone, with no proxy.
type Options struct {
	// PublicURL is the origin at which browsers reach the service.
	PublicURL string
	// TrustedProxies are the addresses and networks whose X-Forwarded-For is believed.
	TrustedProxies []string
	OIDC           OIDCOptions
}

// OIDCOptions describe an identity provider, if Issuer is set.
type OIDCOptions struct {
	Issuer, ClientID, ClientSecret string
	// Name is what the sign-in page calls the provider.
	Name string
	// Scopes are asked for besides openid.
	Scopes []string
	// Claim is the claim of the ID token that holds a person's groups.
	Claim string
	// These are the groups that give each role. No one else gets in.
	Spectators, Reviewers, Seniors, Administrators []string
}

// AddFlags binds the options to flags. The one that links are made from goes to
// shared, which may be the same set.
func (o *Options) AddFlags(flags, shared *pflag.FlagSet) {
	shared.StringVar(&o.PublicURL, "public-url", "", "`URL` at which browsers reach the dashboard, for links and OIDC")
	flags.StringSliceVar(&o.TrustedProxies, "trusted-proxies", nil, "`addresses` or networks of proxies whose X-Forwarded-For is believed")
	flags.StringVar(&o.OIDC.Issuer, "oidc-issuer", "", "`URL` of an OpenID Connect provider to sign in with")
	flags.StringVar(&o.OIDC.ClientID, "oidc-client-id", "", "this service's `id` at the provider")
	flags.StringVar(&o.OIDC.ClientSecret, "oidc-client-secret", "", "its `secret`, best given as HINDSIGHT_OIDC_CLIENT_SECRET")
	flags.StringVar(&o.OIDC.Name, "oidc-name", "single sign-on", "`name` of the provider on the sign-in page")
	flags.StringSliceVar(&o.OIDC.Scopes, "oidc-scopes", []string{"profile", "email"}, "`scopes` to ask for besides openid")
	flags.StringVar(&o.OIDC.Claim, "oidc-claim", "groups", "`claim` of the ID token that holds a person's groups")
	flags.StringSliceVar(&o.OIDC.Spectators, "oidc-spectators", nil, "`groups` whose members sign in as spectators")
	flags.StringSliceVar(&o.OIDC.Reviewers, "oidc-reviewers", nil, "`groups` whose members sign in as reviewers")
	flags.StringSliceVar(&o.OIDC.Seniors, "oidc-seniors", nil, "`groups` whose members sign in as seniors")
	flags.StringSliceVar(&o.OIDC.Administrators, "oidc-administrators", nil, "`groups` whose members sign in as administrators")
}

// Check tidies the options, and names the flag of the first that is wrong. It
// contacts no one.
func (o *Options) Check() error {
	for _, list := range [][]string{o.TrustedProxies, o.OIDC.Scopes, o.OIDC.Spectators, o.OIDC.Reviewers, o.OIDC.Seniors, o.OIDC.Administrators} {
		for i := range list {
			list[i] = strings.TrimSpace(list[i])
		}
	}
	if o.PublicURL != "" {
		u, err := url.Parse(strings.TrimSuffix(o.PublicURL, "/"))
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
			return fmt.Errorf("--public-url must be like https://review.example.com, with no path, not %q", o.PublicURL)
		}
		o.PublicURL = u.String()
	}
	for _, proxy := range o.TrustedProxies {
		_, notAddress := netip.ParseAddr(proxy)
		if _, err := netip.ParsePrefix(proxy); err != nil && notAddress != nil {
			return fmt.Errorf("--trusted-proxies: %q is neither an IP address nor a network", proxy)
		}
	}
	groups := len(o.OIDC.Spectators) + len(o.OIDC.Reviewers) + len(o.OIDC.Seniors) + len(o.OIDC.Administrators)
	switch {
	case o.OIDC.Issuer == "" && o.OIDC.ClientID == "" && groups == 0:
		return nil
	case o.OIDC.Issuer == "" || o.OIDC.ClientID == "" || o.PublicURL == "":
		return errors.New("OIDC needs --oidc-issuer, --oidc-client-id and --public-url")
	case !private(o.OIDC.Issuer):
		return fmt.Errorf("--oidc-issuer must be an https URL, or http on loopback, not %q", o.OIDC.Issuer)
	case groups == 0:
		return errors.New("OIDC would let no one in: name a group in --oidc-reviewers, --oidc-seniors or --oidc-administrators")
	}
	return nil
}

// private reports whether the network can neither read nor alter what is sent to a URL.
func private(address string) bool {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname()) // a name gives the zero address
	return u.Scheme == "https" || u.Scheme == "http" && (ip.IsLoopback() || u.Hostname() == "localhost")
}
