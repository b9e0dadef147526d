package agents

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/relay"
)

// intentLife is how many seconds a signed submit stays valid, for anyone who has seen it.
const intentLife = 300

// A submission is a stored manifest whose hash is not on chain yet.
type submission struct {
	delivery
	job ledger.Job
}

func (s submission) label() string { return relay.SubmitLabel(s.job.ID) }

// Submit sends an intent for each stored manifest that has none in flight,
// earliest expiry first. So one that expired or failed is signed anew, and a
// blocked job resumes once its obstacle is gone.
func (w *Worker) Submit(ctx context.Context) error {
	waiting, err := w.submissions(ctx)
	if err != nil || len(waiting) == 0 {
		return err
	}
	labels := make([]string, len(waiting))
	for i, s := range waiting {
		labels[i] = s.label()
	}
	r := round{Worker: w, purses: map[payee]*purse{}}
	if r.at, err = w.cfg.Chain.Latest(ctx); err != nil {
		return err
	}
	if r.outcomes, err = w.cfg.Intents.Outcomes(ctx, labels...); err != nil {
		return err
	}
	if r.relayProblem, err = w.cfg.Intents.Problem(ctx); err != nil {
		return err
	}

	var errs []error
	for _, s := range waiting {
		if err := r.submit(ctx, s); err != nil && !errors.Is(err, errOvertaken) {
			errs = append(errs, fmt.Errorf("submit job %d: %w", s.job.ID, err))
			if errors.Is(err, chain.ErrUnavailable) {
				break
			}
		}
	}
	return errors.Join(errs...)
}

// submissions leaves out jobs that are not anchored: a reorg could still give
// their id, and with it our signed result, to another job.
func (w *Worker) submissions(ctx context.Context) ([]submission, error) {
	var deliveries []delivery
	if err := w.cfg.DB.SelectContext(ctx, &deliveries, selectDeliveries+`stage IN ('submitting', 'blocked')`); err != nil || len(deliveries) == 0 {
		return nil, err
	}
	ids := make([]uint64, len(deliveries))
	for i, d := range deliveries {
		ids[i] = d.Job
	}
	jobs, err := ledger.GetAll(ctx, w.cfg.DB, ids...)
	if err != nil {
		return nil, err
	}
	var waiting []submission
	for _, d := range deliveries {
		if job := jobs[d.Job]; job.Anchored && job.Promised != (common.Hash{}) {
			waiting = append(waiting, submission{d, job})
		}
	}
	slices.SortFunc(waiting, func(a, b submission) int {
		return cmp.Or(cmp.Compare(a.job.ExpiredAt, b.job.ExpiredAt), cmp.Compare(a.job.ID, b.job.ID))
	})
	return waiting, nil
}

// A round is one pass over the submissions, at one block.
type round struct {
	*Worker
	at           chain.Block
	outcomes     map[string]relay.Outcome
	relayProblem string
	purses       map[payee]*purse
}

type payee struct {
	listing string
	account common.Address
}

// A purse is what a session has left in this round.
type purse struct {
	key     common.Address
	session account.Session
	// promised is the fees that the session's state does not show yet.
	promised *big.Int
	// changing means that the account's admin has an intent on its way.
	changing bool
}

func (r *round) submit(ctx context.Context, s submission) error {
	last := r.outcomes[s.label()]
	switch free := last.Clear(r.at); {
	case last.Hash != (common.Hash{}) && last.Err == nil && !free:
		return nil // it landed, and the ledger is about to see that
	case free && r.at.Time >= submitBy(s.job.Job):
		return r.refuse(ctx, &s.delivery, tooLate(s.job.Job))
	case free && last.Tries >= maxTries && isAccountsDoing(last.Err):
		return r.refuse(ctx, &s.delivery, &Refusal{late: true, Reason: "its provider's account kept withdrawing the means to pay for its submit"})
	case r.relayProblem != "":
		return r.move(ctx, &s.delivery, Blocked, r.relayProblem)
	case !free:
		return r.move(ctx, &s.delivery, Submitting, "")
	case last.Err != nil:
		r.cfg.Log.Debug("the last submit failed", "job", s.job.ID, "tx", last.Hash, "err", last.Err)
	}

	obstacle, err := r.send(ctx, s)
	switch {
	case err != nil:
		return err
	case obstacle != "":
		return r.move(ctx, &s.delivery, Blocked, obstacle)
	}
	return r.move(ctx, &s.delivery, Submitting, "")
}

// maxTries bounds the gas that an account can make the relay lose, by changing between a submit's
// trial and its mining, to less than it took to create the job.
const maxTries = 3

func isAccountsDoing(err error) bool {
	failure, ok := errors.AsType[*account.Failure](err)
	return ok && slices.Contains([]string{"VerificationError", "PaymentError", "NoSpendPermissions", "ExceededSpendLimit"}, failure.Name)
}

// send signs and sends the submit, or says what stands in its way.
func (r *round) send(ctx context.Context, s submission) (obstacle string, err error) {
	p, err := r.purseOf(ctx, payee{s.job.Listing, s.job.Provider})
	if err != nil {
		return "", err
	}
	if p.session.State != account.Active {
		return p.session.Detail, nil
	}
	if p.changing {
		return "", nil
	}
	intent, err := r.intent(ctx, s, p.key)
	if err != nil {
		return "", err
	}
	promised := new(big.Int).Add(p.promised, intent.Fee)
	// Once one job does not fit, later and cheaper ones wait behind it.
	if p.session = p.session.Covering(promised); p.session.State != account.Active {
		return p.session.Detail, nil
	}

	err = r.cfg.Intents.Send(ctx, r.at, intent)
	if failure, ok := errors.AsType[*account.Failure](err); ok {
		if failure.Name == "WrongStatus" || failure.Name == "InvalidNonce" {
			return "", nil // the job has just moved on
		}
		return fmt.Sprintf("the submit would fail with %s, and is tried again on each block", failure.Name), nil
	} else if err != nil {
		return "", err
	}
	p.promised = promised
	r.cfg.Log.Info("submitting a job", "job", s.job.ID, "deliverable", s.job.Promised)
	return "", nil
}

// purseOf picks, of the keys that the listing has had with this account, the
// newest that works. So replacing a key frees the jobs that waited on the old one.
func (r *round) purseOf(ctx context.Context, to payee) (*purse, error) {
	if p := r.purses[to]; p != nil {
		return p, nil
	}
	offers, err := r.cfg.Catalog.Offers(ctx, r.cfg.DB, to.account, to.listing, 0)
	if err != nil {
		return nil, err
	}
	offers = keep(offers, func(o Offer) bool { return o.Ref() == to.listing && o.Provider == to.account })
	var p *purse
	for _, offer := range slices.CompactFunc(offers, func(a, b Offer) bool { return a.SessionKey == b.SessionKey }) {
		session, err := r.cfg.Accounts.ReadSession(ctx, r.at.Number, to.account, offer.SessionKey, r.cfg.Escrow.Commerce)
		if err != nil {
			return nil, err
		}
		if p == nil || session.State == account.Active {
			p = &purse{key: offer.SessionKey, session: session}
		}
		if session.State == account.Active {
			break
		}
	}
	if p == nil {
		return nil, fmt.Errorf("listing %q has never paid %s", to.listing, to.account)
	}
	if p.promised, err = r.cfg.Intents.Uncharged(ctx, r.at, to.account); err != nil {
		return nil, err
	}
	if p.changing, err = r.cfg.Intents.Changing(ctx, r.at, to.account); err != nil {
		return nil, err
	}
	r.purses[to] = p
	return p, nil
}

func (r *round) intent(ctx context.Context, s submission, key common.Address) (relay.Intent, error) {
	stored, err := storedManifest(ctx, r.cfg.DB, s.job.ID)
	if err != nil {
		return relay.Intent{}, err
	}
	pointer := manifest.Pointer{URL: r.cfg.ManifestURL(s.job.ID)}
	if len(stored) <= r.cfg.InlineLimit {
		pointer.Manifest = stored
	}
	optParams, err := pointer.Encode()
	if err != nil {
		return relay.Intent{}, err
	}
	gasPrice, err := r.cfg.Intents.GasPrice(ctx, r.at)
	if err != nil {
		return relay.Intent{}, err
	}
	call := r.cfg.Escrow.Submit(s.job.Job, s.job.Promised, optParams)
	combinedGas, _ := account.SubmitGas(len(optParams), len(s.job.Description))
	return relay.Intent{
		Label: s.label(), Account: s.job.Provider, SessionKey: key, Sequence: account.JobSequence(s.job.ID),
		Calls: []account.Call{{To: call.To, Data: call.Data}}, CombinedGas: combinedGas,
		Fee:    submitFee(gasPrice, len(optParams), len(s.job.Description)),
		Expiry: min(r.at.Time+intentLife, submitBy(s.job.Job)),
	}, nil
}
