package market

import "github.com/ethereum/go-ethereum/common"

// Pancake says where the PancakeSwap V3 stand-ins are.
type Pancake struct {
	Factory, PositionManager, MasterChef, Quoter, WBNB common.Address
	// Positions holds a position's id for each situation.
	Positions map[string]uint64
	// Pools holds a pool for each situation.
	Pools map[string]common.Address
}

func (*builder) pancake(venus) Pancake { return Pancake{} }
