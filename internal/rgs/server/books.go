package server

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

// The names under which an edition's files make a book folder.
const (
	indexFile  = "index.json"
	tableFile  = "table.csv"
	eventsFile = "events.jsonl.zst"
)

const (
	mostDownloads   = 256 // at once. Each holds a connection, a file and 32 KiB
	longestDownload = 30 * time.Minute
	longestStall    = 20 * time.Second
)

func fairBooks(r *http.Request, game *Game) (any, error) {
	var modes []object
	for _, b := range game.Books.Books {
		modes = append(modes, editionJSON(b.Edition()))
	}
	return object{"modes": modes}, game.Books.Offered(r.Context())
}

func (s *Server) fairBook(r *http.Request) (any, error) {
	known, err := s.editions(r.Context(), r.PathValue("digest"))
	if err != nil || known == nil {
		return nil, cmp.Or(err, notFound("no book has that digest"))
	}
	return editionJSON(known[0]), nil
}

func editionJSON(e ledger.Edition) object {
	folder := "/fair/books/" + e.Digest + "/"
	return object{
		"name": e.Mode, "digest": e.Digest, "costMultiplier": plain(e.Cost), "version": e.Version(),
		"tableSha256": e.TableSHA256, "eventsSha256": e.EventsSHA256,
		"indexURL": "/fair/books/" + e.Version() + "/" + indexFile, "tableURL": folder + tableFile,
		"eventsURL": folder + eventsFile,
	}
}

var digestForm = regexp.MustCompile(`^[0-9a-f]{64}$`)

// editions returns those that a version or a bare digest names. The oldest
// comes first, so that a later cost cannot change what a link means.
func (s *Server) editions(ctx context.Context, version string) ([]ledger.Edition, error) {
	digest, _, _ := strings.Cut(strings.ToLower(version), "-")
	if !digestForm.MatchString(digest) {
		return nil, nil
	}
	all, err := s.Ledger.Editions(ctx, digest)
	if err != nil || all == nil {
		return nil, err
	}
	named := slices.DeleteFunc(all, func(e ledger.Edition) bool { return !e.Matches(version) })
	if len(named) == 0 {
		return nil, notFound("that book was never served at that cost")
	}
	return named, nil
}

// download sends the very bytes that a digest commits to, of present books or past.
func (s *Server) download(w http.ResponseWriter, r *http.Request) error {
	known, err := s.editions(r.Context(), r.PathValue("digest"))
	if err != nil || known == nil {
		return cmp.Or(err, notFound("no book has that digest"))
	}
	e := known[0]
	sum, kind := e.TableSHA256, "text/csv"
	switch r.PathValue("file") {
	case indexFile:
		respond(w, http.StatusOK, indexOf(known))
		return nil
	case eventsFile:
		sum, kind = e.EventsSHA256, "application/zstd"
	case tableFile:
	default:
		return notFound("a book's files are %s, %s and %s", indexFile, tableFile, eventsFile)
	}

	if !s.downloads.TryAcquire(1) {
		return errTooFast
	}
	defer s.downloads.Release(1)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), longestDownload)
	defer cancel()
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	client := &deadlineWriter{ctx: ctx, w: w}
	err = s.storeOf(e).CopyFile(ctx, client, sum)
	if err != nil && client.begun {
		s.Log.Warn("download cut short", "digest", e.Digest, "error", err)
		panic(http.ErrAbortHandler) // the only way left to tell the client that it has half a file
	}
	return err
}

// deadlineWriter gives up on a client that stops reading, or once its context ends.
type deadlineWriter struct {
	ctx   context.Context
	w     http.ResponseWriter
	begun bool
}

func (d *deadlineWriter) Write(some []byte) (int, error) {
	if err := d.ctx.Err(); err != nil {
		return 0, err
	}
	_ = http.NewResponseController(d.w).SetWriteDeadline(time.Now().Add(longestStall)) // failing that, the usual one holds
	d.begun = true
	return d.w.Write(some)
}

// indexOf lists each mode that has been served from the same two files.
func indexOf(editions []ledger.Edition) object {
	var modes []object
	for i, e := range editions {
		if !slices.ContainsFunc(editions[:i], func(older ledger.Edition) bool { return strings.EqualFold(older.Mode, e.Mode) }) {
			modes = append(modes, object{"name": e.Mode, "cost": plain(e.Cost), "events": eventsFile, "weights": tableFile})
		}
	}
	return object{"modes": modes}
}
