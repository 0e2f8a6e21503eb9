// Package s3test runs an S3 server on loopback for a test.
package s3test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/johannesboyne/gofakes3"
	"github.com/johannesboyne/gofakes3/backend/s3mem"
)

const (
	// Bucket is the one that every server starts with.
	Bucket = "evidence"
	// Secret is the key that its clients have.
	Secret = "test-secret-key"
)

// isolate keeps the AWS SDK of this process and its children from the machine's own
// settings and from any metadata service.
var isolate = sync.OnceFunc(func() {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "AWS_") {
			_ = os.Unsetenv(name) // only an impossible name fails
		}
	}
	for name, value := range map[string]string{
		"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": Secret, "AWS_EC2_METADATA_DISABLED": "true",
		"AWS_CONFIG_FILE": os.DevNull, "AWS_SHARED_CREDENTIALS_FILE": os.DevNull, "AWS_MAX_ATTEMPTS": "1",
	} {
		_ = os.Setenv(name, value)
	}
})

// A Server keeps its objects in memory.
type Server struct {
	*s3mem.Backend
	// Refusals counts the requests that [Server.Refuse] has turned away.
	Refusals atomic.Int32

	endpoint string
	refusal  atomic.Pointer[refusal]
	onPut    atomic.Pointer[func(key string)]
}

type refusal struct {
	status int
	code   string
}

// Start returns a server that ends with the test.
func Start(t testing.TB) *Server {
	t.Helper()
	isolate()
	s := &Server{Backend: s3mem.New()}
	if err := s.CreateBucket(Bucket); err != nil {
		t.Fatal(err)
	}
	s3 := gofakes3.New(s.Backend).Server()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if no := s.refusal.Load(); no != nil {
			s.Refusals.Add(1)
			http.Error(w, fmt.Sprintf("<Error><Code>%s</Code></Error>", no.code), no.status)
			return
		}
		if r.Method == http.MethodPut {
			if before := s.onPut.Swap(nil); before != nil {
				(*before)(path.Base(r.URL.Path))
			}
		}
		s3.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	s.endpoint = server.URL
	return s
}

// URL is that of a bucket, or of a folder in one.
func (s *Server) URL(bucket string) string {
	return "s3://" + bucket + "?region=test&use_path_style=true&endpoint=" + s.endpoint
}

// Refuse answers every request with one of S3's errors, until resume is called.
func (s *Server) Refuse(status int, code string) (resume func()) {
	s.refusal.Store(&refusal{status, code})
	return func() { s.refusal.Store(nil) }
}

// BeforeNextPut has the next put wait for a call of f.
func (s *Server) BeforeNextPut(f func(key string)) { s.onPut.Store(&f) }

// Keys lists what [Bucket] holds.
func (s *Server) Keys() (keys []string) {
	if list, err := s.ListBucket(Bucket, nil, gofakes3.ListBucketPage{}); err == nil {
		for _, object := range list.Contents {
			keys = append(keys, object.Key)
		}
	}
	return keys
}
