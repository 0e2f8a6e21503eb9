package presets_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// An exporter logs a match as a game made with one engine would. Its formulas
// are written out from the engine's own definitions, and use none of match's.
type exporter struct {
	// perInch is the engine's unit, and centred whether it logs a capsule's centre.
	perInch float64
	centred bool
	// place and gltf take inches forward, left and up. The second gives metres.
	place, gltf func(forward, left, up float64) []float64
	// views takes radians to the left, down and of roll, and gives each format's cells.
	views func(left, down, roll float64) map[string][]float64
}

const inch, degree = 0.0254, math.Pi / 180

var viewHeaders = map[string]string{"euler": "yaw,pitch", "quaternion": "qx,qy,qz,qw", "vector": "forward_x,forward_y,forward_z"}

var exporters = map[string]exporter{
	"unity": {
		perInch: inch,
		place:   func(f, l, u float64) []float64 { return []float64{-l * inch, u * inch, f * inch} },
		gltf:    func(f, l, u float64) []float64 { return []float64{l * inch, u * inch, f * inch} },
		views: func(left, down, roll float64) map[string][]float64 {
			x, y := down, -left
			return map[string][]float64{
				"euler":      {math.Mod(y/degree+360, 360), math.Mod(x/degree+360, 360)},
				"quaternion": yxz(y, x, roll),
				"vector":     {math.Sin(y) * math.Cos(x), -math.Sin(x), math.Cos(y) * math.Cos(x)},
			}
		},
	},
	"unreal": {
		perInch: 2.54, centred: true,
		place: func(f, l, u float64) []float64 { return []float64{f * 2.54, -l * 2.54, u * 2.54} },
		gltf:  func(f, l, u float64) []float64 { return []float64{f * inch, u * inch, -l * inch} },
		views: func(left, down, roll float64) map[string][]float64 {
			yaw, pitch := -left, -down
			return map[string][]float64{
				"euler":      {math.Mod(yaw/degree+360, 360), math.Mod(pitch/degree+360, 360)},
				"quaternion": zyx(yaw, -pitch, -roll), // a rotator's pitch and roll turn against their axes
				"vector":     {math.Cos(pitch) * math.Cos(yaw), math.Cos(pitch) * math.Sin(yaw), math.Sin(pitch)},
			}
		},
	},
	"godot": {
		perInch: inch,
		place:   func(f, l, u float64) []float64 { return []float64{-l * inch, u * inch, -f * inch} },
		gltf:    func(f, l, u float64) []float64 { return []float64{-l * inch, u * inch, -f * inch} },
		views: func(left, down, roll float64) map[string][]float64 {
			x, y := -down, left
			return map[string][]float64{
				"euler":      {y, x},
				"quaternion": yxz(y, x, roll),
				"vector":     {-math.Sin(y) * math.Cos(x), math.Sin(x), -math.Cos(y) * math.Cos(x)},
			}
		},
	},
	"source": {
		perInch: 1,
		place:   func(f, l, u float64) []float64 { return []float64{f, l, u} },
		gltf:    func(f, l, u float64) []float64 { return []float64{l * inch, u * inch, f * inch} },
		views: func(yaw, pitch, roll float64) map[string][]float64 {
			return map[string][]float64{
				"euler":      {yaw / degree, pitch / degree},
				"quaternion": zyx(yaw, pitch, roll),
				"vector":     {math.Cos(pitch) * math.Cos(yaw), math.Cos(pitch) * math.Sin(yaw), -math.Sin(pitch)},
			}
		},
	},
}

// yxz and zyx are the products of turns about those axes, in that order.
func yxz(y, x, z float64) []float64 {
	sx, cx := math.Sincos(x / 2)
	sy, cy := math.Sincos(y / 2)
	sz, cz := math.Sincos(z / 2)
	return []float64{cy*sx*cz + sy*cx*sz, sy*cx*cz - cy*sx*sz, cy*cx*sz - sy*sx*cz, cy*cx*cz + sy*sx*sz}
}

func zyx(z, y, x float64) []float64 {
	sx, cx := math.Sincos(x / 2)
	sy, cy := math.Sincos(y / 2)
	sz, cz := math.Sincos(z / 2)
	return []float64{cz*cy*sx - sz*sy*cx, cz*sy*cx + sz*cy*sx, sz*cy*cx - cz*sy*sx, cz*cy*cx + sz*sy*sx}
}

// cells writes numbers in single precision, which is what engines have.
func cells(numbers ...float64) string {
	var text []byte
	for _, v := range numbers {
		if text = append(text, ','); !math.IsNaN(v) {
			text = strconv.AppendFloat(text, v, 'g', -1, 32)
		}
	}
	return string(text)
}

// tables returns the match as a zip. The body is in inches.
func (e exporter) tables(m *match.Match, body match.Body, format string) []byte {
	var players []map[string]any
	for i := range m.Players {
		p := &m.Players[i]
		players = append(players, map[string]any{"id": p.ID, "name": p.Name, "team": p.Team, "bot": p.Bot, "device": p.Device})
	}
	header := must(json.Marshal(map[string]any{"id": m.ID, "game": m.Game, "map": m.Map, "tick_rate": m.TickRate, "players": players}))
	return matchtest.Zip(map[string]string{"match.json": string(header), "ticks.csv": e.ticks(m, body, format), "events.csv": e.events(m)})
}

func (e exporter) ticks(m *match.Match, body match.Body, format string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "time,player,x,y,z,%s,eye_z,health,fov,ping,view_delay,mouse_x,mouse_y,buttons,alive,crouched,scoped,forced,team,weapon\n", viewHeaders[format])
	for p := range m.Players {
		t := &m.Players[p].Track
		for i, time := range t.Time {
			number := func(column match.Numbers) float64 {
				if v, known := column.At(i); known {
					return v
				}
				return math.NaN()
			}
			up := number(t.Z)
			if e.centred {
				up += map[bool]float64{false: body.Height, true: body.CrouchedHeight}[t.Crouched.At(i) == match.Yes] / 2
			}
			lean := 0.3 * math.Sin(time)
			fmt.Fprint(&out, strconv.FormatFloat(time, 'f', -1, 64), ",", m.Players[p].ID,
				cells(e.place(number(t.X), number(t.Y), up)...), cells(e.views(number(t.Yaw)*degree, number(t.Pitch)*degree, lean)[format]...),
				cells(number(t.EyeHeight)*e.perInch, number(t.Health), number(t.FOV), number(t.Ping), number(t.ViewDelay), number(t.MouseX), number(t.MouseY), number(t.Buttons)))
			for _, flags := range []match.Flags{t.Alive, t.Crouched, t.Scoped, t.Forced} {
				out.WriteString([...]string{",", ",false", ",true"}[flags.At(i)])
			}
			fmt.Fprintf(&out, ",%s,%s\n", m.Text(t.Team.At(i)), strings.ToUpper(m.Text(t.Weapon.At(i))))
		}
	}
	return out.String()
}

func (e exporter) events(m *match.Match) string {
	id := func(player int) string {
		if player == match.Nobody {
			return ""
		}
		return m.Players[player].ID
	}
	var out strings.Builder
	out.WriteString("time,kind,player,target,weapon,hitgroup,walls,amount,duration,radius,x,y,z\n")
	for _, v := range m.Events {
		at := ",,,"
		if v.Placed {
			at = cells(e.place(float64(v.At[0]), float64(v.At[1]), float64(v.At[2]))...)
		}
		fmt.Fprintf(&out, "%v,%s,%s,%s,%s,%s,%d%s%s\n", v.Time, v.Kind, id(v.Player), id(v.Target)+v.Part, strings.ToUpper(v.Weapon), v.Hitgroup,
			v.Walls, cells(float64(v.Amount), float64(v.Duration), float64(v.Radius)*e.perInch), at)
	}
	return out.String()
}

// mesh returns a .gltf file as the engine's exporter would lay it out.
func (e exporter) mesh(mesh *match.Mesh) []byte {
	var vertices []float32
	for _, triangle := range mesh.Triangles {
		for _, p := range triangle {
			v := e.gltf(float64(p[0]), float64(p[1]), float64(p[2]))
			vertices = append(vertices, float32(v[0]), float32(v[1]), float32(v[2]))
		}
	}
	var buffer bytes.Buffer
	must(0, binary.Write(&buffer, binary.LittleEndian, vertices))
	return fmt.Appendf(nil, `{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": %d}],
		"bufferViews": [{"buffer": 0, "byteLength": %d}],
		"buffers": [{"byteLength": %[2]d, "uri": "data:application/octet-stream;base64,%s"}]}`,
		len(vertices)/3, buffer.Len(), base64.StdEncoding.EncodeToString(buffer.Bytes()))
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
