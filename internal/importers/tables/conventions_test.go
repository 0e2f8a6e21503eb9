package tables_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// readUnder reads a match of one player, whose eye is at 64 or 46 and whose
// height is 72 or 54, and sums up the result.
func readUnder(t *testing.T, settings, ticks, events string) string {
	t.Helper()
	profile, err := match.BuiltinProfiles().Amend([]byte("game = 'arena'\n" + settings))
	if err != nil {
		t.Fatal(err)
	}
	contents := map[string]string{"match.json": `{"id": "m", "game": "arena", "players": [{"id": "a"}]}`, "ticks.csv": ticks + "\n"}
	if events != "" {
		contents["events.csv"] = events + "\n"
	}
	file := matchtest.Zip(contents)
	m, err := importers.ReadMatch(bytes.NewReader(file), int64(len(file)), match.Profiles{"arena": profile})
	if err != nil {
		return err.Error()
	}
	k := &m.Players[0].Track
	summary := fmt.Sprint("at ", k.X, k.Y, k.Z, " eye ", k.EyeHeight, " view ", k.Yaw, k.Pitch, m.Warnings)
	for _, e := range m.Events {
		summary += fmt.Sprint(" ", e.Kind, " by ", e.Player, " ", e.At, " ", e.Radius)
	}
	return summary
}

func TestConventions(t *testing.T) {
	const (
		yUp   = "coordinates.axes = 'right up forward'\ncoordinates.scale = 2\n"
		eyes  = "time,player,x,y,z,yaw,pitch,crouched,eye_z\n"
		ahead = "time,player,x,y,z,forward_x,forward_y,forward_z\n"
		both  = "time,player,x,y,z,yaw,pitch,qx,qy,qz,qw\n0,a,0,0,0,45,0,0,0,1,1"
	)
	for name, c := range map[string]struct{ settings, ticks, events, want string }{
		"aliases, in any spelling": {
			settings: "columns = {Pos_X = 'x', who = 'player', thrower = 'player', t = 'time', x = 'yaw'}\nkinds.smoke_popped = 'smoke'",
			ticks:    "T,Who,pos x,y,z,X,pitch\n0,a,1,2,3,4,5", events: "t,kind,thrower,posX,y,z\n0,SmokePopped,a,7,8,9",
			want: "at [1] [2] [3] eye [] view [4] [5] [] smoke by 0 [7 8 9] 0",
		},
		"an event's place is no player's": {
			settings: yUp + "coordinates.position = 'eye'", ticks: eyes + "0,a,1,132,3,0,0,0,", events: "time,kind,x,y,z,radius\n0,smoke,1,2,3,50",
			want: "at [6] [-2] [200] eye [NaN] view [0] [0] [] smoke by -1 [6 -2 4] 100",
		},
		"the centre sinks with a crouch":   {"coordinates.position = 'centre'", eyes + "0,a,0,0,136,0,0,0,\n1,a,0,0,127,0,0,1,", "", "[100 100]"},
		"the eye, with its height":         {yUp + "coordinates.position = 'eye'", eyes + "0,a,0,130,0,0,0,0,30", "", "[200] eye [60]"},
		"the eye, with its place again":    {yUp + "coordinates.position = 'eye'", eyes + "0,a,0,132,0,0,0,0,132", "", "[200] eye [64]"},
		"the centre, with the eye's place": {yUp + "coordinates.position = 'centre'", eyes + "0,a,0,118,0,0,0,0,130", "", "[200] eye [60]"},
		"an eye's place on a downward Z":   {"coordinates.axes = 'forward right down'", eyes + "0,a,0,0,-200,0,0,0,-260", "", "[200] eye [60]"},
		"a pitch past straight up":         {"angles.pitch_positive = 'up'", eyes + "0,a,0,0,0,0,120,0,", "", "view [0] [-120]"},
		"straight up and down, unsorted":   {"", ahead + "2,a,0,0,0,0,0,1\n0,a,0,0,0,0,0,-1\n3,a,0,0,0,1,0,0\n1,a,0,0,0,0,9,0", "", "view [90 90 90 0] [90 0 -90 0]"},
		"a view of zeros":                  {"", ahead + "0,a,0,0,0,0,0,0\n1,a,0,0,0,0,1,0", "", "view [90] [0] [ticks.csv: rows whose view is all zeros"},
		"angles come first":                {"", both, "", "view [45]"},
		"unless the profile chooses":       {"angles.format = 'quaternion'", both, "", "view [90]"},
		"a format that the table lacks":    {"angles.format = 'vector'", both, "", `no view for the profile's angles.format = "vector"`},
		"a quaternion short of a column":   {"", "time,player,x,y,z,qx,qy,qz\n0,a,0,0,0,0,0,0", "", "no column qw"},
		"an empty cell of a view":          {"", ahead + "0,a,0,0,0,1,,0", "", "row 2: forward_y is empty"},
	} {
		if got := readUnder(t, c.settings, c.ticks, c.events); !strings.Contains(got, c.want) {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}
