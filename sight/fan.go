package sight

import "gonum.org/v1/gonum/spatial/r3"

// A fan is rays that run close together, such as those from one player's eyes
// to another's outline. A face that stops one of them usually stops most.
type fan struct {
	bundles    [(2*len(outline) + lanes - 1) / lanes]bundle
	unanswered set
}

// A bundle is a ray for each lane.
type bundle struct{ origin, span vecs }

// join makes the fan the rays from each of some points to each of some others.
func (f *fan) join(from, to []r3.Vec) {
	var i uint
	for _, a := range from {
		origin := narrow(a)
		for _, b := range to {
			bundle, lane := &f.bundles[i/lanes], int(i%lanes)
			bundle.origin.put(lane, origin)
			bundle.span.put(lane, narrow(r3.Sub(b, a)))
			i++
		}
	}
	f.unanswered = 1<<i - 1
}

func (f *fan) ray(i int) ray {
	b, lane := &f.bundles[uint(i)/lanes], i&(lanes-1)
	return ray{b.origin.at(lane), b.span.at(lane)}
}

// occluders are the faces that last stood between two players. Players move
// little between questions, so those usually still do. They only save time: a
// ray has the same answer whichever are tried first.
type occluders struct {
	pack
	// oldest is the lane that the next face replaces.
	oldest int
}

func (o *occluders) add(from *pack, lane int) (at int) {
	at, o.oldest = o.oldest, (o.oldest+1)%lanes
	o.put(at, from.face(lane), from.triangles[lane])
	return at
}

// nextClear answers a fan's rays until one is clear, and returns that one.
// On the nil map they all are.
func (m *Map) nextClear(f *fan, recent *occluders, open opening) (i int, found bool) {
	if m == nil {
		i, found = f.unanswered.first(), f.unanswered != 0
		f.unanswered = f.unanswered.rest()
		return i, found
	}
	if m.witness != nil {
		m.witness(*f, recent)
	}
	for f.unanswered != 0 {
		i, f.unanswered = f.unanswered.first(), f.unanswered.rest()
		r := f.ray(i)
		var lane int
		if met := recent.shut(facesMet(&recent.pack, &r), open); met != 0 {
			lane = met.first()
		} else if leaf, met := m.blockers(&r, open); met != 0 {
			lane = recent.add(leaf, met.first())
		} else {
			return i, true
		}
		if f.unanswered != 0 {
			f.unanswered &^= raysStopped(f, &recent.pack, lane)
		}
	}
	return 0, false
}
