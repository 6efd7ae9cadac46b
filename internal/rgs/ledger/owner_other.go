//go:build !unix

package ledger

// handOver has nothing to do where a file takes its folder's permissions.
func handOver(_, _ string) error { return nil }
