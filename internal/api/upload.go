package api

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"mime"
	"mime/multipart"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

const (
	// maxUpload, in bytes, is the analyzer's limit. A test holds the two
	// together, since the API may not import the analyzer.
	maxUpload = 1 << 30
	// formRoom is what a form may add to its file, in bytes.
	formRoom = 64 << 10
)

// uploadReplay answers only once the evidence store has the bytes and Postgres
// has the job.
func (s *server) uploadReplay(c *gin.Context) error {
	ctx := c.Request.Context()
	// Both refusals come before the body is asked for.
	if err := checkLength(c.Request, maxUpload); err != nil {
		return err
	}
	store, err := s.openFiles(ctx, broker.EvidenceBucket)
	if err != nil {
		return err
	}
	file, name, err := spoolUpload(c.Request, maxUpload)
	if err != nil {
		return s.spoolProblem(err)
	}
	defer file.Close()

	if err := store.Put(ctx, file); err != nil {
		return s.evidenceProblem(err)
	}
	upload := cases.Upload{SHA256: file.SHA256(), Size: file.Size(), Name: cmp.Or(c.Query("name"), name)}
	replay, err := s.Store.Submit(ctx, upload, caller(c).ID)
	if err != nil {
		return err
	}
	// Until they were claimed just now, retention could delete the same bytes.
	if err := store.Put(ctx, file); err != nil {
		return s.evidenceProblem(err)
	}
	status := http.StatusAccepted
	if replay.Status == cases.Analysed {
		status = http.StatusOK
	}
	c.Header("Location", prefix+"/replays/"+replay.SHA256)
	c.JSON(status, replay)
	return nil
}

func tooLarge(limit int64) error {
	return newProblem(http.StatusRequestEntityTooLarge, "the file is over the limit of %d MiB", limit>>20)
}

func checkLength(r *http.Request, limit int64) error {
	room := int64(0)
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "multipart/form-data" {
		room = formRoom
	}
	if r.ContentLength > limit+room {
		return tooLarge(limit)
	}
	return nil
}

// spoolUpload copies the body, or the one file of a form, to a temporary file.
func spoolUpload(r *http.Request, limit int64) (file *evidence.File, name string, err error) {
	r.Body = http.MaxBytesReader(nil, r.Body, limit+formRoom)
	file, err = evidence.Spool(func(w io.Writer) error {
		keep := func(from io.Reader) error {
			size, err := io.Copy(w, io.LimitReader(from, limit+1))
			switch {
			case size > limit:
				return tooLarge(limit)
			case size == 0 && err == nil:
				return newProblem(http.StatusBadRequest, "the file is empty")
			}
			return err
		}
		form, err := r.MultipartReader()
		if errors.Is(err, http.ErrNotMultipart) {
			return keep(r.Body)
		} else if err != nil {
			return err
		}
		name, err = onlyFile(form, keep)
		return err
	})
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		err = tooLarge(limit)
	}
	return file, name, err
}

// onlyFile hands a form's file to keep, and returns its name. It refuses a
// second one, which would otherwise be lost behind a success.
func onlyFile(form *multipart.Reader, keep func(io.Reader) error) (name string, _ error) {
	for {
		part, err := form.NextPart()
		switch { // a form that is cut short gives an error that only wraps io.EOF
		case err == io.EOF && name == "":
			return "", newProblem(http.StatusBadRequest, "the form has no file; with curl, use -F file=@PATH")
		case err == io.EOF:
			return name, nil
		case err != nil:
			return "", err
		case part.FileName() == "":
			continue
		case name != "":
			return "", newProblem(http.StatusBadRequest, "the form has several files; send each in a request of its own")
		}
		name = part.FileName()
		if err := keep(part); err != nil {
			return "", err
		}
	}
}

// spoolProblem tells the sender's fault from our disk's.
func (s *server) spoolProblem(err error) error {
	if _, explained := errors.AsType[problemError](err); explained {
		return err
	}
	if _, ours := errors.AsType[*fs.PathError](err); ours {
		s.Log.Error("an upload could not be spooled", "error", err)
		return newProblem(http.StatusServiceUnavailable, "the server cannot hold the file just now; try again shortly")
	}
	return newProblem(http.StatusBadRequest, "the file did not arrive whole")
}
