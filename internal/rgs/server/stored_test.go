package server_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// testdata/v1 holds a ledger that version 1 wrote, and each keyed request that it answered.
func TestVersion1AnswersAreRepeated(t *testing.T) {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	c := onLedger(t, filepath.Join(data, "ledger.db"))
	c.serveFolder(filepath.Join(data, "books"))
	c.session = c.operate("POST "+ann+"/sessions", "", "").SessionID
	lines, err := os.ReadFile("testdata/v1/exchanges.jsonl")
	c.must(err)
	for line := range strings.Lines(string(lines)) {
		var first struct {
			Route, Key      string
			Status          int
			Request, Answer map[string]any
		}
		c.must(json.Unmarshal([]byte(line), &first))
		if !strings.Contains(first.Route, "/operator/") {
			first.Request["sessionID"] = c.session
		}
		body, _ := json.Marshal(first.Request)
		c.header.Set("Authorization", "Bearer "+token)
		c.header.Set("Idempotency-Key", first.Key)
		recorded := c.send(first.Route, string(body))
		var again map[string]any
		c.must(json.Unmarshal(recorded.Body.Bytes(), &again))
		if recorded.Code != first.Status || !covers(again, first.Answer) {
			t.Errorf("%s was %v, and is now %s", first.Key, first.Answer, recorded.Body)
		}
	}
	if got := c.post("/wallet/balance").Balance.Amount; got != 50_200_000 {
		t.Errorf("the balance is %d", got)
	}
}

// covers reports whether an answer is an old one, with perhaps more keys.
func covers(answer, old any) bool {
	object, isObject := answer.(map[string]any)
	oldObject, wasObject := old.(map[string]any)
	if !isObject || !wasObject {
		return reflect.DeepEqual(answer, old)
	}
	for key, want := range oldObject {
		if got, present := object[key]; !present || !covers(got, want) {
			return false
		}
	}
	return true
}
