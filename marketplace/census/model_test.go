package census

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/registry"
)

// A model is a registry in memory, for graphs and faults that would be slow to put on a chain.
type model struct {
	agents []registry.Agent
	block  uint64
	span   uint64
	// onRead, if set, comes before each read, and may fail it.
	onRead func(kind string, firstID uint64) error

	mu        sync.Mutex
	described []uint64
}

// newModel returns so many agents, every tenth of which has a client.
func newModel(size int) *model {
	m := &model{block: 1, span: 10}
	for id := range uint64(size) {
		m.agents = append(m.agents, registry.Agent{ID: id, Owner: common.Address{1}})
		if id%10 == 0 {
			m.agents[id].Clients = []common.Address{{2, byte(id % 3)}}
		}
	}
	return m
}

// census returns one that reads the model and retries nothing.
func (m *model) census(db *sqlx.DB) *Census {
	return &Census{
		db: db, blocks: m, reader: m, log: slog.New(slog.DiscardHandler), patience: time.Nanosecond,
		registry: registry.Deployment{ChainID: 1, Identity: common.Address{0x1d}},
	}
}

func (m *model) read(kind string, firstID uint64) error {
	if m.onRead == nil {
		return nil
	}
	return m.onRead(kind, firstID)
}

func (m *model) Head(context.Context, uint64) (chain.Head, error) {
	return chain.Head{Final: m.block}, nil
}

func (m *model) BlockAt(_ context.Context, number uint64) (chain.Block, error) {
	return chain.Block{Number: number, Time: number}, m.read("block", 0)
}

func (m *model) Check(context.Context) error { return m.read("check", 0) }
func (m *model) Span() uint64                { return m.span }
func (m *model) Method() string              { return "model" }

func (m *model) Count(context.Context, uint64, uint64) (uint64, error) {
	return uint64(len(m.agents)), m.read("count", 0)
}

func (m *model) Agents(_ context.Context, _, from, to uint64) ([]registry.Agent, error) {
	if to > uint64(len(m.agents)) {
		return nil, errors.New("there is no such agent")
	}
	return m.agents[from:to], m.read("agents", from)
}

func (m *model) Details(_ context.Context, _ uint64, ids []uint64) ([]registry.Detail, error) {
	if err := m.read("details", ids[0]); err != nil {
		return nil, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.described = append(m.described, ids...)
	details := make([]registry.Detail, len(ids))
	for i, id := range ids {
		details[i].ID = id
		if id != 1 { // whose URI no node can give
			details[i].URI = fmt.Appendf(nil, "\x00\xff\t\\%d", id)
			details[i].URISize = len(details[i].URI)
		}
	}
	return details, nil
}

func (m *model) Feedback(_ context.Context, _ uint64, agents []registry.Agent) (map[uint64][]registry.Entry, error) {
	lowest := new(big.Int).Exp(big.NewInt(10), big.NewInt(38), nil)
	lowest.Neg(lowest)
	entries := map[uint64][]registry.Entry{}
	for _, agent := range agents {
		for _, client := range agent.Clients {
			entries[agent.ID] = append(entries[agent.ID], registry.Entry{Client: client, Index: 1, Value: lowest, Tag1: []byte{0, 0xff}})
		}
	}
	return entries, m.read("feedback", agents[0].ID)
}

// rate adds a client to an agent, unless it has it.
func (m *model) rate(id int, client common.Address) {
	if agent := &m.agents[id]; !slices.Contains(agent.Clients, client) {
		agent.Clients = append(agent.Clients, client)
	}
}

func (m *model) register(owner common.Address) {
	m.agents = append(m.agents, registry.Agent{ID: uint64(len(m.agents)), Owner: owner})
}
