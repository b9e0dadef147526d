package cast

import (
	"fmt"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// A seller is a domain that sells calls over x402.
type seller struct {
	host  string
	payee common.Address
	// catalogue is the name of the one that lists it.
	catalogue string
	version   int
	wares     []ware
	// habit is nil for a seller with no fault.
	habit habit
	// age, if set, is how long ago it opened.
	age time.Duration
}

// A ware is one resource. Its price is in cents, and its calls are what the catalogue counted.
type ware struct {
	method, path, about string
	price, calls        int64
}

func get(path, about string, price, calls int64) ware {
	return ware{http.MethodGet, path, about, price, calls}
}

func (s seller) url(w ware) string { return "http://" + s.host + w.path }

// sellers show each grade, and each reason for having none.
func sellers() []seller {
	mill := address("mintlemill") // the payee of most resources
	return []seller{
		{
			host: "mintlemill.test", payee: mill, catalogue: b402, version: 2,
			wares: milled("/price/", "The price", 90),
		},
		{
			host: "mintlemill-two.test", payee: mill, catalogue: b402, version: 2, habit: closedFor(1),
			wares: milled("/holders/", "The holders", 50),
		},
		{
			host: "pennythrum.test", payee: address("pennythrum"), catalogue: b402, version: 2,
			wares: []ware{get("/gas", "The price of gas.", 1, 0)},
		},
		{
			host: "gougeberry.test", payee: address("gougeberry"), catalogue: b402, version: 2, habit: overcharge,
			wares: []ware{get("/news", "Headlines, at more than the listed price.", 2, 0)},
		},

		{host: "steadywick.test", payee: address("steadywick"), catalogue: standard, version: 2, wares: []ware{
			get("/tides", "The times of the tides.", 1, 310),
			get("/weather", "Tomorrow's weather.", 1, 4200),
			get("/cities/:name", "One city's weather.", 2, 9000),
			{http.MethodDelete, "/alerts", "Cancels every storm alert.", 5, 12_000},
		}},
		{
			host: "oldfangle.test", payee: address("oldfangle"), catalogue: standard, version: 1,
			wares: []ware{get("/proverb", "A proverb, in version 1 of the protocol.", 1, 85)},
		},
		{
			host: "postlethrush.test", payee: address("postlethrush"), catalogue: standard, version: 2,
			wares: []ware{{http.MethodPost, "/translate", "Translates the text that is posted.", 3, 960}},
		},
		{
			host: "blankwort.test", payee: address("blankwort"), catalogue: standard, version: 2,
			wares: []ware{get("/words/:word", "Defines any word, even a placeholder.", 1, 40)},
		},
		{
			host: "surgemoss.test", payee: address("surgemoss"), catalogue: standard, version: 2, habit: surge,
			wares: []ware{get("/render", "Draws a chart, at a price that follows demand.", 100, 2700)},
		},
		{
			host: "dawdlefern.test", payee: address("dawdlefern"), catalogue: standard, version: 1, habit: dawdle,
			wares: []ware{get("/summary", "A summary, slowly.", 4, 15_000)},
		},
		{
			host: "naptwig.test", payee: address("naptwig"), catalogue: standard, version: 2, habit: closedFor(6),
			wares: []ware{get("/rates", "Exchange rates, but not at night.", 2, 530)},
		},
		{
			host: "flickerbog.test", payee: address("flickerbog"), catalogue: standard, version: 1, habit: closedFor(12),
			wares: []ware{get("/odds", "Odds, for half of each day.", 5, 7800)},
		},

		{
			host: "portlebay.test:8402", payee: address("portlebay"), catalogue: standard, version: 2,
			wares: []ware{get("/ships", "Ships in harbour, on a port of its own.", 1, 12)},
		},
		{
			host: "stencilby.test", payee: address("stencilby"), catalogue: standard, version: 2, habit: always(http.StatusNotFound),
			wares: []ware{get("/accounts/:id", "One account, if its id is known.", 2, 640)},
		},
		{
			host: "newtlet.test", payee: address("newtlet"), catalogue: standard, version: 2, age: 24 * time.Hour,
			wares: []ware{get("/riddle", "A riddle, from a seller that is new.", 1, 3)},
		},
		{
			host: "scrubbins.test", payee: address("scrubbins"), catalogue: standard, version: 1,
			wares: []ware{{http.MethodDelete, "/records", "Erases every record, so no probe asks it.", 10, 25}},
		},
		{
			host: "gratisgrub.test", payee: address("gratisgrub"), catalogue: standard, version: 1, habit: always(http.StatusOK),
			wares: []ware{get("/recipe", "A recipe, for which it forgets to charge.", 3, 0)},
		},
		{
			host: "shutterling.test", payee: address("shutterling"), catalogue: standard, version: 2, habit: always(http.StatusInternalServerError),
			wares: []ware{get("/signals", "Trading signals, from a server that broke.", 25, 1900)},
		},
	}
}

// milled returns n resources that differ only in a number.
func milled(path, about string, n int) (wares []ware) {
	for i := range n {
		wares = append(wares, get(fmt.Sprintf("%scoin-%02d", path, i), fmt.Sprintf("%s of made-up coin %d.", about, i), 1, 0))
	}
	return wares
}
