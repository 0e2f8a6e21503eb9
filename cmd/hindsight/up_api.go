package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

const (
	pollEvery = 200 * time.Millisecond
	// patience is how long a wait stays silent when nothing moves.
	patience = 20 * time.Second
)

// remote is the review API that a command talks to: a local up's, or any other.
type remote struct {
	folder, url, token string
}

func (r *remote) addFlags(cmd *cobra.Command) {
	flags := cmd.PersistentFlags()
	flags.StringVar(&r.folder, "data", stack.DefaultFolder(), "data `folder` of a running 'hindsight up'")
	flags.StringVar(&r.url, "url", "", "`URL` of the dashboard of another Hindsight, to use instead")
	flags.StringVar(&r.token, "token", "", "an administrator's API `token` for --url; prefer HINDSIGHT_TOKEN")
}

// run adapts a command that needs the API to have been found.
func (r *remote) run(f func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case r.url == "":
			endpoints, err := stack.ReadEndpoints(r.folder)
			if err != nil {
				return err
			}
			r.url, r.token = endpoints.HTTP, endpoints.Token
		case !strings.HasPrefix(r.url, "http://") && !strings.HasPrefix(r.url, "https://"):
			return cli.Usagef("--url must begin with https:// or http://")
		case r.token == "":
			return cli.Usagef("--url needs --token, or HINDSIGHT_TOKEN")
		}
		return f(cmd, args)
	}
}

// send returns the body of a successful answer. A refusal's error is its detail.
func (r *remote) send(ctx context.Context, method, path string, body io.Reader) (io.ReadCloser, error) {
	root := strings.TrimSuffix(strings.TrimRight(r.url, "/"), "/api/v1")
	request, err := http.NewRequestWithContext(ctx, method, root+"/api/v1"+path, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+strings.TrimSpace(r.token))
	if file, ok := body.(*io.SectionReader); ok { // a refusal then comes before the file is sent
		request.ContentLength = file.Size()
		request.Header.Set("Expect", "100-continue")
	}
	// A redirect would turn a POST into a GET, whose success means nothing.
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	answer, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	if answer.StatusCode < http.StatusMultipleChoices {
		return answer.Body, nil
	}
	defer answer.Body.Close()
	var problem struct{ Detail string }
	switch _ = json.NewDecoder(io.LimitReader(answer.Body, 1<<20)).Decode(&problem); { // a proxy's answer has none
	case answer.StatusCode == http.StatusUnauthorized:
		return nil, errors.New("the token is wrong, or has expired or been revoked")
	case problem.Detail == "":
		return nil, fmt.Errorf("%s answered %s", request.URL.Host, cli.Plain(answer.Status))
	}
	return nil, errors.New(cli.Plain(problem.Detail))
}

// call is send for an answer in JSON.
func call[T any](ctx context.Context, r *remote, method, path string, body io.Reader) (result T, _ error) {
	answer, err := r.send(ctx, method, path, body)
	if err != nil {
		return result, err
	}
	defer answer.Close()
	if err := json.NewDecoder(answer).Decode(&result); err != nil {
		return result, fmt.Errorf("the answer is not that of Hindsight's API: %w", err)
	}
	return result, nil
}

// await asks for a path until nothing is left for an analyzer to do.
func await[T any](cmd *cobra.Command, r *remote, path string, now T, left func(T) int) (_ T, err error) {
	stalled := time.NewTimer(patience)
	for left(now) > 0 {
		select {
		case <-cmd.Context().Done():
			return now, errors.New("stopped waiting; the analyzers carry on")
		case <-stalled.C:
			cmd.PrintErrln("still waiting: the work is long, or no analyzer is running")
		case <-time.After(pollEvery):
		}
		before := left(now)
		if now, err = call[T](cmd.Context(), r, http.MethodGet, path, nil); err != nil {
			return now, fmt.Errorf("stopped waiting; the analyzers carry on: %w", err)
		}
		if left(now) < before {
			stalled.Reset(patience)
		}
	}
	return now, nil
}
