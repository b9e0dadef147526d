// Package config reads and checks the server's settings: a TOML file, with
// HIREHALL_* variables over it.
package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/caarlos0/env/v11"
	"github.com/pelletier/go-toml/v2"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
	"github.com/hirehall/hirehall/contracts/registry"
)

// Config is all that a server is told. docs/configuration.md explains each setting.
type Config struct {
	Listen    string `toml:"listen" env:"LISTEN"`
	PublicURL string `toml:"public_url,omitempty" env:"PUBLIC_URL" comment:"Where the world reaches this server. It goes on chain for good."`
	// MetricsListen is empty if metrics are not served.
	MetricsListen string   `toml:"metrics_listen,omitempty" env:"METRICS_LISTEN"`
	StopNotice    Duration `toml:"stop_notice" env:"STOP_NOTICE" comment:"How long a stopping server still takes requests while /ready fails."`
	// DataDir is relative to the config file.
	DataDir        string    `toml:"data_dir" env:"DATA_DIR" comment:"Holds the server's own PostgreSQL, unless database_url is set."`
	DatabaseURL    string    `toml:"database_url,omitempty" env:"DATABASE_URL"`
	EncryptionKey  Secret    `toml:"encryption_key" env:"ENCRYPTION_KEY" comment:"Encrypts session keys in the database."`
	Demo           bool      `toml:"demo" env:"DEMO" comment:"Labels everything as demo data."`
	Mainnet        string    `toml:"mainnet,omitempty" env:"MAINNET"`
	InlineLimit    int       `toml:"inline_manifest_bytes" env:"INLINE_MANIFEST_BYTES" comment:"A manifest up to this size goes on chain with its hash."`
	TrustedProxies []Network `toml:"trusted_proxies,omitempty" env:"TRUSTED_PROXIES"`
	// OtherEncryptionKeys only decrypt, for the time of a rotation.
	OtherEncryptionKeys []Secret `toml:"other_encryption_keys,omitempty" env:"OTHER_ENCRYPTION_KEYS"`

	Escrow       Escrow       `toml:"escrow" envPrefix:"ESCROW_"`
	Market       Market       `toml:"market" envPrefix:"MARKET_"`
	Relay        Relay        `toml:"relay" envPrefix:"RELAY_"`
	Keeper       Keeper       `toml:"keeper" envPrefix:"KEEPER_"`
	Sponsor      Sponsor      `toml:"sponsor" envPrefix:"SPONSOR_"`
	StarterFunds StarterFunds `toml:"starter_funds" envPrefix:"STARTER_FUNDS_"`
	Providers    Providers    `toml:"providers" envPrefix:"PROVIDERS_"`
	Limits       Limits       `toml:"limits" envPrefix:"LIMITS_"`
	Trust        Trust        `toml:"trust" envPrefix:"TRUST_"`
	Registries   []Registry   `toml:"registries,omitempty" envPrefix:"REGISTRIES_"`
	Catalogs     []Catalog    `toml:"catalogs,omitempty" envPrefix:"CATALOGS_"`
	Listings     []Listing    `toml:"listings,omitempty" envPrefix:"LISTINGS_"`
}

// Escrow is the chain that holds the money.
type Escrow struct {
	Chain
	Commerce      Address   `toml:"commerce" env:"COMMERCE"`
	Router        Address   `toml:"router" env:"ROUTER"`
	Policy        Address   `toml:"policy" env:"POLICY"`
	OtherPolicies []Address `toml:"other_policies,omitempty" env:"OTHER_POLICIES"`
	Token         Address   `toml:"token" env:"TOKEN"`
	Orchestrator  Address   `toml:"orchestrator" env:"ORCHESTRATOR"`
	AccountProxy  Address   `toml:"account_proxy" env:"ACCOUNT_PROXY"`
	MinGasPrice   Amount    `toml:"min_gas_price" env:"MIN_GAS_PRICE" comment:"In wei."`
	MaxGasPrice   Amount    `toml:"max_gas_price" env:"MAX_GAS_PRICE"`
	FinalityDepth uint64    `toml:"finality_depth" env:"FINALITY_DEPTH" comment:"How many blocks count as final when the chain's own finality stalls."`
	PollInterval  Duration  `toml:"poll_interval" env:"POLL_INTERVAL" comment:"How often to ask for a new block."`
}

// Contracts returns the escrow chain's single contracts, by their settings' names.
func (e *Escrow) Contracts() []NamedAddress {
	return []NamedAddress{
		{"commerce", &e.Commerce},
		{"router", &e.Router},
		{"policy", &e.Policy},
		{"token", &e.Token},
		{"orchestrator", &e.Orchestrator},
		{"account_proxy", &e.AccountProxy},
	}
}

// Relay is the account that pays for submits, and is repaid by providers.
type Relay struct {
	Key Key `toml:"key" env:"KEY"`
}

// Keeper is the account that settles and refunds.
type Keeper struct {
	Key            Key    `toml:"key" env:"KEY"`
	Dust           Amount `toml:"dust" env:"DUST" comment:"A job that we did not deliver is ended only if its budget is above this,"`
	DailyAllowance int    `toml:"daily_allowance" env:"DAILY_ALLOWANCE" comment:"and for this many jobs of a listing a day."`
}

// Sponsor is the account that pays for visitors' hires, and for starter funds. Without a key there are neither.
type Sponsor struct {
	Key          Key      `toml:"key" env:"KEY"`
	Agents       []string `toml:"agents,omitempty" env:"AGENTS"`
	MaxPrice     Amount   `toml:"max_price" env:"MAX_PRICE"`
	DailyBudget  Amount   `toml:"daily_budget" env:"DAILY_BUDGET"`
	VisitorLimit int      `toml:"visitor_limit" env:"VISITOR_LIMIT" comment:"Hires a day."`
	OverallLimit int      `toml:"overall_limit" env:"OVERALL_LIMIT"`
}

// StarterFunds is what the sponsor gives a new wallet on a testnet, and what it keeps back.
type StarterFunds struct {
	Gas          Amount `toml:"gas" env:"GAS"`
	Token        Amount `toml:"token" env:"TOKEN"`
	ReserveGas   Amount `toml:"reserve_gas" env:"RESERVE_GAS"`
	ReserveToken Amount `toml:"reserve_token" env:"RESERVE_TOKEN"`
}

// Given reports whether there is anything to give.
func (f StarterFunds) Given() bool { return f.Gas.Big().Sign() > 0 || f.Token.Big().Sign() > 0 }

// Providers is how outside providers are served.
type Providers struct {
	AllowLoopback bool   `toml:"allow_loopback" env:"ALLOW_LOOPBACK" comment:"Lets endpoints be on this machine, and use plain HTTP there."`
	DailyBudget   Amount `toml:"daily_budget" env:"DAILY_BUDGET" comment:"The wei a day that the relay may spend on providers' intents without being repaid."`
}

// A Registry is one chain's ERC-8004 registries.
type Registry struct {
	Chain
	Identity   Address `toml:"identity" env:"IDENTITY"`
	Reputation Address `toml:"reputation" env:"REPUTATION"`

	// The rest is what agents' wallets and tokens are read from. All of it is optional.
	Stablecoins []Address `toml:"stablecoins,omitempty" env:"STABLECOINS" comment:"Each counts as a dollar."`
	PriceFeed   Address   `toml:"price_feed,omitempty" env:"PRICE_FEED" comment:"Prices the native coin in dollars."`
	// History is nil if it is not set; see [Registry.Lookback].
	History          *Duration `toml:"history,omitempty" env:"HISTORY" comment:"How far back transfers are looked for."`
	Validation       Address   `toml:"validation,omitempty" env:"VALIDATION"`
	Bap578Collection Address   `toml:"bap578_collection,omitempty" env:"BAP578_COLLECTION"`
	Bap578Registrar  Address   `toml:"bap578_registrar,omitempty" env:"BAP578_REGISTRAR"`
}

// Contracts returns the registries, by their settings' names.
func (r *Registry) Contracts() []NamedAddress {
	return []NamedAddress{{"identity", &r.Identity}, {"reputation", &r.Reputation}}
}

// Deployment returns where the registries are.
func (r Registry) Deployment() registry.Deployment {
	return registry.Deployment{ChainID: r.ChainID, Identity: r.Identity.Common(), Reputation: r.Reputation.Common()}
}

// A Listing puts a first-party agent up for hire.
type Listing struct {
	Slug       string  `toml:"slug" env:"SLUG"`
	Agent      Ref     `toml:"agent" env:"AGENT"`
	Provider   Address `toml:"provider" env:"PROVIDER"`
	SessionKey Key     `toml:"session_key" env:"SESSION_KEY"`
	Price      Amount  `toml:"price" env:"PRICE" comment:"In the token's smallest unit."`
	Example    string  `toml:"example" env:"EXAMPLE"`
}

const gwei = 1_000_000_000

// Default returns the settings that have a default. There is no default network.
func Default() Config {
	return Config{
		Listen: "127.0.0.1:8080", DataDir: "data", InlineLimit: 8 << 10,
		StopNotice: Duration{time.Second},
		Escrow: Escrow{
			MinGasPrice: AmountOf(gwei), MaxGasPrice: AmountOf(20 * gwei),
			FinalityDepth: 64, PollInterval: Duration{150 * time.Millisecond},
		},
		Keeper:    Keeper{Dust: AmountOf(1e15), DailyAllowance: 200},
		Providers: Providers{DailyBudget: AmountOf(2e16)},
		Sponsor:   Sponsor{VisitorLimit: 3, OverallLimit: 100},
		Limits:    defaultLimits(),
		Trust:     defaultTrust(),
	}
}

// Load reads a file and the environment, and checks the result.
func Load(path string, log *slog.Logger) (Config, error) {
	draft, err := OpenDraft(path)
	if err != nil {
		return Config{}, err
	}
	cfg, err := draft.Config(log)
	if err != nil {
		return Config{}, err
	}
	if err := cfg.Check(); err != nil {
		return Config{}, fmt.Errorf("config %s:\n%w", path, err)
	}
	return cfg, nil
}

func parse(path string, text []byte, log *slog.Logger) (Config, error) {
	cfg := Default()
	cfg.Escrow.MinGasPrice = Amount{} // a preset comes before the default
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&cfg); err != nil {
		return Config{}, fmt.Errorf("config %s: %s", path, explain(err))
	}
	if !filepath.IsAbs(cfg.DataDir) {
		cfg.DataDir = filepath.Join(filepath.Dir(path), cfg.DataDir)
	}
	if err := cfg.override(log); err != nil {
		return Config{}, err
	}
	cfg.applyPresets()
	return cfg, nil
}

const envPrefix = "HIREHALL_"

// readElsewhere are the variables that are no setting of the file's.
var readElsewhere = []string{"HIREHALL_KEYSTORE_PASSWORD", "HIREHALL_POSTGRES_MIRROR"}

// override applies the variables one at a time, so that a mistake is named. One
// that sets nothing only earns a warning, as Kubernetes makes up such names.
func (c *Config) override(log *slog.Logger) error {
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if !strings.HasPrefix(name, envPrefix) || slices.Contains(readElsewhere, name) {
			continue
		}
		known := false
		err := env.ParseWithOptions(c, env.Options{
			Prefix: envPrefix, Environment: map[string]string{name: value},
			OnSet: func(key string, _ any, _ bool) { known = known || key == name },
		})
		if parse, ok := errors.AsType[env.ParseError](err); ok {
			err = parse.Err
		}
		if err != nil {
			return fmt.Errorf("variable %s: %w", name, err)
		}
		if !known {
			log.Warn("a variable matches no setting, and is ignored", "name", name)
		}
	}
	return nil
}

var (
	wrongType = regexp.MustCompile(`^cannot decode TOML (\w+) into .* of type (\S+)$`)
	// firstByte is how the parser names a character of several bytes, as one that the file does not have.
	firstByte = regexp.MustCompile(`U\+00[C-F][0-9A-F] '.'`)
)

// explain gives lines and keys but none of the file's text, which holds secrets.
func explain(err error) string {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var keys []string
		for _, e := range unknown.Errors {
			line, _ := e.Position()
			keys = append(keys, fmt.Sprintf("line %d: there is no setting %q", line, strings.Join(e.Key(), ".")))
		}
		return strings.Join(keys, "; ")
	}
	if e, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := e.Position()
		message := strings.TrimPrefix(e.Error(), "toml: ")
		message = firstByte.ReplaceAllString(message, "(not ASCII: a no-break space, or a curly quote?)")
		if match := wrongType.FindStringSubmatch(message); match != nil {
			want := map[string]string{"string": "text in quotes", "[]string": `a list, such as ["a", "b"]`, "bool": "true or false", "int": "a whole number", "uint64": "a whole number"}
			message = fmt.Sprintf("the value must be %s, not a TOML %s", cmp.Or(want[match[2]], "of another kind"), match[1])
		}
		return fmt.Sprintf("line %d: %s", line, message)
	}
	return err.Error()
}

// Save writes the config, secrets included, for its owner's eyes only. The file appears whole or not at all.
func (c Config) Save(path, header string) error {
	text, err := toml.Marshal(c)
	if err != nil {
		return err
	}
	return keyfile.Save(path, append([]byte(header+"\n"), text...), os.Rename)
}
