package sight

import "math/bits"

// lanes is how many boxes, faces or rays are tested in one step.
const lanes = 8

// A set holds lanes, or the rays of a fan, as bits.
type set uint32

func (s set) first() int { return bits.TrailingZeros32(uint32(s)) }
func (s set) rest() set  { return s & (s - 1) }

// vecs is a vector for each lane, laid out as vector instructions load them.
type vecs struct{ x, y, z [lanes]float32 }

func (v *vecs) at(lane int) vec     { return vec{v.x[lane], v.y[lane], v.z[lane]} }
func (v *vecs) put(lane int, a vec) { v.x[lane], v.y[lane], v.z[lane] = a.x, a.y, a.z }

// A pack is a face for each lane. Those not in use are zero.
type pack struct {
	corner, edge1, edge2 vecs
	// triangles are the faces' places in the mesh.
	triangles [lanes]int32
}

func (p *pack) face(lane int) face {
	return face{p.corner.at(lane), p.edge1.at(lane), p.edge2.at(lane)}
}

func (p *pack) put(lane int, f face, triangle int32) {
	p.corner.put(lane, f.corner)
	p.edge1.put(lane, f.edge1)
	p.edge2.put(lane, f.edge2)
	p.triangles[lane] = triangle
}

// An opening reports whether a triangle of the mesh lets rays through. The nil
// opening lets none through.
type opening func(triangle int32) bool

// shut returns the faces among some that are not open.
func (p *pack) shut(among set, open opening) set {
	if open == nil {
		return among
	}
	for left := among; left != 0; left = left.rest() {
		if lane := left.first(); open(p.triangles[lane]) {
			among &^= 1 << lane
		}
	}
	return among
}

// The three tests below are all the arithmetic of a raycast. They are the
// portable forms: lanes_amd64.s does the same operations in the same order on
// all lanes at once, so its answers are the same to the last bit.

// facesMetPortable returns the faces of a pack that a ray meets.
func facesMetPortable(p *pack, r *ray) (met set) {
	for lane := range lanes {
		if f := p.face(lane); r.meets(&f) {
			met |= 1 << lane
		}
	}
	return met
}

// raysStoppedPortable returns the unanswered rays of a fan that meet one face.
func raysStoppedPortable(f *fan, p *pack, lane int) (stopped set) {
	face := p.face(lane)
	for left := f.unanswered; left != 0; left = left.rest() {
		if r := f.ray(left.first()); r.meets(&face) {
			stopped |= 1 << left.first()
		}
	}
	return stopped
}

// searchPortable returns some leaf with faces that a ray meets and that are not
// open, and those faces. There are none if the ray is clear.
func searchPortable(m *Map, r *ray, open opening) (leaf *pack, met set) {
	slabs := r.slabs()
	var stack [stackSize]child // with the root on it
	for size := 1; size > 0; {
		size--
		if at := stack[size]; at < 0 {
			leaf = &m.leaves[^at]
			if met = leaf.shut(facesMetPortable(leaf, r), open); met != 0 {
				return leaf, met
			}
		} else {
			for left := slabs.meet(&m.nodes[at]); left != 0; left = left.rest() {
				stack[size] = m.nodes[at].children[left.first()]
				size++
			}
		}
	}
	return nil, 0
}
