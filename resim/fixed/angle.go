package fixed

// An Angle is a binary angle: a whole number of steps, of which [Turn] make a
// circle. A step is about 0.0007°, the finest at which every wrapped angle is
// exactly a float32 of degrees.
type Angle int64

// Angles to measure by. Degree is rounded down, by one part in 4,000.
const (
	Turn   Angle = 1 << 19
	Degree       = Turn / 360
)

// Wrap brings an angle into [-Turn/2, Turn/2).
func (a Angle) Wrap() Angle { return (a+Turn/2)&(Turn-1) - Turn/2 }

// Degrees returns the wrapped angle in degrees, with no rounding.
func (a Angle) Degrees() float32 { return float32(a.Wrap()*45) / float32(Turn/8) }

// The series below are summed with 30 bits of fraction.
const (
	seriesBits = 30
	seriesOne  = 1 << seriesBits
	seriesPi   = 3373259426
)

// Sin returns the sine, to within one step of a [Ratio].
func (a Angle) Sin() Ratio {
	a = a.Wrap()
	quadrant := min(Abs(a), Turn/2-Abs(a))
	x := int64(quadrant) * seriesPi / int64(Turn/2)
	square := x * x >> seriesBits
	// Taylor's series to the ninth power, by Horner's rule.
	sum := seriesOne - square/(8*9)
	sum = seriesOne - square*sum>>seriesBits/(6*7)
	sum = seriesOne - square*sum>>seriesBits/(4*5)
	sum = seriesOne - square*sum>>seriesBits/(2*3)
	sine := Ratio(Div(x*sum>>seriesBits, seriesOne/int64(One)))
	if a < 0 {
		return -sine
	}
	return sine
}

// Cos returns the cosine, to within one step of a [Ratio].
func (a Angle) Cos() Ratio { return (a + Turn/4).Sin() }

// Atan2 returns the wrapped direction of (x, y) to within one step, and zero for
// the origin. Each must be within ±2^31.
func Atan2(y, x int64) Angle {
	small, large := min(Abs(x), Abs(y)), max(Abs(x), Abs(y))
	if large == 0 {
		return 0
	}
	// Gregory's series is quick only near zero, so above 22.5° it measures from 45°.
	var a Angle
	if 12*small > 5*large {
		a, small, large = Turn/8, small-large, small+large
	}
	t := small * seriesOne / large
	square := t * t >> seriesBits
	var sum int64
	for _, term := range [...]int64{seriesOne / 11, seriesOne / 9, seriesOne / 7, seriesOne / 5, seriesOne / 3, seriesOne} {
		sum = term - square*sum>>seriesBits
	}
	a += Angle(Div(t*sum>>seriesBits*int64(Turn/2), seriesPi))
	if Abs(y) > Abs(x) {
		a = Turn/4 - a
	}
	if x < 0 {
		a = Turn/2 - a
	}
	if y < 0 {
		a = -a
	}
	return a.Wrap()
}

// An Aim is a direction, or the turn between two. Yaw 0 looks along +X and a
// quarter turn along +Y, and positive pitch looks down.
type Aim struct{ Yaw, Pitch Angle }

// Bearing returns the direction of v.
func Bearing(v Vec) Aim { return Aim{Atan2(v.Y, v.X), Atan2(-v.Z, v.Flat())} }

// Add returns a turned by b.
func (a Aim) Add(b Aim) Aim { return Aim{(a.Yaw + b.Yaw).Wrap(), a.Pitch + b.Pitch} }

// Sub returns the turn that leads from b to a, the short way round.
func (a Aim) Sub(b Aim) Aim { return Aim{(a.Yaw - b.Yaw).Wrap(), a.Pitch - b.Pitch} }

// Scale returns a turn times num/den, for a positive den.
func (a Aim) Scale(num, den int64) Aim {
	return Aim{Angle(Div(int64(a.Yaw)*num, den)), Angle(Div(int64(a.Pitch)*num, den))}
}

// Size returns the size of a turn, taking yaw and pitch as flat axes.
func (a Aim) Size() Angle { return Angle(Hypot(int64(a.Yaw), int64(a.Pitch))) }

// Forward returns the vector of a given length that points in the direction.
func (a Aim) Forward(length int64) Vec {
	flat := a.Pitch.Cos().Of(length)
	return Vec{a.Yaw.Cos().Of(flat), a.Yaw.Sin().Of(flat), -a.Pitch.Sin().Of(length)}
}
