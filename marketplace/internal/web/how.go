package web

import (
	_ "embed" // for the check
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
)

//go:embed templates/check.py
var pythonCheck string

type howPage struct {
	Chains  []chainContracts
	Failure *api.Problem
	Check   string
	// Server is the public URL, with no slash at its end.
	Server string
}

// chainContracts were read from one chain at one block.
type chainContracts struct {
	ChainID, Block uint64
	Contracts      []api.Contract
}

func (s *site) howItWorks(c echo.Context) error {
	stack, err := withinPatience(c.Request().Context(), s.Stack)
	return s.render(c, page{Template: "how", Title: "How it works", Section: "/how-it-works", Data: howPage{
		Chains: contractsByChain(stack), Failure: s.failure(c, err), Check: pythonCheck, Server: strings.TrimRight(s.PublicURL, "/"),
	}})
}

// contractsByChain keeps the stack's order, so a chain that plays two parts may come twice.
func contractsByChain(stack api.Stack) (chains []chainContracts) {
	for _, contract := range stack.Contracts {
		if n := len(chains); n == 0 || chains[n-1].ChainID != contract.ChainID || chains[n-1].Block != contract.Block {
			chains = append(chains, chainContracts{ChainID: contract.ChainID, Block: contract.Block})
		}
		last := &chains[len(chains)-1]
		last.Contracts = append(last.Contracts, contract)
	}
	return chains
}
