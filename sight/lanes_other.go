//go:build !amd64 || purego

package sight

// vectorised says whether rays are cast with vector instructions.
var vectorised = false

func facesMet(p *pack, r *ray) set              { return facesMetPortable(p, r) }
func raysStopped(f *fan, p *pack, lane int) set { return raysStoppedPortable(f, p, lane) }
func search(m *Map, r *ray) (*pack, set)        { return searchPortable(m, r, nil) }
