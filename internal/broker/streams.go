package broker

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
)

const (
	// JobStream is the work queue of replays that await analysis.
	JobStream = "hindsight-jobs"
	// JobConsumer is the durable consumer that all analyzers share, there and on [LiveStream].
	JobConsumer = "analyzer"
	// StoredSubject takes a [Stored] job. The game backend may not publish to it.
	StoredSubject = "hindsight.replays.stored"
	// LiveStream holds the parts of matches in progress until an analyzer has stored them.
	LiveStream = "hindsight-live"
	// EvidenceBucket keeps every replay that an analyzer took, by its SHA-256.
	EvidenceBucket = "hindsight-evidence"
	// AssetBucket keeps every uploaded profile, map, baseline and module, by its SHA-256.
	AssetBucket = "hindsight-assets"

	liveSubjects    = "hindsight.live.*.*"
	verdictSubjects = "hindsight.verdicts.*"
	// jobSubjects is a wildcard because a push consumer, which the ban service
	// may make, delivers to any subject that a stream names literally.
	jobSubjects = "hindsight.replays.*"
)

// Stored asks for the analysis of bytes that are in the evidence store already.
type Stored struct {
	SHA256 string `json:"sha256"`
}

// EnsureVerdicts makes the verdict stream unless it exists. Nothing in it
// expires, so a ban service catches up after any absence. Single messages can
// be deleted, for an erased player's sake.
func EnsureVerdicts(ctx context.Context, js jetstream.JetStream) error {
	_, err := ensureStream(ctx, js, jetstream.StreamConfig{
		Name:        client.VerdictStream,
		Description: "Hindsight's signed verdict events",
		Subjects:    []string{verdictSubjects},
		Discard:     jetstream.DiscardNew,
		DenyPurge:   true,
	})
	return err
}

// EnsureReplays makes the work queues and the upload bucket unless they exist.
// A full queue refuses the publisher; it never drops a job to make room.
func EnsureReplays(ctx context.Context, js jetstream.JetStream) error {
	if _, err := OpenBucket(ctx, js, client.UploadBucket); err != nil {
		return err
	}
	_, err := ensureStream(ctx, js, jetstream.StreamConfig{
		Name:        LiveStream,
		Description: "Parts of matches in progress",
		Subjects:    []string{liveSubjects},
		Retention:   jetstream.WorkQueuePolicy,
		Discard:     jetstream.DiscardNew,
	})
	if err != nil {
		return err
	}
	_, err = ensureStream(ctx, js, jetstream.StreamConfig{
		Name:        JobStream,
		Description: "Replays that await Hindsight's analyzer",
		Subjects:    []string{jobSubjects},
		Retention:   jetstream.WorkQueuePolicy,
		Discard:     jetstream.DiscardNew,
	})
	return err
}
