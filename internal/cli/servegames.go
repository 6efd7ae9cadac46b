package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/server"
	"example.com/downbeat/internal/support/site"
)

// Served is what the server needs of the program's own game.
type Served struct {
	Name string
	// Page returns its page in a theme, which is a folder. With "" that is as the command's flags have it.
	Page func(command *cobra.Command, theme string) (Page, error)
	// DefaultBooks sees to it that a folder holds the game's default books.
	DefaultBooks func(command *cobra.Command, dir string) error
}

// Page is a game's files, before it has met its books.
type Page struct {
	Site     site.Site
	Describe func(ctx context.Context, dir, cacheDir string) (Books, error)
}

// Books is what a page makes of a book folder.
type Books struct {
	// Game is whose they are, or "" if that is not known.
	Game string
	// Manifest tells the page of them.
	Manifest []byte
	// Unplayable says why the page cannot play them, or is nil.
	Unplayable error
	// Doubt is something wrong with them that need not stop the server, or nil.
	Doubt error
}

// hostedGame is a game on its way to being served.
type hostedGame struct {
	server.Game
	page      Page
	described Books
}

// planGames does what is quick: it reads each game's page, and finds its books.
func (f serveFlags) planGames(command *cobra.Command, settings server.Settings) ([]*hostedGame, error) {
	if len(settings.Games) == 0 {
		page, err := f.game.Page(command, "")
		only := server.GameSettings{ID: settings.GameID, Books: f.books}
		return []*hostedGame{{Game: server.Game{Settings: only}, page: page}}, err
	}
	var games []*hostedGame
	byTheme := map[string]Page{}
	for _, listed := range settings.Games {
		page, err := f.pageOf(command, listed, byTheme)
		if err == nil {
			_, err = book.ReadIndex(listed.Books)
		}
		if err != nil {
			return nil, fmt.Errorf("game %q: %w", listed.ID, err)
		}
		games = append(games, &hostedGame{Game: server.Game{Settings: listed}, page: page})
	}
	return games, nil
}

// pageOf lets the games that are in one theme share its files.
func (f serveFlags) pageOf(command *cobra.Command, game server.GameSettings, byTheme map[string]Page) (page Page, err error) {
	if game.Page != "" {
		return readExport(game.Page)
	}
	page, made := byTheme[game.Theme]
	if !made {
		page, err = f.game.Page(command, game.Theme)
		byTheme[game.Theme] = page
	}
	return page, err
}

// openGames does what is slow, and leaves each game with its books open.
func (f serveFlags) openGames(command *cobra.Command, games []*hostedGame, config server.Config) error {
	listed := len(config.Settings.Games) > 0
	var folders []bookstore.Folder
	for _, game := range games {
		var err error
		if listed {
			err = f.prepareListed(command, game)
		} else {
			err = f.prepareOnly(command, game, config.Ledger)
		}
		if err != nil {
			return err
		}
		if game.described.Doubt != nil {
			command.PrintErrln("warning:", game.described.Doubt)
		}
		folders = append(folders, bookstore.Folder{Game: game.ID(), Dir: game.Settings.Books, Heir: game.ID() == config.Settings.GameID})
	}
	// This comes last, as it takes the games from any server with other books, which a start that fails must not do.
	stores, err := bookstore.Open(command.Context(), folders, listed, f.cacheDir(), config.Ledger, config.Log)
	for i, store := range stores {
		games[i].Books = store
	}
	if left, _ := config.Ledger.HasUnlisted(command.Context()); left && listed { // a ledger that cannot be read soon says so
		command.PrintErrln("warning: the ledger has a game from before it had [[games]], whose sessions are now refused. " +
			"To go on with it, list it under an id that is new to the ledger, and set gameID to that id.")
	}
	return err
}

func (f serveFlags) cacheDir() string { return filepath.Join(f.data, "cache") }

func (f serveFlags) prepareListed(command *cobra.Command, game *hostedGame) (err error) {
	game.described, err = game.page.Describe(command.Context(), game.Settings.Books, f.cacheDir())
	if err == nil {
		game.Manifest, err = renamed(game.described.Manifest, game.ID())
	}
	if err != nil {
		return fmt.Errorf("game %q: %w", game.ID(), err)
	}
	if game.described.Unplayable == nil {
		game.Site = game.page.Site
	}
	return nil
}

// renamed gives a manifest a game's id. A page names its records in the browser
// by that, and two games on one origin must not share them, even if they are one program's.
func renamed(manifest []byte, id string) ([]byte, error) {
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(manifest, &keys); err != nil {
		return nil, err
	}
	keys["game"], _ = json.Marshal(id) // a string cannot fail
	return json.Marshal(keys)
}

// prepareOnly is for the one game of a server whose settings list none.
func (f serveFlags) prepareOnly(command *cobra.Command, game *hostedGame, accounts *ledger.Ledger) (err error) {
	settings := &game.Settings
	if settings.Books == "" {
		settings.Books = filepath.Join(f.data, "books")
		if err := f.game.DefaultBooks(command, settings.Books); err != nil {
			return err
		}
	}
	if game.described, err = game.page.Describe(command.Context(), settings.Books, f.cacheDir()); err != nil {
		return err
	}
	settings.ID = cmp.Or(settings.ID, game.described.Game, f.game.Name)
	game.Site, game.Manifest = game.page.Site, game.described.Manifest
	return f.admit(command.Context(), accounts, game.described)
}

// admit keeps two programs' games from passing for one, where no settings tell them apart.
func (f serveFlags) admit(ctx context.Context, accounts *ledger.Ledger, books Books) error {
	switch {
	case !f.takeOver:
		return accounts.Admit(ctx, cmp.Or(books.Game, f.game.Name))
	case books.Game != f.game.Name:
		return fmt.Errorf("--take-over needs this game's own books, and %w", books.Unplayable)
	}
	return nil
}

// claim makes the ledger this game's. Serving somebody else's books for a while locks nobody out.
func (f serveFlags) claim(ctx context.Context, accounts *ledger.Ledger, books Books) error {
	switch {
	case f.takeOver:
		return accounts.TakeOver(ctx, f.game.Name)
	case books.Game == f.game.Name:
		return accounts.Claim(ctx, f.game.Name)
	}
	return nil
}
