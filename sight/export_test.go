package sight

import (
	"sync"

	"gonum.org/v1/gonum/spatial/r3"
)

// A Recording is the rays that were cast on a map, in order.
type Recording struct {
	walls *Map
	casts []cast
	pairs map[*occluders]int
	// fans holds every ray of every cast.
	fans []ray
	// Rays holds those that one who casts a ray at a time would have needed: a
	// fan's up to the first that is clear. Each is an origin and a span.
	Rays    [][2][3]float32
	Blocked []bool
}

// A cast is a fan of so many rays, of which some were needed. A ray that is
// cast alone has no pair.
type cast struct{ rays, needed, pair int }

// Record returns the rays that are cast while play runs.
func (m *Map) Record(play func()) *Recording {
	rec := &Recording{walls: m, pairs: map[*occluders]int{nil: 0}}
	var mu sync.Mutex
	m.witness = func(f fan, recent *occluders) {
		mu.Lock()
		defer mu.Unlock()
		if _, known := rec.pairs[recent]; !known {
			rec.pairs[recent] = len(rec.pairs)
		}
		c, blocked := cast{pair: rec.pairs[recent]}, true
		for left := f.unanswered; left != 0; left = left.rest() {
			r := f.ray(left.first())
			rec.fans, c.rays = append(rec.fans, r), c.rays+1
			if blocked {
				_, met := search(m, &r)
				blocked, c.needed = met != 0, c.needed+1
				rec.Rays = append(rec.Rays, [2][3]float32{{r.origin.x, r.origin.y, r.origin.z}, {r.span.x, r.span.y, r.span.z}})
				rec.Blocked = append(rec.Blocked, blocked)
			}
		}
		rec.casts = append(rec.casts, c)
	}
	play()
	m.witness = nil
	return rec
}

// AsFans casts the rays again as a scene does, starting with no occluders, and
// appends the answers.
func (rec *Recording) AsFans(blocked []bool) []bool {
	var f fan
	recent, rays := make([]occluders, len(rec.pairs)), rec.fans
	for _, c := range rec.casts {
		if c.pair == 0 {
			_, met := search(rec.walls, &rays[0])
			blocked, rays = append(blocked, met != 0), rays[1:]
			continue
		}
		for i := range uint(c.rays) {
			b := &f.bundles[i/lanes]
			b.origin.put(int(i%lanes), rays[i].origin)
			b.span.put(int(i%lanes), rays[i].span)
		}
		f.unanswered, rays = 1<<c.rays-1, rays[c.rays:]
		first, found := rec.walls.nextClear(&f, &recent[c.pair], nil)
		for i := range c.needed {
			blocked = append(blocked, !found || i < first)
		}
	}
	return blocked
}

// OneByOne casts each needed ray alone, with no occluders, and appends the answers.
func (rec *Recording) OneByOne(blocked []bool) []bool {
	rays := rec.fans
	for _, c := range rec.casts {
		for i := range c.needed {
			_, met := search(rec.walls, &rays[i])
			blocked = append(blocked, met != 0)
		}
		rays = rays[c.rays:]
	}
	return blocked
}

// Portably runs a function with vector instructions turned off. Nothing else
// may cast rays meanwhile.
func Portably(run func()) {
	defer func(was bool) { vectorised = was }(vectorised)
	vectorised = false
	run()
}

// Ends returns where one of the Rays starts and ends.
func (rec *Recording) Ends(i int) (from, to r3.Vec) {
	from = pointR3(rec.Rays[i][0])
	return from, r3.Add(from, pointR3(rec.Rays[i][1]))
}

// Work returns the rays cast on a map while play runs, and how many cells of
// time the scene then has room for.
func (s *Scene) Work(play func()) (rays, cells int) {
	rays = len(s.walls.Record(play).Rays)
	for _, p := range s.pairs {
		if p != nil {
			cells += len(p.pages) * pageCells
		}
	}
	return rays, cells
}
