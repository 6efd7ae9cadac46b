// Package bookstore holds any game's books open for play: it draws a round, and
// finds its events without reading the rounds before it. Books that have been
// replaced come back from the ledger when one of their rounds is asked for.
package bookstore

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/singleflight"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/ledger"
)

// Store is a book folder, ready to play. It is safe for concurrent use.
type Store struct {
	Books []*Book

	index    book.Index
	game     ledger.Game
	archive  *ledger.Ledger
	cacheDir string
	log      *slog.Logger
	past     sync.Map // digest to *Book

	// Jobs run in the background. Close ends their life, and waits for them to let go of open.
	jobs singleflight.Group
	life context.Context
	end  context.CancelFunc
	open sync.RWMutex
}

// Folder is where a game's books are.
type Folder struct {
	Game, Dir string
	// Heir is as in [ledger.Offer].
	Heir bool
}

// Open opens book folders, and only then makes them their games' books; see [ledger.Ledger.Adopt]. The first
// time that it meets a book, it checks the rounds against their table, files them in cacheDir, and
// has the ledger keep a copy. After that it does not read the folder, which may then be replaced.
func Open(
	ctx context.Context, folders []Folder, listed bool, cacheDir string, archive *ledger.Ledger, log *slog.Logger,
) (_ []*Store, err error) {
	var stores []*Store
	defer func() {
		if err != nil {
			for _, s := range stores {
				err = errors.Join(err, s.Close())
			}
		}
	}()
	var offers []ledger.Offer
	for _, folder := range folders {
		s := &Store{archive: archive, cacheDir: cacheDir, log: log}
		s.life, s.end = context.WithCancel(context.WithoutCancel(ctx))
		stores = append(stores, s)
		editions, err := s.publish(ctx, folder.Dir)
		if err != nil {
			return nil, err
		}
		offers = append(offers, ledger.Offer{Name: folder.Game, Editions: editions, Heir: folder.Heir})
	}
	adopted, err := archive.Adopt(ctx, offers, listed)
	if err != nil {
		return nil, err
	}
	for i, game := range adopted {
		stores[i].game = game.Game
		if game.Replaced {
			log.Warn("the game's books have changed: every pair of seeds is retired, and servers with other books take no bets",
				"game", game.Name, "books", folders[i].Dir)
		}
	}
	return stores, nil
}

// publish opens a folder's books, and has the ledger keep them.
func (s *Store) publish(ctx context.Context, dir string) (editions []ledger.Edition, err error) {
	if s.index, err = book.ReadIndex(dir); err != nil {
		return nil, err
	}
	s.Books, editions = make([]*Book, len(s.index)), make([]ledger.Edition, len(s.index))
	group, opening := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, mode := range s.index {
		group.Go(func() error {
			edition, err := Identify(mode)
			if err != nil {
				return err
			}
			if s.Books[i], err = s.openBook(opening, mode, edition); err != nil {
				return err
			}
			editions[i], err = s.archive.Publish(opening, edition, mode)
			s.Books[i].edition = editions[i]
			return err
		})
	}
	return editions, group.Wait()
}

// Game says whose books these are.
func (s *Store) Game() ledger.Game { return s.game }

func (s *Store) openBook(ctx context.Context, files book.Mode, edition ledger.Edition) (*Book, error) {
	b, err := readBook(files, edition)
	if err == nil {
		err = s.attachCache(ctx, b, files)
	}
	if err != nil {
		return nil, err
	}
	return b, nil
}

// attachCache gives a book its cache, or another in place of a damaged one.
func (s *Store) attachCache(ctx context.Context, b *Book, files book.Mode) error {
	damaged := b.cache.Load()
	fresh, err := openCache(ctx, s.cacheDir, b.edition.Digest, files, b.table.Rows, damaged != nil)
	if err != nil {
		return err
	}
	b.cache.Store(fresh)
	if damaged != nil {
		return damaged.file.Close()
	}
	return nil
}

// Find returns the present book of a mode, named in any letter case.
func (s *Store) Find(name string) (*Book, error) {
	mode, err := s.index.Find(name)
	if err != nil {
		return nil, err
	}
	return s.Books[slices.Index(s.index, mode)], nil
}

// Round returns a round of any edition, present or past.
func (s *Store) Round(ctx context.Context, edition ledger.Edition, id uint64) (round Round, err error) {
	b, err := s.bookOf(ctx, edition)
	if err != nil {
		return round, err
	}
	err = s.mending(ctx, b, func() (err error) {
		round, err = b.round(id)
		return err
	})
	return round, err
}

// Table returns that of any edition, present or past.
func (s *Store) Table(ctx context.Context, edition ledger.Edition) (*Table, error) {
	b, err := s.bookOf(ctx, edition)
	if err != nil {
		return nil, err
	}
	return b.table, nil
}

func (s *Store) bookOf(ctx context.Context, edition ledger.Edition) (*Book, error) {
	for _, b := range s.Books {
		if b.edition.Digest == edition.Digest {
			return b, nil
		}
	}
	return s.pastBook(ctx, edition)
}

// Close releases the store's files.
func (s *Store) Close() (err error) {
	s.end()
	s.open.Lock()
	defer s.open.Unlock()
	books := slices.Clone(s.Books)
	for _, b := range s.past.Range {
		books = append(books, b.(*Book))
	}
	for _, b := range books {
		if b != nil {
			err = errors.Join(err, b.cache.Load().file.Close())
		}
	}
	return err
}
