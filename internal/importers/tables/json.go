package tables

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
)

// maxValueSize bounds one row of JSON, or any other value that is read whole, in bytes.
const maxValueSize = 1 << 20

var jsonStart = regexp.MustCompile(`^\s*(\{\s*["}]|\[\s*[{\]])`)

func isJSON(head []byte) bool { return jsonStart.Match(head) }

// jsonRows is what a table needs to read on in demoparser2's JSON. That is a
// list of rows, or an object that holds such lists under their events' names.
type jsonRows struct {
	*table
	layout  layout
	feed    *jsonFeed
	decoder *json.Decoder
	// keyed is set for an object. Then list is the key of the list being read, if inList.
	keyed, inList bool
	list          string

	// places holds where each key goes in a row, and read counts all values.
	places map[string]int
	read   int
	// held is set while the first row waits for its reader, and ended once the file has.
	held, ended bool
}

// openJSON reads as far as the first row. Since rows may differ in their keys,
// the table's header is every column that demoparser2's tables are asked for.
func openJSON(r *bufio.Reader, l layout) (*table, error) {
	t := newTable(append([]string{"event_name"}, demoColumns...), l)
	j := &jsonRows{table: t, layout: l, feed: &jsonFeed{r: r}, places: map[string]int{}}
	for i, name := range t.names {
		j.places[name] = i
	}
	j.decoder, t.advance, t.cells = json.NewDecoder(j.feed), j.next, make([]string, len(t.names))
	first, err := j.decoder.Token()
	if err != nil {
		return nil, err
	}
	j.keyed = first == json.Delim('{')
	j.inList = !j.keyed
	if j.held = j.next(); t.err != nil {
		return nil, t.err
	}
	var filled []string
	for i, cell := range t.cells {
		if cell != "" {
			filled = append(filled, t.header[i])
		}
	}
	if j.keyed && j.held { // its first row may tell of the match, and have no tick
		filled = []string{"event_name", "tick"}
	}
	if !l.fits(filled) {
		return nil, fmt.Errorf("it is JSON, but not rows from demoparser2 with the keys %s", l)
	}
	return t, nil
}

func (j *jsonRows) next() bool {
	if j.held {
		j.held = false
		return true
	}
	for !j.ended {
		found, err := j.step()
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("after byte %d: %w", j.decoder.InputOffset(), syntax)
		}
		if j.ended = err != nil; j.ended {
			return j.stop(err)
		}
		if j.feed.unread, j.read = 0, j.read+1; j.read > j.layout.maxRows {
			return j.stop(j.layout.tooManyRows())
		}
		if found {
			j.row++
			return true
		}
	}
	return false
}

// step reads one value or bracket, and reports whether that was a row.
func (j *jsonRows) step() (bool, error) {
	if j.inList && j.decoder.More() {
		var value json.RawMessage
		if err := j.decoder.Decode(&value); err != nil {
			return false, cutShort(err)
		}
		if j.keyed && !isDemoList(j.list) {
			return false, nil
		}
		return true, j.fill(value)
	}
	token, err := j.decoder.Token()
	switch key, isKey := token.(string); {
	case err != nil:
		return false, cutShort(err)
	case isKey:
		return j.enter(key)
	case j.keyed && j.inList:
		j.inList = false
		return false, nil
	}
	if _, err := j.decoder.Token(); !errors.Is(err, io.EOF) {
		return false, errors.New("more follows the end of the JSON")
	}
	return false, io.EOF
}

// enter starts on the value of a key of the outer object. Only the map's name is
// a row by itself.
func (j *jsonRows) enter(key string) (bool, error) {
	for depth := 0; ; {
		token, err := j.decoder.Token()
		name, isText := token.(string)
		switch {
		case err != nil:
			return false, cutShort(err)
		case depth == 0 && token == json.Delim('['):
			j.inList, j.list = true, key
			return false, nil
		case depth == 0 && isText && key == "map_name":
			clear(j.cells)
			j.cells[0], j.cells[j.places["map"]] = demoInfo, name
			return true, nil
		case token == json.Delim('[') || token == json.Delim('{'):
			depth++
		case token == json.Delim(']') || token == json.Delim('}'):
			depth--
		}
		if depth == 0 {
			return false, nil
		}
	}
}

func (j *jsonRows) fill(object []byte) error {
	var values map[string]json.RawMessage
	if json.Unmarshal(object, &values) != nil {
		return errors.New("it is not a JSON object")
	}
	clear(j.cells)
	spelled := make([]bool, len(j.cells))
	for key, value := range values {
		i, wanted := j.places[canonical(key)]
		if !wanted {
			continue
		}
		if spelled[i] {
			return fmt.Errorf("two keys are named %s", j.header[i])
		}
		spelled[i] = true
		_ = (*text)(&j.cells[i]).UnmarshalJSON(value) // a list stays an empty cell
	}
	if j.keyed {
		j.cells[0] = j.list
	}
	return nil
}

func cutShort(err error) error {
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

// A jsonFeed hands a file to encoding/json, which would buffer a value of any
// length, and does not know the NaN that Python writes for an empty cell.
type jsonFeed struct {
	r *bufio.Reader
	// unread counts the bytes handed over since the last whole value.
	unread          int
	quoted, escaped bool
}

// notNumbers pairs each with JSON of the same length.
var notNumbers = [][2]string{{"NaN", `"" `}, {"Infinity", "1e999999"}}

func (f *jsonFeed) Read(p []byte) (int, error) {
	if f.unread > maxValueSize {
		return 0, fmt.Errorf("a value is over the limit of %d MiB", maxValueSize>>20)
	}
	ahead, err := f.r.Peek(f.r.Size())
	n := min(len(p), len(ahead))
	if err == nil {
		n = min(n, len(ahead)-len("Infinity")) // or a word could be split
	}
	for i, b := range ahead[:n] {
		switch {
		case f.escaped:
			f.escaped = false
		case f.quoted:
			f.escaped, f.quoted = b == '\\', b != '"'
		case b == 'N' || b == 'I':
			for _, word := range notNumbers {
				if bytes.HasPrefix(ahead[i:], []byte(word[0])) {
					copy(ahead[i:], word[1])
				}
			}
			f.quoted = ahead[i] == '"'
		default:
			f.quoted = b == '"'
		}
	}
	if f.unread += n; n == 0 {
		return 0, err
	}
	return f.r.Read(p[:n])
}
