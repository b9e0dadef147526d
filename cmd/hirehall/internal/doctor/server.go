package doctor

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/datadir"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/cluster"
	"github.com/hirehall/hirehall/migrations"
)

const probeTimeout = 10 * time.Second

// probe makes one request, and follows no redirect. Its errors leave the URL out.
func probe(ctx context.Context, method, rawURL string, header http.Header) (status int, answer http.Header, err error) {
	request, err := http.NewRequestWithContext(ctx, method, rawURL, nil)
	if err != nil {
		return 0, nil, errors.New("it is not a URL")
	}
	request.Header = header
	client := http.Client{Timeout: probeTimeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return 0, nil, withURL.Err
	} else if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	return response.StatusCode, response.Header, nil
}

func checkPublicURL(ctx context.Context, r *report, cfg config.Config) {
	const check = "public_url"
	if cfg.HasPrivateURL() {
		r.add(Warn, check+" is public", "it is plain HTTP, or an address that the world cannot reach", "Use a public https URL: it goes on chain for good.")
	}
	site := cfg.PublicURL
	if site == "" && cfg.Demo {
		site = "http://" + cfg.Listen
	}
	var relayAddress string
	if key := cfg.Relay.Key.Private(); key != nil {
		relayAddress = crypto.PubkeyToAddress(key.PublicKey).Hex()
	}
	remedy := fmt.Sprintf("Start the server, and have DNS and any proxy lead the URL to %s, with no redirect.", cfg.Listen)
	switch status, header, err := probe(ctx, http.MethodGet, strings.TrimRight(site, "/")+"/ready", http.Header{}); {
	case err != nil:
		r.add(Fail, check, "it cannot be reached: "+err.Error(), remedy)
	case header.Get(server.RelayHeader) == "":
		r.add(Fail, check, fmt.Sprintf("what answers there, with HTTP %d, is no Hirehall", status), remedy)
	case header.Get(server.RelayHeader) != relayAddress:
		r.add(Fail, check, "it leads to another Hirehall, which has another relay key", "Restart the server if the key has changed. "+remedy)
	case status != http.StatusOK:
		r.add(Fail, check, "it leads to this server, which is not ready", "Read /health there, which names the cause.")
	default:
		r.add(OK, check, "it leads to this server", "")
	}
}

func checkDatabase(ctx context.Context, r *report, cfg config.Config) {
	if err := datadir.Check(cfg.DataDir); err != nil && cfg.DatabaseURL == "" {
		r.add(Fail, "data folder", err.Error(), "Use the build that last ran on it, or another data_dir.")
		return
	}
	private := datadir.Cluster(cfg.DataDir)
	address := cmp.Or(cfg.DatabaseURL, cluster.RunningURL(private))
	if address == "" {
		detail := "the server's own PostgreSQL is not running, so it was not checked"
		if _, err := os.Stat(private); err != nil {
			detail = "the server has not made its own PostgreSQL yet"
		}
		r.add(Warn, "database", detail, "Start the server, and run this again.")
		return
	}
	db, err := postgres.Open(ctx, address)
	if err == nil {
		defer db.Close()
		db.SetMaxOpenConns(1)
		_, err = db.ExecContext(ctx, `SET default_transaction_read_only = on`)
	}
	if !r.judge(Fail, "database", err, "it answers", "Start PostgreSQL, and check database_url.") {
		return
	}
	switch current, latest, err := migrations.Versions(ctx, db); {
	case err != nil:
		r.add(Fail, "database schema", err.Error(), "Connect as the role that owns the database.")
	case current == 0:
		r.add(OK, "database schema", "it is empty, and the server's first start fills it", "")
		return
	case current > latest:
		r.add(Fail, "database schema", fmt.Sprintf("version %d is newer than this build's %d", current, latest), "Upgrade Hirehall, or use another database.")
	case current < latest:
		r.add(Warn, "database schema", fmt.Sprintf("version %d is older than this build's %d", current, latest), "Back it up, and start the server, which migrates it.")
	default:
		r.add(OK, "database schema", fmt.Sprint("version ", current), "")
	}
	r.judge(Fail, "database escrow", checkOwner(ctx, db, cfg.Escrow), "it holds no other escrow's jobs", "Use a database for each escrow.")
	_, err = server.OpenKeyring(ctx, cfg, db)
	r.judge(Fail, "encryption key", err, "it opens the database's keys", "Restore the encryption_key that goes with this database.")
}

func checkOwner(ctx context.Context, db *sqlx.DB, e config.Escrow) error {
	var (
		chainID  uint64
		commerce common.Address
	)
	switch err := db.QueryRowContext(ctx, `SELECT chain_id, commerce FROM ledger_cursor`).Scan(&chainID, &commerce); {
	case errors.Is(err, sql.ErrNoRows):
	case err != nil:
		return err
	case chainID != e.ChainID || commerce != e.Commerce.Common():
		return fmt.Errorf("it holds the jobs of %s on chain %d", commerce, chainID)
	}
	return nil
}
