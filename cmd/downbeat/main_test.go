package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type outcome struct {
	status         int
	stdout, stderr string
}

func run(ctx context.Context, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := program().Run(ctx, args, &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// succeed runs a command that must work, and returns its output.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	got := run(t.Context(), args...)
	if got.status != 0 {
		t.Fatalf("%v: %+v", args, got)
	}
	return got.stdout
}

// fail runs a command that must end with a status, and say why on standard error.
func fail(t *testing.T, status int, message string, args ...string) {
	t.Helper()
	if got := run(t.Context(), args...); got.status != status || !strings.Contains(got.stderr, message) {
		t.Errorf("%v: got %+v, want status %d and %q", args, got, status, message)
	}
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// smallBooks generates a duel and a melee of 60 rounds each.
func smallBooks(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my books")
	succeed(t, "book", "generate", "--out", dir, "--rounds", "60", "--mode", "duel_attack", "--mode", "MELEE_defense")
	return dir
}

func TestAWrongCallExitsWith2(t *testing.T) {
	out := filepath.Join(t.TempDir(), "books")
	for message, args := range map[string][]string{
		"a command is needed":  {"book"},
		"unknown command":      {"dance"},
		"unknown flag":         {"serve", "--port", "1"},
		"--rate must be":       {"serve", "--rate", "-1"},
		`"out" not set`:        {"book", "generate"},
		"--rounds must be":     {"book", "generate", "--out", out, "--rounds", "0"},
		"duel_attack, duel_":   {"book", "generate", "--out", out, "--mode", "duel"},
		"with --mode and --id": {"perform", t.TempDir()},
	} {
		fail(t, 2, message, args...)
	}
}

func TestBooksAreReplacedOnlyWhenAsked(t *testing.T) {
	dir := smallBooks(t)
	again := []string{"book", "generate", "--out", dir, "--rounds", "20", "--mode", "royale_attack"}
	fail(t, 1, "--force", again...)
	succeed(t, "perform", dir, "--mode", "duel_attack", "--id", "60")
	succeed(t, append(again, "--force")...)
	fail(t, 1, "the modes are royale_attack", "perform", dir, "--mode", "duel_attack", "--id", "1")
}
