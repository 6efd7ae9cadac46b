//go:build unix

package benchmarks

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"example.com/downbeat/internal/games/tops"
)

// BenchmarkBooks makes and verifies the default books, beside zstd and Python on the same lines.
func BenchmarkBooks(b *testing.B) {
	for _, program := range []string{"zstd", "python3"} {
		if _, err := exec.LookPath(program); err != nil {
			b.Skip(err)
		}
	}
	for b.Loop() {
		dir := b.TempDir()
		books, lines := filepath.Join(dir, "books"), filepath.Join(dir, "all.jsonl")
		generateCPU, _ := downbeat(b, "book", "generate", "--out", books)
		_, verifyWall := downbeat(b, "book", "verify", books)

		packed, _ := filepath.Glob(filepath.Join(books, "*.zst"))
		peer(b, "zstd", append([]string{"-dqf", "-o", lines}, packed...)...)
		zstdCPU, _ := peer(b, "zstd", "-3", "-qc", lines)
		_, pythonWall := peer(b, "python3", "-c", "import json, sys\nfor line in open(sys.argv[1], 'rb'): json.loads(line)", lines)

		file, err := os.Stat(lines)
		if err != nil {
			b.Fatal(err)
		}
		megabytes := float64(file.Size()) / 1e6
		b.ReportMetric(megabytes/generateCPU.Seconds(), "generate-MB/CPU-s")
		b.ReportMetric(generateCPU.Seconds()/zstdCPU.Seconds(), "generate-x-zstd")
		b.ReportMetric(megabytes/verifyWall.Seconds(), "verify-MB/s")
		b.ReportMetric(pythonWall.Seconds()/verifyWall.Seconds(), "python-x-verify")
	}
}

func downbeat(b *testing.B, args ...string) (cpu, wall time.Duration) {
	spent := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before, began := spent(), time.Now()
	if status := tops.Game().Run(context.Background(), args, io.Discard, io.Discard); status != 0 {
		b.Fatalf("%v: status %d", args, status)
	}
	return spent() - before, time.Since(began)
}

func peer(b *testing.B, program string, args ...string) (cpu, wall time.Duration) {
	command, began := exec.Command(program, args...), time.Now()
	if err := command.Run(); err != nil {
		b.Fatalf("%s: %v", program, err)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime(), time.Since(began)
}
