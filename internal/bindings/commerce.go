// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bindings

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// CommerceJob is an auto generated low-level Go binding around an user-defined struct.
type CommerceJob struct {
	Id          *big.Int
	Client      common.Address
	Provider    common.Address
	Evaluator   common.Address
	Description string
	Budget      *big.Int
	ExpiredAt   *big.Int
	Status      uint8
	Hook        common.Address
	SubmittedAt *big.Int
	Deliverable [32]byte
}

// CommerceMetaData contains all meta data concerning the Commerce contract.
var CommerceMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"treasury\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"owner_\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"BudgetMismatch\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"EnforcedPause\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ExpectedPause\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ExpiryTooLong\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ExpiryTooShort\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"FeeTooHigh\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"HookCallFailed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"HookMissingInterface\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"HookRequired\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidJob\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ProviderAlreadySet\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ProviderNotSet\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ReentrancyGuardReentrantCall\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"SafeERC20FailedOperation\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"TokenHasNoCode\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Unauthorized\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnsupportedPaymentToken\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongStatus\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAddress\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroBudget\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"BudgetSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"}],\"name\":\"JobCompleted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"expiredAt\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"hook\",\"type\":\"address\"}],\"name\":\"JobCreated\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"JobExpired\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"JobFunded\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"JobPaymentTokenBound\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"rejector\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"}],\"name\":\"JobRejected\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"deliverable\",\"type\":\"bytes32\"}],\"name\":\"JobSubmitted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"Paused\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"PaymentReleased\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"supported\",\"type\":\"bool\"}],\"name\":\"PaymentTokenSupportUpdated\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"feeBP\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"treasury\",\"type\":\"address\"}],\"name\":\"PlatformFeeUpdated\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"}],\"name\":\"ProviderSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"}],\"name\":\"Refunded\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"Unpaused\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"BP_DENOMINATOR\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"HOOK_GAS_LIMIT\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MAX_EXPIRY_DURATION\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"MAX_PLATFORM_FEE_BP\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"claimRefund\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"optParams\",\"type\":\"bytes\"}],\"name\":\"complete\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"expiredAt\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"description\",\"type\":\"string\"},{\"internalType\":\"address\",\"name\":\"hook\",\"type\":\"address\"}],\"name\":\"createJob\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"expiredAt\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"description\",\"type\":\"string\"},{\"internalType\":\"address\",\"name\":\"hook\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"createJobWithToken\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"expectedBudget\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"optParams\",\"type\":\"bytes\"}],\"name\":\"fund\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"getJob\",\"outputs\":[{\"components\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"internalType\":\"string\",\"name\":\"description\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"budget\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"expiredAt\",\"type\":\"uint256\"},{\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"},{\"internalType\":\"address\",\"name\":\"hook\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"submittedAt\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"deliverable\",\"type\":\"bytes32\"}],\"internalType\":\"structCommerce.Job\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"isPaymentTokenSupported\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"jobCounter\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"jobHasBudget\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"hasBudget\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"jobPaymentToken\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"jobs\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"provider\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"evaluator\",\"type\":\"address\"},{\"internalType\":\"string\",\"name\":\"description\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"budget\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"expiredAt\",\"type\":\"uint256\"},{\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"},{\"internalType\":\"address\",\"name\":\"hook\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"submittedAt\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"deliverable\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pause\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"paused\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"paymentToken\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"platformFeeBP\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"platformTreasury\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"optParams\",\"type\":\"bytes\"}],\"name\":\"reject\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"amount\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"optParams\",\"type\":\"bytes\"}],\"name\":\"setBudget\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"supported\",\"type\":\"bool\"}],\"name\":\"setPaymentTokenSupported\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"feeBP_\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"treasury_\",\"type\":\"address\"}],\"name\":\"setPlatformFee\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"provider_\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"optParams\",\"type\":\"bytes\"}],\"name\":\"setProvider\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"deliverable\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"optParams\",\"type\":\"bytes\"}],\"name\":\"submit\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"unpause\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Commerce",
	Bin: "0x60a03461018957601f611ef938819003918201601f19168301916001600160401b0383118484101761018d5780849260609460405283398101031261018957610047816101a1565b90610054602082016101a1565b906001600160a01b039061006a906040016101a1565b1691821561017657600180546001600160a01b03199081169091555f80549182168517815560405194916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36001600160a01b0381169283151580610164575b15610155577f6bb145a49aefb57ecccd3abd59ede0cc9e7e4109b8b8701a0fa569d1887a61789260209260805260018060a01b031660018060a01b03196003541617600355835f526004825260405f20600160ff1982541617905560018152a2604051611d4390816101b6823960805181818161118201526112620152f35b63d92e233d60e01b5f5260045ffd5b506001600160a01b03831615156100d6565b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b03821682036101895756fe60806040526004361015610011575f80fd5b5f3560e01c8063128e4d73146113ac578063180aedf3146112ce5780631da664e8146112915780633013ce291461124d5780633f4ba83a146111df578063415288121461111d57806341dd26f5146110065780634fe11c8b14610fe857806350355d7614610fcb5780635b7baf6414610f365780635c975abb14610f11578063715018a614610eae57806379ba509714610e295780638456cb5914610dc85780638da5cb5b14610da1578063963913a714610d855780639e63798d14610ca4578063abe685cd14610c88578063b4d884f614610bf2578063bf22c45714610a31578063c9a84bb914610916578063d2e13f5014610722578063d75bbdf314610544578063dd4ae9d41461043f578063de8b261314610386578063e138818c1461035e578063e1623ca414610280578063e30c397814610258578063f2fde38b146101e6578063fabc3329146101b7578063ff54740f1461019a5763ff96092a14610179575f80fd5b34610196575f366003190112610196576020600254604051908152f35b5f80fd5b34610196575f366003190112610196576020604051620f42408152f35b34610196576020366003190112610196576004355f526007602052602060ff60405f2054166040519015158152f35b34610196576020366003190112610196576101ff611543565b61020761169a565b60018060a01b0316806bffffffffffffffffffffffff60a01b600154161760015560018060a01b035f54167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227005f80a3005b34610196575f366003190112610196576001546040516001600160a01b039091168152602090f35b346101965760c036600319011261019657610299611543565b6102a1611559565b60643567ffffffffffffffff8111610196576102c1903690600401611585565b90926102cb61156f565b9360a4356001600160a01b03811691908281036101965760209661034595610307936102f56116ad565b6102fd6116e2565b6044358988611700565b9360405192338785015260018060a01b0316604084015260018060a01b0316606083015260808201526080815261033f60a082611450565b82611a5e565b545f5f516020611d235f395f51905f525d604051908152f35b34610196575f366003190112610196576003546040516001600160a01b039091168152602090f35b346101965760403660031901126101965761039f611543565b60243580158015809203610196576103b561169a565b6001600160a01b0383169283156104305782610425575b50156104175760207f6bb145a49aefb57ecccd3abd59ede0cc9e7e4109b8b8701a0fa569d1887a617891835f526004825260405f2060ff1981541660ff8316179055604051908152a2005b6239539960e91b5f5260045ffd5b90503b1515836103cc565b63d92e233d60e01b5f5260045ffd5b346101965761044d366115b3565b90916104576116ad565b61045f6116e2565b61046884611ba1565b9160018060a01b036001840154163314801561052e575b15610520577f869e2577b006bf47ee981cf6fec2e25583548081c14b98deab587f77b5068038936020936104dc610507936104ce604051948592888a85015260408085015260608401916115ea565b03601f198101845283611450565b6104e68282611ad5565b836005820155865f526007855260405f20600160ff19825416179055611a5e565b604051908152a25f5f516020611d235f395f51905f525d005b6282b42960e81b5f5260045ffd5b5060028301546001600160a01b0316331461047f565b3461019657610552366115b3565b90929161055d6116ad565b6105656116e2565b61056e83611676565b93600785019060ff825416600681101561070e576002036106ff5760038601546001600160a01b03163303610520576105c2906105b4604051958692866020850161160a565b03601f198101855284611450565b6105cc8386611ad5565b600360ff198254161790556005840154936002548086029086820414861517156106eb57612710900491828603958087116106eb577f21d71db5be59bb9fa133895586b7404307dd33fb93b16db09dc6f1d9d7d231b0948461063c926020966106be575b0361068f575b83611a5e565b604051908152847f0fd54bd364fa9e67f17b091aefe930932c09fe7651cf5ad02c71a418f3341444843393a3600201546040519485526001600160a01b031693a35f5f516020611d235f395f51905f525d005b5f87815260088652604090205460028501546106b9918a916001600160a01b039081169116611bc2565b610636565b5f8981526008885260409020546003546106e69184916001600160a01b039081169116611bc2565b610630565b634e487b7160e01b5f52601160045260245ffd5b638e78f0cb60e01b5f5260045ffd5b634e487b7160e01b5f52602160045260245ffd5b3461019657610730366115b3565b906107396116ad565b6107416116e2565b61074a84611ba1565b60018101549091906001600160a01b03163303610520576002820180549093906001600160a01b03161561090757855f52600760205260ff60405f205416156108f857846005840154036108e95760068301544210156106ff575f868152600860205260409020546001600160a01b03168515801590816108d3575b156108c4576107df6107d9368587611640565b86611ad5565b60078501805460ff19166001179055610855575b5061080a9291610804913691611640565b90611a5e565b546040519182526001600160a01b03169133917fbdb056de345bfeadca7c9fd7df6430bdb83c677c8eefbb601dff56f34d3dac5290602090a45f5f516020611d235f395f51905f525d005b6040516323b872dd60e01b5f5233600452306024528660445260205f60648180865af19060015f51148216156108a3575b6040525f6060526107f357635274afe760e01b5f5260045260245ffd5b9060018115166108bb57823b15153d15161690610886565b503d5f823e3d90fd5b63a29cc06960e01b5f5260045ffd5b50815f52600460205260ff60405f2054166107c6565b6399b0fc8760e01b5f5260045ffd5b63ff97b86160e01b5f5260045ffd5b63a9456d4360e01b5f5260045ffd5b3461019657606036600319011261019657600435610932611559565b9060443567ffffffffffffffff811161019657610953903690600401611585565b9061095c6116ad565b6109646116e2565b61096d83611ba1565b60018101546001600160a01b03163303610520576002810180549095906001600160a01b0316610a22576001600160a01b0316948515610430576109cd6109ec946105b46040519586928a602085015260408085015260608401916115ea565b6109d78383611ad5565b80546001600160a01b03191686179055611a5e565b7f9a87df076ea1725aba8ba29d32517ce37c9597d88cbf16ec6707892cc330ab695f80a35f5f516020611d235f395f51905f525d005b63d07727c560e01b5f5260045ffd5b34610196576020366003190112610196575f610140604051610a528161141f565b828152826020820152826040820152826060820152606060808201528260a08201528260c08201528260e0820152826101008201528261012082015201526004355f52600660205260405f20604051610aaa8161141f565b8154815260018201546001600160a01b039081166020830190815260028401548216604084019081526003850154909216606084019081529391610af060048401611472565b6080850190815260058401549360a0860194855260068101549160c0870192835260078201549260ff84169260e0890192600685101561070e5760209a8a976009610bb794610bd09888526101008b019960018060a01b039060081c168a5261012060088201549b019a8b520154996101408d019a8b526040518e819f9e829f83525191015260018060a01b0390511660408d015260018060a01b0390511660608c015260018060a01b0390511660808b01525161016060a08b01526101808a0190611512565b965160c08901525160e088015251610100870190611536565b516001600160a01b031661012085015251610140840152516101608301520390f35b3461019657604036600319011261019657600435610c0e611559565b610c1661169a565b6001600160a01b0316908115610430576103e88111610c79576020817ff0c09f5238364083d828870e877edaebb364d9f19f4093fdbf24e486bbdca48492600255836bffffffffffffffffffffffff60a01b6003541617600355604051908152a2005b63cd4e616760e01b5f5260045ffd5b34610196575f3660031901126101965760206040516127108152f35b3461019657610cb2366115b3565b610cbd9392936116ad565b610cc56116e2565b610cce83611676565b6007810160ff815416600681101561070e576001036106ff5760028201546001600160a01b031633036105205760068201544210156106ff57610d21610d47946105b46040519586928a6020850161160a565b610d2b8383611ad5565b600260ff19825416179055426008820155846009820155611a5e565b6040519182527f80c17db79857f338a6a6df68a6883ecc0ce78e2202fe61ed979733573f40538e60203393a35f5f516020611d235f395f51905f525d005b34610196575f3660031901126101965760206040516103e88152f35b34610196575f366003190112610196575f546040516001600160a01b039091168152602090f35b34610196575f36600319011261019657610de061169a565b610de86116e2565b6001805460ff60a01b1916600160a01b1790556040513381527f62e78cea01bee320cd4e420270b5ea74000d11b0c9f74754ebdbfc544b05a25890602090a1005b34610196575f36600319011261019657600154336001600160a01b0390911603610e9b57600180546001600160a01b03199081169091555f805433928116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b63118cdaa760e01b5f523360045260245ffd5b34610196575f36600319011261019657610ec661169a565b600180546001600160a01b03199081169091555f80549182168155906001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b34610196575f36600319011261019657602060ff60015460a01c166040519015158152f35b3461019657602036600319011261019657600435610f526116ad565b610f5b81611676565b610f6481611aae565b80610fbd575b156106ff5760078101805460ff19166005179055610f8790611b20565b7f97237956f8810192811e2c3f273fd02c5d6295206fdd9c62e6fe2bfc19ba92325f80a25f5f516020611d235f395f51905f525d005b506006810154421015610f6a565b34610196575f366003190112610196576020600554604051908152f35b34610196575f3660031901126101965760206040516301e133808152f35b3461019657611014366115b3565b61101f9392936116ad565b6110276116e2565b61103083611676565b61103981611aae565b808015611105575b156106ff5780156110f25760038201546001600160a01b03165b6001600160a01b03163303610520576110846110a6946105b46040519586928a6020850161160a565b61108e8383611ad5565b60078201805460ff191660041790556110e457611a5e565b6040519182527fae7362b1af91f4492868987b9c73990d780060811551b58728fbe96fd1bab27560203393a35f5f516020611d235f395f51905f525d005b6110ed81611b20565b611a5e565b60018201546001600160a01b031661105b565b5060ff600783015416600681101561070e5715611041565b346101965760a036600319011261019657611136611543565b61113e611559565b60643567ffffffffffffffff8111610196576020926111ac611167610345933690600401611585565b61116f61156f565b906111786116ad565b6111806116e2565b7f0000000000000000000000000000000000000000000000000000000000000000926044358887611700565b9260405191338684015260018060a01b0316604083015260018060a01b031660608201526060815261033f608082611450565b34610196575f366003190112610196576111f761169a565b60015460ff8160a01c161561123e5760ff60a01b19166001556040513381527f5db9ee0a495bf2e6ff9c91a7834c1ba4fdd244a5e8aa4e537bd38aeae4b073aa90602090a1005b638dfc202b60e01b5f5260045ffd5b34610196575f366003190112610196576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b34610196576020366003190112610196576001600160a01b036112b2611543565b165f526004602052602060ff60405f2054166040519015158152f35b34610196576020366003190112610196576004355f52600660205260405f20805460018060a01b036001830154169160018060a01b0360028201541660018060a01b036003830154169161132460048201611472565b9260058201549361136f60068401549160078501549360096008870154960154966040519a8b9a8b5260208b015260408a015260608901526101606080890152610160880190611512565b9460a087015260c086015261138a60e0860160ff8316611536565b60081c6001600160a01b03166101008501526101208401526101408301520390f35b34610196576020366003190112610196576113c8600435611676565b545f526008602052602060018060a01b0360405f205416604051908152f35b90600182811c92168015611415575b602083101461140157565b634e487b7160e01b5f52602260045260245ffd5b91607f16916113f6565b610160810190811067ffffffffffffffff82111761143c57604052565b634e487b7160e01b5f52604160045260245ffd5b90601f8019910116810190811067ffffffffffffffff82111761143c57604052565b9060405191825f825492611485846113e7565b80845293600181169081156114f057506001146114ac575b506114aa92500383611450565b565b90505f9291925260205f20905f915b8183106114d45750509060206114aa928201015f61149d565b60209193508060019154838589010152019101909184926114bb565b9050602092506114aa94915060ff191682840152151560051b8201015f61149d565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b90600682101561070e5752565b600435906001600160a01b038216820361019657565b602435906001600160a01b038216820361019657565b608435906001600160a01b038216820361019657565b9181601f840112156101965782359167ffffffffffffffff8311610196576020838186019501011161019657565b60606003198201126101965760043591602435916044359067ffffffffffffffff8211610196576115e691600401611585565b9091565b908060209392818452848401375f828201840152601f01601f1916010190565b6040906116219492815281602082015201916115ea565b90565b67ffffffffffffffff811161143c57601f01601f191660200190565b92919261164c82611624565b9161165a6040519384611450565b829481845281830111610196578281602093845f960137010152565b5f52600660205260405f209081541561168b57565b63038e47a360e51b5f5260045ffd5b5f546001600160a01b03163303610e9b57565b5f516020611d235f395f51905f525c6116d35760015f516020611d235f395f51905f525d565b633ee5aeb560e01b5f5260045ffd5b60ff60015460a01c166116f157565b63d93c066560e01b5f5260045ffd5b919293969594909460018060a01b031694855f52600460205260ff60405f205416156108c4576001600160a01b03169283156104305761012c42018042116106eb57811115611a2a576301e1338042018042116106eb578111611a1b576001600160a01b038216918215611a0c5761177781611ca4565b806119cc575b156119bd576005545f1981146106eb57600190810160058190555f81815260066020526040902081815591820180546001600160a01b0319908116331790915560028301805482166001600160a01b038916179055600383018054909116881790559099909660048b01919067ffffffffffffffff821161143c57819061180484546113e7565b601f8111611964575b505f90601f83116001146118fd575f926118f2575b50508160011b915f199060031b1c19161790555b60068901829055600789018054610100600160a81b031916600892831b610100600160a81b03161790555f868152602091825260409081902080546001600160a01b0319166001600160a01b038a811691909117909155815196875291860192909252908401919091521690339083907fb0f0239bfdd96453e24733e18bfc24b70d8fadf123dd977473518dd577ee79b990606090a47fcded45893c701159f5dc84cf1f68d3e39dd6ab0457910ed051f1ac2786bb82675f80a3565b013590505f80611822565b909150601f19831691845f5260205f20925f5b81811061194c5750908460019594939210611933575b505050811b019055611836565b01355f19600384901b60f8161c191690555f8080611926565b91936020600181928787013581550195019201611910565b8281111561180d57909150835f5260205f20601f840160051c90602085106119b5575b849392601f0160051c82900391015f5b8281106119a557505061180d565b5f81830155859450600101611997565b5f9150611987565b631a5d3d5f60e01b5f5260045ffd5b506301ffc9a760e01b5f908152633ffb5e4f60e11b60045260209060248184617530fa5f511515601f3d111681611a04575b5061177d565b90505f6119fe565b6355c45de160e01b5f5260045ffd5b635a05950760e11b5f5260045ffd5b633de81d2360e21b5f5260045ffd5b6116219392606092825263ffffffff60e01b1660208201528160408201520190611512565b6007810154905460405163a3fe478360e01b60208201526114aa93909260081c6001600160a01b031691611aa99184916104ce91905f356001600160e01b0319169060248501611a39565b611c3a565b6007015460ff16600681101561070e5760018114908115611acd575090565b600291501490565b6007810154905460405163dc08fb1d60e01b60208201526114aa93909260081c6001600160a01b031691611aa99184916104ce91905f356001600160e01b0319169060248501611a39565b60058101908154908115611b9c5780545f9081526008602090815260409091205460018301805490947f7ca5472b7ea78c2c0141c5a12ee6d170cf4ce8ed06be3d22c8252ddfc7a6a2c49492611b82926001600160a01b039081169116611bc2565b54925493546040519081526001600160a01b0390941693a3565b505050565b611baa90611676565b9060ff600783015416600681101561070e576106ff57565b916040519163a9059cbb60e01b5f5260018060a01b031660045260245260205f60448180865af19060015f5114821615611c22575b60405215611c025750565b635274afe760e01b5f9081526001600160a01b0391909116600452602490fd5b9060018115166108bb57823b15153d15161690611bf7565b5f9182918260208351930191620f4240f1903d15611c9c573d91611c5d83611624565b92611c6b6040519485611450565b83523d5f602085013e5b611c985750805115611c8957602081519101fd5b63a9e35b2f60e01b5f5260045ffd5b9050565b606091611c75565b6301ffc9a760e01b5f526301ffc9a760e01b60045260205f60248184617530fa5f511515601f3d111681611d1a575b5015611d15576301ffc9a760e01b5f9081526001600160e01b03196004526020916024908290617530fa5f511515601f3d111681611d0f575090565b90501590565b505f90565b90505f611cd356fe9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f00",
}

// Commerce is an auto generated Go binding around an Ethereum contract.
type Commerce struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Commerce) GetABI() abi.ABI {
	return c.abi
}

// NewCommerce creates a new instance of Commerce.
func NewCommerce() *Commerce {
	parsed, err := CommerceMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Commerce{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Commerce) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address token, address treasury, address owner_) returns()
func (commerce *Commerce) PackConstructor(token common.Address, treasury common.Address, owner_ common.Address) []byte {
	enc, err := commerce.abi.Pack("", token, treasury, owner_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBPDENOMINATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xabe685cd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function BP_DENOMINATOR() view returns(uint256)
func (commerce *Commerce) PackBPDENOMINATOR() []byte {
	enc, err := commerce.abi.Pack("BP_DENOMINATOR")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBPDENOMINATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xabe685cd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function BP_DENOMINATOR() view returns(uint256)
func (commerce *Commerce) TryPackBPDENOMINATOR() ([]byte, error) {
	return commerce.abi.Pack("BP_DENOMINATOR")
}

// UnpackBPDENOMINATOR is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xabe685cd.
//
// Solidity: function BP_DENOMINATOR() view returns(uint256)
func (commerce *Commerce) UnpackBPDENOMINATOR(data []byte) (*big.Int, error) {
	out, err := commerce.abi.Unpack("BP_DENOMINATOR", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackHOOKGASLIMIT is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xff54740f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function HOOK_GAS_LIMIT() view returns(uint256)
func (commerce *Commerce) PackHOOKGASLIMIT() []byte {
	enc, err := commerce.abi.Pack("HOOK_GAS_LIMIT")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHOOKGASLIMIT is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xff54740f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function HOOK_GAS_LIMIT() view returns(uint256)
func (commerce *Commerce) TryPackHOOKGASLIMIT() ([]byte, error) {
	return commerce.abi.Pack("HOOK_GAS_LIMIT")
}

// UnpackHOOKGASLIMIT is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xff54740f.
//
// Solidity: function HOOK_GAS_LIMIT() view returns(uint256)
func (commerce *Commerce) UnpackHOOKGASLIMIT(data []byte) (*big.Int, error) {
	out, err := commerce.abi.Unpack("HOOK_GAS_LIMIT", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMAXEXPIRYDURATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4fe11c8b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_EXPIRY_DURATION() view returns(uint256)
func (commerce *Commerce) PackMAXEXPIRYDURATION() []byte {
	enc, err := commerce.abi.Pack("MAX_EXPIRY_DURATION")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXEXPIRYDURATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4fe11c8b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_EXPIRY_DURATION() view returns(uint256)
func (commerce *Commerce) TryPackMAXEXPIRYDURATION() ([]byte, error) {
	return commerce.abi.Pack("MAX_EXPIRY_DURATION")
}

// UnpackMAXEXPIRYDURATION is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4fe11c8b.
//
// Solidity: function MAX_EXPIRY_DURATION() view returns(uint256)
func (commerce *Commerce) UnpackMAXEXPIRYDURATION(data []byte) (*big.Int, error) {
	out, err := commerce.abi.Unpack("MAX_EXPIRY_DURATION", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMAXPLATFORMFEEBP is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x963913a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_PLATFORM_FEE_BP() view returns(uint256)
func (commerce *Commerce) PackMAXPLATFORMFEEBP() []byte {
	enc, err := commerce.abi.Pack("MAX_PLATFORM_FEE_BP")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXPLATFORMFEEBP is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x963913a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_PLATFORM_FEE_BP() view returns(uint256)
func (commerce *Commerce) TryPackMAXPLATFORMFEEBP() ([]byte, error) {
	return commerce.abi.Pack("MAX_PLATFORM_FEE_BP")
}

// UnpackMAXPLATFORMFEEBP is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x963913a7.
//
// Solidity: function MAX_PLATFORM_FEE_BP() view returns(uint256)
func (commerce *Commerce) UnpackMAXPLATFORMFEEBP(data []byte) (*big.Int, error) {
	out, err := commerce.abi.Unpack("MAX_PLATFORM_FEE_BP", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (commerce *Commerce) PackAcceptOwnership() []byte {
	enc, err := commerce.abi.Pack("acceptOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function acceptOwnership() returns()
func (commerce *Commerce) TryPackAcceptOwnership() ([]byte, error) {
	return commerce.abi.Pack("acceptOwnership")
}

// PackClaimRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b7baf64.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimRefund(uint256 jobId) returns()
func (commerce *Commerce) PackClaimRefund(jobId *big.Int) []byte {
	enc, err := commerce.abi.Pack("claimRefund", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b7baf64.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimRefund(uint256 jobId) returns()
func (commerce *Commerce) TryPackClaimRefund(jobId *big.Int) ([]byte, error) {
	return commerce.abi.Pack("claimRefund", jobId)
}

// PackComplete is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd75bbdf3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function complete(uint256 jobId, bytes32 reason, bytes optParams) returns()
func (commerce *Commerce) PackComplete(jobId *big.Int, reason [32]byte, optParams []byte) []byte {
	enc, err := commerce.abi.Pack("complete", jobId, reason, optParams)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackComplete is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd75bbdf3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function complete(uint256 jobId, bytes32 reason, bytes optParams) returns()
func (commerce *Commerce) TryPackComplete(jobId *big.Int, reason [32]byte, optParams []byte) ([]byte, error) {
	return commerce.abi.Pack("complete", jobId, reason, optParams)
}

// PackCreateJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41528812.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function createJob(address provider, address evaluator, uint256 expiredAt, string description, address hook) returns(uint256 jobId)
func (commerce *Commerce) PackCreateJob(provider common.Address, evaluator common.Address, expiredAt *big.Int, description string, hook common.Address) []byte {
	enc, err := commerce.abi.Pack("createJob", provider, evaluator, expiredAt, description, hook)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreateJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41528812.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function createJob(address provider, address evaluator, uint256 expiredAt, string description, address hook) returns(uint256 jobId)
func (commerce *Commerce) TryPackCreateJob(provider common.Address, evaluator common.Address, expiredAt *big.Int, description string, hook common.Address) ([]byte, error) {
	return commerce.abi.Pack("createJob", provider, evaluator, expiredAt, description, hook)
}

// UnpackCreateJob is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x41528812.
//
// Solidity: function createJob(address provider, address evaluator, uint256 expiredAt, string description, address hook) returns(uint256 jobId)
func (commerce *Commerce) UnpackCreateJob(data []byte) (*big.Int, error) {
	out, err := commerce.abi.Unpack("createJob", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCreateJobWithToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe1623ca4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function createJobWithToken(address provider, address evaluator, uint256 expiredAt, string description, address hook, address token) returns(uint256 jobId)
func (commerce *Commerce) PackCreateJobWithToken(provider common.Address, evaluator common.Address, expiredAt *big.Int, description string, hook common.Address, token common.Address) []byte {
	enc, err := commerce.abi.Pack("createJobWithToken", provider, evaluator, expiredAt, description, hook, token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreateJobWithToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe1623ca4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function createJobWithToken(address provider, address evaluator, uint256 expiredAt, string description, address hook, address token) returns(uint256 jobId)
func (commerce *Commerce) TryPackCreateJobWithToken(provider common.Address, evaluator common.Address, expiredAt *big.Int, description string, hook common.Address, token common.Address) ([]byte, error) {
	return commerce.abi.Pack("createJobWithToken", provider, evaluator, expiredAt, description, hook, token)
}

// UnpackCreateJobWithToken is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe1623ca4.
//
// Solidity: function createJobWithToken(address provider, address evaluator, uint256 expiredAt, string description, address hook, address token) returns(uint256 jobId)
func (commerce *Commerce) UnpackCreateJobWithToken(data []byte) (*big.Int, error) {
	out, err := commerce.abi.Unpack("createJobWithToken", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd2e13f50.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function fund(uint256 jobId, uint256 expectedBudget, bytes optParams) returns()
func (commerce *Commerce) PackFund(jobId *big.Int, expectedBudget *big.Int, optParams []byte) []byte {
	enc, err := commerce.abi.Pack("fund", jobId, expectedBudget, optParams)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd2e13f50.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function fund(uint256 jobId, uint256 expectedBudget, bytes optParams) returns()
func (commerce *Commerce) TryPackFund(jobId *big.Int, expectedBudget *big.Int, optParams []byte) ([]byte, error) {
	return commerce.abi.Pack("fund", jobId, expectedBudget, optParams)
}

// PackGetJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbf22c457.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getJob(uint256 jobId) view returns((uint256,address,address,address,string,uint256,uint256,uint8,address,uint256,bytes32))
func (commerce *Commerce) PackGetJob(jobId *big.Int) []byte {
	enc, err := commerce.abi.Pack("getJob", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbf22c457.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getJob(uint256 jobId) view returns((uint256,address,address,address,string,uint256,uint256,uint8,address,uint256,bytes32))
func (commerce *Commerce) TryPackGetJob(jobId *big.Int) ([]byte, error) {
	return commerce.abi.Pack("getJob", jobId)
}

// UnpackGetJob is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbf22c457.
//
// Solidity: function getJob(uint256 jobId) view returns((uint256,address,address,address,string,uint256,uint256,uint8,address,uint256,bytes32))
func (commerce *Commerce) UnpackGetJob(data []byte) (CommerceJob, error) {
	out, err := commerce.abi.Unpack("getJob", data)
	if err != nil {
		return *new(CommerceJob), err
	}
	out0 := *abi.ConvertType(out[0], new(CommerceJob)).(*CommerceJob)
	return out0, nil
}

// PackIsPaymentTokenSupported is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1da664e8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isPaymentTokenSupported(address token) view returns(bool)
func (commerce *Commerce) PackIsPaymentTokenSupported(token common.Address) []byte {
	enc, err := commerce.abi.Pack("isPaymentTokenSupported", token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsPaymentTokenSupported is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1da664e8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isPaymentTokenSupported(address token) view returns(bool)
func (commerce *Commerce) TryPackIsPaymentTokenSupported(token common.Address) ([]byte, error) {
	return commerce.abi.Pack("isPaymentTokenSupported", token)
}

// UnpackIsPaymentTokenSupported is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1da664e8.
//
// Solidity: function isPaymentTokenSupported(address token) view returns(bool)
func (commerce *Commerce) UnpackIsPaymentTokenSupported(data []byte) (bool, error) {
	out, err := commerce.abi.Unpack("isPaymentTokenSupported", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackJobCounter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50355d76.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function jobCounter() view returns(uint256)
func (commerce *Commerce) PackJobCounter() []byte {
	enc, err := commerce.abi.Pack("jobCounter")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackJobCounter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x50355d76.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function jobCounter() view returns(uint256)
func (commerce *Commerce) TryPackJobCounter() ([]byte, error) {
	return commerce.abi.Pack("jobCounter")
}

// UnpackJobCounter is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x50355d76.
//
// Solidity: function jobCounter() view returns(uint256)
func (commerce *Commerce) UnpackJobCounter(data []byte) (*big.Int, error) {
	out, err := commerce.abi.Unpack("jobCounter", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackJobHasBudget is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfabc3329.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function jobHasBudget(uint256 jobId) view returns(bool hasBudget)
func (commerce *Commerce) PackJobHasBudget(jobId *big.Int) []byte {
	enc, err := commerce.abi.Pack("jobHasBudget", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackJobHasBudget is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfabc3329.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function jobHasBudget(uint256 jobId) view returns(bool hasBudget)
func (commerce *Commerce) TryPackJobHasBudget(jobId *big.Int) ([]byte, error) {
	return commerce.abi.Pack("jobHasBudget", jobId)
}

// UnpackJobHasBudget is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfabc3329.
//
// Solidity: function jobHasBudget(uint256 jobId) view returns(bool hasBudget)
func (commerce *Commerce) UnpackJobHasBudget(data []byte) (bool, error) {
	out, err := commerce.abi.Unpack("jobHasBudget", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackJobPaymentToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x128e4d73.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function jobPaymentToken(uint256 jobId) view returns(address)
func (commerce *Commerce) PackJobPaymentToken(jobId *big.Int) []byte {
	enc, err := commerce.abi.Pack("jobPaymentToken", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackJobPaymentToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x128e4d73.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function jobPaymentToken(uint256 jobId) view returns(address)
func (commerce *Commerce) TryPackJobPaymentToken(jobId *big.Int) ([]byte, error) {
	return commerce.abi.Pack("jobPaymentToken", jobId)
}

// UnpackJobPaymentToken is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x128e4d73.
//
// Solidity: function jobPaymentToken(uint256 jobId) view returns(address)
func (commerce *Commerce) UnpackJobPaymentToken(data []byte) (common.Address, error) {
	out, err := commerce.abi.Unpack("jobPaymentToken", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackJobs is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x180aedf3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function jobs(uint256 jobId) view returns(uint256 id, address client, address provider, address evaluator, string description, uint256 budget, uint256 expiredAt, uint8 status, address hook, uint256 submittedAt, bytes32 deliverable)
func (commerce *Commerce) PackJobs(jobId *big.Int) []byte {
	enc, err := commerce.abi.Pack("jobs", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackJobs is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x180aedf3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function jobs(uint256 jobId) view returns(uint256 id, address client, address provider, address evaluator, string description, uint256 budget, uint256 expiredAt, uint8 status, address hook, uint256 submittedAt, bytes32 deliverable)
func (commerce *Commerce) TryPackJobs(jobId *big.Int) ([]byte, error) {
	return commerce.abi.Pack("jobs", jobId)
}

// CommerceJobsOutput serves as a container for the return parameters of contract
// method Jobs.
type CommerceJobsOutput struct {
	Id          *big.Int
	Client      common.Address
	Provider    common.Address
	Evaluator   common.Address
	Description string
	Budget      *big.Int
	ExpiredAt   *big.Int
	Status      uint8
	Hook        common.Address
	SubmittedAt *big.Int
	Deliverable [32]byte
}

// UnpackJobs is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x180aedf3.
//
// Solidity: function jobs(uint256 jobId) view returns(uint256 id, address client, address provider, address evaluator, string description, uint256 budget, uint256 expiredAt, uint8 status, address hook, uint256 submittedAt, bytes32 deliverable)
func (commerce *Commerce) UnpackJobs(data []byte) (CommerceJobsOutput, error) {
	out, err := commerce.abi.Unpack("jobs", data)
	outstruct := new(CommerceJobsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Id = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Client = *abi.ConvertType(out[1], new(common.Address)).(*common.Address)
	outstruct.Provider = *abi.ConvertType(out[2], new(common.Address)).(*common.Address)
	outstruct.Evaluator = *abi.ConvertType(out[3], new(common.Address)).(*common.Address)
	outstruct.Description = *abi.ConvertType(out[4], new(string)).(*string)
	outstruct.Budget = abi.ConvertType(out[5], new(big.Int)).(*big.Int)
	outstruct.ExpiredAt = abi.ConvertType(out[6], new(big.Int)).(*big.Int)
	outstruct.Status = *abi.ConvertType(out[7], new(uint8)).(*uint8)
	outstruct.Hook = *abi.ConvertType(out[8], new(common.Address)).(*common.Address)
	outstruct.SubmittedAt = abi.ConvertType(out[9], new(big.Int)).(*big.Int)
	outstruct.Deliverable = *abi.ConvertType(out[10], new([32]byte)).(*[32]byte)
	return *outstruct, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (commerce *Commerce) PackOwner() []byte {
	enc, err := commerce.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (commerce *Commerce) TryPackOwner() ([]byte, error) {
	return commerce.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (commerce *Commerce) UnpackOwner(data []byte) (common.Address, error) {
	out, err := commerce.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pause() returns()
func (commerce *Commerce) PackPause() []byte {
	enc, err := commerce.abi.Pack("pause")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pause() returns()
func (commerce *Commerce) TryPackPause() ([]byte, error) {
	return commerce.abi.Pack("pause")
}

// PackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function paused() view returns(bool)
func (commerce *Commerce) PackPaused() []byte {
	enc, err := commerce.abi.Pack("paused")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function paused() view returns(bool)
func (commerce *Commerce) TryPackPaused() ([]byte, error) {
	return commerce.abi.Pack("paused")
}

// UnpackPaused is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c975abb.
//
// Solidity: function paused() view returns(bool)
func (commerce *Commerce) UnpackPaused(data []byte) (bool, error) {
	out, err := commerce.abi.Unpack("paused", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackPaymentToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3013ce29.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function paymentToken() view returns(address)
func (commerce *Commerce) PackPaymentToken() []byte {
	enc, err := commerce.abi.Pack("paymentToken")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPaymentToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3013ce29.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function paymentToken() view returns(address)
func (commerce *Commerce) TryPackPaymentToken() ([]byte, error) {
	return commerce.abi.Pack("paymentToken")
}

// UnpackPaymentToken is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3013ce29.
//
// Solidity: function paymentToken() view returns(address)
func (commerce *Commerce) UnpackPaymentToken(data []byte) (common.Address, error) {
	out, err := commerce.abi.Unpack("paymentToken", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (commerce *Commerce) PackPendingOwner() []byte {
	enc, err := commerce.abi.Pack("pendingOwner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingOwner() view returns(address)
func (commerce *Commerce) TryPackPendingOwner() ([]byte, error) {
	return commerce.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (commerce *Commerce) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := commerce.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPlatformFeeBP is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xff96092a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function platformFeeBP() view returns(uint256)
func (commerce *Commerce) PackPlatformFeeBP() []byte {
	enc, err := commerce.abi.Pack("platformFeeBP")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPlatformFeeBP is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xff96092a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function platformFeeBP() view returns(uint256)
func (commerce *Commerce) TryPackPlatformFeeBP() ([]byte, error) {
	return commerce.abi.Pack("platformFeeBP")
}

// UnpackPlatformFeeBP is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xff96092a.
//
// Solidity: function platformFeeBP() view returns(uint256)
func (commerce *Commerce) UnpackPlatformFeeBP(data []byte) (*big.Int, error) {
	out, err := commerce.abi.Unpack("platformFeeBP", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPlatformTreasury is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe138818c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function platformTreasury() view returns(address)
func (commerce *Commerce) PackPlatformTreasury() []byte {
	enc, err := commerce.abi.Pack("platformTreasury")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPlatformTreasury is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe138818c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function platformTreasury() view returns(address)
func (commerce *Commerce) TryPackPlatformTreasury() ([]byte, error) {
	return commerce.abi.Pack("platformTreasury")
}

// UnpackPlatformTreasury is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe138818c.
//
// Solidity: function platformTreasury() view returns(address)
func (commerce *Commerce) UnpackPlatformTreasury(data []byte) (common.Address, error) {
	out, err := commerce.abi.Unpack("platformTreasury", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackReject is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41dd26f5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reject(uint256 jobId, bytes32 reason, bytes optParams) returns()
func (commerce *Commerce) PackReject(jobId *big.Int, reason [32]byte, optParams []byte) []byte {
	enc, err := commerce.abi.Pack("reject", jobId, reason, optParams)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReject is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41dd26f5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reject(uint256 jobId, bytes32 reason, bytes optParams) returns()
func (commerce *Commerce) TryPackReject(jobId *big.Int, reason [32]byte, optParams []byte) ([]byte, error) {
	return commerce.abi.Pack("reject", jobId, reason, optParams)
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (commerce *Commerce) PackRenounceOwnership() []byte {
	enc, err := commerce.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() returns()
func (commerce *Commerce) TryPackRenounceOwnership() ([]byte, error) {
	return commerce.abi.Pack("renounceOwnership")
}

// PackSetBudget is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd4ae9d4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setBudget(uint256 jobId, uint256 amount, bytes optParams) returns()
func (commerce *Commerce) PackSetBudget(jobId *big.Int, amount *big.Int, optParams []byte) []byte {
	enc, err := commerce.abi.Pack("setBudget", jobId, amount, optParams)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetBudget is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd4ae9d4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setBudget(uint256 jobId, uint256 amount, bytes optParams) returns()
func (commerce *Commerce) TryPackSetBudget(jobId *big.Int, amount *big.Int, optParams []byte) ([]byte, error) {
	return commerce.abi.Pack("setBudget", jobId, amount, optParams)
}

// PackSetPaymentTokenSupported is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xde8b2613.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPaymentTokenSupported(address token, bool supported) returns()
func (commerce *Commerce) PackSetPaymentTokenSupported(token common.Address, supported bool) []byte {
	enc, err := commerce.abi.Pack("setPaymentTokenSupported", token, supported)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPaymentTokenSupported is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xde8b2613.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPaymentTokenSupported(address token, bool supported) returns()
func (commerce *Commerce) TryPackSetPaymentTokenSupported(token common.Address, supported bool) ([]byte, error) {
	return commerce.abi.Pack("setPaymentTokenSupported", token, supported)
}

// PackSetPlatformFee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb4d884f6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPlatformFee(uint256 feeBP_, address treasury_) returns()
func (commerce *Commerce) PackSetPlatformFee(feeBP *big.Int, treasury common.Address) []byte {
	enc, err := commerce.abi.Pack("setPlatformFee", feeBP, treasury)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPlatformFee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb4d884f6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPlatformFee(uint256 feeBP_, address treasury_) returns()
func (commerce *Commerce) TryPackSetPlatformFee(feeBP *big.Int, treasury common.Address) ([]byte, error) {
	return commerce.abi.Pack("setPlatformFee", feeBP, treasury)
}

// PackSetProvider is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc9a84bb9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setProvider(uint256 jobId, address provider_, bytes optParams) returns()
func (commerce *Commerce) PackSetProvider(jobId *big.Int, provider common.Address, optParams []byte) []byte {
	enc, err := commerce.abi.Pack("setProvider", jobId, provider, optParams)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetProvider is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc9a84bb9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setProvider(uint256 jobId, address provider_, bytes optParams) returns()
func (commerce *Commerce) TryPackSetProvider(jobId *big.Int, provider common.Address, optParams []byte) ([]byte, error) {
	return commerce.abi.Pack("setProvider", jobId, provider, optParams)
}

// PackSubmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9e63798d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function submit(uint256 jobId, bytes32 deliverable, bytes optParams) returns()
func (commerce *Commerce) PackSubmit(jobId *big.Int, deliverable [32]byte, optParams []byte) []byte {
	enc, err := commerce.abi.Pack("submit", jobId, deliverable, optParams)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSubmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9e63798d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function submit(uint256 jobId, bytes32 deliverable, bytes optParams) returns()
func (commerce *Commerce) TryPackSubmit(jobId *big.Int, deliverable [32]byte, optParams []byte) ([]byte, error) {
	return commerce.abi.Pack("submit", jobId, deliverable, optParams)
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (commerce *Commerce) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := commerce.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (commerce *Commerce) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return commerce.abi.Pack("transferOwnership", newOwner)
}

// PackUnpause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3f4ba83a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unpause() returns()
func (commerce *Commerce) PackUnpause() []byte {
	enc, err := commerce.abi.Pack("unpause")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnpause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3f4ba83a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unpause() returns()
func (commerce *Commerce) TryPackUnpause() ([]byte, error) {
	return commerce.abi.Pack("unpause")
}

// CommerceBudgetSet represents a BudgetSet event raised by the Commerce contract.
type CommerceBudgetSet struct {
	JobId  *big.Int
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const CommerceBudgetSetEventName = "BudgetSet"

// ContractEventName returns the user-defined event name.
func (CommerceBudgetSet) ContractEventName() string {
	return CommerceBudgetSetEventName
}

// UnpackBudgetSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BudgetSet(uint256 indexed jobId, uint256 amount)
func (commerce *Commerce) UnpackBudgetSetEvent(log *types.Log) (*CommerceBudgetSet, error) {
	event := "BudgetSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceBudgetSet)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceJobCompleted represents a JobCompleted event raised by the Commerce contract.
type CommerceJobCompleted struct {
	JobId     *big.Int
	Evaluator common.Address
	Reason    [32]byte
	Raw       *types.Log // Blockchain specific contextual infos
}

const CommerceJobCompletedEventName = "JobCompleted"

// ContractEventName returns the user-defined event name.
func (CommerceJobCompleted) ContractEventName() string {
	return CommerceJobCompletedEventName
}

// UnpackJobCompletedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobCompleted(uint256 indexed jobId, address indexed evaluator, bytes32 reason)
func (commerce *Commerce) UnpackJobCompletedEvent(log *types.Log) (*CommerceJobCompleted, error) {
	event := "JobCompleted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceJobCompleted)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceJobCreated represents a JobCreated event raised by the Commerce contract.
type CommerceJobCreated struct {
	JobId     *big.Int
	Client    common.Address
	Provider  common.Address
	Evaluator common.Address
	ExpiredAt *big.Int
	Hook      common.Address
	Raw       *types.Log // Blockchain specific contextual infos
}

const CommerceJobCreatedEventName = "JobCreated"

// ContractEventName returns the user-defined event name.
func (CommerceJobCreated) ContractEventName() string {
	return CommerceJobCreatedEventName
}

// UnpackJobCreatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobCreated(uint256 indexed jobId, address indexed client, address indexed provider, address evaluator, uint256 expiredAt, address hook)
func (commerce *Commerce) UnpackJobCreatedEvent(log *types.Log) (*CommerceJobCreated, error) {
	event := "JobCreated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceJobCreated)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceJobExpired represents a JobExpired event raised by the Commerce contract.
type CommerceJobExpired struct {
	JobId *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const CommerceJobExpiredEventName = "JobExpired"

// ContractEventName returns the user-defined event name.
func (CommerceJobExpired) ContractEventName() string {
	return CommerceJobExpiredEventName
}

// UnpackJobExpiredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobExpired(uint256 indexed jobId)
func (commerce *Commerce) UnpackJobExpiredEvent(log *types.Log) (*CommerceJobExpired, error) {
	event := "JobExpired"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceJobExpired)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceJobFunded represents a JobFunded event raised by the Commerce contract.
type CommerceJobFunded struct {
	JobId    *big.Int
	Client   common.Address
	Provider common.Address
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const CommerceJobFundedEventName = "JobFunded"

// ContractEventName returns the user-defined event name.
func (CommerceJobFunded) ContractEventName() string {
	return CommerceJobFundedEventName
}

// UnpackJobFundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobFunded(uint256 indexed jobId, address indexed client, address indexed provider, uint256 amount)
func (commerce *Commerce) UnpackJobFundedEvent(log *types.Log) (*CommerceJobFunded, error) {
	event := "JobFunded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceJobFunded)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceJobPaymentTokenBound represents a JobPaymentTokenBound event raised by the Commerce contract.
type CommerceJobPaymentTokenBound struct {
	JobId *big.Int
	Token common.Address
	Raw   *types.Log // Blockchain specific contextual infos
}

const CommerceJobPaymentTokenBoundEventName = "JobPaymentTokenBound"

// ContractEventName returns the user-defined event name.
func (CommerceJobPaymentTokenBound) ContractEventName() string {
	return CommerceJobPaymentTokenBoundEventName
}

// UnpackJobPaymentTokenBoundEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobPaymentTokenBound(uint256 indexed jobId, address indexed token)
func (commerce *Commerce) UnpackJobPaymentTokenBoundEvent(log *types.Log) (*CommerceJobPaymentTokenBound, error) {
	event := "JobPaymentTokenBound"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceJobPaymentTokenBound)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceJobRejected represents a JobRejected event raised by the Commerce contract.
type CommerceJobRejected struct {
	JobId    *big.Int
	Rejector common.Address
	Reason   [32]byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const CommerceJobRejectedEventName = "JobRejected"

// ContractEventName returns the user-defined event name.
func (CommerceJobRejected) ContractEventName() string {
	return CommerceJobRejectedEventName
}

// UnpackJobRejectedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobRejected(uint256 indexed jobId, address indexed rejector, bytes32 reason)
func (commerce *Commerce) UnpackJobRejectedEvent(log *types.Log) (*CommerceJobRejected, error) {
	event := "JobRejected"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceJobRejected)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceJobSubmitted represents a JobSubmitted event raised by the Commerce contract.
type CommerceJobSubmitted struct {
	JobId       *big.Int
	Provider    common.Address
	Deliverable [32]byte
	Raw         *types.Log // Blockchain specific contextual infos
}

const CommerceJobSubmittedEventName = "JobSubmitted"

// ContractEventName returns the user-defined event name.
func (CommerceJobSubmitted) ContractEventName() string {
	return CommerceJobSubmittedEventName
}

// UnpackJobSubmittedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobSubmitted(uint256 indexed jobId, address indexed provider, bytes32 deliverable)
func (commerce *Commerce) UnpackJobSubmittedEvent(log *types.Log) (*CommerceJobSubmitted, error) {
	event := "JobSubmitted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceJobSubmitted)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the Commerce contract.
type CommerceOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const CommerceOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (CommerceOwnershipTransferStarted) ContractEventName() string {
	return CommerceOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (commerce *Commerce) UnpackOwnershipTransferStartedEvent(log *types.Log) (*CommerceOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceOwnershipTransferred represents a OwnershipTransferred event raised by the Commerce contract.
type CommerceOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const CommerceOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (CommerceOwnershipTransferred) ContractEventName() string {
	return CommerceOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (commerce *Commerce) UnpackOwnershipTransferredEvent(log *types.Log) (*CommerceOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommercePaused represents a Paused event raised by the Commerce contract.
type CommercePaused struct {
	Account common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const CommercePausedEventName = "Paused"

// ContractEventName returns the user-defined event name.
func (CommercePaused) ContractEventName() string {
	return CommercePausedEventName
}

// UnpackPausedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Paused(address account)
func (commerce *Commerce) UnpackPausedEvent(log *types.Log) (*CommercePaused, error) {
	event := "Paused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommercePaused)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommercePaymentReleased represents a PaymentReleased event raised by the Commerce contract.
type CommercePaymentReleased struct {
	JobId    *big.Int
	Provider common.Address
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const CommercePaymentReleasedEventName = "PaymentReleased"

// ContractEventName returns the user-defined event name.
func (CommercePaymentReleased) ContractEventName() string {
	return CommercePaymentReleasedEventName
}

// UnpackPaymentReleasedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PaymentReleased(uint256 indexed jobId, address indexed provider, uint256 amount)
func (commerce *Commerce) UnpackPaymentReleasedEvent(log *types.Log) (*CommercePaymentReleased, error) {
	event := "PaymentReleased"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommercePaymentReleased)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommercePaymentTokenSupportUpdated represents a PaymentTokenSupportUpdated event raised by the Commerce contract.
type CommercePaymentTokenSupportUpdated struct {
	Token     common.Address
	Supported bool
	Raw       *types.Log // Blockchain specific contextual infos
}

const CommercePaymentTokenSupportUpdatedEventName = "PaymentTokenSupportUpdated"

// ContractEventName returns the user-defined event name.
func (CommercePaymentTokenSupportUpdated) ContractEventName() string {
	return CommercePaymentTokenSupportUpdatedEventName
}

// UnpackPaymentTokenSupportUpdatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PaymentTokenSupportUpdated(address indexed token, bool supported)
func (commerce *Commerce) UnpackPaymentTokenSupportUpdatedEvent(log *types.Log) (*CommercePaymentTokenSupportUpdated, error) {
	event := "PaymentTokenSupportUpdated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommercePaymentTokenSupportUpdated)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommercePlatformFeeUpdated represents a PlatformFeeUpdated event raised by the Commerce contract.
type CommercePlatformFeeUpdated struct {
	FeeBP    *big.Int
	Treasury common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const CommercePlatformFeeUpdatedEventName = "PlatformFeeUpdated"

// ContractEventName returns the user-defined event name.
func (CommercePlatformFeeUpdated) ContractEventName() string {
	return CommercePlatformFeeUpdatedEventName
}

// UnpackPlatformFeeUpdatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PlatformFeeUpdated(uint256 feeBP, address indexed treasury)
func (commerce *Commerce) UnpackPlatformFeeUpdatedEvent(log *types.Log) (*CommercePlatformFeeUpdated, error) {
	event := "PlatformFeeUpdated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommercePlatformFeeUpdated)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceProviderSet represents a ProviderSet event raised by the Commerce contract.
type CommerceProviderSet struct {
	JobId    *big.Int
	Provider common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const CommerceProviderSetEventName = "ProviderSet"

// ContractEventName returns the user-defined event name.
func (CommerceProviderSet) ContractEventName() string {
	return CommerceProviderSetEventName
}

// UnpackProviderSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ProviderSet(uint256 indexed jobId, address indexed provider)
func (commerce *Commerce) UnpackProviderSetEvent(log *types.Log) (*CommerceProviderSet, error) {
	event := "ProviderSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceProviderSet)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceRefunded represents a Refunded event raised by the Commerce contract.
type CommerceRefunded struct {
	JobId  *big.Int
	Client common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const CommerceRefundedEventName = "Refunded"

// ContractEventName returns the user-defined event name.
func (CommerceRefunded) ContractEventName() string {
	return CommerceRefundedEventName
}

// UnpackRefundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Refunded(uint256 indexed jobId, address indexed client, uint256 amount)
func (commerce *Commerce) UnpackRefundedEvent(log *types.Log) (*CommerceRefunded, error) {
	event := "Refunded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceRefunded)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// CommerceUnpaused represents a Unpaused event raised by the Commerce contract.
type CommerceUnpaused struct {
	Account common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const CommerceUnpausedEventName = "Unpaused"

// ContractEventName returns the user-defined event name.
func (CommerceUnpaused) ContractEventName() string {
	return CommerceUnpausedEventName
}

// UnpackUnpausedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Unpaused(address account)
func (commerce *Commerce) UnpackUnpausedEvent(log *types.Log) (*CommerceUnpaused, error) {
	event := "Unpaused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != commerce.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CommerceUnpaused)
	if len(log.Data) > 0 {
		if err := commerce.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range commerce.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (commerce *Commerce) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], commerce.abi.Errors["BudgetMismatch"].ID.Bytes()[:4]) {
		return commerce.UnpackBudgetMismatchError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["EnforcedPause"].ID.Bytes()[:4]) {
		return commerce.UnpackEnforcedPauseError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["ExpectedPause"].ID.Bytes()[:4]) {
		return commerce.UnpackExpectedPauseError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["ExpiryTooLong"].ID.Bytes()[:4]) {
		return commerce.UnpackExpiryTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["ExpiryTooShort"].ID.Bytes()[:4]) {
		return commerce.UnpackExpiryTooShortError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["FeeTooHigh"].ID.Bytes()[:4]) {
		return commerce.UnpackFeeTooHighError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["HookCallFailed"].ID.Bytes()[:4]) {
		return commerce.UnpackHookCallFailedError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["HookMissingInterface"].ID.Bytes()[:4]) {
		return commerce.UnpackHookMissingInterfaceError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["HookRequired"].ID.Bytes()[:4]) {
		return commerce.UnpackHookRequiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["InvalidJob"].ID.Bytes()[:4]) {
		return commerce.UnpackInvalidJobError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return commerce.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return commerce.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["ProviderAlreadySet"].ID.Bytes()[:4]) {
		return commerce.UnpackProviderAlreadySetError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["ProviderNotSet"].ID.Bytes()[:4]) {
		return commerce.UnpackProviderNotSetError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return commerce.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return commerce.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["TokenHasNoCode"].ID.Bytes()[:4]) {
		return commerce.UnpackTokenHasNoCodeError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return commerce.UnpackUnauthorizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["UnsupportedPaymentToken"].ID.Bytes()[:4]) {
		return commerce.UnpackUnsupportedPaymentTokenError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["WrongStatus"].ID.Bytes()[:4]) {
		return commerce.UnpackWrongStatusError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return commerce.UnpackZeroAddressError(raw[4:])
	}
	if bytes.Equal(raw[:4], commerce.abi.Errors["ZeroBudget"].ID.Bytes()[:4]) {
		return commerce.UnpackZeroBudgetError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// CommerceBudgetMismatch represents a BudgetMismatch error raised by the Commerce contract.
type CommerceBudgetMismatch struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BudgetMismatch()
func CommerceBudgetMismatchErrorID() common.Hash {
	return common.HexToHash("0x99b0fc8786c9cc3a89a11776cd3115b9a31a5d23cfb53e99bc04c1d6eda51e44")
}

// UnpackBudgetMismatchError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BudgetMismatch()
func (commerce *Commerce) UnpackBudgetMismatchError(raw []byte) (*CommerceBudgetMismatch, error) {
	out := new(CommerceBudgetMismatch)
	if err := commerce.abi.UnpackIntoInterface(out, "BudgetMismatch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceEnforcedPause represents a EnforcedPause error raised by the Commerce contract.
type CommerceEnforcedPause struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EnforcedPause()
func CommerceEnforcedPauseErrorID() common.Hash {
	return common.HexToHash("0xd93c0665d6c96d04a8f174024fc4ddd66c250604aff22bbec808de86dd3637e3")
}

// UnpackEnforcedPauseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EnforcedPause()
func (commerce *Commerce) UnpackEnforcedPauseError(raw []byte) (*CommerceEnforcedPause, error) {
	out := new(CommerceEnforcedPause)
	if err := commerce.abi.UnpackIntoInterface(out, "EnforcedPause", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceExpectedPause represents a ExpectedPause error raised by the Commerce contract.
type CommerceExpectedPause struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ExpectedPause()
func CommerceExpectedPauseErrorID() common.Hash {
	return common.HexToHash("0x8dfc202bcfe9a735b559bee70674422512bc5c30f687046ae8778315fb81da44")
}

// UnpackExpectedPauseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ExpectedPause()
func (commerce *Commerce) UnpackExpectedPauseError(raw []byte) (*CommerceExpectedPause, error) {
	out := new(CommerceExpectedPause)
	if err := commerce.abi.UnpackIntoInterface(out, "ExpectedPause", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceExpiryTooLong represents a ExpiryTooLong error raised by the Commerce contract.
type CommerceExpiryTooLong struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ExpiryTooLong()
func CommerceExpiryTooLongErrorID() common.Hash {
	return common.HexToHash("0xb40b2a0e801ea91182306bd6e9a485ccef061acea91e5165fb9d3604d98acc4a")
}

// UnpackExpiryTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ExpiryTooLong()
func (commerce *Commerce) UnpackExpiryTooLongError(raw []byte) (*CommerceExpiryTooLong, error) {
	out := new(CommerceExpiryTooLong)
	if err := commerce.abi.UnpackIntoInterface(out, "ExpiryTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceExpiryTooShort represents a ExpiryTooShort error raised by the Commerce contract.
type CommerceExpiryTooShort struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ExpiryTooShort()
func CommerceExpiryTooShortErrorID() common.Hash {
	return common.HexToHash("0xf7a0748c59b7db4f45b840ca02869bbaa5bbe1c0b27a686862fbe47bbeef2f1b")
}

// UnpackExpiryTooShortError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ExpiryTooShort()
func (commerce *Commerce) UnpackExpiryTooShortError(raw []byte) (*CommerceExpiryTooShort, error) {
	out := new(CommerceExpiryTooShort)
	if err := commerce.abi.UnpackIntoInterface(out, "ExpiryTooShort", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceFeeTooHigh represents a FeeTooHigh error raised by the Commerce contract.
type CommerceFeeTooHigh struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FeeTooHigh()
func CommerceFeeTooHighErrorID() common.Hash {
	return common.HexToHash("0xcd4e6167a0147beade9e7daca0e52cd42e992cd9c3dc1dd3ce8a2b6956f53601")
}

// UnpackFeeTooHighError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FeeTooHigh()
func (commerce *Commerce) UnpackFeeTooHighError(raw []byte) (*CommerceFeeTooHigh, error) {
	out := new(CommerceFeeTooHigh)
	if err := commerce.abi.UnpackIntoInterface(out, "FeeTooHigh", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceHookCallFailed represents a HookCallFailed error raised by the Commerce contract.
type CommerceHookCallFailed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error HookCallFailed()
func CommerceHookCallFailedErrorID() common.Hash {
	return common.HexToHash("0xa9e35b2fbd5c6f8a5b109d101c937baa253392e421fb64e00be86558c3920ad4")
}

// UnpackHookCallFailedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error HookCallFailed()
func (commerce *Commerce) UnpackHookCallFailedError(raw []byte) (*CommerceHookCallFailed, error) {
	out := new(CommerceHookCallFailed)
	if err := commerce.abi.UnpackIntoInterface(out, "HookCallFailed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceHookMissingInterface represents a HookMissingInterface error raised by the Commerce contract.
type CommerceHookMissingInterface struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error HookMissingInterface()
func CommerceHookMissingInterfaceErrorID() common.Hash {
	return common.HexToHash("0x1a5d3d5f916c37c0e663c557b40966921746fe0e304dc178e1013551564d47b2")
}

// UnpackHookMissingInterfaceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error HookMissingInterface()
func (commerce *Commerce) UnpackHookMissingInterfaceError(raw []byte) (*CommerceHookMissingInterface, error) {
	out := new(CommerceHookMissingInterface)
	if err := commerce.abi.UnpackIntoInterface(out, "HookMissingInterface", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceHookRequired represents a HookRequired error raised by the Commerce contract.
type CommerceHookRequired struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error HookRequired()
func CommerceHookRequiredErrorID() common.Hash {
	return common.HexToHash("0x55c45de156d85a9025afb3b733190d6b6fb11dff5b3d15f6f7e1daf68f5efaa6")
}

// UnpackHookRequiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error HookRequired()
func (commerce *Commerce) UnpackHookRequiredError(raw []byte) (*CommerceHookRequired, error) {
	out := new(CommerceHookRequired)
	if err := commerce.abi.UnpackIntoInterface(out, "HookRequired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceInvalidJob represents a InvalidJob error raised by the Commerce contract.
type CommerceInvalidJob struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidJob()
func CommerceInvalidJobErrorID() common.Hash {
	return common.HexToHash("0x71c8f46039ff05930a5f0e863cc3cc6347ec9ab9cd3d10476e855c3de62bcafe")
}

// UnpackInvalidJobError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidJob()
func (commerce *Commerce) UnpackInvalidJobError(raw []byte) (*CommerceInvalidJob, error) {
	out := new(CommerceInvalidJob)
	if err := commerce.abi.UnpackIntoInterface(out, "InvalidJob", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Commerce contract.
type CommerceOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func CommerceOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (commerce *Commerce) UnpackOwnableInvalidOwnerError(raw []byte) (*CommerceOwnableInvalidOwner, error) {
	out := new(CommerceOwnableInvalidOwner)
	if err := commerce.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Commerce contract.
type CommerceOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func CommerceOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (commerce *Commerce) UnpackOwnableUnauthorizedAccountError(raw []byte) (*CommerceOwnableUnauthorizedAccount, error) {
	out := new(CommerceOwnableUnauthorizedAccount)
	if err := commerce.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceProviderAlreadySet represents a ProviderAlreadySet error raised by the Commerce contract.
type CommerceProviderAlreadySet struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ProviderAlreadySet()
func CommerceProviderAlreadySetErrorID() common.Hash {
	return common.HexToHash("0xd07727c5baaf782fe6255bcdfea95a33f6586330767da2472dd0a656113fddae")
}

// UnpackProviderAlreadySetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ProviderAlreadySet()
func (commerce *Commerce) UnpackProviderAlreadySetError(raw []byte) (*CommerceProviderAlreadySet, error) {
	out := new(CommerceProviderAlreadySet)
	if err := commerce.abi.UnpackIntoInterface(out, "ProviderAlreadySet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceProviderNotSet represents a ProviderNotSet error raised by the Commerce contract.
type CommerceProviderNotSet struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ProviderNotSet()
func CommerceProviderNotSetErrorID() common.Hash {
	return common.HexToHash("0xa9456d434f12c18432f5641fcc0292868ba2bc32c6d6df4e186fd6fa23b36819")
}

// UnpackProviderNotSetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ProviderNotSet()
func (commerce *Commerce) UnpackProviderNotSetError(raw []byte) (*CommerceProviderNotSet, error) {
	out := new(CommerceProviderNotSet)
	if err := commerce.abi.UnpackIntoInterface(out, "ProviderNotSet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the Commerce contract.
type CommerceReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func CommerceReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (commerce *Commerce) UnpackReentrancyGuardReentrantCallError(raw []byte) (*CommerceReentrancyGuardReentrantCall, error) {
	out := new(CommerceReentrancyGuardReentrantCall)
	if err := commerce.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Commerce contract.
type CommerceSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func CommerceSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (commerce *Commerce) UnpackSafeERC20FailedOperationError(raw []byte) (*CommerceSafeERC20FailedOperation, error) {
	out := new(CommerceSafeERC20FailedOperation)
	if err := commerce.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceTokenHasNoCode represents a TokenHasNoCode error raised by the Commerce contract.
type CommerceTokenHasNoCode struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TokenHasNoCode()
func CommerceTokenHasNoCodeErrorID() common.Hash {
	return common.HexToHash("0x72a7320089b192a13b8bfcbf343c4a82eb50435dae8f901fe627eb67e1ab29ef")
}

// UnpackTokenHasNoCodeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TokenHasNoCode()
func (commerce *Commerce) UnpackTokenHasNoCodeError(raw []byte) (*CommerceTokenHasNoCode, error) {
	out := new(CommerceTokenHasNoCode)
	if err := commerce.abi.UnpackIntoInterface(out, "TokenHasNoCode", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceUnauthorized represents a Unauthorized error raised by the Commerce contract.
type CommerceUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func CommerceUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (commerce *Commerce) UnpackUnauthorizedError(raw []byte) (*CommerceUnauthorized, error) {
	out := new(CommerceUnauthorized)
	if err := commerce.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceUnsupportedPaymentToken represents a UnsupportedPaymentToken error raised by the Commerce contract.
type CommerceUnsupportedPaymentToken struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnsupportedPaymentToken()
func CommerceUnsupportedPaymentTokenErrorID() common.Hash {
	return common.HexToHash("0xa29cc069cac61e9ac814a5afbac4ad8d335957a017edf5d71d3de910d2623a77")
}

// UnpackUnsupportedPaymentTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnsupportedPaymentToken()
func (commerce *Commerce) UnpackUnsupportedPaymentTokenError(raw []byte) (*CommerceUnsupportedPaymentToken, error) {
	out := new(CommerceUnsupportedPaymentToken)
	if err := commerce.abi.UnpackIntoInterface(out, "UnsupportedPaymentToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceWrongStatus represents a WrongStatus error raised by the Commerce contract.
type CommerceWrongStatus struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongStatus()
func CommerceWrongStatusErrorID() common.Hash {
	return common.HexToHash("0x8e78f0cb5ded6b50bc52e4e8d5b947ec7dd25c0b7a99b4898829302a03196dd8")
}

// UnpackWrongStatusError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongStatus()
func (commerce *Commerce) UnpackWrongStatusError(raw []byte) (*CommerceWrongStatus, error) {
	out := new(CommerceWrongStatus)
	if err := commerce.abi.UnpackIntoInterface(out, "WrongStatus", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceZeroAddress represents a ZeroAddress error raised by the Commerce contract.
type CommerceZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func CommerceZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (commerce *Commerce) UnpackZeroAddressError(raw []byte) (*CommerceZeroAddress, error) {
	out := new(CommerceZeroAddress)
	if err := commerce.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CommerceZeroBudget represents a ZeroBudget error raised by the Commerce contract.
type CommerceZeroBudget struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroBudget()
func CommerceZeroBudgetErrorID() common.Hash {
	return common.HexToHash("0xff97b8611f5ecdc64828ec686133ea690987070b2b4e0e9885e087c91e559b16")
}

// UnpackZeroBudgetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroBudget()
func (commerce *Commerce) UnpackZeroBudgetError(raw []byte) (*CommerceZeroBudget, error) {
	out := new(CommerceZeroBudget)
	if err := commerce.abi.UnpackIntoInterface(out, "ZeroBudget", raw); err != nil {
		return nil, err
	}
	return out, nil
}
