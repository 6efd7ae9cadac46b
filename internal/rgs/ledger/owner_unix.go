//go:build unix

package ledger

import (
	"os"
	"syscall"
)

// handOver gives a private file that root has made to a folder's owner, who is to serve it.
func handOver(path, folder string) error {
	info, err := os.Stat(folder)
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return nil
	}
	return os.Lchown(path, int(owner.Uid), int(owner.Gid))
}
