package cases_test

import (
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

// The model is docs/cases.md said again in memory, for four moderators, of whom
// the last two are seniors. A method that reports false expects a refusal.

const (
	moderators = 4
	nobody     = -1
)

func isSenior(who int) bool { return who >= 2 }

type modelVote struct {
	who, revision int
	ruling        cases.Ruling
	shadow, spent bool
}

type modelCase struct {
	id, player                      string
	state                           cases.State
	revision                        int
	matches, attached               []string
	holder, heldSince, escalatedBy  int
	lastHolder                      int // still set once the lease has run out
	votes                           []modelVote
	manual, convicts, appealPending bool
}

type model struct {
	quorum int
	shadow bool
	cases  []*modelCase
	// convictions are those that stand, the oldest first.
	convictions []*modelCase
	events      []string
}

func (c *modelCase) undecided() bool {
	return c.state == cases.AwaitingReview || c.state == cases.FurtherReview || c.state == cases.Escalated
}

func (c *modelCase) become(state cases.State) {
	c.state, c.holder, c.lastHolder, c.escalatedBy = state, nobody, nobody, nobody
}

func (c *modelCase) involves(who int) bool {
	return c.escalatedBy == who || slices.ContainsFunc(c.votes, func(v modelVote) bool { return v.who == who && v.revision == c.revision })
}

func (c *modelCase) mayHandle(who int) bool {
	return c.undecided() && (c.state != cases.Escalated || isSenior(who)) && (c.holder == nobody || c.holder == who)
}

func (c *modelCase) mayRule(who int) bool {
	alone := c.state != cases.AwaitingReview
	for other := range moderators {
		alone = alone && (c.involves(other) || c.state == cases.Escalated && !isSenior(other))
	}
	return c.mayHandle(who) && (!c.involves(who) || alone)
}

func (c *modelCase) mayLookAgain(who int) bool {
	voted := func(who int) bool {
		return slices.ContainsFunc(c.votes, func(v modelVote) bool { return v.who == who })
	}
	return isSenior(who) && (!voted(who) || voted(2) && voted(3))
}

func (c *modelCase) claim(who int) bool {
	if !c.mayRule(who) {
		return false
	}
	if c.holder != who {
		c.holder, c.lastHolder, c.heldSince = who, who, c.revision
	}
	return true
}

func (c *modelCase) release(who int) bool {
	if c.holder != nobody && c.holder != who && !isSenior(who) {
		return false
	}
	if c.holder != nobody {
		c.holder, c.lastHolder = nobody, nobody
	}
	return true
}

func (c *modelCase) escalate(who int) bool {
	if !c.mayHandle(who) || c.state == cases.Escalated {
		return false
	}
	c.become(cases.Escalated)
	c.escalatedBy = who
	return true
}

func (c *modelCase) growOld() {
	if c.state == cases.AwaitingReview && !c.manual && c.holder == nobody && len(c.votes) == 0 {
		c.become(cases.Expired)
	}
}

// retract takes back the case's first match, which no moderator cited.
func (c *modelCase) retract() {
	c.matches = c.matches[1:]
	if c.revision++; len(c.matches) == 0 {
		c.become(cases.Withdrawn)
	}
}

func (m *model) undecided(player string) *modelCase {
	for _, c := range m.cases {
		if c.player == player && c.undecided() {
			return c
		}
	}
	return nil
}

func (m *model) conviction(player string) *modelCase {
	for _, c := range slices.Backward(m.convictions) {
		if c.player == player {
			return c
		}
	}
	return nil
}

func (m *model) open(player string) *modelCase {
	c := &modelCase{player: player}
	c.become(cases.AwaitingReview)
	m.cases = append(m.cases, c)
	return c
}

func (m *model) flag(player string, matches ...string) {
	c := m.undecided(player)
	if convicted := m.conviction(player); c == nil && convicted != nil {
		convicted.attached = append(convicted.attached, matches...)
		return
	} else if c == nil {
		c = m.open(player)
	}
	c.matches = append(c.matches, matches...)
	if c.revision++; c.state == cases.FurtherReview {
		c.state = cases.AwaitingReview
	}
}

func (m *model) refer(player string) bool {
	if m.undecided(player) != nil {
		return false
	}
	c := m.open(player)
	c.manual, c.revision = true, 1
	return true
}

func (m *model) vote(c *modelCase, who int, ruling cases.Ruling) bool {
	repeats := slices.ContainsFunc(c.votes, func(v modelVote) bool { return v.who == who && v.revision == c.revision && v.ruling == ruling })
	if !c.mayRule(who) || c.lastHolder == who && c.heldSince != c.revision || repeats && c.state != cases.Escalated {
		return false
	}
	c.votes = append(c.votes, modelVote{who: who, revision: c.revision, ruling: ruling, shadow: m.shadow})
	c.holder, c.lastHolder = nobody, nobody
	latest := map[int]cases.Ruling{}
	for _, v := range c.votes {
		if !v.spent && v.revision == c.revision && v.shadow == m.shadow {
			latest[v.who] = v.ruling
		}
	}
	if c.state != cases.Escalated {
		for _, other := range latest {
			if other != ruling {
				c.become(cases.Escalated)
				return true
			}
		}
		if len(latest) < m.quorum {
			return true
		}
	}
	m.rule(c, ruling)
	return true
}

func (m *model) rule(c *modelCase, ruling cases.Ruling) {
	for i := range c.votes {
		c.votes[i].spent = true
	}
	if c.become(cases.Decided); ruling == cases.Inconclusive {
		c.become(cases.FurtherReview)
	}
	switch {
	case m.shadow:
	case ruling == cases.Cheating:
		c.convicts, m.convictions = true, append(m.convictions, c)
		m.emit(c, ruling, "convict")
	default:
		m.emit(c, ruling, "none")
	}
}

func (m *model) overturn(c *modelCase, who int) bool {
	if !c.convicts || !c.mayLookAgain(who) {
		return false
	}
	c.become(cases.Overturned)
	c.convicts, c.appealPending = false, false
	m.convictions = slices.DeleteFunc(m.convictions, func(other *modelCase) bool { return other == c })
	m.emit(c, cases.Legitimate, "overturn")
	if len(c.attached) > 0 {
		m.flag(c.player, c.attached...)
		c.attached = nil
	}
	return true
}

func (m *model) emit(c *modelCase, ruling cases.Ruling, effect string) {
	m.events = append(m.events, fmt.Sprintln(c.id, c.player, ruling, effect, m.conviction(c.player) != nil))
}
