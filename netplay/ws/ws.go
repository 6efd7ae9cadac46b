// Package ws carries a match over WebSocket, which browsers can use. A relay
// listens with a [Listener], and a session connects with [Dial], in a native
// program or in wasm.
package ws

import "time"

const (
	// redialAfter is the pause before a lost connection is opened again.
	redialAfter = 500 * time.Millisecond
	// mostWaiting is how many packets one connection holds, each way.
	mostWaiting = 128
)
