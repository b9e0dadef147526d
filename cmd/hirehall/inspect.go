package main

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/trust"
)

func inspectCommand() *cobra.Command {
	var (
		flags         clientFlags
		opts          trust.InspectOptions
		ref, identity string
	)
	cmd := &cobra.Command{
		Use:   "inspect URI|FILE|-",
		Short: "Read an agent's registration as a marketplace would, and say what to fix",
		Long: fmt.Sprintf(`Read an agent's registration as a marketplace would, and say what to fix.

Give an agentURI, a file that you mean to publish, or - for either of them on
standard input, of at most %d MiB. It needs no server, and probes no endpoint.
Unlike a server it reaches loopback addresses, and does not ask robots.txt.

The exit code is 0 whatever it finds.`, maxDocumentMiB),
		Args: operands(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			con, operand := flags.console(cmd), args[0]
			if err := errors.Join(inspectAs(&opts, ref, identity), checkGateways(opts)); err != nil {
				return printable(err)
			}
			_, missing := os.Stat(operand)
			switch {
			case operand == "-":
				opts.URI, err = con.ReadFile(cmd.Context(), operand, maxDocumentMiB)
				opts.File = opts.URI
			case missing == nil:
				opts.File, err = readStart(operand)
			default:
				opts.URI = []byte(operand)
			}
			if err != nil {
				return printable(err)
			}
			found, err := trust.Inspect(cmd.Context(), opts)
			if err != nil {
				return err
			}
			if opts.File == nil && found.Bucket == api.BucketUnsupportedScheme && looksLikePath(operand) {
				return printable(fmt.Errorf("read %.200s: %w; if it is a URL, start it with https://", operand, errors.Unwrap(missing)))
			}
			printInspection(con, found)
			return con.Document(found)
		},
	}
	flags.addJSON(cmd)
	defaults := config.Default().Trust
	cmd.Flags().StringVar(&ref, "agent", "", "the agent's `REF`, such as 56:2012, to fill {agentId} and check \"registrations\" against its registry")
	cmd.Flags().StringVar(&identity, "registry", "", "`ADDRESS` of that chain's Identity registry (default: the built-in one)")
	cmd.Flags().StringArrayVar(&opts.IPFSGateways, "ipfs-gateway", defaults.IPFSGateways, "`URL` of an IPFS gateway; repeat it for more")
	cmd.Flags().StringArrayVar(&opts.ArweaveGateways, "arweave-gateway", defaults.ArweaveGateways, "`URL` of an Arweave gateway; repeat it for more")
	return cmd
}

// inspectAs sets whose file it is. Without a ref, it may be in any of the built-in registries.
func inspectAs(opts *trust.InspectOptions, ref, identity string) error {
	opts.Registries = config.IdentityPresets()
	if ref == "" {
		if identity != "" {
			return errors.New("--registry needs --agent")
		}
		return nil
	}
	chainID, id, err := agentref.Parse(ref)
	if err != nil {
		return fmt.Errorf("--agent: %w", err)
	}
	address, known := opts.Registries[chainID]
	switch identity = strings.TrimSpace(identity); {
	case common.IsHexAddress(identity):
		address = common.HexToAddress(identity)
	case identity != "":
		return fmt.Errorf("--registry: %.80q is not an address, which is 0x and 40 hex digits", identity)
	case !known:
		return fmt.Errorf("chain %d has no built-in Identity registry: give its address with --registry", chainID)
	}
	opts.AgentID, opts.Registries = &id, map[uint64]common.Address{chainID: address}
	return nil
}

// checkGateways keeps a mistyped flag from being reported as the agent's fault.
func checkGateways(opts trust.InspectOptions) error {
	for _, gateway := range slices.Concat(opts.IPFSGateways, opts.ArweaveGateways) {
		if u, err := url.Parse(gateway); err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" || u.User != nil || u.RawQuery != "" {
			return errors.New("a gateway must be an http or https URL with no user name or query, such as https://ipfs.example.org")
		}
	}
	return nil
}

// readStart reads enough of a file to tell that it is too large, which is a finding and not an error.
func readStart(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxDocumentMiB<<20))
}

// looksLikePath is false of a bare word, since registries hold many such URIs.
func looksLikePath(text string) bool {
	text = strings.TrimPrefix(text, filepath.VolumeName(text))
	return !strings.Contains(text, ":") && (strings.ContainsAny(text, `/\`) || strings.EqualFold(filepath.Ext(text), ".json"))
}

func printInspection(con *console.Console, found trust.Inspection) {
	answer := map[bool]string{true: "yes", false: "no"}
	con.Printf("Bucket        %s", found.Bucket)
	if found.Name != "" {
		con.Printf("Name          %s", found.Name)
	}
	con.Printf("Usable card   %s", answer[found.Usable])
	con.Printf("ERC-8004      %s", answer[found.Schema])
	for i, s := range found.Services {
		con.Printf("Service %-5d %s %s%s", i+1, s.Kind, s.Endpoint, map[bool]string{false: " (not probeable)"}[s.Probeable])
	}
	con.Printf("")
	if len(found.Advice) == 0 {
		con.Printf("Nothing to fix.")
	}
	for _, advice := range found.Advice {
		con.Printf("- %s", advice.Text)
	}
}
