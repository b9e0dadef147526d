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

// PolicyMetaData contains all meta data concerning the Policy contract.
var PolicyMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"commerce_\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"router_\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"admin_\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"window\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"quorum\",\"type\":\"uint16\"},{\"internalType\":\"address[]\",\"name\":\"voters\",\"type\":\"address[]\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"AlreadyDisputed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"AlreadyInitialised\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"AlreadyVoted\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAdmin\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotClient\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotDisputed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotRouter\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotSubmitted\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotVoter\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OutsideDisputeWindow\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"QuorumOutOfRange\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"QuorumZero\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"SubmissionTooLate\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnknownVoter\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"VoterAlreadyExists\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WouldBreakQuorum\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongJobStatus\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAddress\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"}],\"name\":\"Disputed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"deliverable\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"submittedAt\",\"type\":\"uint64\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"optParams\",\"type\":\"bytes\"}],\"name\":\"JobInitialised\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint16\",\"name\":\"rejectVotes\",\"type\":\"uint16\"}],\"name\":\"QuorumReached\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"uint16\",\"name\":\"oldQuorum\",\"type\":\"uint16\"},{\"indexed\":false,\"internalType\":\"uint16\",\"name\":\"newQuorum\",\"type\":\"uint16\"}],\"name\":\"QuorumUpdated\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"voter\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint16\",\"name\":\"rejectVotes\",\"type\":\"uint16\"}],\"name\":\"VoteCast\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"voter\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint16\",\"name\":\"activeVoterCount\",\"type\":\"uint16\"}],\"name\":\"VoterAdded\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"voter\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint16\",\"name\":\"activeVoterCount\",\"type\":\"uint16\"}],\"name\":\"VoterRemoved\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"REASON_APPROVED\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"REASON_REJECTED\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"activeVoterCount\",\"outputs\":[{\"internalType\":\"uint16\",\"name\":\"\",\"type\":\"uint16\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"voter\",\"type\":\"address\"}],\"name\":\"addVoter\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"admin\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"name\":\"check\",\"outputs\":[{\"internalType\":\"uint8\",\"name\":\"verdict\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"commerce\",\"outputs\":[{\"internalType\":\"contractICommerce\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"dispute\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"disputeQuorumSnapshot\",\"outputs\":[{\"internalType\":\"uint16\",\"name\":\"\",\"type\":\"uint16\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"disputeWindow\",\"outputs\":[{\"internalType\":\"uint64\",\"name\":\"\",\"type\":\"uint64\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"disputed\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"voter\",\"type\":\"address\"}],\"name\":\"hasVoted\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"voter\",\"type\":\"address\"}],\"name\":\"isVoter\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"deliverable\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"optParams\",\"type\":\"bytes\"}],\"name\":\"onSubmitted\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"rejectVotes\",\"outputs\":[{\"internalType\":\"uint16\",\"name\":\"\",\"type\":\"uint16\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"voter\",\"type\":\"address\"}],\"name\":\"removeVoter\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"router\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint16\",\"name\":\"newQuorum\",\"type\":\"uint16\"}],\"name\":\"setQuorum\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"submittedAt\",\"outputs\":[{\"internalType\":\"uint64\",\"name\":\"\",\"type\":\"uint64\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"voteQuorum\",\"outputs\":[{\"internalType\":\"uint16\",\"name\":\"\",\"type\":\"uint16\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"voteReject\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Policy",
	Bin: "0x610100604052346102fd576113138038038061001a81610315565b928339810160c0828203126102fd576100328261033a565b61003e6020840161033a565b61004a6040850161033a565b606085015192906001600160401b03841684036102fd5760808601519561ffff87168097036102fd5760a0810151906001600160401b0382116102fd57019480601f870112156102fd578551956001600160401b038711610301578660051b906020806100b8818501610315565b809a815201928201019283116102fd57602001905b8282106102e5575050506001600160a01b038116156101c2576080525f5b84518110156101d157600581901b8501602001516001600160a01b03169081156101c257815f52600160205260ff60405f2054166101b357815f52600160205260405f20600160ff198254161790555f549161ffff8360101c169261ffff841461019f5760207f8751e6f526999903cd277f35b031e684ef10ef54ad2a0f822f38d7da45e5225e9160018096019063ffff00008260101b169063ffff00001916175f5561ffff60405191168152a2016100eb565b634e487b7160e01b5f52601160045260245ffd5b632867270b60e01b5f5260045ffd5b63d92e233d60e01b5f5260045ffd5b508480156102d7575f5461ffff8160101c1682116102c8577f09b8b1fcceb0de6427103e73689f09939e3b7fa475b47c944b63d937de92542a6040805161ffff84168152846020820152a161ffff1916175f556001600160a01b0316801515806102b6575b156101c25760a05260c05260e052604051610fc4908161034f8239608051818181610386015281816103d0015281816104df0152610a6f015260a05181818161017c0152818161072e0152818161088c015261090e015260c0518181816103420152610698015260e0518181816106ed01528181610c9c0152610f990152f35b506001600160a01b0382161515610236565b63e1bcc0a960e01b5f5260045ffd5b621bedbd60e91b5f5260045ffd5b602080916102f28461033a565b8152019101906100cd565b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b6040519190601f01601f191682016001600160401b0381118382101761030157604052565b51906001600160a01b03821682036102fd5756fe6080806040526004361015610012575f80fd5b5f3560e01c908163117f5f9214610c7f5750806316979b0414610c455780631d60bfa114610c175780634385963214610bc35780634d42140114610ba35780635adcd74914610b7057806386c1ff6814610a5457806386d6282c146108de5780638da44692146108bb578063912955fd14610877578063a7771ee31461083a578063c08731ba14610662578063cf77a61e14610633578063d966f6af14610605578063e23523c0146105cb578063e57deb391461057d578063e60211dc146104bd578063f4ab9adf146103b5578063f851a44014610371578063f887ea401461032d5763fedf946214610103575f80fd5b3461032957602036600319011261032957600435335f52600160205260ff60405f2054161561031a57805f52600360205260ff60405f2054161561030b575f81815260066020908152604080832033845290915290205460ff166102fc5760405163bf22c45760e01b8152600481018290525f816024817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa80156102f15760e0915f916102cf575b50015160068110156102bb57600119016102ac576101d381610f77565b1561029d575f8181526006602090815260408083203384528252808320805460ff191660011790558383526005909152902080546102149061ffff16610f64565b9061ffff821661ffff1982541617905561ffff604051911690818152827f19fe5f3a9523c5bc8c3205ea477607193288266231852220469ba58932e2738a60203393a3815f52600460205261ffff60405f205416811461027057005b60207f5f365567fec5b1175163f64331ec5e0b0e240a418b32a9eb72ce578a0428adbe91604051908152a2005b634393d7a160e01b5f5260045ffd5b6358ae847960e01b5f5260045ffd5b634e487b7160e01b5f52602160045260245ffd5b6102eb91503d805f833e6102e38183610d03565b810190610d4c565b5f6101b6565b6040513d5f823e3d90fd5b637c9a1cf960e01b5f5260045ffd5b6310cec38560e21b5f5260045ffd5b63c18384c160e01b5f5260045ffd5b5f80fd5b34610329575f366003190112610329576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b34610329575f366003190112610329576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b34610329576020366003190112610329576103ce610cc0565b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633036104ae576001600160a01b0316801561049f57805f52600160205260ff60405f20541661049057805f52600160205260405f20600160ff198254161790557f8751e6f526999903cd277f35b031e684ef10ef54ad2a0f822f38d7da45e5225e60205f5461046d61ffff8260101c16610f64565b9063ffff00008260101b169063ffff00001916175f5561ffff60405191168152a2005b632867270b60e01b5f5260045ffd5b63d92e233d60e01b5f5260045ffd5b637bfa4b9f60e01b5f5260045ffd5b346103295760203660031901126103295760043561ffff8116809103610329577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633036104ae57801561056f575f5461ffff8160101c168211610560577f09b8b1fcceb0de6427103e73689f09939e3b7fa475b47c944b63d937de92542a6040805161ffff84168152846020820152a161ffff1916175f55005b63e1bcc0a960e01b5f5260045ffd5b621bedbd60e91b5f5260045ffd5b34610329576040366003190112610329576024356001600160401b038111610329576105ad903690600401610cd6565b505060406105bc600435610e97565b60ff8351921682526020820152f35b34610329575f3660031901126103295760206040517fb9b7ef8cad1a17a35730d4cfa27844586a1e7eb45522adb6013816c101cdf9f68152f35b34610329576020366003190112610329576004355f526005602052602061ffff60405f205416604051908152f35b34610329576020366003190112610329576004355f526003602052602060ff60405f2054166040519015158152f35b34610329576060366003190112610329576004356044356001600160401b03811161032957610695903690600401610cd6565b907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316330361082b57825f5260026020526001600160401b0360405f20541661081c576107136001600160401b037f00000000000000000000000000000000000000000000000000000000000000001642610e8a565b60405163bf22c45760e01b8152600481018590525f816024817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa80156102f15760c0915f91610802575b500151106107f35760807f979e9cbf6f2afb4a66fd728cf2159d5f9119c4df4c65d24187fce959c64d3a8d926001600160401b03421690855f52600260205260405f20826001600160401b0319825416179055806040519485936024358552602085015260606040850152816060850152848401375f828201840152601f01601f19168101030190a2005b630579775d60e21b5f5260045ffd5b61081691503d805f833e6102e38183610d03565b86610768565b633c3282e760e01b5f5260045ffd5b639165520160e01b5f5260045ffd5b34610329576020366003190112610329576001600160a01b0361085b610cc0565b165f526001602052602060ff60405f2054166040519015158152f35b34610329575f366003190112610329576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b34610329575f36600319011261032957602061ffff5f5460101c16604051908152f35b346103295760203660031901126103295760405163bf22c45760e01b815260048035908201819052905f816024817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa9081156102f1575f91610a3a575b5060208101516001600160a01b03163303610a2b5760e0015160068110156102bb57600119016102ac57805f5260026020526001600160401b0360405f20541615610a1c57805f52600360205260ff60405f205416610a0d576109a881610f77565b1561029d57805f52600360205260405f20600160ff1982541617905561ffff5f5416815f52600460205261ffff60405f20911661ffff1982541617905533907fcde8e21e97a7f6ec4bbf0ee44450212e0ba73be8fdfbfb2b155e861d86756bac5f80a3005b6304ee891b60e11b5f5260045ffd5b63448ad72360e01b5f5260045ffd5b630836f21d60e21b5f5260045ffd5b610a4e91503d805f833e6102e38183610d03565b82610946565b3461032957602036600319011261032957610a6d610cc0565b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633036104ae576001600160a01b03165f8181526001602052604090205460ff1615610b61575f5461ffff8082169160101c161115610b5257805f52600160205260405f2060ff1981541690555f5461ffff8160101c168015610b3e577f6b2fe68d51ddac72e803bdc6538265879235ddb3f66fa08b11c23240dbb48e4b916020915f19019063ffff00008260101b169063ffff00001916175f5561ffff60405191168152a2005b634e487b7160e01b5f52601160045260245ffd5b63b077bcbf60e01b5f5260045ffd5b63d4e876ef60e01b5f5260045ffd5b34610329576020366003190112610329576004355f52600260205260206001600160401b0360405f205416604051908152f35b34610329575f36600319011261032957602061ffff5f5416604051908152f35b34610329576040366003190112610329576024356001600160a01b0381168103610329576004355f52600660205260405f209060018060a01b03165f52602052602060ff60405f2054166040519015158152f35b34610329576020366003190112610329576004355f526004602052602061ffff60405f205416604051908152f35b34610329575f3660031901126103295760206040517fcff4b2730cac7938c235056123e2b993a9ad6c647dcf36188f099ba8b8cb68458152f35b34610329575f366003190112610329576020906001600160401b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b600435906001600160a01b038216820361032957565b9181601f84011215610329578235916001600160401b038311610329576020838186019501011161032957565b90601f801991011681019081106001600160401b03821117610d2457604052565b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b038216820361032957565b602081830312610329578051906001600160401b038211610329570161016081830312610329576040519161016083018381106001600160401b03821117610d245760405281518352610da160208301610d38565b6020840152610db260408301610d38565b6040840152610dc360608301610d38565b606084015260808201516001600160401b03811161032957820181601f82011215610329578051906001600160401b038211610d245760405192610e11601f8401601f191660200185610d03565b8284526020838301011161032957815f9260208093018386015e83010152608083015260a081015160a083015260c081015160c083015260e0810151906006821015610329576101409160e0840152610e6d6101008201610d38565b610100840152610120810151610120840152015161014082015290565b91908201809211610b3e57565b805f52600360205260ff60405f20541680610f3a575b610f1257805f5260026020526001600160401b0360405f20541615908115610f02575b50610efc576001907fcff4b2730cac7938c235056123e2b993a9ad6c647dcf36188f099ba8b8cb684590565b5f905f90565b610f0c9150610f77565b5f610ed0565b506002907fb9b7ef8cad1a17a35730d4cfa27844586a1e7eb45522adb6013816c101cdf9f690565b50805f52600560205261ffff60405f205416815f52600460205261ffff60405f2054161115610ead565b61ffff1661ffff8114610b3e5760010190565b5f526002602052610fbf6001600160401b0360405f2054166001600160401b037f00000000000000000000000000000000000000000000000000000000000000001690610e8a565b42109056",
}

// Policy is an auto generated Go binding around an Ethereum contract.
type Policy struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Policy) GetABI() abi.ABI {
	return c.abi
}

// NewPolicy creates a new instance of Policy.
func NewPolicy() *Policy {
	parsed, err := PolicyMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Policy{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Policy) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address commerce_, address router_, address admin_, uint64 window, uint16 quorum, address[] voters) returns()
func (policy *Policy) PackConstructor(commerce_ common.Address, router_ common.Address, admin_ common.Address, window uint64, quorum uint16, voters []common.Address) []byte {
	enc, err := policy.abi.Pack("", commerce_, router_, admin_, window, quorum, voters)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackREASONAPPROVED is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16979b04.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function REASON_APPROVED() view returns(bytes32)
func (policy *Policy) PackREASONAPPROVED() []byte {
	enc, err := policy.abi.Pack("REASON_APPROVED")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackREASONAPPROVED is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16979b04.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function REASON_APPROVED() view returns(bytes32)
func (policy *Policy) TryPackREASONAPPROVED() ([]byte, error) {
	return policy.abi.Pack("REASON_APPROVED")
}

// UnpackREASONAPPROVED is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x16979b04.
//
// Solidity: function REASON_APPROVED() view returns(bytes32)
func (policy *Policy) UnpackREASONAPPROVED(data []byte) ([32]byte, error) {
	out, err := policy.abi.Unpack("REASON_APPROVED", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackREASONREJECTED is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe23523c0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function REASON_REJECTED() view returns(bytes32)
func (policy *Policy) PackREASONREJECTED() []byte {
	enc, err := policy.abi.Pack("REASON_REJECTED")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackREASONREJECTED is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe23523c0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function REASON_REJECTED() view returns(bytes32)
func (policy *Policy) TryPackREASONREJECTED() ([]byte, error) {
	return policy.abi.Pack("REASON_REJECTED")
}

// UnpackREASONREJECTED is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe23523c0.
//
// Solidity: function REASON_REJECTED() view returns(bytes32)
func (policy *Policy) UnpackREASONREJECTED(data []byte) ([32]byte, error) {
	out, err := policy.abi.Unpack("REASON_REJECTED", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackActiveVoterCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da44692.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function activeVoterCount() view returns(uint16)
func (policy *Policy) PackActiveVoterCount() []byte {
	enc, err := policy.abi.Pack("activeVoterCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackActiveVoterCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da44692.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function activeVoterCount() view returns(uint16)
func (policy *Policy) TryPackActiveVoterCount() ([]byte, error) {
	return policy.abi.Pack("activeVoterCount")
}

// UnpackActiveVoterCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da44692.
//
// Solidity: function activeVoterCount() view returns(uint16)
func (policy *Policy) UnpackActiveVoterCount(data []byte) (uint16, error) {
	out, err := policy.abi.Unpack("activeVoterCount", data)
	if err != nil {
		return *new(uint16), err
	}
	out0 := *abi.ConvertType(out[0], new(uint16)).(*uint16)
	return out0, nil
}

// PackAddVoter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4ab9adf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function addVoter(address voter) returns()
func (policy *Policy) PackAddVoter(voter common.Address) []byte {
	enc, err := policy.abi.Pack("addVoter", voter)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAddVoter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4ab9adf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function addVoter(address voter) returns()
func (policy *Policy) TryPackAddVoter(voter common.Address) ([]byte, error) {
	return policy.abi.Pack("addVoter", voter)
}

// PackAdmin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf851a440.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function admin() view returns(address)
func (policy *Policy) PackAdmin() []byte {
	enc, err := policy.abi.Pack("admin")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAdmin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf851a440.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function admin() view returns(address)
func (policy *Policy) TryPackAdmin() ([]byte, error) {
	return policy.abi.Pack("admin")
}

// UnpackAdmin is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf851a440.
//
// Solidity: function admin() view returns(address)
func (policy *Policy) UnpackAdmin(data []byte) (common.Address, error) {
	out, err := policy.abi.Unpack("admin", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackCheck is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe57deb39.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function check(uint256 jobId, bytes ) view returns(uint8 verdict, bytes32 reason)
func (policy *Policy) PackCheck(jobId *big.Int, arg1 []byte) []byte {
	enc, err := policy.abi.Pack("check", jobId, arg1)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCheck is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe57deb39.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function check(uint256 jobId, bytes ) view returns(uint8 verdict, bytes32 reason)
func (policy *Policy) TryPackCheck(jobId *big.Int, arg1 []byte) ([]byte, error) {
	return policy.abi.Pack("check", jobId, arg1)
}

// PolicyCheckOutput serves as a container for the return parameters of contract
// method Check.
type PolicyCheckOutput struct {
	Verdict uint8
	Reason  [32]byte
}

// UnpackCheck is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe57deb39.
//
// Solidity: function check(uint256 jobId, bytes ) view returns(uint8 verdict, bytes32 reason)
func (policy *Policy) UnpackCheck(data []byte) (PolicyCheckOutput, error) {
	out, err := policy.abi.Unpack("check", data)
	outstruct := new(PolicyCheckOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Verdict = *abi.ConvertType(out[0], new(uint8)).(*uint8)
	outstruct.Reason = *abi.ConvertType(out[1], new([32]byte)).(*[32]byte)
	return *outstruct, nil
}

// PackCommerce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x912955fd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function commerce() view returns(address)
func (policy *Policy) PackCommerce() []byte {
	enc, err := policy.abi.Pack("commerce")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCommerce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x912955fd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function commerce() view returns(address)
func (policy *Policy) TryPackCommerce() ([]byte, error) {
	return policy.abi.Pack("commerce")
}

// UnpackCommerce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x912955fd.
//
// Solidity: function commerce() view returns(address)
func (policy *Policy) UnpackCommerce(data []byte) (common.Address, error) {
	out, err := policy.abi.Unpack("commerce", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackDispute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x86d6282c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function dispute(uint256 jobId) returns()
func (policy *Policy) PackDispute(jobId *big.Int) []byte {
	enc, err := policy.abi.Pack("dispute", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDispute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x86d6282c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function dispute(uint256 jobId) returns()
func (policy *Policy) TryPackDispute(jobId *big.Int) ([]byte, error) {
	return policy.abi.Pack("dispute", jobId)
}

// PackDisputeQuorumSnapshot is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1d60bfa1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function disputeQuorumSnapshot(uint256 jobId) view returns(uint16)
func (policy *Policy) PackDisputeQuorumSnapshot(jobId *big.Int) []byte {
	enc, err := policy.abi.Pack("disputeQuorumSnapshot", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDisputeQuorumSnapshot is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1d60bfa1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function disputeQuorumSnapshot(uint256 jobId) view returns(uint16)
func (policy *Policy) TryPackDisputeQuorumSnapshot(jobId *big.Int) ([]byte, error) {
	return policy.abi.Pack("disputeQuorumSnapshot", jobId)
}

// UnpackDisputeQuorumSnapshot is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1d60bfa1.
//
// Solidity: function disputeQuorumSnapshot(uint256 jobId) view returns(uint16)
func (policy *Policy) UnpackDisputeQuorumSnapshot(data []byte) (uint16, error) {
	out, err := policy.abi.Unpack("disputeQuorumSnapshot", data)
	if err != nil {
		return *new(uint16), err
	}
	out0 := *abi.ConvertType(out[0], new(uint16)).(*uint16)
	return out0, nil
}

// PackDisputeWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x117f5f92.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function disputeWindow() view returns(uint64)
func (policy *Policy) PackDisputeWindow() []byte {
	enc, err := policy.abi.Pack("disputeWindow")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDisputeWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x117f5f92.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function disputeWindow() view returns(uint64)
func (policy *Policy) TryPackDisputeWindow() ([]byte, error) {
	return policy.abi.Pack("disputeWindow")
}

// UnpackDisputeWindow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x117f5f92.
//
// Solidity: function disputeWindow() view returns(uint64)
func (policy *Policy) UnpackDisputeWindow(data []byte) (uint64, error) {
	out, err := policy.abi.Unpack("disputeWindow", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackDisputed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcf77a61e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function disputed(uint256 jobId) view returns(bool)
func (policy *Policy) PackDisputed(jobId *big.Int) []byte {
	enc, err := policy.abi.Pack("disputed", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDisputed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcf77a61e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function disputed(uint256 jobId) view returns(bool)
func (policy *Policy) TryPackDisputed(jobId *big.Int) ([]byte, error) {
	return policy.abi.Pack("disputed", jobId)
}

// UnpackDisputed is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcf77a61e.
//
// Solidity: function disputed(uint256 jobId) view returns(bool)
func (policy *Policy) UnpackDisputed(data []byte) (bool, error) {
	out, err := policy.abi.Unpack("disputed", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackHasVoted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x43859632.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function hasVoted(uint256 jobId, address voter) view returns(bool)
func (policy *Policy) PackHasVoted(jobId *big.Int, voter common.Address) []byte {
	enc, err := policy.abi.Pack("hasVoted", jobId, voter)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHasVoted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x43859632.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function hasVoted(uint256 jobId, address voter) view returns(bool)
func (policy *Policy) TryPackHasVoted(jobId *big.Int, voter common.Address) ([]byte, error) {
	return policy.abi.Pack("hasVoted", jobId, voter)
}

// UnpackHasVoted is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x43859632.
//
// Solidity: function hasVoted(uint256 jobId, address voter) view returns(bool)
func (policy *Policy) UnpackHasVoted(data []byte) (bool, error) {
	out, err := policy.abi.Unpack("hasVoted", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsVoter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa7771ee3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isVoter(address voter) view returns(bool)
func (policy *Policy) PackIsVoter(voter common.Address) []byte {
	enc, err := policy.abi.Pack("isVoter", voter)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsVoter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa7771ee3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isVoter(address voter) view returns(bool)
func (policy *Policy) TryPackIsVoter(voter common.Address) ([]byte, error) {
	return policy.abi.Pack("isVoter", voter)
}

// UnpackIsVoter is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa7771ee3.
//
// Solidity: function isVoter(address voter) view returns(bool)
func (policy *Policy) UnpackIsVoter(data []byte) (bool, error) {
	out, err := policy.abi.Unpack("isVoter", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackOnSubmitted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc08731ba.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onSubmitted(uint256 jobId, bytes32 deliverable, bytes optParams) returns()
func (policy *Policy) PackOnSubmitted(jobId *big.Int, deliverable [32]byte, optParams []byte) []byte {
	enc, err := policy.abi.Pack("onSubmitted", jobId, deliverable, optParams)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnSubmitted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc08731ba.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onSubmitted(uint256 jobId, bytes32 deliverable, bytes optParams) returns()
func (policy *Policy) TryPackOnSubmitted(jobId *big.Int, deliverable [32]byte, optParams []byte) ([]byte, error) {
	return policy.abi.Pack("onSubmitted", jobId, deliverable, optParams)
}

// PackRejectVotes is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd966f6af.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function rejectVotes(uint256 jobId) view returns(uint16)
func (policy *Policy) PackRejectVotes(jobId *big.Int) []byte {
	enc, err := policy.abi.Pack("rejectVotes", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRejectVotes is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd966f6af.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function rejectVotes(uint256 jobId) view returns(uint16)
func (policy *Policy) TryPackRejectVotes(jobId *big.Int) ([]byte, error) {
	return policy.abi.Pack("rejectVotes", jobId)
}

// UnpackRejectVotes is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd966f6af.
//
// Solidity: function rejectVotes(uint256 jobId) view returns(uint16)
func (policy *Policy) UnpackRejectVotes(data []byte) (uint16, error) {
	out, err := policy.abi.Unpack("rejectVotes", data)
	if err != nil {
		return *new(uint16), err
	}
	out0 := *abi.ConvertType(out[0], new(uint16)).(*uint16)
	return out0, nil
}

// PackRemoveVoter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x86c1ff68.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function removeVoter(address voter) returns()
func (policy *Policy) PackRemoveVoter(voter common.Address) []byte {
	enc, err := policy.abi.Pack("removeVoter", voter)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRemoveVoter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x86c1ff68.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function removeVoter(address voter) returns()
func (policy *Policy) TryPackRemoveVoter(voter common.Address) ([]byte, error) {
	return policy.abi.Pack("removeVoter", voter)
}

// PackRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf887ea40.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function router() view returns(address)
func (policy *Policy) PackRouter() []byte {
	enc, err := policy.abi.Pack("router")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf887ea40.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function router() view returns(address)
func (policy *Policy) TryPackRouter() ([]byte, error) {
	return policy.abi.Pack("router")
}

// UnpackRouter is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf887ea40.
//
// Solidity: function router() view returns(address)
func (policy *Policy) UnpackRouter(data []byte) (common.Address, error) {
	out, err := policy.abi.Unpack("router", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackSetQuorum is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe60211dc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setQuorum(uint16 newQuorum) returns()
func (policy *Policy) PackSetQuorum(newQuorum uint16) []byte {
	enc, err := policy.abi.Pack("setQuorum", newQuorum)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetQuorum is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe60211dc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setQuorum(uint16 newQuorum) returns()
func (policy *Policy) TryPackSetQuorum(newQuorum uint16) ([]byte, error) {
	return policy.abi.Pack("setQuorum", newQuorum)
}

// PackSubmittedAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5adcd749.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function submittedAt(uint256 jobId) view returns(uint64)
func (policy *Policy) PackSubmittedAt(jobId *big.Int) []byte {
	enc, err := policy.abi.Pack("submittedAt", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSubmittedAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5adcd749.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function submittedAt(uint256 jobId) view returns(uint64)
func (policy *Policy) TryPackSubmittedAt(jobId *big.Int) ([]byte, error) {
	return policy.abi.Pack("submittedAt", jobId)
}

// UnpackSubmittedAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5adcd749.
//
// Solidity: function submittedAt(uint256 jobId) view returns(uint64)
func (policy *Policy) UnpackSubmittedAt(data []byte) (uint64, error) {
	out, err := policy.abi.Unpack("submittedAt", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackVoteQuorum is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4d421401.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function voteQuorum() view returns(uint16)
func (policy *Policy) PackVoteQuorum() []byte {
	enc, err := policy.abi.Pack("voteQuorum")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVoteQuorum is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4d421401.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function voteQuorum() view returns(uint16)
func (policy *Policy) TryPackVoteQuorum() ([]byte, error) {
	return policy.abi.Pack("voteQuorum")
}

// UnpackVoteQuorum is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4d421401.
//
// Solidity: function voteQuorum() view returns(uint16)
func (policy *Policy) UnpackVoteQuorum(data []byte) (uint16, error) {
	out, err := policy.abi.Unpack("voteQuorum", data)
	if err != nil {
		return *new(uint16), err
	}
	out0 := *abi.ConvertType(out[0], new(uint16)).(*uint16)
	return out0, nil
}

// PackVoteReject is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfedf9462.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function voteReject(uint256 jobId) returns()
func (policy *Policy) PackVoteReject(jobId *big.Int) []byte {
	enc, err := policy.abi.Pack("voteReject", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVoteReject is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfedf9462.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function voteReject(uint256 jobId) returns()
func (policy *Policy) TryPackVoteReject(jobId *big.Int) ([]byte, error) {
	return policy.abi.Pack("voteReject", jobId)
}

// PolicyDisputed represents a Disputed event raised by the Policy contract.
type PolicyDisputed struct {
	JobId  *big.Int
	Client common.Address
	Raw    *types.Log // Blockchain specific contextual infos
}

const PolicyDisputedEventName = "Disputed"

// ContractEventName returns the user-defined event name.
func (PolicyDisputed) ContractEventName() string {
	return PolicyDisputedEventName
}

// UnpackDisputedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Disputed(uint256 indexed jobId, address indexed client)
func (policy *Policy) UnpackDisputedEvent(log *types.Log) (*PolicyDisputed, error) {
	event := "Disputed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != policy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PolicyDisputed)
	if len(log.Data) > 0 {
		if err := policy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range policy.abi.Events[event].Inputs {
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

// PolicyJobInitialised represents a JobInitialised event raised by the Policy contract.
type PolicyJobInitialised struct {
	JobId       *big.Int
	Deliverable [32]byte
	SubmittedAt uint64
	OptParams   []byte
	Raw         *types.Log // Blockchain specific contextual infos
}

const PolicyJobInitialisedEventName = "JobInitialised"

// ContractEventName returns the user-defined event name.
func (PolicyJobInitialised) ContractEventName() string {
	return PolicyJobInitialisedEventName
}

// UnpackJobInitialisedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobInitialised(uint256 indexed jobId, bytes32 deliverable, uint64 submittedAt, bytes optParams)
func (policy *Policy) UnpackJobInitialisedEvent(log *types.Log) (*PolicyJobInitialised, error) {
	event := "JobInitialised"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != policy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PolicyJobInitialised)
	if len(log.Data) > 0 {
		if err := policy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range policy.abi.Events[event].Inputs {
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

// PolicyQuorumReached represents a QuorumReached event raised by the Policy contract.
type PolicyQuorumReached struct {
	JobId       *big.Int
	RejectVotes uint16
	Raw         *types.Log // Blockchain specific contextual infos
}

const PolicyQuorumReachedEventName = "QuorumReached"

// ContractEventName returns the user-defined event name.
func (PolicyQuorumReached) ContractEventName() string {
	return PolicyQuorumReachedEventName
}

// UnpackQuorumReachedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event QuorumReached(uint256 indexed jobId, uint16 rejectVotes)
func (policy *Policy) UnpackQuorumReachedEvent(log *types.Log) (*PolicyQuorumReached, error) {
	event := "QuorumReached"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != policy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PolicyQuorumReached)
	if len(log.Data) > 0 {
		if err := policy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range policy.abi.Events[event].Inputs {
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

// PolicyQuorumUpdated represents a QuorumUpdated event raised by the Policy contract.
type PolicyQuorumUpdated struct {
	OldQuorum uint16
	NewQuorum uint16
	Raw       *types.Log // Blockchain specific contextual infos
}

const PolicyQuorumUpdatedEventName = "QuorumUpdated"

// ContractEventName returns the user-defined event name.
func (PolicyQuorumUpdated) ContractEventName() string {
	return PolicyQuorumUpdatedEventName
}

// UnpackQuorumUpdatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event QuorumUpdated(uint16 oldQuorum, uint16 newQuorum)
func (policy *Policy) UnpackQuorumUpdatedEvent(log *types.Log) (*PolicyQuorumUpdated, error) {
	event := "QuorumUpdated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != policy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PolicyQuorumUpdated)
	if len(log.Data) > 0 {
		if err := policy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range policy.abi.Events[event].Inputs {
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

// PolicyVoteCast represents a VoteCast event raised by the Policy contract.
type PolicyVoteCast struct {
	JobId       *big.Int
	Voter       common.Address
	RejectVotes uint16
	Raw         *types.Log // Blockchain specific contextual infos
}

const PolicyVoteCastEventName = "VoteCast"

// ContractEventName returns the user-defined event name.
func (PolicyVoteCast) ContractEventName() string {
	return PolicyVoteCastEventName
}

// UnpackVoteCastEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event VoteCast(uint256 indexed jobId, address indexed voter, uint16 rejectVotes)
func (policy *Policy) UnpackVoteCastEvent(log *types.Log) (*PolicyVoteCast, error) {
	event := "VoteCast"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != policy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PolicyVoteCast)
	if len(log.Data) > 0 {
		if err := policy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range policy.abi.Events[event].Inputs {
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

// PolicyVoterAdded represents a VoterAdded event raised by the Policy contract.
type PolicyVoterAdded struct {
	Voter            common.Address
	ActiveVoterCount uint16
	Raw              *types.Log // Blockchain specific contextual infos
}

const PolicyVoterAddedEventName = "VoterAdded"

// ContractEventName returns the user-defined event name.
func (PolicyVoterAdded) ContractEventName() string {
	return PolicyVoterAddedEventName
}

// UnpackVoterAddedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event VoterAdded(address indexed voter, uint16 activeVoterCount)
func (policy *Policy) UnpackVoterAddedEvent(log *types.Log) (*PolicyVoterAdded, error) {
	event := "VoterAdded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != policy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PolicyVoterAdded)
	if len(log.Data) > 0 {
		if err := policy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range policy.abi.Events[event].Inputs {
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

// PolicyVoterRemoved represents a VoterRemoved event raised by the Policy contract.
type PolicyVoterRemoved struct {
	Voter            common.Address
	ActiveVoterCount uint16
	Raw              *types.Log // Blockchain specific contextual infos
}

const PolicyVoterRemovedEventName = "VoterRemoved"

// ContractEventName returns the user-defined event name.
func (PolicyVoterRemoved) ContractEventName() string {
	return PolicyVoterRemovedEventName
}

// UnpackVoterRemovedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event VoterRemoved(address indexed voter, uint16 activeVoterCount)
func (policy *Policy) UnpackVoterRemovedEvent(log *types.Log) (*PolicyVoterRemoved, error) {
	event := "VoterRemoved"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != policy.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PolicyVoterRemoved)
	if len(log.Data) > 0 {
		if err := policy.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range policy.abi.Events[event].Inputs {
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
func (policy *Policy) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], policy.abi.Errors["AlreadyDisputed"].ID.Bytes()[:4]) {
		return policy.UnpackAlreadyDisputedError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["AlreadyInitialised"].ID.Bytes()[:4]) {
		return policy.UnpackAlreadyInitialisedError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["AlreadyVoted"].ID.Bytes()[:4]) {
		return policy.UnpackAlreadyVotedError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["NotAdmin"].ID.Bytes()[:4]) {
		return policy.UnpackNotAdminError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["NotClient"].ID.Bytes()[:4]) {
		return policy.UnpackNotClientError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["NotDisputed"].ID.Bytes()[:4]) {
		return policy.UnpackNotDisputedError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["NotRouter"].ID.Bytes()[:4]) {
		return policy.UnpackNotRouterError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["NotSubmitted"].ID.Bytes()[:4]) {
		return policy.UnpackNotSubmittedError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["NotVoter"].ID.Bytes()[:4]) {
		return policy.UnpackNotVoterError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["OutsideDisputeWindow"].ID.Bytes()[:4]) {
		return policy.UnpackOutsideDisputeWindowError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["QuorumOutOfRange"].ID.Bytes()[:4]) {
		return policy.UnpackQuorumOutOfRangeError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["QuorumZero"].ID.Bytes()[:4]) {
		return policy.UnpackQuorumZeroError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["SubmissionTooLate"].ID.Bytes()[:4]) {
		return policy.UnpackSubmissionTooLateError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["UnknownVoter"].ID.Bytes()[:4]) {
		return policy.UnpackUnknownVoterError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["VoterAlreadyExists"].ID.Bytes()[:4]) {
		return policy.UnpackVoterAlreadyExistsError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["WouldBreakQuorum"].ID.Bytes()[:4]) {
		return policy.UnpackWouldBreakQuorumError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["WrongJobStatus"].ID.Bytes()[:4]) {
		return policy.UnpackWrongJobStatusError(raw[4:])
	}
	if bytes.Equal(raw[:4], policy.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return policy.UnpackZeroAddressError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PolicyAlreadyDisputed represents a AlreadyDisputed error raised by the Policy contract.
type PolicyAlreadyDisputed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyDisputed()
func PolicyAlreadyDisputedErrorID() common.Hash {
	return common.HexToHash("0x09dd123614e07ade44419f139846af84680e919fb209654ab636d618da20c0c7")
}

// UnpackAlreadyDisputedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyDisputed()
func (policy *Policy) UnpackAlreadyDisputedError(raw []byte) (*PolicyAlreadyDisputed, error) {
	out := new(PolicyAlreadyDisputed)
	if err := policy.abi.UnpackIntoInterface(out, "AlreadyDisputed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyAlreadyInitialised represents a AlreadyInitialised error raised by the Policy contract.
type PolicyAlreadyInitialised struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyInitialised()
func PolicyAlreadyInitialisedErrorID() common.Hash {
	return common.HexToHash("0x3c3282e7caec78e7ab03a2f6e63ff4331bafe481af2d66352928e37b8722c8ff")
}

// UnpackAlreadyInitialisedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyInitialised()
func (policy *Policy) UnpackAlreadyInitialisedError(raw []byte) (*PolicyAlreadyInitialised, error) {
	out := new(PolicyAlreadyInitialised)
	if err := policy.abi.UnpackIntoInterface(out, "AlreadyInitialised", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyAlreadyVoted represents a AlreadyVoted error raised by the Policy contract.
type PolicyAlreadyVoted struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyVoted()
func PolicyAlreadyVotedErrorID() common.Hash {
	return common.HexToHash("0x7c9a1cf9a16dcf05a5bc0c94f9a596f1f0d88da1be2aa57c1e408b4975357da3")
}

// UnpackAlreadyVotedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyVoted()
func (policy *Policy) UnpackAlreadyVotedError(raw []byte) (*PolicyAlreadyVoted, error) {
	out := new(PolicyAlreadyVoted)
	if err := policy.abi.UnpackIntoInterface(out, "AlreadyVoted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyNotAdmin represents a NotAdmin error raised by the Policy contract.
type PolicyNotAdmin struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAdmin()
func PolicyNotAdminErrorID() common.Hash {
	return common.HexToHash("0x7bfa4b9fb0cd3687c1f539f384b3f3f258f2c9aa9186353d0815413b508ed97d")
}

// UnpackNotAdminError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAdmin()
func (policy *Policy) UnpackNotAdminError(raw []byte) (*PolicyNotAdmin, error) {
	out := new(PolicyNotAdmin)
	if err := policy.abi.UnpackIntoInterface(out, "NotAdmin", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyNotClient represents a NotClient error raised by the Policy contract.
type PolicyNotClient struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotClient()
func PolicyNotClientErrorID() common.Hash {
	return common.HexToHash("0x20dbc8744d453df555874a9fb4bfc2e2a9c4bad22c5742928ec789edbc038b43")
}

// UnpackNotClientError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotClient()
func (policy *Policy) UnpackNotClientError(raw []byte) (*PolicyNotClient, error) {
	out := new(PolicyNotClient)
	if err := policy.abi.UnpackIntoInterface(out, "NotClient", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyNotDisputed represents a NotDisputed error raised by the Policy contract.
type PolicyNotDisputed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotDisputed()
func PolicyNotDisputedErrorID() common.Hash {
	return common.HexToHash("0x433b0e1495a41ab406abfc5cc243c7ae7c236e51218a42d7f7c663043e6fe0c1")
}

// UnpackNotDisputedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotDisputed()
func (policy *Policy) UnpackNotDisputedError(raw []byte) (*PolicyNotDisputed, error) {
	out := new(PolicyNotDisputed)
	if err := policy.abi.UnpackIntoInterface(out, "NotDisputed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyNotRouter represents a NotRouter error raised by the Policy contract.
type PolicyNotRouter struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotRouter()
func PolicyNotRouterErrorID() common.Hash {
	return common.HexToHash("0x916552015af97b2e264c1c61b9e2e7e73847ee95b4ce4a110f5ae4ea7ae660cf")
}

// UnpackNotRouterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotRouter()
func (policy *Policy) UnpackNotRouterError(raw []byte) (*PolicyNotRouter, error) {
	out := new(PolicyNotRouter)
	if err := policy.abi.UnpackIntoInterface(out, "NotRouter", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyNotSubmitted represents a NotSubmitted error raised by the Policy contract.
type PolicyNotSubmitted struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotSubmitted()
func PolicyNotSubmittedErrorID() common.Hash {
	return common.HexToHash("0x448ad723c84a1ee30a13af35a15c9d5eea9d5fa8fd7662a161bf7e13d023854c")
}

// UnpackNotSubmittedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotSubmitted()
func (policy *Policy) UnpackNotSubmittedError(raw []byte) (*PolicyNotSubmitted, error) {
	out := new(PolicyNotSubmitted)
	if err := policy.abi.UnpackIntoInterface(out, "NotSubmitted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyNotVoter represents a NotVoter error raised by the Policy contract.
type PolicyNotVoter struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotVoter()
func PolicyNotVoterErrorID() common.Hash {
	return common.HexToHash("0xc18384c1c33bcb495abe640b7d5186662eb8df3b8d2dca64b2cc26383f2fa337")
}

// UnpackNotVoterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotVoter()
func (policy *Policy) UnpackNotVoterError(raw []byte) (*PolicyNotVoter, error) {
	out := new(PolicyNotVoter)
	if err := policy.abi.UnpackIntoInterface(out, "NotVoter", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyOutsideDisputeWindow represents a OutsideDisputeWindow error raised by the Policy contract.
type PolicyOutsideDisputeWindow struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OutsideDisputeWindow()
func PolicyOutsideDisputeWindowErrorID() common.Hash {
	return common.HexToHash("0x4393d7a121c8d366503a128c30d4bc818d4ad1a03034ea50fc55ea0253e40249")
}

// UnpackOutsideDisputeWindowError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OutsideDisputeWindow()
func (policy *Policy) UnpackOutsideDisputeWindowError(raw []byte) (*PolicyOutsideDisputeWindow, error) {
	out := new(PolicyOutsideDisputeWindow)
	if err := policy.abi.UnpackIntoInterface(out, "OutsideDisputeWindow", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyQuorumOutOfRange represents a QuorumOutOfRange error raised by the Policy contract.
type PolicyQuorumOutOfRange struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error QuorumOutOfRange()
func PolicyQuorumOutOfRangeErrorID() common.Hash {
	return common.HexToHash("0xe1bcc0a98e6b4a7dc6c19ad4c7374c9f6629c325636d70fad6c83252ddc7717e")
}

// UnpackQuorumOutOfRangeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error QuorumOutOfRange()
func (policy *Policy) UnpackQuorumOutOfRangeError(raw []byte) (*PolicyQuorumOutOfRange, error) {
	out := new(PolicyQuorumOutOfRange)
	if err := policy.abi.UnpackIntoInterface(out, "QuorumOutOfRange", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyQuorumZero represents a QuorumZero error raised by the Policy contract.
type PolicyQuorumZero struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error QuorumZero()
func PolicyQuorumZeroErrorID() common.Hash {
	return common.HexToHash("0x37db7a0061686fc2f022a31c45f14b2ef122e059925deb7c0b0631fe111c2d24")
}

// UnpackQuorumZeroError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error QuorumZero()
func (policy *Policy) UnpackQuorumZeroError(raw []byte) (*PolicyQuorumZero, error) {
	out := new(PolicyQuorumZero)
	if err := policy.abi.UnpackIntoInterface(out, "QuorumZero", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicySubmissionTooLate represents a SubmissionTooLate error raised by the Policy contract.
type PolicySubmissionTooLate struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SubmissionTooLate()
func PolicySubmissionTooLateErrorID() common.Hash {
	return common.HexToHash("0x15e5dd74061033e522809e1ca7030dcb7eb76e86303da8cf1c39e659b4541503")
}

// UnpackSubmissionTooLateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SubmissionTooLate()
func (policy *Policy) UnpackSubmissionTooLateError(raw []byte) (*PolicySubmissionTooLate, error) {
	out := new(PolicySubmissionTooLate)
	if err := policy.abi.UnpackIntoInterface(out, "SubmissionTooLate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyUnknownVoter represents a UnknownVoter error raised by the Policy contract.
type PolicyUnknownVoter struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownVoter()
func PolicyUnknownVoterErrorID() common.Hash {
	return common.HexToHash("0xd4e876efad45e15639931748c7d2cb81447fdf4737a5aeb2de891fa3de2b37ea")
}

// UnpackUnknownVoterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownVoter()
func (policy *Policy) UnpackUnknownVoterError(raw []byte) (*PolicyUnknownVoter, error) {
	out := new(PolicyUnknownVoter)
	if err := policy.abi.UnpackIntoInterface(out, "UnknownVoter", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyVoterAlreadyExists represents a VoterAlreadyExists error raised by the Policy contract.
type PolicyVoterAlreadyExists struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error VoterAlreadyExists()
func PolicyVoterAlreadyExistsErrorID() common.Hash {
	return common.HexToHash("0x2867270b5a92cf8a6f6d041a7cfb11faf502d2cb01460c671868b2ab2c904ad1")
}

// UnpackVoterAlreadyExistsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error VoterAlreadyExists()
func (policy *Policy) UnpackVoterAlreadyExistsError(raw []byte) (*PolicyVoterAlreadyExists, error) {
	out := new(PolicyVoterAlreadyExists)
	if err := policy.abi.UnpackIntoInterface(out, "VoterAlreadyExists", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyWouldBreakQuorum represents a WouldBreakQuorum error raised by the Policy contract.
type PolicyWouldBreakQuorum struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WouldBreakQuorum()
func PolicyWouldBreakQuorumErrorID() common.Hash {
	return common.HexToHash("0xb077bcbf47221666c6cbb75131cf0b7b4d791085bbe1148aa8cd4822611439ea")
}

// UnpackWouldBreakQuorumError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WouldBreakQuorum()
func (policy *Policy) UnpackWouldBreakQuorumError(raw []byte) (*PolicyWouldBreakQuorum, error) {
	out := new(PolicyWouldBreakQuorum)
	if err := policy.abi.UnpackIntoInterface(out, "WouldBreakQuorum", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyWrongJobStatus represents a WrongJobStatus error raised by the Policy contract.
type PolicyWrongJobStatus struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongJobStatus()
func PolicyWrongJobStatusErrorID() common.Hash {
	return common.HexToHash("0x58ae8479cb6f975ed18b40ca1a95259a474602b6511c6f62294e804274e0c0a0")
}

// UnpackWrongJobStatusError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongJobStatus()
func (policy *Policy) UnpackWrongJobStatusError(raw []byte) (*PolicyWrongJobStatus, error) {
	out := new(PolicyWrongJobStatus)
	if err := policy.abi.UnpackIntoInterface(out, "WrongJobStatus", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyZeroAddress represents a ZeroAddress error raised by the Policy contract.
type PolicyZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func PolicyZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (policy *Policy) UnpackZeroAddressError(raw []byte) (*PolicyZeroAddress, error) {
	out := new(PolicyZeroAddress)
	if err := policy.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}
