package embedded

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

const (
	// mainAccount owns the streams. Its name is part of their path on disk.
	mainAccount = "HINDSIGHT"
	// jetStreamAPI is imported whole or not at all: an account that lacks this
	// exact import gets the server's own, which answers that JetStream is off.
	// The user's permissions narrow it.
	jetStreamAPI = "$JS.API.>"
)

const jetStreamOptions = `jetstream {
  # On disk before it is acknowledged.
  sync_interval: always
  # A stock client's put keeps up to 500 MiB in flight, and fails if any is shed.
  max_buffered_size: 2GB
}
`

// NATSConfigFile returns the settings of [StartNATS] in nats-server's own
// syntax. StartNATS reads the same text, so the two cannot differ.
func NATSConfigFile(users []NATSUser) string {
	if len(users) == 0 {
		return jetStreamOptions
	}
	var together, exports []string
	var apart strings.Builder
	for _, user := range users {
		if !user.Apart {
			together = append(together, user.entry())
			continue
		}
		var imports []string
		cross := func(kind, subject, options string) {
			exports = append(exports, fmt.Sprintf("{%s: %q, accounts: [%q]%s}", kind, subject, user.Name, options))
			imports = append(imports, fmt.Sprintf("{%s: {account: %s, subject: %q}}", kind, mainAccount, subject))
		}
		// One request to a pull consumer has many answers.
		cross("service", jetStreamAPI, ", response_type: stream")
		for _, subject := range user.Publish {
			if !strings.HasPrefix(subject, "$JS.API.") {
				cross("service", subject, "")
			}
		}
		for _, subject := range user.Hears {
			cross("stream", subject, "")
		}
		fmt.Fprintf(&apart, "  %q: {\n    users: %s\n    imports: %s\n  }\n", user.Name, list(2, user.entry()), list(2, imports...))
	}
	return fmt.Sprintf("%s\naccounts {\n  %s: {\n    jetstream: enabled\n    users: %s\n    exports: %s\n  }\n%s}\n",
		jetStreamOptions, mainAccount, list(2, together...), list(2, exports...), &apart)
}

// NATSNodeSettings returns what the node at the given index adds to [NATSConfigFile] in a
// cluster. The nodes meet at the HOST:PORT addresses, and know each other by the password.
func NATSNodeSettings(addresses []string, index int, password string) string {
	const user = "route"
	routes := make([]string, len(addresses))
	for i, address := range addresses {
		route := url.URL{Scheme: "nats", User: url.UserPassword(user, password), Host: address}
		routes[i] = strconv.Quote(route.String())
	}
	return fmt.Sprintf(`server_name: %q

cluster {
  name: hindsight
  listen: %q
  authorization: {user: %q, password: %q}
  routes: %s
}

`, NATSNodeName(index), addresses[index], user, password, list(1, routes...))
}

// NATSNodeName names the node at the given index.
func NATSNodeName(index int) string { return fmt.Sprint("nats-", index+1) }

func (u NATSUser) entry() string {
	return fmt.Sprintf("{user: %q, password: %q, permissions: {\n        publish: %s\n        subscribe: %s\n      }}",
		u.Name, u.Password, only(u.Publish), only(u.Subscribe))
}

// only allows the given subjects. To the server an empty list allows them all.
func only(subjects []string) string {
	if len(subjects) == 0 {
		return `{deny: ">"}`
	}
	quoted := make([]string, len(subjects))
	for i, subject := range subjects {
		quoted[i] = strconv.Quote(subject)
	}
	return "{allow: " + list(4, quoted...) + "}"
}

// list writes an array that opens at the given depth, one item a line.
func list(depth int, items ...string) string {
	line := "\n" + strings.Repeat("  ", depth)
	return strings.Join(append([]string{"["}, items...), line+"  ") + line + "]"
}
