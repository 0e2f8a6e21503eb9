package fixed_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

const radian = float64(fixed.Turn) / (2 * math.Pi)

func TestEveryAngle(t *testing.T) {
	t.Parallel()
	for a := -fixed.Turn / 2; a < fixed.Turn/2; a++ {
		sin, cos := math.Sincos(float64(a) / radian)
		if math.Abs(float64(a.Sin())-sin*float64(fixed.One)) > 1 || math.Abs(float64(a.Cos())-cos*float64(fixed.One)) > 1 {
			t.Fatalf("angle %d has sine %d and cosine %d, want %g and %g of one", a, a.Sin(), a.Cos(), sin, cos)
		}
		if got := fixed.Atan2(int64(sin*(1<<31)), int64(cos*(1<<31))); fixed.Abs((got - a).Wrap()) > 1 {
			t.Fatalf("Atan2 gives %d for angle %d", got, a)
		}
		if got, want := float64((a + 3*fixed.Turn).Degrees()), float64(a)*360/float64(fixed.Turn); got != want {
			t.Fatalf("angle %d is %v degrees, want exactly %v", a, got, want)
		}
	}
}

func TestSqrtRoundsDown(t *testing.T) {
	t.Parallel()
	for root := int64(1); root < 3_037_000_499; root += 1 + root/1000 {
		for square, want := range map[int64]int64{root*root - 1: root - 1, root * root: root, root*root + 2*root: root, -root: 0} {
			if got := fixed.Sqrt(square); got != want {
				t.Fatalf("Sqrt(%d) = %d, want %d", square, got, want)
			}
		}
	}
	if got := fixed.Sqrt(math.MaxInt64); got != 3_037_000_499 {
		t.Errorf("the root of the largest number is %d", got)
	}
}

func TestRoundingFavoursNoDirection(t *testing.T) {
	t.Parallel()
	for v, want := range map[int64]int64{0: 0, 1: 0, 2: 1, 5: 1, 6: 2} {
		if up, down := (fixed.One / 4).Of(v), (fixed.One / 4).Of(-v); up != want || down != -want {
			t.Errorf("a quarter of ±%d is %d and %d, want ±%d", v, up, down, want)
		}
	}
}

func TestBearingUndoesForward(t *testing.T) {
	t.Parallel()
	if got := (fixed.Aim{Yaw: fixed.Turn / 4, Pitch: fixed.Turn / 12}).Forward(1000); got != (fixed.Vec{Y: 866, Z: -500}) {
		t.Errorf("a quarter turn left and 30° down is %v", got)
	}
	var rand fixed.Rand
	for range 1000 {
		aim := fixed.Aim{Yaw: fixed.Angle(rand.Uint64()).Wrap(), Pitch: fixed.Angle(rand.Between(-80_000, 80_000))}
		if got := fixed.Bearing(aim.Forward(1 << 20)); got.Sub(aim).Size() > 3 {
			t.Fatalf("%v came back as %v", aim, got)
		}
	}
}

func TestRand(t *testing.T) {
	t.Parallel()
	var rand fixed.Rand
	if got := rand.Uint64(); got != 0xe220a8397b1dcdaf {
		t.Errorf("seed 0 starts with %#x, unlike SplitMix64", got)
	}
	const draws = 30_000
	normals, faces := make([]float64, draws), map[int64]int{}
	for i := range normals {
		normals[i] = float64(rand.Normal(1000))
		faces[rand.Between(-1, 1)]++
	}
	if mean, deviation := stat.MeanStdDev(normals, nil); math.Abs(mean) > 20 || math.Abs(deviation-1000) > 20 {
		t.Errorf("Normal(1000) has mean %.0f and deviation %.0f", mean, deviation)
	}
	if len(faces) != 3 || min(faces[-1], faces[0], faces[1]) < draws*32/100 {
		t.Errorf("Between(-1, 1) gave %v", faces)
	}
}
