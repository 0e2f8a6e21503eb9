package webhook

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/hindsight-anticheat/hindsight/client"
)

const (
	// testType is the type of a test's event, which no ban service acts on.
	testType = "hindsight.test.v1"
	// maxGameName is in characters. It keeps a notice far below Discord's 2,000.
	maxGameName = 80
	// suppressEmbeds is Discord's flag against a preview of the link.
	suppressEmbeds = 1 << 2
)

// compose returns what to post.
func (s *Sender) compose(j job, now time.Time) (header http.Header, body []byte, err error) {
	header = http.Header{"Content-Type": {"application/json"}, "User-Agent": {"Hindsight"}}
	switch {
	case j.Format == Discord:
		body, err = json.Marshal(map[string]any{
			"content": notice(j, s.PublicURL), "allowed_mentions": map[string]any{"parse": []string{}}, "flags": suppressEmbeds,
		})
		return header, body, err
	case j.Kind == testKind:
		body, err = json.Marshal(map[string]any{
			"specversion": "1.0", "id": j.MessageID, "source": "/hindsight/reviewapi", "type": testType, "time": j.CreatedAt, "data": struct{}{},
		})
	default:
		body = j.Body
		header.Set(client.SignatureHeader, client.Sign(s.Key, body))
	}
	timestamp := strconv.FormatInt(now.Unix(), 10)
	header.Set("Webhook-Id", j.MessageID)
	header.Set("Webhook-Timestamp", timestamp)
	header.Set("Webhook-Signature", sign(j.Secrets, j.MessageID, timestamp, body))
	return header, body, err
}

// sign returns a Standard Webhooks signature for each secret.
func sign(secrets [][]byte, id, timestamp string, body []byte) string {
	signatures := make([]string, len(secrets))
	for i, secret := range secrets {
		mac := hmac.New(sha256.New, secret)
		fmt.Fprintf(mac, "%s.%s.%s", id, timestamp, body)
		signatures[i] = "v1," + base64.StdEncoding.EncodeToString(mac.Sum(nil))
	}
	return strings.Join(signatures, " ")
}

// notice names no player, match or case. Reviewers read the channel, and even a
// case's id or score would tell them which cases are not known answers.
func notice(j job, publicURL string) string {
	text := "This is a test from Hindsight."
	switch {
	case j.Kind == testKind:
	case len(j.Covers) == 1:
		text = fmt.Sprintf("A new case awaits review in %s.", inert(j.Game))
	default:
		text = fmt.Sprintf("%d new cases await review in %s.", len(j.Covers), inert(j.Game))
	}
	if publicURL != "" {
		text += "\n<" + strings.TrimSuffix(publicURL, "/") + "/>"
	}
	return text
}

// inert makes a code span, in which Discord reads no markdown, link or mention.
// Nothing can be escaped there, so whatever could end the span is replaced.
func inert(text string) string {
	runes := []rune(strings.Map(func(r rune) rune {
		if r == '`' || r == '\\' || !unicode.IsPrint(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text))
	if len(runes) > maxGameName || len(runes) == 0 {
		runes = append(runes[:min(len(runes), maxGameName)], '…')
	}
	return "`" + string(runes) + "`"
}
