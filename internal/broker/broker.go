// Package broker knows how Hindsight is laid out on NATS: its streams, its
// users and what each may do, and how a service connects.
package broker

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	reconnectWait = 500 * time.Millisecond
	// pingInterval finds a silently dead connection within three pings.
	pingInterval = 10 * time.Second
)

// Connect opens a connection that, once made, reconnects for ever. The name is
// what the server's monitoring shows. When the URL holds a user, replies come
// to that user's own inbox prefix, which no other user needs the right to read.
// NATS_CA, NATS_CERT and NATS_KEY name files for TLS, as for the nats command.
func Connect(serverURL, name string) (*nats.Conn, error) {
	log := slog.With("connection", name)
	options := []nats.Option{
		nats.Name(name),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(reconnectWait),
		nats.IgnoreAuthErrorAbort(),
		nats.PingInterval(pingInterval),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				log.Warn("lost NATS; reconnecting", "error", err)
			}
		}),
		nats.ReconnectHandler(func(*nats.Conn) { log.Info("NATS is back") }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS complained", "error", err) }),
	}
	if ca := os.Getenv("NATS_CA"); ca != "" {
		options = append(options, nats.RootCAs(ca))
	}
	if cert, key := os.Getenv("NATS_CERT"), os.Getenv("NATS_KEY"); cert != "" || key != "" {
		options = append(options, nats.ClientCert(cert, key))
	}
	var hosts []string
	for server := range strings.SplitSeq(serverURL, ",") {
		if server = strings.TrimSpace(server); !strings.Contains(server, "://") {
			server = "nats://" + server
		}
		u, err := url.Parse(server)
		if err != nil { // its text would repeat the password
			return nil, errors.New("the NATS URL is not of the form nats://USER:PASSWORD@HOST:PORT")
		}
		hosts = append(hosts, u.Host)
		// A name without a password is a secret token, and must stay out of subjects.
		if _, ok := u.User.Password(); ok {
			options = append(options, nats.CustomInboxPrefix(inboxPrefix(u.User.Username())))
		}
	}
	nc, err := nats.Connect(serverURL, options...)
	if err != nil {
		return nil, fmt.Errorf("connecting to NATS at %s: %w", strings.Join(hosts, ", "), err)
	}
	return nc, nil
}

func inboxPrefix(user string) string { return "_INBOX_" + url.QueryEscape(user) }
