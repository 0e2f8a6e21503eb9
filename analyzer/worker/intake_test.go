package worker_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func (r *rig) wantEvidence(name string, content []byte) {
	r.Helper()
	file, err := must(evidence.Open(r.Context(), r.js)).Get(r.Context(), r.replays()[name].SHA256)
	r.check(err)
	defer file.Close()
	if !bytes.Equal(must(io.ReadAll(file)), content) {
		r.Errorf("the evidence of %s holds other bytes", name)
	}
}

func TestBothFormsAreAnalysedOnceAndKept(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	inline, object := matchtest.AimbotZip("m1"), matchtest.AimbotZip("m2")
	must(r.inbox.PutBytes(t.Context(), "object.zip", object))
	for range 5 {
		r.publish("inline é.zip", inline)
		r.notify("object.zip")
	}
	r.start(nil)
	r.start(nil)
	outcomes := map[string]string{"inline é.zip": "analysed", "object.zip": "analysed"}
	r.want(outcomes)
	r.sendJSON(client.UploadSubject, "", "\ufeff"+`{"object": "object.zip"}`+"\r\n")
	r.want(outcomes)

	r.wantEvidence("inline é.zip", inline)
	r.wantEvidence("object.zip", object)
	if left := r.state("OBJ_" + client.UploadBucket).Msgs; left != 1 {
		t.Errorf("the inbox holds %d messages, want only the marker", left)
	}
	if opened := must(r.store.Queue(t.Context(), 0, cases.Filter{State: ""}, cases.Paging{})).Items; len(opened) != 1 {
		t.Errorf("cases %+v, want one", opened)
	}
}

// putAltered puts a good match, then rewrites its metadata.
func (r *rig) putAltered(name string, alter func(*jetstream.ObjectInfo)) {
	info := must(r.inbox.PutBytes(r.Context(), name, matchtest.AimbotZip(name)))
	alter(info)
	subject := "$O." + client.UploadBucket + ".M." + base64.URLEncoding.EncodeToString([]byte(name))
	must(r.js.Publish(r.Context(), subject, must(json.Marshal(info))))
	r.notify(name)
}

func TestEveryBadUploadEndsAsAVisibleRejection(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	good := matchtest.AimbotZip("m")
	cut := good[:len(good)/2]
	r.publish("cut.zip", cut)
	r.publish("nothing", nil)
	r.publish("nul\x00", []byte("what is this?"))
	r.sendJSON(client.UploadSubject, "garbled", `{"object":`)
	r.sendJSON(client.UploadSubject, "nameless", `{"file": "x"}`)
	r.sendJSON(client.UploadSubject, "long", `{"object": "`+strings.Repeat("x", 5000)+`"}`)
	r.sendJSON(broker.StoredSubject, "", `{"sha256": "../x"}`)
	r.notify("missing")
	r.putAltered("deleted", func(o *jetstream.ObjectInfo) { o.Deleted = true })
	r.putAltered("chunkless", func(o *jetstream.ObjectInfo) { o.NUID = "other" })
	r.putAltered("wildcard", func(o *jetstream.ObjectInfo) { o.NUID = ">" })
	r.putAltered("short", func(o *jetstream.ObjectInfo) { o.Size++ })
	r.putAltered("altered", func(o *jetstream.ObjectInfo) { o.Digest = "SHA-256=AAAA" })
	r.putAltered("huge", func(o *jetstream.ObjectInfo) { o.Size = analyzer.MaxFileSize + 1 })
	r.putAltered("link", func(o *jetstream.ObjectInfo) {
		o.Opts.Link = &jetstream.ObjectLink{Bucket: broker.EvidenceBucket, Name: "x"}
	})
	r.publish("good.zip", good)
	r.start(nil)
	r.want(map[string]string{
		"cut.zip": "cut.zip", "nothing": "empty", "nul\ufffd": "nul",
		"garbled": "not a notice", "nameless": "not a notice", "long": "limit for a name", "": "not of the form",
		"missing": "no such object", "deleted": "no such object",
		"chunkless": "and holds 0", "wildcard": "metadata is unreadable", "short": "should hold", "altered": "digest",
		"huge": fmt.Sprint("the limit is ", int64(analyzer.MaxFileSize)), "link": "a link",
		"good.zip": "analysed",
	})
	r.wantEvidence("cut.zip", cut)
}

func TestARejectedReplayIsRetriedFromTheEvidence(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	stop := r.start(func(context.Context, string) error { return &analyzer.RefusalError{Err: errors.New("an unknown game")} })
	r.sendJSON(client.UploadSubject, "mislabelled", string(matchtest.AimbotZip("m")))
	r.notify("missing")
	r.want(map[string]string{"mislabelled": "an unknown game", "missing": "no such object"})
	stop()
	r.start(nil)
	for _, replay := range r.replays() {
		r.sendJSON(broker.StoredSubject, "", string(must(json.Marshal(broker.Stored{SHA256: replay.SHA256}))))
	}
	r.want(map[string]string{"mislabelled": "analysed", "missing": "publish it again"})
}

func TestSweepSparesUploadsThatAJobMayNeed(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	must(r.inbox.PutString(t.Context(), "orphan", "never announced"))
	r.publish("first.zip", matchtest.AimbotZip("m1"))
	must(r.inbox.PutBytes(t.Context(), "waiting.zip", matchtest.AimbotZip("m2")))
	r.notify("waiting.zip")

	r.check(worker.Sweep(t.Context(), r.js, 0))
	if objects := must(r.inbox.List(t.Context())); len(objects) != 1 || objects[0].Name != "waiting.zip" {
		t.Errorf("%d objects are left, want only waiting.zip", len(objects))
	}
	r.start(nil)
	r.want(map[string]string{"first.zip": "analysed", "waiting.zip": "analysed"})
	r.check(worker.Sweep(t.Context(), r.js, 0))
	if left := r.state("OBJ_" + client.UploadBucket).Msgs; left != 0 {
		t.Errorf("the inbox holds %d messages", left)
	}
}
