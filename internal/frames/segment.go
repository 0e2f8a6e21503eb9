package frames

// segmentSeconds is the length of a live match's windows.
const segmentSeconds = 1

// A Segment is a window of a match in progress.
type Segment struct {
	Window
	// Overview is in the first segment, and in each by which it has changed in more than
	// its length and its kills. It lists no kills: those are among the events.
	Overview *Overview `json:"overview,omitempty"`
}

// Kills returns those that happened within the segment.
func (s *Segment) Kills() (kills []Event) {
	for _, e := range s.Events {
		if e.Kind == "kill" && e.Time >= s.Start {
			kills = append(kills, e)
		}
	}
	return kills
}
