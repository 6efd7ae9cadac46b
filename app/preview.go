package app

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/support/site"
)

func previewCommand() *cobra.Command {
	var addr, rgs string
	command := &cobra.Command{
		Use:   "preview DIR",
		Short: "Host an export as plain files, to try it against a server on another origin",
		Args:  cobra.ExactArgs(1),
		RunE: cmdline.Work(func(command *cobra.Command, args []string) error {
			root, err := os.OpenRoot(args[0])
			if err != nil {
				return err
			}
			defer root.Close()
			if _, err := fs.Stat(root.FS(), manifestName); err != nil {
				return fmt.Errorf("%s is not an export: %w", args[0], err)
			}
			page := "/?" + url.Values{"rgs_url": {rgs}}.Encode()
			files := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				site.SetPolicy(w, r)
				http.FileServerFS(root.FS()).ServeHTTP(w, r)
			})
			return cmdline.Host(command.Context(), addr, files, page, command.OutOrStdout())
		}),
	}
	command.Flags().StringVar(&addr, "addr", "127.0.0.1:8090", "the `address` to listen on")
	command.Flags().StringVar(&rgs, "rgs-url", cli.DefaultAddress, "the `host` of the server that holds the books")
	return command
}
