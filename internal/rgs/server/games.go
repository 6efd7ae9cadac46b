package server

import (
	"cmp"
	"net/http"
	"slices"

	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/support/site"
)

// Game is one that the server hosts.
type Game struct {
	Settings GameSettings
	Books    *bookstore.Store
	// Site holds its page's files. It is nil if the game has only the routes.
	Site site.Site
	// Manifest is JSON that describes the books to the page.
	Manifest []byte
}

// ID is its gameID.
func (g *Game) ID() string { return g.Settings.ID }

// prefix is the path under which the game's page and routes are. The gameID of
// a server that lists no games may be any text. If that is unfit for a URL, it has none.
func (g *Game) prefix() string {
	if !idForm.MatchString(g.ID()) {
		return ""
	}
	return "/games/" + g.ID()
}

// PagePath is where the game's page is served.
func (g *Game) PagePath() string { return g.prefix() + "/" }

func findGame(games []*Game, id string) *Game {
	i := slices.IndexFunc(games, func(g *Game) bool { return g.ID() == id })
	if i < 0 {
		return nil
	}
	return games[i]
}

// pick returns the game that a request with no session is for: the one that it names, or
// that of its path, or the first. at is the game of the path, and is nil if that has no prefix.
// A server that lists no games ignores the id, as its callers have never had to get it right.
func (s *Server) pick(at *Game, id string) (*Game, error) {
	if id == "" || len(s.Settings.Games) == 0 {
		return cmp.Or(at, s.Games[0]), nil
	}
	named := findGame(s.Games, id)
	switch {
	case named == nil:
		return nil, notFound("there is no game %.80q", id)
	case at != nil && named != at:
		return nil, invalid("gameID is %q, and this path is the game %q's", id, at.ID())
	}
	return named, nil
}

// inGame answers a request that has no session, and may name its game in its query.
func (s *Server) inGame(at *Game, answer func(*http.Request, *Game) (any, error)) handler {
	return inJSON(func(r *http.Request) (any, error) {
		game, err := s.pick(at, r.URL.Query().Get("gameID"))
		if err != nil {
			return nil, err
		}
		return answer(r, game)
	})
}

// storeOf returns the store from which to read an edition's rounds. Any can
// bring a book back from the ledger, but each would then hold its own copy.
func (s *Server) storeOf(edition ledger.Edition) *bookstore.Store {
	isIt := func(b *bookstore.Book) bool { return b.Edition().Digest == edition.Digest }
	for _, game := range s.Games {
		if slices.ContainsFunc(game.Books.Books, isIt) {
			return game.Books
		}
	}
	return s.Games[0].Books
}
