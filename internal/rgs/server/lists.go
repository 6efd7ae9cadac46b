package server

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

// This file has the settings' lists of games and of operators.

// GameSettings is one of [[games]].
type GameSettings struct {
	ID string
	// These are folders. Page is an export, which has its look already.
	Books, Page, Theme string
	// Bets and Currencies take the place of the server's.
	Bets       *Bets
	Currencies map[string]Bets
}

// OperatorSettings is one of [[operators]].
type OperatorSettings struct {
	ID string
	TokenSource
	// With no Wallet, its players' money is in the ledger.
	Wallet *WalletSettings
	// Games are the ids of those that it may offer. If it is left out, it may offer all.
	Games []string
	// Jurisdiction takes the place of the server's.
	Jurisdiction *Jurisdiction
}

// TokenSource says where bearer tokens are kept.
type TokenSource struct{ TokenVariable, TokenFile string }

// WalletSettings says how to call an operator's own wallet.
type WalletSettings struct {
	URL                        string
	SecretVariable, SecretFile string
	TimeoutSeconds             *float64
}

const (
	usualWalletTimeout = 5 * time.Second
	// With the database's time, this stays within the 20 s for which the game's page waits.
	longestWalletTimeout = 15 * time.Second
)

func (w WalletSettings) timeout() time.Duration {
	if w.TimeoutSeconds == nil {
		return usualWalletTimeout
	}
	return time.Duration(*w.TimeoutSeconds * float64(time.Second))
}

var (
	idForm       = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$`) // as it is, in a URL or a file's name
	variableName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
)

// checkList checks the id of each entry, and then the rest of it.
func checkList[Entry any](noun string, list []Entry, idOf func(Entry) string, check func(Entry) error) error {
	seen := map[string]bool{}
	for i, entry := range list {
		id := idOf(entry)
		switch {
		case id == "":
			return fmt.Errorf("%s number %d has no id", noun, i+1)
		case !idForm.MatchString(id):
			return fmt.Errorf("%s %.80q: an id must be 1 to 64 letters, digits and ._- that start with a letter or digit", noun, id)
		case seen[strings.ToLower(id)]:
			return fmt.Errorf("two %ss have the id %q", noun, id)
		}
		seen[strings.ToLower(id)] = true
		if err := check(entry); err != nil {
			return fmt.Errorf("%s %q: %w", noun, id, err)
		}
	}
	return nil
}

func (s *Settings) checkLists() error {
	if s.GameID != "" && len(s.Games) > 0 && !slices.ContainsFunc(s.Games, func(g GameSettings) bool { return g.ID == s.GameID }) {
		return fmt.Errorf("gameID is %.80q, and no game in [[games]] has that id", s.GameID)
	}
	if err := checkList("game", s.Games, func(g GameSettings) string { return g.ID }, GameSettings.check); err != nil {
		return err
	}
	return checkList("operator", s.Operators, func(o OperatorSettings) string { return o.ID }, s.checkOperator)
}

func (g GameSettings) check() error {
	switch {
	case g.Books == "":
		return errors.New("it needs books, the folder that holds them")
	case g.Page != "" && g.Theme != "":
		return errors.New("theme cannot go with page; give the theme to the export that makes the page")
	}
	return checkBets(g.Bets, g.Currencies)
}

func (s *Settings) checkOperator(o OperatorSettings) error {
	if o.ID != ledger.DefaultOperator && strings.EqualFold(o.ID, ledger.DefaultOperator) {
		return fmt.Errorf("its id differs from %q only in letter case", ledger.DefaultOperator)
	}
	if o.TokenVariable == TokenVariable && o.ID != ledger.DefaultOperator {
		return fmt.Errorf("%s is for the operator %q; name another variable", TokenVariable, ledger.DefaultOperator)
	}
	if o.Games != nil && len(o.Games) == 0 {
		return errors.New("games is empty; leave it out to offer every game")
	}
	for _, id := range o.Games {
		if !slices.ContainsFunc(s.Games, func(g GameSettings) bool { return g.ID == id }) {
			return fmt.Errorf("games has %.80q, which is not among [[games]]", id)
		}
	}
	if o.Wallet == nil || o.Wallet.TimeoutSeconds == nil {
		return nil
	}
	seconds, most := *o.Wallet.TimeoutSeconds, longestWalletTimeout.Seconds()
	if !(seconds > 0 && seconds <= most) {
		return fmt.Errorf("wallet: timeoutSeconds is %v, and must be above 0 and at most %v", seconds, most)
	}
	return nil
}

// anchor makes each path one from the folder of the settings file.
func (s *Settings) anchor(dir string) {
	var paths []*string
	for i := range s.Games {
		game := &s.Games[i]
		paths = append(paths, &game.Books, &game.Page, &game.Theme)
	}
	for i := range s.Operators {
		operator := &s.Operators[i]
		paths = append(paths, &operator.TokenFile)
		if operator.Wallet != nil {
			paths = append(paths, &operator.Wallet.SecretFile)
		}
	}
	if s.Metrics != nil {
		paths = append(paths, &s.Metrics.TokenFile)
	}
	for _, path := range paths {
		if *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(dir, *path)
		}
	}
}
