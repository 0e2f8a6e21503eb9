package sight

// A pair is what a scene remembers of one viewer and one target. Neither it nor
// a page of its cells exists until it is asked about, so a crowded or a long
// match costs only as much as the questions put to it.
type pair struct {
	// open is the page last used, and number is its key in pages.
	open      *page
	number    int
	pages     map[int]*page
	occluders occluders
}

const pageCells = 128

type page [pageCells]recollection

// A recollection is what has been worked out about one cell of time. Each field
// is one more than its value, and zero until it is asked for.
type recollection struct{ sighting, firstHand uint8 }

// nothing is the recollection of any time outside the match. It is never written to.
var nothing = recollection{1 + uint8(Hidden), 1 + uint8(Unknown)}

func (s *Scene) pair(viewer, target int) *pair {
	key := viewer*len(s.players) + target
	if s.pairs[key] == nil {
		s.pairs[key] = &pair{number: -1, pages: map[int]*page{}}
	}
	return s.pairs[key]
}

func (s *Scene) hasCell(index int) bool { return 0 <= index && index < s.cellCount }

func (s *Scene) recollection(viewer, target, index int) *recollection {
	if !s.hasCell(index) {
		return &nothing
	}
	p := s.pair(viewer, target)
	if number := index / pageCells; number != p.number {
		if p.pages[number] == nil {
			p.pages[number] = new(page)
		}
		p.open, p.number = p.pages[number], number
	}
	return &p.open[index%pageCells]
}
