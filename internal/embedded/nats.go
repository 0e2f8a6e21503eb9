package embedded

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// NATSConfig describes an embedded NATS server with JetStream on disk.
type NATSConfig struct {
	// Dir holds the streams.
	Dir string
	// Listen is HOST:PORT. The default is a free port on loopback.
	Listen string
	// Users are all who may connect. With none, anyone may do anything.
	Users []NATSUser
	// Disposable skips the flush to disk before each acknowledgement.
	Disposable bool
	// Log takes the server's warnings. The default discards them.
	Log *slog.Logger
}

// NATSUser is a user and all that it may do.
type NATSUser struct {
	Name, Password     string
	Publish, Subscribe []string
	// Apart puts the user in an account of its own, from which only requests
	// to the subjects in Publish cross over. It then sees nobody else's
	// replies, and cannot aim a reply of the server's at their subjects.
	Apart bool
	// Hears lists the subjects whose messages cross the other way.
	Hears []string
}

// NATS is a running server.
type NATS struct {
	server *server.Server
}

// StartNATS returns once the server takes connections.
func StartNATS(ctx context.Context, config NATSConfig) (*NATS, error) {
	address, err := net.ResolveTCPAddr("tcp", cmp.Or(config.Listen, "127.0.0.1:0"))
	if err != nil {
		return nil, fmt.Errorf("NATS's address: %w", err)
	}
	if err := os.MkdirAll(config.Dir, 0o700); err != nil {
		return nil, err
	}
	options := new(server.Options)
	if err := options.ProcessConfigString(NATSConfigFile(config.Users)); err != nil {
		return nil, fmt.Errorf("configuring NATS: %w", err)
	}
	options.ServerName, options.StoreDir, options.NoSigs = "hindsight", config.Dir, true
	options.Port, options.SyncAlways = cmp.Or(address.Port, server.RANDOM_PORT), !config.Disposable
	if address.IP != nil {
		options.Host = address.IP.String()
	}
	s, err := server.NewServer(options)
	if err != nil {
		return nil, fmt.Errorf("configuring NATS: %w", err)
	}
	log := natsLog{Logger: cmp.Or(config.Log, slog.New(slog.DiscardHandler)), fatal: make(chan error, 1)}
	s.SetLogger(log, false, false)
	s.Start()

	n := &NATS{server: s}
	if err := awaitNATS(ctx, s, log.fatal); err != nil {
		n.Stop()
		return nil, fmt.Errorf("starting NATS: %w", err)
	}
	return n, nil
}

func awaitNATS(ctx context.Context, s *server.Server, fatal <-chan error) error {
	for !s.ReadyForConnections(50 * time.Millisecond) {
		select {
		case err := <-fatal:
			return err
		case <-ctx.Done():
			return ctx.Err()
		default:
		}
	}
	return nil
}

// Addr is the HOST:PORT at which this machine reaches the server.
func (n *NATS) Addr() string { return Reachable(n.server.Addr()) }

// URL connects as the given user; the zero user suits a server that has none.
func (n *NATS) URL(user NATSUser) string {
	u := url.URL{Scheme: "nats", Host: n.Addr()}
	if user.Name != "" {
		u.User = url.UserPassword(user.Name, user.Password)
	}
	return u.String()
}

// Stop returns once the streams are closed. It may be called again.
func (n *NATS) Stop() {
	n.server.Shutdown()
	n.server.WaitForShutdown()
}

// Reachable turns a listener's address into one to dial: loopback stands in
// for "every interface".
func Reachable(listening net.Addr) string {
	if tcp, ok := listening.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return net.JoinHostPort(loopback, strconv.Itoa(tcp.Port))
	}
	return listening.String()
}

// natsLog passes on what the server says when something is wrong.
type natsLog struct {
	*slog.Logger
	fatal chan error
}

func (natsLog) Tracef(string, ...any)  {}
func (natsLog) Debugf(string, ...any)  {}
func (natsLog) Noticef(string, ...any) {}

func (l natsLog) Warnf(format string, args ...any) {
	// The passwords are random and live in memory; hashing them adds nothing.
	if !strings.HasPrefix(format, "Plaintext passwords") {
		l.Warn("NATS: " + fmt.Sprintf(format, args...))
	}
}

func (l natsLog) Errorf(format string, args ...any) {
	l.Error("NATS: " + fmt.Sprintf(format, args...))
}

func (l natsLog) Fatalf(format string, args ...any) {
	select {
	case l.fatal <- fmt.Errorf(format, args...):
	default:
		l.Errorf(format, args...)
	}
}
