//go:build fixcheck

package fix

const checked = true
