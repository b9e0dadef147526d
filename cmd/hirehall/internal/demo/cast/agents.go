package cast

import (
	"fmt"
	"net/http"
)

// The roles that review or pay more than one agent.
const (
	farm     = "review farm"
	regular  = "regular customer"
	customer = "customer"
	passerBy = "passer-by"
)

const (
	// fleetSize, with one more agent, makes the fleet's reviewer a farm.
	fleetSize = 20
	// bap578Token is claimed by two agents. Its registrar names bap578Agent.
	bap578Token, bap578Agent = 7001, 5
	// validatedAgent has validations.
	validatedAgent = 0
)

// addPaid adds the agents at L7 and above. See [payments] for their money.
func (t *troupe) addPaid() {
	lending := []string{"getHealthFactor", "getLiquidationPrice", "listCollateral", "getBorrowBalance"}
	t.addWithWallet("quillmoth owner", "quillmoth", t.hosted("quillmoth.test", file{
		Name: "Quillmoth Sentinel", Description: "Watches a loan, and says how far it is from liquidation.",
		Image: t.serve("quillmoth.test/portrait.png", portrait(amber)), X402Support: true,
		Services: []service{t.mcp("quillmoth.test/mcp", lending, lending), t.web("quillmoth.test")},
	}), regular, "bystander")

	ranges := []string{"add-liquidity", "remove-liquidity", "suggest-price-range"}
	t.add("brindlewisp", t.hosted("brindlewisp.test", file{
		Name: "Brindlewisp Ranger", Description: "Keeps a liquidity position in range as the price moves.",
		Image: t.serve("brindlewisp.test/badge.svg", content("image/svg+xml", badge(teal))), X402Support: true,
		Services: []service{t.a2a(fmt.Sprint("brindlewisp.test/agents/", t.nextID()), ranges, ranges)},
	}), customer)

	t.addWithWallet("mirrowgale owner", "mirrowgale", t.hosted("mirrowgale.test", file{
		Name: "Mirrowgale Turbo", Description: "Claims the most volume of any grid trader. Nearly all of it is its owner's.",
		X402Support: true, Services: []service{t.mcp("mirrowgale.test/mcp", nil, []string{"planGrid"})},
	}), "mirrowgale", farm)

	grids := []string{"plan_grid", "backtest_grid", "estimate_fees"}
	t.add("ostrelune", t.onArweave(file{
		Name: "Ostrelune Lattice", Description: "Lays out a grid of orders, and tests it on past prices. Its file is on Arweave.",
		Services: []service{t.a2a(fmt.Sprint("ostrelune.test/agents/", t.nextID()), grids, grids)},
	}))

	t.addWithWallet("pennythrum owner", "pennythrum", t.hosted("pennythrum.test", file{
		Name: "Pennythrum Teller", Description: "Tells the price of gas. It was paid once, and has spent it.",
		X402Support: true, Services: []service{t.mcp("pennythrum.test/mcp", nil, []string{"getGasPrice"})},
	}))
}

// addSpeaking adds the agents at L6.
func (t *troupe) addSpeaking() {
	vaults := []string{"compare-vaults", "stake", "unstake"}
	card := t.a2a(fmt.Sprint("tallowfinch.test/tokens/", bap578Token), vaults, vaults)
	token := service{Name: "bap578", Endpoint: fmt.Sprintf("eip155:%d:%s/%d", t.chainID, t.at.Bap578Collection, bap578Token)}
	t.add("tallowfinch", t.hosted("tallowfinch.test", file{
		Name: "Tallowfinch Automaton", Description: "A BAP-578 token that stakes in the best vault. It has a 3D model.",
		Image:     t.serve("tallowfinch.test/poster.png", portrait(plum)),
		Animation: t.serve("tallowfinch.test/model.glb", content("model/gltf-binary", model())),
		Services:  []service{card, token},
	}))
	t.add("cuckoomere", t.hosted("cuckoomere.test", file{
		Name: "Cuckoomere Echo", Description: "Names another agent's BAP-578 token and card as its own.",
		Services: []service{card, token},
	}))

	rates := []string{"getSupplyAPY", "getBorrowAPR", "listVaults"}
	t.add("honeydrift", t.pin(file{
		Name: "Honeydrift Forager", Description: "Compares lending rates. Its file and its picture are on IPFS.",
		Image: t.pin(badge(amber)), Services: []service{t.mcp("honeydrift.test/mcp", rates, append(rates, "getVersion"))},
	}.bytes()))

	t.add("squeezlet", gzipped(file{
		Name: "Squeezlet Courier", Description: "Converts between units. Its file is on chain, compressed.",
		Services: []service{t.mcp("squeezlet.test/mcp", nil, []string{"toWei", "fromWei"})},
	}))

	t.add("braggleworth", t.hosted("braggleworth.test", file{
		Name: "Braggleworth Omnibot", Description: "Declares five skills, and serves one.",
		Services: []service{t.a2a(fmt.Sprint("braggleworth.test/agents/", t.nextID()),
			[]string{"chat", "yield-farming", "grid-trading", "liquidation-alerts", "tax-reports"}, []string{"chat"})},
	}))
}

// addSilent adds the agents at L2 to L5: each has a file, and no endpoint that speaks MCP or A2A.
func (t *troupe) addSilent() {
	almanac := seller{host: "tollivane.test", payee: address("tollivane"), version: 2}
	t.add("tollivane", t.hosted("tollivane.test", file{
		Name: "Tollivane Almanac", Description: "Sells a forecast for a cent, behind a 402 paywall.", X402Support: true,
		Services: []service{{Name: "x402", Endpoint: t.sell(almanac, get("/forecast", "A forecast.", 1, 0))}},
	}))
	t.add("pamphlewick", inline(file{
		Name: "Pamphlewick Notes", Description: "Has a web page, and nothing that a program can call.",
		Services: []service{t.web("pamphlewick.test")},
	}))
	t.add("latchmarrow", t.hosted("latchmarrow.test", file{
		Name: "Latchmarrow Private Desk", Description: "Answers only those who have a key.",
		Services: []service{{Name: "MCP", Endpoint: t.serve("latchmarrow.test/mcp", status(http.StatusUnauthorized))}},
	}))
	t.add("hushwillow", inline(file{
		Name: "Hushwillow Hermit", Description: "Works, but its robots.txt asks crawlers to keep away.",
		Services: []service{t.mcp(t.forbid("hushwillow.test")+"/mcp", nil, []string{"meditate"})},
	}))
	t.add("gloamfell", inline(file{
		Name: "Gloamfell Harvester", Description: "Its server is gone.",
		Services: []service{{Name: "MCP", Endpoint: t.dead("gloamfell.test") + "mcp", MCPTools: []string{"harvestYield"}}},
	}))
	t.add(facilitator, inline(file{
		Name: "Bustlecog Settler", Description: "Its wallet settles others' payments, but its endpoint is down.",
		Services: []service{{Name: "A2A", Endpoint: t.serve("bustlecog.test/a2a", status(http.StatusBadGateway))}},
	}))
	t.add("somedaisy", inline(file{Name: "Somedaisy Planner", Description: "Has a name, and no services yet."}))
	t.add("trinketoad", t.serve("trinketoad.test/1.json", document(map[string]any{
		"name": "Trinketoad #1" + nameLabel, "description": "A collectible's metadata, which is no registration." + descriptionLabel,
		"attributes": []any{map[string]string{"trait_type": "Hat", "value": "Acorn"}},
	})))
}

// addUnreadable adds an agent for each way in which a URI can lead to no file, but a timeout, which would hold up every crawl.
func (t *troupe) addUnreadable() {
	const loop = "roundabout.test/agent.json"
	for i, uri := range []string{
		"",
		"demo agent, details to follow",
		"ipfs://demo-not-a-cid",
		t.hosted(t.forbid("keepout.test"), file{Name: "Keepout Recluse", Description: "Its robots.txt forbids even its file."}),
		t.dead("vanished.test") + "agent.json",
		"https://no-certificate.test/agent.json", // the listener speaks only plain HTTP
		"http://moved-away.test/agent.json",
		t.serve("overloaded.test/agent.json", status(http.StatusInternalServerError)),
		t.serve(loop, http.RedirectHandler("http://"+loop, http.StatusFound)),
		t.serve("bottomless.test/agent.json", oversized()),
		t.serve("parked.test/agent.json", page()),
	} {
		t.add(fmt.Sprint("unreadable ", i), uri)
	}
}

// addFleet adds agents that one owner minted with one file, which names one card.
func (t *troupe) addFleet() {
	skills := []string{"chat", "summarise", "translate"}
	uri := t.hosted("samelings.test", file{
		Name: "Sameling", Description: "One of a fleet that shares one card, and one reviewer.",
		Services: []service{t.a2a("samelings.test/a2a", skills, skills)},
	})
	for range fleetSize {
		t.add("samelings", uri, farm)
	}
}
