//go:build !purego

package sight

import "golang.org/x/sys/cpu"

// vectorised says whether rays are cast with vector instructions.
var vectorised = cpu.X86.HasAVX2

func facesMet(p *pack, r *ray) set {
	if vectorised {
		return facesMetAVX2(p, r)
	}
	return facesMetPortable(p, r)
}

func raysStopped(f *fan, p *pack, lane int) set {
	if vectorised {
		return raysStoppedAVX2(f, p, lane)
	}
	return raysStoppedPortable(f, p, lane)
}

func search(m *Map, r *ray) (*pack, set) {
	if vectorised {
		return searchAVX2(m, r)
	}
	return searchPortable(m, r, nil)
}

//go:noescape
func facesMetAVX2(p *pack, r *ray) set

//go:noescape
func raysStoppedAVX2(f *fan, p *pack, lane int) set

//go:noescape
func searchAVX2(m *Map, r *ray) (leaf *pack, met set)
