package gltf

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/hindsight-anticheat/hindsight/match"
)

// maxElements is the longest accessor that a mesh within the limit can need.
const maxElements = 3 * match.MaxTriangles

// A componentType is OpenGL's number for a type of number.
type componentType int

const (
	signedByte    componentType = 5120
	unsignedByte  componentType = 5121
	signedShort   componentType = 5122
	unsignedShort componentType = 5123
	unsignedInt   componentType = 5125
	float         componentType = 5126
)

// components gives each type's size in bytes, and the value that stands for 1
// when it is normalised.
var components = map[componentType]struct {
	size int64
	one  float64
}{
	signedByte: {1, math.MaxInt8}, unsignedByte: {1, math.MaxUint8},
	signedShort: {2, math.MaxInt16}, unsignedShort: {2, math.MaxUint16},
	unsignedInt: {4, math.MaxUint32}, float: {4, 1},
}

// widths gives the components in an element of each type that is read here.
var widths = map[string]int64{"SCALAR": 1, "VEC3": 3, "VEC4": 4}

// A location says where an array starts.
type location struct {
	BufferView *int
	ByteOffset int64
}

// An accessor is an array of numbers or vectors. It is read in place, since many
// small primitives may each use a little of a long one.
type accessor struct {
	location
	ComponentType componentType
	Normalized    bool
	Count         int
	Type          string
	// Sparse replaces the elements at some rising indices.
	Sparse struct {
		Count   int
		Values  location
		Indices struct {
			location
			ComponentType componentType
		}
	}

	opened                     bool
	dense, replaced, replacing array
	// one is what a normalised component is divided by, and zero for any other.
	one float64
}

// accessor returns an accessor of a type, once all of it is known to be readable.
func (f *file) accessor(index int, elementType string) (*accessor, error) {
	a, err := element(f.Accessors, "accessor", index)
	switch {
	case err != nil:
		return nil, err
	case a.Type != elementType:
		return nil, fmt.Errorf("accessor %d holds %.10q, where %s is needed", index, a.Type, elementType)
	case !a.opened:
		if err := a.open(f); err != nil {
			return nil, fmt.Errorf("accessor %d: %w", index, err)
		}
	}
	return a, nil
}

func (a *accessor) open(f *file) (err error) {
	a.opened = true
	if a.Normalized && a.ComponentType != float {
		a.one = components[a.ComponentType].one
	}
	if a.dense, err = f.array(a.location, a.ComponentType, widths[a.Type], a.Count); err != nil || a.Sparse.Count == 0 {
		return err
	}
	s := &a.Sparse
	if a.replaced, err = f.array(s.Indices.location, s.Indices.ComponentType, 1, s.Count); err != nil {
		return err
	}
	if a.replacing, err = f.array(s.Values, a.ComponentType, widths[a.Type], s.Count); err != nil {
		return err
	}
	if f.sparseValues += int64(s.Count); f.sparseValues > maxElements {
		return fmt.Errorf("the scene is over the limit of %d sparse values", maxElements)
	}
	for i, previous := 0, -1.0; i < s.Count; i++ {
		index := a.replaced.at(i)[0]
		if !(index > previous && index < float64(a.Count)) {
			return errors.New("its sparse indices do not rise within its length")
		}
		previous = index
	}
	return nil
}

// A vector is an element, with zero for the components that it lacks.
type vector [4]float64

func (a *accessor) at(i int) vector {
	v := a.dense.at(i)
	if n := a.Sparse.Count; n > 0 {
		if k, found := sort.Find(n, func(k int) int { return i - int(a.replaced.at(k)[0]) }); found {
			v = a.replacing.at(k)
		}
	}
	if a.one != 0 {
		for c := range v {
			v[c] = max(v[c]/a.one, -1)
		}
	}
	return v
}

// An array is elements in a buffer. The zero array holds zeros.
type array struct {
	data                []byte
	component           componentType
	size, width, stride int64
}

func (f *file) array(at location, component componentType, width int64, count int) (array, error) {
	size := components[component].size
	switch {
	case size == 0:
		return array{}, fmt.Errorf("there is no component type %d", component)
	case count < 0 || count > maxElements:
		return array{}, fmt.Errorf("its length of %d is outside the limit of %d", count, maxElements)
	case at.BufferView == nil || count == 0:
		return array{}, nil
	}
	data, stride, err := f.view(*at.BufferView)
	if err != nil {
		return array{}, err
	}
	const widestStride = 252 // by the specification
	if stride == 0 {
		stride = size * width
	}
	if stride < size*width || stride > widestStride {
		return array{}, fmt.Errorf("a stride of %d bytes does not suit it", stride)
	}
	if at.ByteOffset < 0 || int64(count-1)*stride+size*width > int64(len(data))-at.ByteOffset {
		return array{}, fmt.Errorf("its %d elements do not fit in buffer view %d", count, *at.BufferView)
	}
	return array{data[at.ByteOffset:], component, size, width, stride}, nil
}

func (a *array) at(i int) (v vector) {
	for c := range a.width {
		switch b := a.data[int64(i)*a.stride+c*a.size:]; a.component {
		case signedByte:
			v[c] = float64(int8(b[0]))
		case unsignedByte:
			v[c] = float64(b[0])
		case signedShort:
			v[c] = float64(int16(binary.LittleEndian.Uint16(b)))
		case unsignedShort:
			v[c] = float64(binary.LittleEndian.Uint16(b))
		case unsignedInt:
			v[c] = float64(binary.LittleEndian.Uint32(b))
		case float:
			v[c] = float64(math.Float32frombits(binary.LittleEndian.Uint32(b)))
		}
	}
	return v
}
