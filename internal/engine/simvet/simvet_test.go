package simvet_test

import (
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"example.com/downbeat/internal/engine/simvet"
)

// findingsOnly lets the test's files leave out the summary that every function has.
type findingsOnly struct{ *testing.T }

func (t findingsOnly) Errorf(format string, arguments ...any) {
	if !strings.Contains(format, "unexpected %s") || arguments[1] != "fact" {
		t.T.Errorf(format, arguments...)
	}
}

func TestItFlagsEachFaultAndNothingElse(t *testing.T) {
	analysistest.Run(findingsOnly{t}, analysistest.TestData(), simvet.Analyzer, "./game", "./memory", "./parts", "./sound", "./caller")
}
