package fix_test

import (
	"fmt"

	"example.com/downbeat/fix"
)

func Example() {
	velocity := fix.Vec2{X: fix.Int(3), Y: fix.Int(4)}
	fmt.Println("speed:", velocity.Len())
	fmt.Println("capped:", velocity.Limit(fix.Milli(2500)))
	fmt.Printf("heading: %.4f rad\n", fix.Atan2(velocity.Y, velocity.X).Float())
	// Output:
	// speed: 5
	// capped: {1.5 2}
	// heading: 0.9273 rad
}
