package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestUnderGoVetAHelperIsJudgedTheSameInAnyOrder(t *testing.T) {
	simvet := filepath.Join(t.TempDir(), "simvet")
	if output, err := exec.Command("go", "build", "-o", simvet, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for _, run := range []struct{ dir, want string }{
		{"./game", "game.go:5:42: helper.Half: at helper.go:3, a float"},
		{"./helper", "a float rounds"},
		{"./sound", ""},
	} {
		vet := exec.Command("go", "vet", "-vettool="+simvet, run.dir)
		vet.Dir = "testdata"
		output, err := vet.CombinedOutput()
		if !strings.Contains(string(output), run.want) || (err == nil) != (run.want == "") {
			t.Errorf("%s gave %v and %q, want %q", run.dir, err, output, run.want)
		}
	}
}
