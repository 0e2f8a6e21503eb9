package analyzer

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
)

// versioned returns a copy of a profile or a baseline. One that came in no file gets
// the digest of its settings as its version.
func versioned[T any](settings *T, version func(*T) *string) (*T, error) {
	if settings == nil {
		return nil, nil
	}
	copied := *settings
	if *version(&copied) != "" {
		return &copied, nil
	}
	text, err := json.Marshal(settings)
	*version(&copied) = gamefiles.Version(text)
	return &copied, err
}

// meshVersion is that of a mesh that came in no file.
func meshVersion(mesh *match.Mesh) string {
	digest := sha256.New()
	_ = binary.Write(digest, binary.LittleEndian, mesh.Triangles) // they are of fixed size
	fmt.Fprintf(digest, "%v", mesh.Parts)
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// readVersioned reads a mesh. Its version covers its file and any that it refers to.
func readVersioned(folder fs.FS, file string) (_ *match.Mesh, version string, _ error) {
	watched := &watchedFolder{FS: folder}
	mesh, err := importers.ReadMesh(watched, file)
	if err != nil {
		return nil, "", err
	}
	digest := sha256.New()
	for _, name := range watched.opened {
		if err := copyFile(digest, folder, name); err != nil {
			return nil, "", err
		}
	}
	return mesh, fmt.Sprintf("%x", digest.Sum(nil)), nil
}

func copyFile(to io.Writer, folder fs.FS, name string) error {
	f, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = io.Copy(to, f)
	return err
}

type watchedFolder struct {
	fs.FS
	opened []string
}

func (w *watchedFolder) Open(name string) (fs.File, error) {
	if !slices.Contains(w.opened, name) {
		w.opened = append(w.opened, name)
	}
	return w.FS.Open(name)
}

func (r *Result) versions(suite *detectors.Suite) detectors.Versions {
	v := detectors.Versions{Profile: suite.Profile.Version, Module: r.module}
	if suite.Baseline != nil {
		v.Baseline = suite.Baseline.Version
	}
	if r.Map != nil {
		v.Map = r.Map.content
	}
	return v
}
