package server_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/downbeat/internal/rgs/server"
	"example.com/downbeat/internal/rgs/wallet"
)

// review returns the warnings or the error of a start with other settings, one a line.
func (c *client) review(settings string) string {
	var err error
	config := c.config
	config.Settings, err = readSettings(c.T, settings)
	c.must(err)
	config.Keyring, err = server.ReadKeyring(config.Settings, func(name string) string { return c.env[name] })
	c.must(err)
	warnings, err := config.Review(c.Context())
	if err != nil {
		return "refused: " + err.Error()
	}
	return strings.Join(warnings, "\n")
}

func TestAStartTellsOfPlayersThatItWouldStrand(t *testing.T) {
	const listDefault = "[[operators]]\nid = \"default\"\n"
	c := casino(t, "")
	expect := func(settings string, wanted ...string) {
		t.Helper()
		got := c.review(settings)
		for _, want := range wanted {
			if !strings.Contains(got, want) {
				t.Errorf("%s\ngot %q, want %s", settings, got, want)
			}
		}
		if wanted == nil && got != "" {
			t.Errorf("%s\ngot %q", settings, got)
		}
	}
	c.restart(twoGames + listAcme)
	c.call("POST /demo/session", "")
	expect(listBrava)
	c.join(token, "high")
	expect("")
	expect(listAcme, `operator "default", which is not in [[operators]]. Their money, limits and exclusions`)
	c.join(acme, "high")
	expect(listDefault + listAcme + listBrava)
	expect("", `"acme", which is not in [[operators]]. This server refuses`)
	expect(strings.Replace(listAcme, "acme", "Acme", 1), `refused: operator "Acme"`, `write id = "acme"`)
	expect(strings.Replace(twoGames, "low", "Low", 1), `refused: game "Low"`)
	delete(c.env, server.TokenVariable)
	expect(listBrava, `id = "acme"`, `"default", which is not in [[operators]]. This server refuses`)
}

func TestAStartTellsOfThePublishedSecretBeyondLoopback(t *testing.T) {
	c := casino(t, "")
	c.env["PUBLISHED"] = walletSecret + " " + wallet.TestSecret
	for given, warned := range map[[2]string]bool{
		{"https://wallet.example.com", "PUBLISHED"}: true,
		{"https://wallet.example.com", "SECRET"}:    false,
		{"http://127.0.0.1:8085", "PUBLISHED"}:      false,
	} {
		got := c.review(listAcme + fmt.Sprintf("wallet = { url = %q, secretVariable = %q }", given[0], given[1]))
		if strings.Contains(got, "published test secret") != warned {
			t.Errorf("%v: got %q", given, got)
		}
	}
}
