package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// createRecording first moves any earlier one to a free name, such as match.1.replay, and says so.
func createRecording(path string, log io.Writer) (*os.File, error) {
	if earlier, err := os.Stat(path); err == nil && earlier.Mode().IsRegular() {
		kept := freeName(path)
		if err := os.Rename(path, kept); err != nil {
			return nil, err
		}
		fmt.Fprintf(log, "The earlier %s is now %s\n", path, kept)
	}
	return os.Create(path)
}

func freeName(path string) string {
	extension := filepath.Ext(path)
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.%d%s", strings.TrimSuffix(path, extension), n, extension)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
