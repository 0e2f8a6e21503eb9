package api

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/spreadsheet"
)

// exportPage is how many rows an export holds in memory. Between pages it holds
// no connection to Postgres, however slow its reader.
const exportPage = 500

// A field is one cell of an exported row, under its column's name.
type field struct {
	name  string
	value any
}

// export streams the whole of a list as CSV.
func export[T any](s *server, name string, read list[T], columns func(T) []field) gin.HandlerFunc {
	return s.lengthy(s.handle(func(c *gin.Context) error {
		period, err := readPeriod(c)
		if err != nil {
			return err
		}
		page, err := read(c, period, cases.Paging{Limit: exportPage})
		if err != nil {
			return err
		}
		c.Header("Content-Type", "text/csv; charset=utf-8")
		c.Header("Content-Disposition", `attachment; filename="`+name+`.csv"`)
		// Without the byte order mark, Excel reads the file in the system's code page.
		_, _ = c.Writer.WriteString("\uFEFF")
		out := csv.NewWriter(c.Writer)
		write := func(fields []field, cell func(field) string) {
			cells := make([]string, len(fields))
			for i, f := range fields {
				cells[i] = cell(f)
			}
			_ = out.Write(cells) // out.Error has it
		}
		write(columns(*new(T)), func(f field) string { return f.name })
		for {
			for _, item := range page.Items {
				write(columns(item), field.cell)
			}
			if out.Flush(); out.Error() != nil || page.Next == nil {
				return nil
			}
			if page, err = read(c, period, cases.Paging{Limit: exportPage, Cursor: *page.Next}); err != nil {
				s.Log.Warn("an export was cut short", "route", c.FullPath(), "error", err)
				// Breaks the connection, so that half a file cannot pass for a whole one.
				panic(http.ErrAbortHandler)
			}
		}
	}))
}

func (f field) cell() string {
	switch v := f.value.(type) {
	case nil:
		return ""
	case int, int64, bool:
		return fmt.Sprint(v)
	case float64:
		return strconv.FormatFloat(v, 'g', -1, 64)
	case time.Time:
		return v.UTC().Format(time.RFC3339)
	case []string:
		return spreadsheet.Guard(strings.Join(v, " "))
	default:
		return spreadsheet.Guard(fmt.Sprint(v))
	}
}

// orNone gives an empty cell for a nil pointer.
func orNone[T any](p *T) any {
	if p == nil {
		return nil
	}
	return *p
}

func playerColumns(p cases.Player, others ...field) []field {
	return append([]field{{"game", p.Game}, {"player_id", p.PlayerID}, {"player_name", p.PlayerName}, {"id_scope", p.IDScope}}, others...)
}

func caseColumns(c cases.CaseRecord) []field {
	return playerColumns(c.Player, []field{
		{"case", c.ID}, {"state", c.State}, {"origin", c.Origin}, {"score", c.Score}, {"detectors", c.Detectors},
		{"reporters", c.Reporters}, {"matches", c.MatchCount}, {"verdict", c.Verdict}, {"shadow", c.Shadow},
		{"opened_at", c.OpenedAt}, {"closed_at", orNone(c.ClosedAt)},
	}...)
}

func verdictColumns(v cases.VerdictRecord) []field {
	detectors := make([]string, len(v.Detectors))
	for i, d := range v.Detectors {
		detectors[i] = fmt.Sprintf("%s/%d", d.Name, d.Version)
	}
	return playerColumns(v.Player, []field{
		{"id", v.ID}, {"case", v.CaseID}, {"verdict", v.Verdict}, {"effect", v.Effect}, {"shadow", v.Shadow}, {"stands", v.Stands},
		{"sequence", orNone(v.Sequence)}, {"categories", v.Categories}, {"detectors", detectors}, {"decided_at", v.DecidedAt},
	}...)
}

func matchColumns(m cases.PlayedMatch) []field {
	return []field{
		{"match", m.ID}, {"map", m.Map}, {"started_at", m.StartedAt}, {"duration", m.Duration}, {"team", m.Team},
		{"shots", m.Shots}, {"hits", m.Hits}, {"kills", m.Kills}, {"deaths", m.Deaths}, {"score", m.Score},
		{"flagged", m.Flagged}, {"flagged_by", m.FlaggedBy}, {"case", orNone(m.Case)}, {"removed", m.Removed != nil},
	}
}

func auditColumns(e cases.AuditEntry) []field {
	return []field{{"id", e.ID}, {"at", e.At}, {"actor", orNone(e.Actor)}, {"action", e.Action}, {"subject", e.Subject}, {"detail", string(e.Detail)}}
}

// labelWords are the rulings in the words of a labels file.
var labelWords = map[cases.Ruling]string{cases.Cheating: "cheater", cases.Legitimate: "honest", cases.Inconclusive: "unknown"}

func labelColumns(l cases.Label) []field {
	return []field{
		{"match", l.Match}, {"player", l.PlayerID}, {"label", labelWords[l.Verdict]}, {"cheat", l.Categories},
		{"case", l.CaseID}, {"shadow", l.Shadow}, {"decided_at", l.DecidedAt},
	}
}
