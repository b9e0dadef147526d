package server

import (
	"context"
	"fmt"
	"time"

	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/relay"
)

const (
	healthTimeout = 2 * time.Second
	// staleAfter is how long the ledger may go without a new block.
	staleAfter = 30 * time.Second
)

const databaseDown = "the database is not answering"

func (s *server) notReady(ctx context.Context) []string {
	_, reasons := s.position(ctx)
	return reasons
}

func (s *server) position(ctx context.Context) (position ledger.Position, problems []string) {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	position, err := ledger.Where(ctx, s.db)
	switch {
	case err != nil:
		problems = append(problems, databaseDown)
	case position.Age > staleAfter:
		problems = append(problems, fmt.Sprintf("no block of chain %d has been read for %s: check its nodes", s.escrow.ChainID, position.Age.Round(time.Second)))
	}
	return position, problems
}

func (s *server) problems(ctx context.Context) []string {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	position, problems := s.position(ctx)
	if position.Stalled {
		problems = append(problems, fmt.Sprintf("chain %d is not finalizing, so blocks count as final at a depth of %d", s.escrow.ChainID, s.cfg.Escrow.FinalityDepth))
	}
	for _, sender := range []*relay.Sender{s.relayAccount, s.keeperAccount} {
		if problem, err := sender.Problem(ctx); err == nil && problem != "" { // an error is the database's, named above
			problems = append(problems, problem)
		}
	}
	for _, name := range s.duties.Failing() {
		problems = append(problems, fmt.Sprintf("the %s duty keeps failing: the server's log says why", name))
	}
	return problems
}
