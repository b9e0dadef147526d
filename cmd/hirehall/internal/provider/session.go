package provider

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	defaultDays, maxDays               = 90, 3650
	defaultJobsPerHour, maxJobsPerHour = 60, 100_000
	// A suggested cap may allow maxJobGas for each job and for spareJobs more. The
	// largest result takes about 700,000 by default, and a server suggests twice the fee.
	maxJobGas, spareJobs = 4_000_000, 4
)

// Terms are what a provider asks of a session. What is zero has its default.
type Terms struct {
	JobsPerHour, Days int
	// Cap is in coins an hour, and replaces JobsPerHour.
	Cap string
	// Admin is a wallet to give full control of the account.
	Admin string
}

// terms are [Terms] that have been checked.
type terms struct {
	jobsPerHour, days int
	hourlyCap         *big.Int
	admin             common.Address
}

func (t Terms) parse() (parsed terms, err error) {
	parsed = terms{jobsPerHour: t.JobsPerHour, days: t.Days}
	switch {
	case t.Days < 0 || t.Days > maxDays:
		err = fmt.Errorf("--days must be from 1 to %d", maxDays)
	case t.JobsPerHour < 0 || t.JobsPerHour > maxJobsPerHour:
		err = fmt.Errorf("--jobs-per-hour must be from 1 to %d", maxJobsPerHour)
	case t.Cap != "" && t.JobsPerHour != 0:
		err = errors.New("--cap and --jobs-per-hour each set the cap: keep one")
	case t.Cap != "":
		parsed.hourlyCap, err = human.ParseUnits("--cap", t.Cap, human.CoinDecimals)
	}
	if err == nil && t.Admin != "" {
		parsed.admin, err = parseWallet("--admin", t.Admin)
	}
	return parsed, err
}

func (t terms) request(action api.IntentRequestAction) api.IntentRequest {
	request := api.IntentRequest{Action: action}
	if t.days != 0 {
		request.Days = &t.days
	}
	if t.jobsPerHour != 0 {
		request.JobsPerHour = &t.jobsPerHour
	}
	if t.hourlyCap != nil {
		request.Cap = new(t.hourlyCap.String())
	}
	if t.admin != (common.Address{}) {
		request.Admin = new(t.admin.Hex())
	}
	return request
}

// expiry takes the proposal's, if that is what was asked for. A renewal shortens a session only when told to.
func (t terms) expiry(s state, o proposal, renew bool) (uint64, error) {
	due := s.at.Time + uint64(cmp.Or(t.days, defaultDays))*86400
	if renew && t.days == 0 {
		due = max(due, s.session.Expiry)
	}
	if until := o.grantedUntil(); until >= due-clockSlack && until <= due+clockSlack {
		return until, nil
	}
	return 0, distrust("the server's session does not end at %s, as you asked", moment(due))
}

// newCap takes the server's suggestion, if no cap was named and that is within reason.
func (t terms) newCap(s state, o proposal) (*big.Int, error) {
	if t.hourlyCap != nil {
		return t.hourlyCap, nil
	}
	jobs := cmp.Or(t.jobsPerHour, defaultJobsPerHour)
	most := times(s.gasPrice, maxJobGas*uint64(jobs+spareJobs))
	most.Add(most, s.session.Cap).Sub(most, s.session.Headroom) // what this hour has spent
	if o.hourlyCap == nil || o.hourlyCap.Sign() <= 0 || o.hourlyCap.Cmp(most) > 0 {
		return nil, fmt.Errorf("refusing to sign: the server suggests no cap within the %s that %d jobs could cost. Name one with --cap", human.Coins(most.String()), jobs)
	}
	return o.hourlyCap, nil
}

func (p *Provider) grant(ctx context.Context, action api.IntentRequestAction, asked Terms) (receipt, error) {
	t, err := asked.parse()
	if err != nil {
		return receipt{}, err
	}
	done, err := p.run(ctx, t.request(action), func(s state, o proposal) ([]account.Call, []string, error) {
		return p.planGrant(ctx, t, action == api.IntentRequestActionRenew, s, o)
	})
	if err == nil {
		p.con.Printf("The session is granted, by transaction %s.", *done.Tx)
	}
	return done, err
}

func (p *Provider) planGrant(ctx context.Context, t terms, renew bool, s state, o proposal) (calls []account.Call, effects []string, err error) {
	g := account.Grant{Account: s.address, Key: p.memory.SessionKey, Commerce: p.escrow.Commerce, HourlyCap: s.session.Cap}
	if g.Key == s.address || g.Key == t.admin {
		return nil, nil, fmt.Errorf("refusing to sign: the server's session key %s is also your account or its new admin", g.Key)
	}
	if g.Expiry, err = t.expiry(s, o, renew); err != nil {
		return nil, nil, err
	}
	keepCap := renew && t.hourlyCap == nil && t.jobsPerHour == 0 && g.HourlyCap.Sign() > 0
	if !keepCap {
		if g.HourlyCap, err = t.newCap(s, o); err != nil {
			return nil, nil, err
		}
	}
	var left account.Leftovers
	if s.Delegated {
		if left, err = p.accounts.ReadLeftovers(ctx, s.at.Number, g); err != nil {
			return nil, nil, err
		}
	}
	switch calls = g.Calls(); {
	case left.Shared:
		return nil, nil, errors.New("refusing to sign: the account has an allowlist for all of its keys, so a session could do more than submit")
	case left.Calls || left.Limits && !keepCap:
		calls = slices.Insert(calls, 0, account.Revoke(g.Account, g.Key))
		effects = append(effects, "remove the session key's present permissions and limits")
	case keepCap:
		calls = g.Renewal()
	}

	basis := ""
	if !keepCap && t.hourlyCap == nil {
		basis = fmt.Sprintf(", the cap suggested for %d jobs an hour (see --jobs-per-hour)", cmp.Or(t.jobsPerHour, defaultJobsPerHour))
	}
	effects = append(effects,
		fmt.Sprintf("let the server's key %s submit results to the escrow, and call nothing else, until %s", g.Key, moment(g.Expiry)),
		fmt.Sprintf("let that key spend up to %s an hour on fees%s", human.Coins(g.HourlyCap.String()), basis))
	if t.admin != (common.Address{}) {
		calls = append(calls, account.AddAdmin(s.address, t.admin))
		effects = append(effects, fmt.Sprintf("GIVE FULL CONTROL to %s: whoever has that wallet can take all of the account's money, and any identity that it owns, with no end date", t.admin))
	}
	return calls, effects, nil
}

// readSession is for a command about the session, whose key a folder learns by claiming.
func (p *Provider) readSession(ctx context.Context) (state, error) {
	if p.memory.SessionKey == (common.Address{}) {
		if p.cfg.Direct {
			return state{}, fmt.Errorf("%s names no session key, and only the server can tell it: leave out --direct", p.path(memoryName))
		}
		if err := p.claim(ctx); err != nil {
			return state{}, err
		}
	}
	return p.readState(ctx)
}

// Renew extends the session. It never brings back one that was revoked, since it may be run on a schedule.
func (p *Provider) Renew(ctx context.Context, asked Terms) error {
	if err := p.resume(ctx); err != nil {
		return err
	}
	s, err := p.readSession(ctx)
	if err != nil {
		return err
	}
	if !s.session.HasKey() {
		return fmt.Errorf("account %s has no session to renew: `%s` grants one", s.address, p.command(""))
	}
	done, err := p.grant(ctx, api.IntentRequestActionRenew, asked)
	if err != nil {
		return err
	}
	return p.con.Document(done)
}

// Revoke removes each session key that the folder knows of and the account holds.
func (p *Provider) Revoke(ctx context.Context) error {
	if err := p.reach(ctx); err != nil {
		return err
	}
	s, err := p.readSession(ctx)
	if err != nil {
		return err
	}
	var calls []account.Call
	var effects []string
	for _, key := range append([]common.Address{p.memory.SessionKey}, p.memory.FormerKeys...) {
		session, err := p.accounts.ReadSession(ctx, s.at.Number, s.address, key, p.memory.Contracts.Commerce)
		if err != nil {
			return err
		}
		if session.HasKey() {
			calls = append(calls, account.Revoke(s.address, key))
			effects = append(effects, fmt.Sprintf("revoke key %s, so that it delivers no job, funded ones included", key))
		}
	}
	done := receipt{Action: api.IntentRequestActionRevoke, Account: s.address.Hex()}
	switch {
	case len(calls) == 0:
		p.con.Printf("Account %s has no session to revoke.", s.address)
		return p.con.Document(done)
	case p.cfg.Direct || len(calls) > 1 || !s.session.HasKey(): // the server may not know a former key
		done.Tx, err = p.runDirectly(ctx, s, calls, effects)
	default:
		done, err = p.run(ctx, api.IntentRequest{Action: done.Action}, func(state, proposal) ([]account.Call, []string, error) {
			return calls, effects, nil
		})
		err = p.offerDirect(err)
	}
	if err != nil {
		return err
	}
	p.con.Printf("The session is revoked, by transaction %s.", *done.Tx)
	return p.con.Document(done)
}

func moment(unix uint64) string { return human.Moment(time.Unix(int64(unix), 0)) }
