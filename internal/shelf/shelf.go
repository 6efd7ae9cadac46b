// Package shelf holds any game's books open for play: it draws a round, and
// finds its events without reading the rounds before it. Books that have been
// replaced come back from the ledger when one of their rounds is asked for.
package shelf

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/singleflight"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/ledger"
	"example.com/downbeat/internal/wholefile"
)

// Shelf is a book folder, ready to play. It is safe for concurrent use.
type Shelf struct {
	Books []*Book

	index     book.Index
	archive   *ledger.Ledger
	cacheDir  string
	past      sync.Map // digest to *Book
	restoring singleflight.Group
}

// Open opens a book folder. The first time that it meets a book, it checks the
// rounds against their table, files them in cacheDir, and has the ledger keep
// a copy. After that it does not read the folder, which may then be replaced.
func Open(ctx context.Context, dir, cacheDir string, archive *ledger.Ledger) (*Shelf, error) {
	index, err := book.ReadIndex(dir)
	if err != nil {
		return nil, err
	}
	s := &Shelf{Books: make([]*Book, len(index)), index: index, archive: archive, cacheDir: cacheDir}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, mode := range index {
		group.Go(func() error {
			edition, err := Identify(mode)
			if err != nil {
				return err
			}
			b, err := openBook(ctx, mode, edition, cacheDir)
			if err != nil {
				return err
			}
			s.Books[i] = b
			b.edition, err = archive.Publish(ctx, edition, mode)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Find returns the present book of a mode, named in any letter case.
func (s *Shelf) Find(name string) (*Book, error) {
	mode, err := s.index.Find(name)
	if err != nil {
		return nil, err
	}
	return s.Books[slices.Index(s.index, mode)], nil
}

// Round returns a round of any edition, present or past.
func (s *Shelf) Round(ctx context.Context, edition ledger.Edition, id uint64) (book.Round, error) {
	for _, b := range s.Books {
		if b.edition.Digest == edition.Digest {
			return b.Round(id)
		}
	}
	// Restoring a large book outlasts a request. It goes on, and a later request finds it done.
	select {
	case restored := <-s.restoring.DoChan(edition.Digest, func() (any, error) { return s.restore(context.WithoutCancel(ctx), edition) }):
		if restored.Err != nil {
			return book.Round{}, restored.Err
		}
		return restored.Val.(*Book).Round(id)
	case <-ctx.Done():
		return book.Round{}, ctx.Err()
	}
}

func (s *Shelf) restore(ctx context.Context, edition ledger.Edition) (*Book, error) {
	if b, done := s.past.Load(edition.Digest); done {
		return b.(*Book), nil
	}
	dir, err := os.MkdirTemp(s.cacheDir, "restoring")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	files := book.Mode{TablePath: filepath.Join(dir, "table"), EventsPath: filepath.Join(dir, "events")}
	if err := errors.Join(fetch(ctx, s.archive, edition.TableSHA256, files.TablePath), fetch(ctx, s.archive, edition.EventsSHA256, files.EventsPath)); err != nil {
		return nil, err
	}
	b, err := openBook(ctx, files, edition, s.cacheDir)
	if err == nil {
		s.past.Store(edition.Digest, b)
	}
	return b, err
}

func fetch(ctx context.Context, archive *ledger.Ledger, sum, path string) error {
	return wholefile.Write(path, func(w io.Writer) error { return archive.CopyFile(ctx, w, sum) })
}

// Close releases the shelf's files.
func (s *Shelf) Close() (err error) {
	books := slices.Clone(s.Books)
	for _, b := range s.past.Range {
		books = append(books, b.(*Book))
	}
	for _, b := range books {
		if b != nil {
			err = errors.Join(err, b.cache.file.Close())
		}
	}
	return err
}

// Prove checks a ledger against the books that it keeps. See [ledger.Ledger.Check].
func Prove(ctx context.Context, accounts *ledger.Ledger) (ledger.Proof, error) {
	dir, err := os.MkdirTemp("", "downbeat")
	if err != nil {
		return ledger.Proof{}, err
	}
	defer os.RemoveAll(dir)
	return accounts.Check(ctx, func(edition ledger.Edition) (ledger.Drawer, error) {
		files := book.Mode{TablePath: filepath.Join(dir, "table")}
		if err := fetch(ctx, accounts, edition.TableSHA256, files.TablePath); err != nil {
			return nil, err
		}
		table, err := ReadTable(files)
		return table.Row, err
	})
}
