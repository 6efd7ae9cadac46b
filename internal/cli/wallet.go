package cli

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/rgs/server/secret"
	"example.com/downbeat/internal/rgs/wallet"
)

// Wallet returns the commands for whoever writes an operator's own wallet.
func Wallet(game string) *cobra.Command {
	return cmdline.Group("wallet", "Run a reference wallet, or check an operator's", walletDemoCommand(), walletCheckCommand(game))
}

// secretFlag names the environment variable that holds a wallet's secret. A flag would show the secret to other users.
type secretFlag struct{ variable string }

func (f *secretFlag) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.variable, "secret-variable", "DOWNBEAT_WALLET_SECRET", "the environment `variable` with the secret")
}

// read takes the first secret, if the variable has a server's list of them. With none it
// falls back on the published secret, unless the variable was named on the command line.
func (f secretFlag) read(command *cobra.Command) (string, error) {
	text := os.Getenv(f.variable)
	if text == "" && !command.Flags().Changed("secret-variable") {
		command.PrintErrf("%s is not set, so the published test secret is used. It protects nothing.\n", f.variable)
		return wallet.TestSecret, nil
	}
	secrets, err := secret.FromVariable(f.variable, text, wallet.CheckSecret)
	if err != nil {
		return "", err
	}
	return secrets.Values()[0], nil
}
