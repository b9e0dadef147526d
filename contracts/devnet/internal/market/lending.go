package market

import "github.com/ethereum/go-ethereum/common"

// Lending says where the stand-ins for Venus's rivals are.
type Lending struct {
	AavePool    common.Address
	ListaVaults []common.Address
}

func (*builder) lending(venus) Lending { return Lending{} }
