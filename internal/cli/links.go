package cli

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
)

// platformDomain holds the platform's servers, such as rgs.stake-engine.com.
const platformDomain = ".stake-engine.com"

// linkFlags say where replay links point.
type linkFlags struct {
	page, rgs, game string
	// version is the number that the platform gave the maths, or 0 for a link to our own server.
	version uint64
}

func (f linkFlags) check() error {
	if page, err := url.Parse(f.page); err != nil || page.Host == "" {
		return errors.New("--url must be a whole address, such as https://example.com/game/")
	}
	return nil
}

func (f *linkFlags) setVersion(text string) (err error) {
	f.version, err = strconv.ParseUint(text, 10, 64)
	if err != nil || f.version == 0 {
		return errors.New("it must be the number that the platform gave the maths: 1, 2 and so on")
	}
	return nil
}

func (f linkFlags) server() string {
	page, _ := url.Parse(f.page)
	return cmp.Or(f.rgs, page.Host)
}

// settle fills in what the flags left out.
func (f *linkFlags) settle(command *cobra.Command, dir string) error {
	stated, err := book.ReadGame(dir)
	f.game = cmp.Or(f.game, stated, command.Root().Name())
	address := f.server()
	if !strings.Contains(address, "//") {
		address = "//" + address
	}
	server, badAddress := url.Parse(address)
	if f.version == 0 && badAddress == nil && strings.HasSuffix("."+strings.ToLower(server.Hostname()), platformDomain) {
		f.version = 1
		command.PrintErrln("note: the links are for the platform's version 1 of the maths; give any other with --version")
	}
	return err
}

// explained says which server the links suit.
func (f linkFlags) explained() string {
	if f.version > 0 {
		return "The links are for version " + strconv.FormatUint(f.version, 10) + " of the maths on the platform."
	}
	return "The links name the books by their digest, for Downbeat's server. For the platform's, give its --version."
}

// linker returns the link to each of a mode's rounds. A digest cannot be mistaken for other books, but only our server knows it.
func (f linkFlags) linker(mode book.Mode) (func(id uint64) string, error) {
	version := strconv.FormatUint(f.version, 10)
	if f.version == 0 {
		edition, err := bookstore.Identify(mode)
		if err != nil {
			return nil, err
		}
		version = edition.Digest
	}
	return func(id uint64) string {
		page, _ := url.Parse(f.page)
		query := page.Query()
		for key, value := range map[string]string{
			"replay": "true", "game": f.game, "version": version, "mode": mode.Name,
			"event": strconv.FormatUint(id, 10), "rgs_url": f.server(),
		} {
			query.Set(key, value)
		}
		page.RawQuery = query.Encode()
		return page.String()
	}, nil
}
