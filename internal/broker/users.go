package broker

import (
	"slices"

	"github.com/hindsight-anticheat/hindsight/client"
)

// stockInbox is where a client that was told no prefix expects its replies.
const stockInbox = "_INBOX.>"

// Role is one kind of NATS user, with the least that it needs.
type Role struct {
	User               string
	Publish, Subscribe []string
	// Apart asks for an account of the user's own, joined to the others only
	// by the subjects in Publish and Hears. Permissions do not cover a
	// request's reply subject, so a user in the streams' account could have the
	// server write its answers into any of them.
	Apart bool
	// Hears lists the subjects whose messages cross into that account.
	Hears []string
}

// Roles lists every role.
func Roles() []Role { return []Role{Backend(), Analyzer(), ReviewAPI(), BanService()} }

// Backend may upload replays and stream matches. It runs closest to players and is trusted least.
func Backend() Role {
	inbox := bucketStream(client.UploadBucket)
	return Role{
		User: "backend",
		Publish: slices.Concat(
			[]string{client.UploadSubject, liveSubjects, "$O." + client.UploadBucket + ".>"},
			// A stock put looks for an older object of its name, and purges it.
			api(inbox, "STREAM.INFO", "STREAM.PURGE"),
			[]string{"$JS.API.DIRECT.GET." + inbox + ".$O." + client.UploadBucket + ".M.>"},
		),
		Subscribe: []string{inboxPrefix("backend") + ".>", stockInbox},
		Apart:     true,
	}
}

// Analyzer may take and add jobs, take live parts, empty the upload bucket,
// add to the evidence and read the assets.
func Analyzer() Role {
	inbox, evidence, assets := bucketStream(client.UploadBucket), bucketStream(EvidenceBucket), bucketStream(AssetBucket)
	return Role{
		User: "analyzer",
		Publish: slices.Concat(
			workOn(JobStream), []string{StoredSubject}, workOn(LiveStream), api(LiveStream, "STREAM.MSG.GET"),
			ensure(inbox), ensure(evidence),
			read(inbox), api(inbox, "STREAM.PURGE"), []string{"$O." + client.UploadBucket + ".M.>"},
			read(evidence), []string{"$O." + EvidenceBucket + ".>"},
			ensure(assets), read(assets),
		),
		Subscribe: []string{inboxPrefix("analyzer") + ".>"},
	}
}

// ReviewAPI may publish verdicts and erase them one at a time, keep the
// evidence store, add assets, ask for a stored replay's analysis, and see how long
// the queue is.
func ReviewAPI() Role {
	const verdicts = client.VerdictStream
	evidence, assets := bucketStream(EvidenceBucket), bucketStream(AssetBucket)
	return Role{
		User: "reviewapi",
		Publish: slices.Concat(
			[]string{verdictSubjects, StoredSubject}, api(JobStream, "STREAM.INFO"),
			ensure(verdicts), api(verdicts, "STREAM.MSG.GET", "DIRECT.GET", "STREAM.MSG.DELETE"),
			ensure(evidence), read(evidence), api(evidence, "STREAM.PURGE"), []string{"$O." + EvidenceBucket + ".>"},
			ensure(assets), read(assets), []string{"$O." + AssetBucket + ".>"},
		),
		Subscribe: []string{inboxPrefix("reviewapi") + ".>"},
	}
}

// BanService may read verdicts, in any of the ways that NATS clients offer.
func BanService() Role {
	const stream = client.VerdictStream
	// A push consumer delivers to an inbox without having been asked.
	hears := []string{inboxPrefix("banservice") + ".>", stockInbox, "hindsight.verdicts.>"}
	return Role{
		User: "banservice",
		Publish: slices.Concat(
			[]string{"$JS.API.INFO", "$JS.API.STREAM.NAMES", "$JS.FC." + stream + ".>", "$JS.FC.*.*." + stream + ".>"},
			api(stream, "STREAM.INFO", "CONSUMER.CREATE", "CONSUMER.NAMES", "CONSUMER.LIST"), read(stream),
			api(stream+".>", "CONSUMER.CREATE", "CONSUMER.DURABLE.CREATE", "CONSUMER.INFO", "CONSUMER.DELETE", "CONSUMER.MSG.NEXT"),
			acknowledge(stream),
		),
		Subscribe: hears,
		Apart:     true,
		Hears:     hears,
	}
}

// api lists the JetStream API's subjects for the given calls on one target.
func api(target string, calls ...string) []string {
	subjects := make([]string, len(calls))
	for i, call := range calls {
		subjects[i] = "$JS.API." + call + "." + target
	}
	return subjects
}

func ensure(stream string) []string { return api(stream, "STREAM.INFO", "STREAM.CREATE") }

func workOn(queue string) []string {
	return slices.Concat(ensure(queue), api(queue+"."+JobConsumer, "CONSUMER.CREATE", "CONSUMER.INFO", "CONSUMER.MSG.NEXT"), acknowledge(queue))
}

func read(stream string) []string {
	return append(api(stream, "STREAM.MSG.GET", "DIRECT.GET"), api(stream+".>", "DIRECT.GET")...)
}

// acknowledge covers both forms of the subject: with a domain and an account, and without.
func acknowledge(stream string) []string {
	return []string{"$JS.ACK." + stream + ".>", "$JS.ACK.*.*." + stream + ".>"}
}
