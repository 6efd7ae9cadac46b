//go:build !fixcheck

package fix

// checked is a constant, so the compiler drops each check before it decides what to inline.
const checked = false
