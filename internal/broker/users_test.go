package broker_test

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

// guarded starts a server with every role and stream, and returns each role's URL.
func guarded(t *testing.T) map[string]string {
	t.Helper()
	config := embedded.NATSConfig{Dir: t.TempDir(), Disposable: true}
	for _, role := range broker.Roles() {
		config.Users = append(config.Users, embedded.NATSUser{
			Name: role.User, Password: "for-" + role.User, Publish: role.Publish, Subscribe: role.Subscribe, Apart: role.Apart, Hears: role.Hears,
		})
	}
	server := must(embedded.StartNATS(t.Context(), config))
	t.Cleanup(server.Stop)
	urls := map[string]string{"nobody": server.URL(embedded.NATSUser{})}
	for _, user := range config.Users {
		urls[user.Name] = server.URL(user)
	}
	analyzer := connect(t, urls["analyzer"])
	must(broker.OpenBucket(t.Context(), analyzer, broker.EvidenceBucket))
	if err := errors.Join(broker.EnsureReplays(t.Context(), analyzer), broker.EnsureVerdicts(t.Context(), connect(t, urls["reviewapi"]))); err != nil {
		t.Fatal(err)
	}
	return urls
}

func connect(t *testing.T, url string) jetstream.JetStream {
	nc := must(broker.Connect(url, "test"))
	t.Cleanup(nc.Close)
	return must(jetstream.New(nc))
}

func TestEachRoleIsRefusedWhatItDoesNotNeed(t *testing.T) {
	t.Parallel()
	urls := guarded(t)
	if nc, err := nats.Connect(urls["nobody"]); !errors.Is(err, nats.ErrAuthorization) {
		nc.Close()
		t.Errorf("without a user: %v", err)
	}
	const verdicts, evidence, inbox = "hindsight-verdicts", "OBJ_hindsight-evidence", "OBJ_hindsight-replays"
	for action, allowed := range map[string]string{
		"publish hindsight.replays.uploaded":                                 "backend",
		"publish hindsight.replays.stored":                                   "analyzer reviewapi",
		"publish hindsight.live.g.m":                                         "backend",
		"subscribe hindsight.live.g.m":                                       "",
		"subscribe hindsight.live.>":                                         "",
		"subscribe hindsight.*.*.*":                                          "",
		"publish $JS.API.STREAM.INFO.hindsight-live":                         "analyzer",
		"publish $JS.API.STREAM.MSG.GET.hindsight-live":                      "analyzer",
		"publish $JS.API.DIRECT.GET.hindsight-live":                          "",
		"publish $JS.API.DIRECT.GET.hindsight-live.hindsight.live.g.m":       "",
		"publish $JS.API.STREAM.SNAPSHOT.hindsight-live":                     "",
		"publish $JS.API.CONSUMER.CREATE.hindsight-live":                     "",
		"publish $JS.API.CONSUMER.DURABLE.CREATE.hindsight-live.b":           "",
		"publish $JS.API.CONSUMER.MSG.NEXT.hindsight-live.analyzer":          "analyzer",
		"publish hindsight.verdicts.cs2":                                     "reviewapi",
		"subscribe hindsight.verdicts.cs2":                                   "banservice",
		"publish $JS.API.CONSUMER.CREATE." + verdicts:                        "banservice",
		"publish $JS.API.CONSUMER.MSG.NEXT." + verdicts + ".b":               "banservice",
		"publish $JS.API.STREAM.MSG.GET." + verdicts:                         "banservice reviewapi",
		"publish $JS.API.STREAM.MSG.DELETE." + verdicts:                      "reviewapi",
		"publish $JS.API.STREAM.PURGE." + verdicts:                           "",
		"publish $JS.API.STREAM.SNAPSHOT." + verdicts:                        "",
		"publish $JS.API.DIRECT.GET." + verdicts + ".hindsight.verdicts.cs2": "banservice",
		"publish $JS.API.CONSUMER.DURABLE.CREATE." + verdicts + ".b":         "banservice",
		"publish $JS.ACK." + verdicts + ".b.1.1.1.1.1":                       "banservice",
		// A stream's configuration could source or republish any other.
		"publish $JS.API.STREAM.CREATE." + inbox:                                   "analyzer",
		"publish $JS.API.STREAM.UPDATE." + inbox:                                   "",
		"publish $JS.API.STREAM.DELETE." + inbox:                                   "",
		"publish $JS.API.STREAM.RESTORE." + inbox:                                  "",
		"publish $JS.API.STREAM.UPDATE.hindsight-jobs":                             "",
		"publish $JS.API.CONSUMER.CREATE." + inbox:                                 "",
		"publish $JS.API.STREAM.SNAPSHOT." + evidence:                              "",
		"publish $JS.API.STREAM.UPDATE." + evidence:                                "",
		"publish $JS.API.STREAM.MSG.DELETE." + evidence:                            "",
		"publish $O.hindsight-assets.C.x":                                          "reviewapi",
		"publish $JS.API.STREAM.MSG.GET.OBJ_hindsight-assets":                      "analyzer reviewapi",
		"publish $JS.API.STREAM.PURGE.OBJ_hindsight-assets":                        "",
		"publish $O.hindsight-evidence.C.x":                                        "analyzer reviewapi",
		"publish $JS.API.DIRECT.GET." + evidence + ".$O.hindsight-evidence.M.eA==": "analyzer reviewapi",
		"publish $JS.API.STREAM.DELETE." + verdicts:                                "",
		"publish $JS.API.STREAM.UPDATE." + verdicts:                                "",
		"publish $O.hindsight-evidence.M.eA==":                                     "analyzer reviewapi",
		"publish $JS.API.DIRECT.GET." + evidence:                                   "analyzer reviewapi",
		"publish $JS.API.STREAM.MSG.GET." + evidence:                               "analyzer reviewapi",
		"publish $JS.API.CONSUMER.CREATE." + evidence:                              "",
		"publish $JS.API.STREAM.PURGE." + evidence:                                 "reviewapi",
		"publish $JS.API.STREAM.DELETE." + evidence:                                "",
		"publish $JS.API.STREAM.CREATE.copy":                                       "",
		"publish $JS.API.CONSUMER.MSG.NEXT.hindsight-jobs.analyzer":                "analyzer",
		"subscribe $O.hindsight-evidence.>":                                        "",
		"subscribe _INBOX_analyzer.>":                                              "analyzer",
		"subscribe _INBOX_reviewapi.>":                                             "reviewapi",
		"subscribe _INBOX_banservice.>":                                            "banservice",
		"subscribe >":                                                              "",
	} {
		for _, role := range broker.Roles() {
			nc := must(nats.Connect(urls[role.User], nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {})))
			var err error
			if verb, subject, _ := strings.Cut(action, " "); verb == "publish" {
				err = nc.Publish(subject, nil)
			} else {
				_, err = nc.SubscribeSync(subject)
			}
			// The server's refusal arrives before its answer to the flush.
			err = errors.Join(err, nc.Flush(), nc.LastError())
			if may := strings.Contains(allowed, role.User); may && err != nil || !may && !errors.Is(err, nats.ErrPermissionViolation) {
				t.Errorf("%s, %s: %v; only %q may", role.User, action, err, allowed)
			}
			nc.Close()
		}
	}
}

func TestTheBackendUploadsWithAnyClient(t *testing.T) {
	t.Parallel()
	urls := guarded(t)
	large := make([]byte, 2<<20)
	stock := embeddedtest.JetStream(t, urls["backend"])
	for _, js := range []jetstream.JetStream{stock, connect(t, urls["backend"])} {
		must(client.Publish(t.Context(), js.Conn(), "small", strings.NewReader("small")))
		must(client.Publish(t.Context(), js.Conn(), "large", bytes.NewReader(large)))
		must(must(js.ObjectStore(t.Context(), client.UploadBucket)).PutBytes(t.Context(), "twice", large))
	}
	analyzer := connect(t, urls["analyzer"])
	jobs := must(analyzer.Stream(t.Context(), broker.JobStream)).CachedInfo().State.Msgs
	kept := must(analyzer.Stream(t.Context(), "OBJ_"+client.UploadBucket)).CachedInfo().State.Bytes >> 20
	if jobs != 4 || kept != 6 {
		t.Errorf("%d jobs and %d MiB, want 4 and 6", jobs, kept)
	}
}

func TestTheStockInboxShowsTheBackendNoVerdict(t *testing.T) {
	t.Parallel()
	urls := guarded(t)
	backend := embeddedtest.JetStream(t, urls["backend"]).Conn()
	heard := must(backend.SubscribeSync("_INBOX.>"))
	// The server's answer to this job is addressed to the verdict stream.
	if err := errors.Join(backend.PublishRequest(client.UploadSubject, client.VerdictSubject("g"), nil), backend.Flush()); err != nil {
		t.Fatal(err)
	}
	must(must(jetstream.New(backend)).Publish(t.Context(), client.UploadSubject, nil))
	must(heard.NextMsg(time.Minute)) // its own acknowledgement

	event := `{"type": "hindsight.verdict.v1", "data": {"game": "g"}}`
	must(connect(t, urls["reviewapi"]).Publish(t.Context(), client.VerdictSubject("g"), []byte(event)))
	bans := client.Verdicts{Conn: embeddedtest.JetStream(t, urls["banservice"]).Conn(), Unverified: true}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	var got []string
	err := bans.Consume(ctx, "bans", func(_ context.Context, m client.Message) error {
		got = append(got, string(m.Body))
		stop()
		return nil
	})
	if err != nil || len(got) != 1 || got[0] != event {
		t.Errorf("the ban service got %q, %v", got, err)
	}
	if err := backend.Flush(); err != nil {
		t.Fatal(err)
	}
	if overheard, _, err := heard.Pending(); overheard != 0 || err != nil {
		t.Errorf("the backend overheard %d messages, %v", overheard, err)
	}
}
