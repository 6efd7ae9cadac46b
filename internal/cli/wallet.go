package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/rgs/wallet"
)

// Wallet returns the commands for whoever writes an operator's own wallet.
func Wallet(game string) *cobra.Command {
	return cmdline.Group("wallet", "Run a reference wallet, or check an operator's", walletDemoCommand(), walletCheckCommand(game))
}

// secretFlag names the environment variable that holds a wallet's secret. A flag would show the secret to other users.
type secretFlag struct{ variable string }

func (f *secretFlag) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.variable, "secret-variable", "DOWNBEAT_WALLET_SECRET", "the environment `variable` that holds the secret")
}

// read falls back on the published secret, unless a variable was named.
func (f secretFlag) read(command *cobra.Command) (string, error) {
	secret := strings.TrimSpace(os.Getenv(f.variable))
	if secret == "" && command.Flags().Changed("secret-variable") {
		return "", fmt.Errorf("the environment variable %q is not set", f.variable)
	}
	if secret == "" {
		command.PrintErrf("%s is not set, so the published test secret is used. It protects nothing.\n", f.variable)
		return wallet.TestSecret, nil
	}
	if err := wallet.CheckSecret(secret); err != nil {
		return "", fmt.Errorf("%s: %w", f.variable, err)
	}
	return secret, nil
}
