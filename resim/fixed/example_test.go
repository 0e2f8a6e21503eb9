package fixed_test

import (
	"fmt"

	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// Aim at a point, and travel that way: the same numbers on every processor.
func Example() {
	target := fixed.Vec{X: 3000, Y: 4000}
	aim := fixed.Bearing(target)
	fmt.Printf("%d units away, at %.1f°\n", target.Len(), aim.Yaw.Degrees())
	fmt.Println(aim.Forward(500))
	// Output:
	// 5000 units away, at 53.1°
	// {300 400 0}
}
