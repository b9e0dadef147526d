package registry

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

// An order is a sort, and how far a list has come in it.
type order struct {
	sort api.ListAgentsParamsSort
	// resumed is false on the first page.
	resumed bool
	// key is the last agent's weight or count of clients, and from the id after its own.
	key  float64
	from uint64
}

// parseOrder takes only a cursor that was given for the same sort.
func parseOrder(sort api.ListAgentsParamsSort, cursor *string) (order, error) {
	if cursor == nil {
		return order{sort: sort}, nil
	}
	parts := strings.Split(*cursor, "_")
	if len(parts) != 3 || parts[0] != string(sort) {
		return order{}, fault.ErrCursor
	}
	key, keyErr := strconv.ParseFloat(parts[1], 64)
	id, idErr := strconv.ParseUint(parts[2], 10, 62)
	possible := key >= 0 && key <= math.MaxInt32 && (sort == api.ListAgentsParamsSortWeight || key == math.Trunc(key))
	if keyErr != nil || idErr != nil || !possible {
		return order{}, fault.ErrCursor
	}
	return order{sort: sort, resumed: true, key: key, from: id + 1}, nil
}

func (o order) cursorOf(agent api.Agent) string {
	var key float64
	switch o.sort {
	case api.ListAgentsParamsSortWeight:
		key = agent.Weight
	case api.ListAgentsParamsSortClients:
		key = float64(agent.Clients)
	}
	return fmt.Sprintf("%s_%s_%d", o.sort, decimal(key), agent.AgentID)
}

// decimal is the shortest form that reads back as the same number.
func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// A stretch is a part of a list that one index holds in order, so that reading it
// costs the same from any point.
type stretch struct {
	where, orderBy string
	// from is the lowest id.
	from uint64
	// clientless is set if none of its agents has a client.
	clientless bool
}

// stretches returns what is left of the list: the agents that tie with the last one,
// those that rank lower, and then the great majority, which has no clients.
func (o order) stretches() []stretch {
	if o.sort == api.ListAgentsParamsSortID {
		return []stretch{{where: "true", orderBy: "agent_id", from: o.from}}
	}
	column := "weight"
	if o.sort == api.ListAgentsParamsSortClients {
		column = "clients"
	}
	ranked := stretch{where: "clients > 0", orderBy: column + " DESC, agent_id"}
	rest := stretch{where: "clients = 0", orderBy: "agent_id", clientless: true}
	switch {
	case !o.resumed:
		return []stretch{ranked, rest}
	case o.key == 0:
		rest.from = o.from
		return []stretch{rest}
	}
	tied := stretch{where: fmt.Sprintf("clients > 0 AND %s = '%s'", column, decimal(o.key)), orderBy: "agent_id", from: o.from}
	ranked.where += fmt.Sprintf(" AND %s < '%s'", column, decimal(o.key))
	return []stretch{tied, ranked, rest}
}
