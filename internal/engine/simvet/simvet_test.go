package simvet_test

import (
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"example.com/downbeat/internal/engine/simvet"
)

func TestItFlagsEachFaultAndNothingElse(t *testing.T) {
	analysistest.Run(t, analysistest.TestData(), simvet.Analyzer, "game", "memory", "parts", "sound")
}
