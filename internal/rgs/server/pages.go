package server

import (
	"cmp"
	"net/http"
	"strings"

	"example.com/downbeat/internal/support/site"
)

// pages serves a game's files. Any other path gets an error in JSON, as clients expect.
func (s *Server) pages(at *Game) handler {
	game, prefix := cmp.Or(at, s.Games[0]), ""
	if at != nil {
		prefix = at.prefix()
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		file := r.Clone(r.Context())
		file.URL.Path = strings.TrimPrefix(r.URL.Path, prefix)
		if own := s.gameOfVisit(file); own != nil && own != game {
			w.Header().Set("Cache-Control", "no-store")
			http.Redirect(w, r, own.PagePath()+"?"+r.URL.RawQuery, http.StatusFound)
			return nil
		}
		site.SetPolicy(w, file)
		switch {
		case couldControlOffice(r, at):
			return notFound("a service worker is served only under its game's own path")
		case game.Site.Serve(w, file):
			return nil
		case game.Site == nil && file.URL.Path == "/":
			return notFound("the game %q has no page on this server", game.ID())
		}
		return notFound("there is no route %.10s %.100s", r.Method, r.URL.Path)
	}
}

// gameOfVisit returns the game of the session with which a page is being opened, or nil.
func (s *Server) gameOfVisit(r *http.Request) *Game {
	opensPage := r.Method == http.MethodGet && (r.URL.Path == "/" || r.URL.Path == "/index.html")
	session := r.URL.Query().Get("sessionID")
	if !opensPage || session == "" || len(s.Games) == 1 {
		return nil
	}
	holder, err := s.holders.of(r.Context(), session)
	if err != nil {
		return nil // the page will meet the same error, and can explain it
	}
	return s.gamesByRow[holder.GameID]
}

func manifest(_ *http.Request, game *Game) (any, error) { return encoded(game.Manifest), nil }
