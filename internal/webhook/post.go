package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const (
	// maxResponse bounds an answer's headers, and what is read of its body, in bytes.
	maxResponse = 32 << 10
	// longestPause caps both the backoff and what an endpoint may ask for.
	longestPause = time.Hour
)

// An outcome is an attempt, and how long the endpoint asked to be left alone.
type outcome struct {
	Attempt
	pause time.Duration
}

// newClient uses no proxy, whose address would be the only one checked.
func newClient(allowed Networks, timeout time.Duration) *http.Client {
	return &http.Client{
		Timeout:       timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:            (&net.Dialer{Control: allowed.control, Timeout: timeout}).DialContext,
			TLSHandshakeTimeout:    timeout,
			IdleConnTimeout:        30 * time.Second,
			MaxResponseHeaderBytes: maxResponse,
			DisableCompression:     true,
		},
	}
}

// post makes one attempt.
func (s *Sender) post(ctx context.Context, j job) (o outcome) {
	began := time.Now()
	o.At = began.UTC()
	defer func() { o.Milliseconds = time.Since(began).Milliseconds() }()

	request, err := s.request(ctx, j, began)
	if err != nil {
		o.Error = describe(err)
		return o
	}
	response, err := s.client.Do(request)
	if err != nil {
		o.Error = describe(err)
		return o
	}
	defer response.Body.Close()
	// The status has said all that counts, so a body that breaks off is no failure.
	answer, _ := io.ReadAll(io.LimitReader(response.Body, maxResponse))
	o.Status, o.pause = response.StatusCode, askedPause(response, answer)
	if o.Status/100 == 3 {
		o.Error = "redirects are not followed; change the webhook's URL"
	}
	return o
}

func (s *Sender) request(ctx context.Context, j job, now time.Time) (*http.Request, error) {
	header, body, err := s.compose(j, now)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, j.URL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = header
	if j.Format == Discord {
		// Otherwise Discord answers before it has kept the message.
		query := request.URL.Query()
		query.Set("wait", "true")
		request.URL.RawQuery = query.Encode()
	}
	return request, nil
}

// describe words a failure for the logs. Most errors of net/http quote the URL
// or what the peer sent, and either may hold a secret.
func describe(err error) string {
	if private, ok := errors.AsType[privateError](err); ok {
		return private.Error()
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return "the host's name could not be resolved"
	}
	if failed, ok := errors.AsType[*url.Error](err); ok && failed.Timeout() {
		return "no answer came in time"
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "the host's TLS certificate is not trusted, has expired, or is for another name"
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return failed.Err.Error()
	}
	return "the connection ended without a valid HTTP answer"
}

// askedPause reads Retry-After, and the two other ways in which Discord states
// its limits.
func askedPause(response *http.Response, body []byte) time.Duration {
	header := response.Header
	var limited struct {
		Seconds json.Number `json:"retry_after"`
	}
	if response.StatusCode == http.StatusTooManyRequests {
		_ = json.Unmarshal(body, &limited) // other services answer otherwise
	}
	pause := max(seconds(header.Get("Retry-After")), seconds(limited.Seconds.String()))
	if until, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		pause = max(pause, time.Until(until))
	}
	if header.Get("X-RateLimit-Remaining") == "0" {
		pause = max(pause, seconds(header.Get("X-RateLimit-Reset-After")))
	}
	return min(pause, longestPause)
}

func seconds(text string) time.Duration {
	if n, err := strconv.ParseFloat(text, 64); err == nil && n > 0 {
		return time.Duration(min(n, longestPause.Seconds()) * float64(time.Second))
	}
	return 0
}
