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

// ReputationMetaData contains all meta data concerning the Reputation contract.
var ReputationMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"identity\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"clientAddress\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint64\",\"name\":\"feedbackIndex\",\"type\":\"uint64\"}],\"name\":\"FeedbackRevoked\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"clientAddress\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"feedbackIndex\",\"type\":\"uint64\"},{\"indexed\":false,\"internalType\":\"int128\",\"name\":\"value\",\"type\":\"int128\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"valueDecimals\",\"type\":\"uint8\"},{\"indexed\":true,\"internalType\":\"string\",\"name\":\"indexedTag1\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"tag1\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"tag2\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"endpoint\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"feedbackURI\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"feedbackHash\",\"type\":\"bytes32\"}],\"name\":\"NewFeedback\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"clientAddress\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"feedbackIndex\",\"type\":\"uint64\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"responder\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"responseURI\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"responseHash\",\"type\":\"bytes32\"}],\"name\":\"ResponseAppended\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"clientAddress\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"feedbackIndex\",\"type\":\"uint64\"},{\"internalType\":\"string\",\"name\":\"responseURI\",\"type\":\"string\"},{\"internalType\":\"bytes32\",\"name\":\"responseHash\",\"type\":\"bytes32\"}],\"name\":\"appendResponse\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"getClients\",\"outputs\":[{\"internalType\":\"address[]\",\"name\":\"\",\"type\":\"address[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getIdentityRegistry\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"clientAddress\",\"type\":\"address\"}],\"name\":\"getLastIndex\",\"outputs\":[{\"internalType\":\"uint64\",\"name\":\"\",\"type\":\"uint64\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"clientAddress\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"feedbackIndex\",\"type\":\"uint64\"},{\"internalType\":\"address[]\",\"name\":\"responders\",\"type\":\"address[]\"}],\"name\":\"getResponseCount\",\"outputs\":[{\"internalType\":\"uint64\",\"name\":\"count\",\"type\":\"uint64\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address[]\",\"name\":\"clientAddresses\",\"type\":\"address[]\"},{\"internalType\":\"string\",\"name\":\"tag1\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"tag2\",\"type\":\"string\"}],\"name\":\"getSummary\",\"outputs\":[{\"internalType\":\"uint64\",\"name\":\"count\",\"type\":\"uint64\"},{\"internalType\":\"int128\",\"name\":\"summaryValue\",\"type\":\"int128\"},{\"internalType\":\"uint8\",\"name\":\"summaryValueDecimals\",\"type\":\"uint8\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getVersion\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"int128\",\"name\":\"value\",\"type\":\"int128\"},{\"internalType\":\"uint8\",\"name\":\"valueDecimals\",\"type\":\"uint8\"},{\"internalType\":\"string\",\"name\":\"tag1\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"tag2\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"endpoint\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"feedbackURI\",\"type\":\"string\"},{\"internalType\":\"bytes32\",\"name\":\"feedbackHash\",\"type\":\"bytes32\"}],\"name\":\"giveFeedback\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address[]\",\"name\":\"clientAddresses\",\"type\":\"address[]\"},{\"internalType\":\"string\",\"name\":\"tag1\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"tag2\",\"type\":\"string\"},{\"internalType\":\"bool\",\"name\":\"includeRevoked\",\"type\":\"bool\"}],\"name\":\"readAllFeedback\",\"outputs\":[{\"internalType\":\"address[]\",\"name\":\"clients\",\"type\":\"address[]\"},{\"internalType\":\"uint64[]\",\"name\":\"feedbackIndexes\",\"type\":\"uint64[]\"},{\"internalType\":\"int128[]\",\"name\":\"values\",\"type\":\"int128[]\"},{\"internalType\":\"uint8[]\",\"name\":\"valueDecimals\",\"type\":\"uint8[]\"},{\"internalType\":\"string[]\",\"name\":\"tag1s\",\"type\":\"string[]\"},{\"internalType\":\"string[]\",\"name\":\"tag2s\",\"type\":\"string[]\"},{\"internalType\":\"bool[]\",\"name\":\"revokedStatuses\",\"type\":\"bool[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"clientAddress\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"feedbackIndex\",\"type\":\"uint64\"}],\"name\":\"readFeedback\",\"outputs\":[{\"internalType\":\"int128\",\"name\":\"value\",\"type\":\"int128\"},{\"internalType\":\"uint8\",\"name\":\"valueDecimals\",\"type\":\"uint8\"},{\"internalType\":\"string\",\"name\":\"tag1\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"tag2\",\"type\":\"string\"},{\"internalType\":\"bool\",\"name\":\"isRevoked\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"uint64\",\"name\":\"feedbackIndex\",\"type\":\"uint64\"}],\"name\":\"revokeFeedback\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Reputation",
	Bin: "0x60a034606f57601f611e9d38819003918201601f19168301916001600160401b03831184841017607357808492602094604052833981010312606f57516001600160a01b03811690819003606f57608052604051611e15908161008882396080518181816109330152610cba0152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c80630d8e6e2c14611326578063232b0810146112715780633c036a7e14610bbf57806342dd519c14610b3b5780634ab3ca9914610a8b5780636e04cacd14610a0557806381bbba5814610962578063bc4d861b1461091e578063c2349ab21461074a578063d9d84224146100e35763f2d8175914610092575f80fd5b346100df5760403660031901126100df576100ab61138d565b6004355f52600160205260405f209060018060a01b03165f5260205260206001600160401b0360405f205416604051908152f35b5f80fd5b346100df5760a03660031901126100df576004356024356001600160401b0381116100df5761011690369060040161149d565b6044356001600160401b0381116100df576101359036906004016113f5565b916064356001600160401b0381116100df576101559036906004016113f5565b91608435938415948515036100df578151156106e7575b5f5f955f965b84518810156101df576001600160a01b0361018d8987611766565b5116865f52600160205260405f209060018060a01b03165f526020526001600160401b0360405f20541681018091116101cb57600190970196610172565b634e487b7160e01b5f52601160045260245ffd5b929390866101ec85611486565b946101fa60405196876113d4565b808652610209601f1991611486565b015f5b8181106106c45750505f5b8351811015610349575f8881526001602052604090206001600160a01b0361023f8387611766565b511660018060a01b03165f5260205260405f205f908054905b816001600160401b0384161061027357505050600101610217565b9091966102808883611645565b5060ff815460881c1680610342575b610337576102a0600182018c611dd6565b15908115610322575b50610318576103119061030b906001600160a01b036102c8878b611766565b51166001600160401b036102db8c61165e565b604051926102e8846113b9565b83521660208201526102fa828d611766565b52610305818c611766565b5061178b565b97611bb7565b9190610258565b9661031190611bb7565b610330915060020186611dd6565b158c6102a9565b509661031190611bb7565b508661028f565b84888761035583611486565b9261036360405194856113d4565b808452601f1961037282611486565b0136602086013761038281611486565b61038f60405191826113d4565b81815261039b82611486565b602082019190601f19013683376103b183611486565b916103bf60405193846113d4565b8383526103cb84611486565b602084019190601f19013683376103e185611486565b906103ef60405192836113d4565b8582526103fb86611486565b602083019590601f190136873761041187611bd4565b9461041b88611bd4565b9761042581611486565b996104336040519b8c6113d4565b818b5261043f82611486565b60208c019c90601f1901368e375f8e5b84821061058f5760e08f8f8f8f8f8f8f8f8f8f60206104796040519d8d8f9e8f908152019061144a565b8c8103828e01529151808352910192905f5b81811061056d575050506020908a830360408c015251918281520192905f5b8181106105515750505060209088830360608a015251918281520192905f5b81811061053557505050916104eb82602094886104f9950360808a015261150b565b9086820360a088015261150b565b9184830360c086015251918281520191905f5b81811061051a575050500390f35b8251151584528594506020938401939092019160010161050c565b825160ff168552899850602094850194909201916001016104c9565b8251600f0b85528b9a50602094850194909201916001016104aa565b82516001600160401b031685528d9c506020948501949092019160010161048b565b86908e9083908f9082908f828f818e8d82808f6001600160a01b036105b48386611766565b5151166105c18386611766565b51602001516001600160401b0316906105d992611c1d565b986001600160a01b036105ec8386611766565b515116916105f991611766565b5261060391611766565b51602001516001600160401b03169161061b91611766565b52818454998a600f0b9161062e91611766565b528860801c60ff169161064091611766565b52604051839080610654816001870161159b565b0361065f90826113d4565b6106698284611766565b5261067391611766565b50604051806002819301906106879161159b565b0361069290826113d4565b61069c8284611766565b526106a691611766565b506106b091611766565b9060881c60ff16151590526001018e61044f565b6020906040516106d3816113b9565b5f81525f8382015282828a0101520161020c565b9050815f525f60205260405f20604051808260208294549384815201905f5260205f20925f5b818110610728575050610722925003826113d4565b9061016c565b84546001600160a01b031683526001948501948694506020909301920161070d565b346100df5760a03660031901126100df5760043561076661138d565b9061076f6113a3565b906064356001600160401b0381116100df57366023820112156100df578060040135926001600160401b0384116100df5736602485840101116100df576001600160401b03166107c0811515611b35565b83156108ed578360247fb1c6be0b5b8aef6539e2fac0fd131a2faa7b49edf8e505b5eb0ad487d56051d493855f52600160205260405f2060018060a01b0389165f5260205261081e6001600160401b0360405f205416851115611b75565b855f52600260205260405f2060018060a01b0389165f5260205260405f20845f52602052600160405f206001600160401b0361085c81835416611bb7565b166001600160401b0319825416178155818060a01b0333165f520160205260405f206001600160401b0361089281835416611bb7565b166001600160401b0319825416179055604051938452606060208501528260608501520160808301375f818501608090810191909152608435604083015233956001600160a01b031694601f01601f191682018290030190a4005b60405162461bcd60e51b8152602060048201526009602482015268456d7074792055524960b81b6044820152606490fd5b346100df575f3660031901126100df576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b346100df5760803660031901126100df576024356001600160401b0381116100df5761099290369060040161149d565b6044356001600160401b0381116100df576109b19036906004016113f5565b6064356001600160401b0381116100df5760609260ff926109d96109e29336906004016113f5565b916004356117c7565b906001600160401b0360409493945194168452600f0b6020840152166040820152f35b346100df5760803660031901126100df57610a1e61138d565b610a266113a3565b90606435906001600160401b0382116100df57366023830112156100df578160040135906001600160401b0382116100df573660248360051b850101116100df576020936024610a7a94019160043561169c565b6001600160401b0360405191168152f35b346100df5760403660031901126100df57600435602435906001600160401b038216918281036100df57610ac0903383611c1d565b805460ff8160881c16610b045760ff60881b1916600160881b17905533907f25156fd3288212246d8b008d5921fde376c71ed14ac2e072a506eb06fde6d09d5f80a4005b60405162461bcd60e51b815260206004820152600f60248201526e105b1c9958591e481c995d9bdad959608a1b6044820152606490fd5b346100df5760203660031901126100df576004355f525f60205260405f206040519081602082549182815201915f5260205f20905f5b818110610ba057610b9c85610b88818703826113d4565b60405191829160208352602083019061144a565b0390f35b82546001600160a01b0316845260209093019260019283019201610b71565b346100df576101003660031901126100df576004356024359081600f0b8092036100df576044359060ff82168092036100df576064356001600160401b0381116100df57610c119036906004016113f5565b6084356001600160401b0381116100df57610c309036906004016113f5565b60a4356001600160401b0381116100df57610c4f9036906004016113f5565b9060c4356001600160401b0381116100df57610c6f9036906004016113f5565b926012861161123857866f4b3b4ca85a86c47a098a223fffffffff1913158061121e575b156111e757604051636caf395f60e11b8152336004820152602481018690526020816044817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa9081156111dc575f916111a1575b5061115c575f8581526001602090815260408083203384529091529020805415611113575b60405160a081018181106001600160401b03821117611029576040528881526020810190888252604081015f8152606082019085825260808301938785528554600160401b81101561102957806001610d739201885587611645565b949094611100575184549151925171ffffffffffffffffffffffffffffffffffff199092166fffffffffffffffffffffffffffffffff9091161760809290921b60ff60801b169190911790151560881b60ff60881b1617825551805160018301916001600160401b03821161102957610dec8354611563565b601f81116110af575b50602090601f8311600114611048576002949392915f918361103d575b50508160011b915f199060031b1c19161790555b0190518051906001600160401b03821161102957610e448354611563565b601f8111610fd8575b50602090601f8311600114610f3857946001600160401b03610f1c9895610f0095857f6a4a61743519c9d648a14e6493f47dbe3ff1aa29e7785c96c8326a205e58febc9c9a96610ef296610f0e9b5f92610f2d575b50508160011b915f199060031b1c19161790555b54169a6040518083518060208601835e81015f81520390209c6040519c8d5260208d015260408c015261010060608c01526101008b0190611369565b9089820360808b0152611369565b9087820360a0890152611369565b9085820360c0870152611369565b9260e43560e08201528033940390a4005b015190505f80610ea2565b90601f19831691845f52815f20925f5b818110610fc0575095610f0095600186610ef296610f0e9b967f6a4a61743519c9d648a14e6493f47dbe3ff1aa29e7785c96c8326a205e58febc9f9d9996610f1c9f9c976001600160401b039810610fa8575b505050811b019055610eb6565b01515f1960f88460031b161c191690555f8080610f9b565b92936020600181928786015181550195019301610f48565b82811115610e4d57835f5260205f20601f840160051c9060208510611021575b81601f9101920160051c03905f5b828110611014575050610e4d565b5f82820155600101611006565b5f9150610ff8565b634e487b7160e01b5f52604160045260245ffd5b015190508e80610e12565b90601f19831691845f52815f20925f5b81811061109757509160019391856002989796941061107f575b505050811b019055610e26565b01515f1960f88460031b161c191690558e8080611072565b92936020600181928786015181550195019301611058565b82811115610df557835f5260205f20601f840160051c90602085106110f8575b81601f9101920160051c03905f5b8281106110eb575050610df5565b5f828201556001016110dd565b5f91506110cf565b634e487b7160e01b5f525f60045260245ffd5b855f525f60205260405f208054600160401b8110156110295761113b9160018201815561161c565b81546001600160a01b0360039290921b91821b19163390911b179055610d17565b60405162461bcd60e51b815260206004820152601960248201527f53656c662d666565646261636b206e6f7420616c6c6f776564000000000000006044820152606490fd5b90506020813d6020116111d4575b816111bc602093836113d4565b810103126100df575180151581036100df5788610cf2565b3d91506111af565b6040513d5f823e3d90fd5b60405162461bcd60e51b815260206004820152600f60248201526e76616c756520746f6f206c6172676560881b6044820152606490fd5b506f4b3b4ca85a86c47a098a224000000000871315610c93565b60405162461bcd60e51b8152602060048201526011602482015270746f6f206d616e7920646563696d616c7360781b6044820152606490fd5b346100df5760603660031901126100df576113086112a161129061138d565b6112986113a3565b90600435611c1d565b805460ff61131660026112e0604051956112c9876112c2816001850161159b565b03886113d4565b6112d9604051809481930161159b565b03826113d4565b60405195869585600f0b8752848660801c16602088015260a0604088015260a0870190611369565b908582036060870152611369565b9160881c16151560808301520390f35b346100df575f3660031901126100df57610b9c6040516113476040826113d4565b60058152640322e302e360dc1b60208201526040519182916020835260208301905b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b602435906001600160a01b03821682036100df57565b604435906001600160401b03821682036100df57565b604081019081106001600160401b0382111761102957604052565b90601f801991011681019081106001600160401b0382111761102957604052565b81601f820112156100df578035906001600160401b0382116110295760405192611429601f8401601f1916602001856113d4565b828452602083830101116100df57815f926020809301838601378301015290565b90602080835192838152019201905f5b8181106114675750505090565b82516001600160a01b031684526020938401939092019160010161145a565b6001600160401b0381116110295760051b60200190565b9080601f830112156100df578135906114b582611486565b926114c360405194856113d4565b82845260208085019360051b8201019182116100df57602001915b8183106114eb5750505090565b82356001600160a01b03811681036100df578152602092830192016114de565b9080602083519182815201916020808360051b8301019401925f915b83831061153657505050505090565b9091929394602080611554600193601f198682030187528951611369565b97019301930191939290611527565b90600182811c92168015611591575b602083101461157d57565b634e487b7160e01b5f52602260045260245ffd5b91607f1691611572565b5f92918154916115aa83611563565b80835292600181169081156115ff57506001146115c657505050565b5f9081526020812093945091925b8383106115e5575060209250010190565b6001816020929493945483858701015201910191906115d4565b915050602093945060ff929192191683830152151560051b010190565b8054821015611631575f5260205f2001905f90565b634e487b7160e01b5f52603260045260245ffd5b8054821015611631575f52600360205f20910201905f90565b6001600160401b036001911601906001600160401b0382116101cb57565b906001600160401b03809116911601906001600160401b0382116101cb57565b9392915f6001600160a01b038316156116fe57506001600160401b03169081156116f3576116f0945f52600260205260405f209060018060a01b03165f5260205260405f20905f5260205260405f20611d33565b90565b90506116f093611ca2565b9493915050825f525f60205260405f20915f938354935b8486106117255750505050505090565b90919293949561175a60019161175487876117408c8861161c565b878060a01b0391549060031b1c1688611ca2565b9061167c565b96019493929190611715565b80518210156116315760209160051b010190565b9060138110156116315760051b0190565b5f1981146101cb5760010190565b81156117b357600160ff1b81145f198314166101cb570590565b634e487b7160e01b5f52601260045260245ffd5b919293815115611af0575f9485805b845188101561182f576001600160a01b036117f18987611766565b5116865f52600160205260405f209060018060a01b03165f526020526001600160401b0360405f20541681018091116101cb576001909701966117d6565b94909392965094909461184185611486565b9461184f60405196876113d4565b80865261185e601f1991611486565b015f5b818110611acd5750505f5b8351811015611956575f8281526001602052604090206001600160a01b036118948387611766565b511660018060a01b03165f5260205260405f205f908054905b816001600160401b038416106118c85750505060010161186c565b9091966118d58883611645565b5060ff815460881c168061194e575b611943576118f56001820188611dd6565b1590811561192e575b506119245761191d9061030b906001600160a01b036102c8878b611766565b91906118ad565b9661191d90611bb7565b61193c91506002018b611dd6565b155f6118fe565b509661191d90611bb7565b5060016118e4565b509594505050908115611ac2575f90610260946040519561197781886113d4565b3687375f5b848110611a11575050505f9160015b60ff8116601281116119d1576119a1908761177a565b516119af60ff86168861177a565b51106119c9575b60ff1660ff81146101cb5760010161198b565b9250826119b6565b50509350611a076119ed856001600160401b0393959495611799565b611a0160ff6119fb87611db7565b16611dc8565b90611799565b600f0b9316929190565b611a486001600160a01b03611a268386611766565b5151166001600160401b036020611a3d8588611766565b510151169084611c1d565b549060ff82600f0b9260801c1694611a6460ff6119fb88611db7565b83810293905f8212600160ff1b8214166101cb5781850514901517156101cb575f83820193841291129080158216911516176101cb5760019194611abb611ab4611aae838c61177a565b5161178b565b918a61177a565b520161197c565b505f92508291829150565b602090604051611adc816113b9565b5f81525f8382015282828a01015201611861565b60405162461bcd60e51b815260206004820152601860248201527f636c69656e7441646472657373657320726571756972656400000000000000006044820152606490fd5b15611b3c57565b60405162461bcd60e51b81526020600482015260116024820152700696e646578206d757374206265203e203607c1b6044820152606490fd5b15611b7c57565b60405162461bcd60e51b8152602060048201526013602482015272696e646578206f7574206f6620626f756e647360681b6044820152606490fd5b6001600160401b03166001600160401b0381146101cb5760010190565b90611bde82611486565b611beb60405191826113d4565b8281528092611bfc601f1991611486565b01905f5b828110611c0c57505050565b806060602080938501015201611c00565b916001600160401b031691611c33831515611b35565b805f52600160205260405f2060018060a01b0383165f52602052611c666001600160401b0360405f205416841115611b75565b5f52600160205260405f209060018060a01b03165f5260205260405f20905f19016001600160401b0381116101cb57611c9e91611645565b5090565b5f8181526001602090815260408083206001600160a01b039095168084529490915281205490959491936001600160401b0391909116929190835b611ce8575050505050565b909192949395611d1c90875f52600260205260405f20855f5260205260405f20875f52602052611754848460405f20611d33565b9480156101cb57949593945f190192919083611cdd565b9192905f918415611da65760015f959493959301945b84841015611d9e57600584901b8301356001600160a01b03811681036100df576001600160a01b03165f90815260208790526040902054600191611d96916001600160401b03169061167c565b930192611d49565b945092505050565b92546001600160401b031693505050565b60ff166012039060ff82116101cb57565b604d81116101cb57600a0a90565b9081518015928315611de9575b50505090565b6112d9929350906020611e05920120926040519283809261159b565b60208151910120145f8080611de356",
}

// Reputation is an auto generated Go binding around an Ethereum contract.
type Reputation struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Reputation) GetABI() abi.ABI {
	return c.abi
}

// NewReputation creates a new instance of Reputation.
func NewReputation() *Reputation {
	parsed, err := ReputationMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Reputation{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Reputation) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address identity) returns()
func (reputation *Reputation) PackConstructor(identity common.Address) []byte {
	enc, err := reputation.abi.Pack("", identity)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAppendResponse is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc2349ab2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function appendResponse(uint256 agentId, address clientAddress, uint64 feedbackIndex, string responseURI, bytes32 responseHash) returns()
func (reputation *Reputation) PackAppendResponse(agentId *big.Int, clientAddress common.Address, feedbackIndex uint64, responseURI string, responseHash [32]byte) []byte {
	enc, err := reputation.abi.Pack("appendResponse", agentId, clientAddress, feedbackIndex, responseURI, responseHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAppendResponse is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc2349ab2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function appendResponse(uint256 agentId, address clientAddress, uint64 feedbackIndex, string responseURI, bytes32 responseHash) returns()
func (reputation *Reputation) TryPackAppendResponse(agentId *big.Int, clientAddress common.Address, feedbackIndex uint64, responseURI string, responseHash [32]byte) ([]byte, error) {
	return reputation.abi.Pack("appendResponse", agentId, clientAddress, feedbackIndex, responseURI, responseHash)
}

// PackGetClients is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x42dd519c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getClients(uint256 agentId) view returns(address[])
func (reputation *Reputation) PackGetClients(agentId *big.Int) []byte {
	enc, err := reputation.abi.Pack("getClients", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetClients is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x42dd519c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getClients(uint256 agentId) view returns(address[])
func (reputation *Reputation) TryPackGetClients(agentId *big.Int) ([]byte, error) {
	return reputation.abi.Pack("getClients", agentId)
}

// UnpackGetClients is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x42dd519c.
//
// Solidity: function getClients(uint256 agentId) view returns(address[])
func (reputation *Reputation) UnpackGetClients(data []byte) ([]common.Address, error) {
	out, err := reputation.abi.Unpack("getClients", data)
	if err != nil {
		return *new([]common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new([]common.Address)).(*[]common.Address)
	return out0, nil
}

// PackGetIdentityRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbc4d861b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getIdentityRegistry() view returns(address)
func (reputation *Reputation) PackGetIdentityRegistry() []byte {
	enc, err := reputation.abi.Pack("getIdentityRegistry")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetIdentityRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbc4d861b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getIdentityRegistry() view returns(address)
func (reputation *Reputation) TryPackGetIdentityRegistry() ([]byte, error) {
	return reputation.abi.Pack("getIdentityRegistry")
}

// UnpackGetIdentityRegistry is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbc4d861b.
//
// Solidity: function getIdentityRegistry() view returns(address)
func (reputation *Reputation) UnpackGetIdentityRegistry(data []byte) (common.Address, error) {
	out, err := reputation.abi.Unpack("getIdentityRegistry", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetLastIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2d81759.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getLastIndex(uint256 agentId, address clientAddress) view returns(uint64)
func (reputation *Reputation) PackGetLastIndex(agentId *big.Int, clientAddress common.Address) []byte {
	enc, err := reputation.abi.Pack("getLastIndex", agentId, clientAddress)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetLastIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2d81759.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getLastIndex(uint256 agentId, address clientAddress) view returns(uint64)
func (reputation *Reputation) TryPackGetLastIndex(agentId *big.Int, clientAddress common.Address) ([]byte, error) {
	return reputation.abi.Pack("getLastIndex", agentId, clientAddress)
}

// UnpackGetLastIndex is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf2d81759.
//
// Solidity: function getLastIndex(uint256 agentId, address clientAddress) view returns(uint64)
func (reputation *Reputation) UnpackGetLastIndex(data []byte) (uint64, error) {
	out, err := reputation.abi.Unpack("getLastIndex", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackGetResponseCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6e04cacd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getResponseCount(uint256 agentId, address clientAddress, uint64 feedbackIndex, address[] responders) view returns(uint64 count)
func (reputation *Reputation) PackGetResponseCount(agentId *big.Int, clientAddress common.Address, feedbackIndex uint64, responders []common.Address) []byte {
	enc, err := reputation.abi.Pack("getResponseCount", agentId, clientAddress, feedbackIndex, responders)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetResponseCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6e04cacd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getResponseCount(uint256 agentId, address clientAddress, uint64 feedbackIndex, address[] responders) view returns(uint64 count)
func (reputation *Reputation) TryPackGetResponseCount(agentId *big.Int, clientAddress common.Address, feedbackIndex uint64, responders []common.Address) ([]byte, error) {
	return reputation.abi.Pack("getResponseCount", agentId, clientAddress, feedbackIndex, responders)
}

// UnpackGetResponseCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6e04cacd.
//
// Solidity: function getResponseCount(uint256 agentId, address clientAddress, uint64 feedbackIndex, address[] responders) view returns(uint64 count)
func (reputation *Reputation) UnpackGetResponseCount(data []byte) (uint64, error) {
	out, err := reputation.abi.Unpack("getResponseCount", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackGetSummary is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x81bbba58.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getSummary(uint256 agentId, address[] clientAddresses, string tag1, string tag2) view returns(uint64 count, int128 summaryValue, uint8 summaryValueDecimals)
func (reputation *Reputation) PackGetSummary(agentId *big.Int, clientAddresses []common.Address, tag1 string, tag2 string) []byte {
	enc, err := reputation.abi.Pack("getSummary", agentId, clientAddresses, tag1, tag2)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetSummary is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x81bbba58.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getSummary(uint256 agentId, address[] clientAddresses, string tag1, string tag2) view returns(uint64 count, int128 summaryValue, uint8 summaryValueDecimals)
func (reputation *Reputation) TryPackGetSummary(agentId *big.Int, clientAddresses []common.Address, tag1 string, tag2 string) ([]byte, error) {
	return reputation.abi.Pack("getSummary", agentId, clientAddresses, tag1, tag2)
}

// ReputationGetSummaryOutput serves as a container for the return parameters of contract
// method GetSummary.
type ReputationGetSummaryOutput struct {
	Count                uint64
	SummaryValue         *big.Int
	SummaryValueDecimals uint8
}

// UnpackGetSummary is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x81bbba58.
//
// Solidity: function getSummary(uint256 agentId, address[] clientAddresses, string tag1, string tag2) view returns(uint64 count, int128 summaryValue, uint8 summaryValueDecimals)
func (reputation *Reputation) UnpackGetSummary(data []byte) (ReputationGetSummaryOutput, error) {
	out, err := reputation.abi.Unpack("getSummary", data)
	outstruct := new(ReputationGetSummaryOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Count = *abi.ConvertType(out[0], new(uint64)).(*uint64)
	outstruct.SummaryValue = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.SummaryValueDecimals = *abi.ConvertType(out[2], new(uint8)).(*uint8)
	return *outstruct, nil
}

// PackGetVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0d8e6e2c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVersion() pure returns(string)
func (reputation *Reputation) PackGetVersion() []byte {
	enc, err := reputation.abi.Pack("getVersion")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0d8e6e2c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVersion() pure returns(string)
func (reputation *Reputation) TryPackGetVersion() ([]byte, error) {
	return reputation.abi.Pack("getVersion")
}

// UnpackGetVersion is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0d8e6e2c.
//
// Solidity: function getVersion() pure returns(string)
func (reputation *Reputation) UnpackGetVersion(data []byte) (string, error) {
	out, err := reputation.abi.Unpack("getVersion", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackGiveFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3c036a7e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function giveFeedback(uint256 agentId, int128 value, uint8 valueDecimals, string tag1, string tag2, string endpoint, string feedbackURI, bytes32 feedbackHash) returns()
func (reputation *Reputation) PackGiveFeedback(agentId *big.Int, value *big.Int, valueDecimals uint8, tag1 string, tag2 string, endpoint string, feedbackURI string, feedbackHash [32]byte) []byte {
	enc, err := reputation.abi.Pack("giveFeedback", agentId, value, valueDecimals, tag1, tag2, endpoint, feedbackURI, feedbackHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGiveFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3c036a7e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function giveFeedback(uint256 agentId, int128 value, uint8 valueDecimals, string tag1, string tag2, string endpoint, string feedbackURI, bytes32 feedbackHash) returns()
func (reputation *Reputation) TryPackGiveFeedback(agentId *big.Int, value *big.Int, valueDecimals uint8, tag1 string, tag2 string, endpoint string, feedbackURI string, feedbackHash [32]byte) ([]byte, error) {
	return reputation.abi.Pack("giveFeedback", agentId, value, valueDecimals, tag1, tag2, endpoint, feedbackURI, feedbackHash)
}

// PackReadAllFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9d84224.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function readAllFeedback(uint256 agentId, address[] clientAddresses, string tag1, string tag2, bool includeRevoked) view returns(address[] clients, uint64[] feedbackIndexes, int128[] values, uint8[] valueDecimals, string[] tag1s, string[] tag2s, bool[] revokedStatuses)
func (reputation *Reputation) PackReadAllFeedback(agentId *big.Int, clientAddresses []common.Address, tag1 string, tag2 string, includeRevoked bool) []byte {
	enc, err := reputation.abi.Pack("readAllFeedback", agentId, clientAddresses, tag1, tag2, includeRevoked)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReadAllFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9d84224.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function readAllFeedback(uint256 agentId, address[] clientAddresses, string tag1, string tag2, bool includeRevoked) view returns(address[] clients, uint64[] feedbackIndexes, int128[] values, uint8[] valueDecimals, string[] tag1s, string[] tag2s, bool[] revokedStatuses)
func (reputation *Reputation) TryPackReadAllFeedback(agentId *big.Int, clientAddresses []common.Address, tag1 string, tag2 string, includeRevoked bool) ([]byte, error) {
	return reputation.abi.Pack("readAllFeedback", agentId, clientAddresses, tag1, tag2, includeRevoked)
}

// ReputationReadAllFeedbackOutput serves as a container for the return parameters of contract
// method ReadAllFeedback.
type ReputationReadAllFeedbackOutput struct {
	Clients         []common.Address
	FeedbackIndexes []uint64
	Values          []*big.Int
	ValueDecimals   []uint8
	Tag1s           []string
	Tag2s           []string
	RevokedStatuses []bool
}

// UnpackReadAllFeedback is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd9d84224.
//
// Solidity: function readAllFeedback(uint256 agentId, address[] clientAddresses, string tag1, string tag2, bool includeRevoked) view returns(address[] clients, uint64[] feedbackIndexes, int128[] values, uint8[] valueDecimals, string[] tag1s, string[] tag2s, bool[] revokedStatuses)
func (reputation *Reputation) UnpackReadAllFeedback(data []byte) (ReputationReadAllFeedbackOutput, error) {
	out, err := reputation.abi.Unpack("readAllFeedback", data)
	outstruct := new(ReputationReadAllFeedbackOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Clients = *abi.ConvertType(out[0], new([]common.Address)).(*[]common.Address)
	outstruct.FeedbackIndexes = *abi.ConvertType(out[1], new([]uint64)).(*[]uint64)
	outstruct.Values = *abi.ConvertType(out[2], new([]*big.Int)).(*[]*big.Int)
	outstruct.ValueDecimals = *abi.ConvertType(out[3], new([]uint8)).(*[]uint8)
	outstruct.Tag1s = *abi.ConvertType(out[4], new([]string)).(*[]string)
	outstruct.Tag2s = *abi.ConvertType(out[5], new([]string)).(*[]string)
	outstruct.RevokedStatuses = *abi.ConvertType(out[6], new([]bool)).(*[]bool)
	return *outstruct, nil
}

// PackReadFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x232b0810.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function readFeedback(uint256 agentId, address clientAddress, uint64 feedbackIndex) view returns(int128 value, uint8 valueDecimals, string tag1, string tag2, bool isRevoked)
func (reputation *Reputation) PackReadFeedback(agentId *big.Int, clientAddress common.Address, feedbackIndex uint64) []byte {
	enc, err := reputation.abi.Pack("readFeedback", agentId, clientAddress, feedbackIndex)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReadFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x232b0810.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function readFeedback(uint256 agentId, address clientAddress, uint64 feedbackIndex) view returns(int128 value, uint8 valueDecimals, string tag1, string tag2, bool isRevoked)
func (reputation *Reputation) TryPackReadFeedback(agentId *big.Int, clientAddress common.Address, feedbackIndex uint64) ([]byte, error) {
	return reputation.abi.Pack("readFeedback", agentId, clientAddress, feedbackIndex)
}

// ReputationReadFeedbackOutput serves as a container for the return parameters of contract
// method ReadFeedback.
type ReputationReadFeedbackOutput struct {
	Value         *big.Int
	ValueDecimals uint8
	Tag1          string
	Tag2          string
	IsRevoked     bool
}

// UnpackReadFeedback is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x232b0810.
//
// Solidity: function readFeedback(uint256 agentId, address clientAddress, uint64 feedbackIndex) view returns(int128 value, uint8 valueDecimals, string tag1, string tag2, bool isRevoked)
func (reputation *Reputation) UnpackReadFeedback(data []byte) (ReputationReadFeedbackOutput, error) {
	out, err := reputation.abi.Unpack("readFeedback", data)
	outstruct := new(ReputationReadFeedbackOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Value = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.ValueDecimals = *abi.ConvertType(out[1], new(uint8)).(*uint8)
	outstruct.Tag1 = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.Tag2 = *abi.ConvertType(out[3], new(string)).(*string)
	outstruct.IsRevoked = *abi.ConvertType(out[4], new(bool)).(*bool)
	return *outstruct, nil
}

// PackRevokeFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4ab3ca99.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revokeFeedback(uint256 agentId, uint64 feedbackIndex) returns()
func (reputation *Reputation) PackRevokeFeedback(agentId *big.Int, feedbackIndex uint64) []byte {
	enc, err := reputation.abi.Pack("revokeFeedback", agentId, feedbackIndex)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevokeFeedback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4ab3ca99.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revokeFeedback(uint256 agentId, uint64 feedbackIndex) returns()
func (reputation *Reputation) TryPackRevokeFeedback(agentId *big.Int, feedbackIndex uint64) ([]byte, error) {
	return reputation.abi.Pack("revokeFeedback", agentId, feedbackIndex)
}

// ReputationFeedbackRevoked represents a FeedbackRevoked event raised by the Reputation contract.
type ReputationFeedbackRevoked struct {
	AgentId       *big.Int
	ClientAddress common.Address
	FeedbackIndex uint64
	Raw           *types.Log // Blockchain specific contextual infos
}

const ReputationFeedbackRevokedEventName = "FeedbackRevoked"

// ContractEventName returns the user-defined event name.
func (ReputationFeedbackRevoked) ContractEventName() string {
	return ReputationFeedbackRevokedEventName
}

// UnpackFeedbackRevokedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event FeedbackRevoked(uint256 indexed agentId, address indexed clientAddress, uint64 indexed feedbackIndex)
func (reputation *Reputation) UnpackFeedbackRevokedEvent(log *types.Log) (*ReputationFeedbackRevoked, error) {
	event := "FeedbackRevoked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != reputation.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ReputationFeedbackRevoked)
	if len(log.Data) > 0 {
		if err := reputation.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range reputation.abi.Events[event].Inputs {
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

// ReputationNewFeedback represents a NewFeedback event raised by the Reputation contract.
type ReputationNewFeedback struct {
	AgentId       *big.Int
	ClientAddress common.Address
	FeedbackIndex uint64
	Value         *big.Int
	ValueDecimals uint8
	IndexedTag1   common.Hash
	Tag1          string
	Tag2          string
	Endpoint      string
	FeedbackURI   string
	FeedbackHash  [32]byte
	Raw           *types.Log // Blockchain specific contextual infos
}

const ReputationNewFeedbackEventName = "NewFeedback"

// ContractEventName returns the user-defined event name.
func (ReputationNewFeedback) ContractEventName() string {
	return ReputationNewFeedbackEventName
}

// UnpackNewFeedbackEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event NewFeedback(uint256 indexed agentId, address indexed clientAddress, uint64 feedbackIndex, int128 value, uint8 valueDecimals, string indexed indexedTag1, string tag1, string tag2, string endpoint, string feedbackURI, bytes32 feedbackHash)
func (reputation *Reputation) UnpackNewFeedbackEvent(log *types.Log) (*ReputationNewFeedback, error) {
	event := "NewFeedback"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != reputation.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ReputationNewFeedback)
	if len(log.Data) > 0 {
		if err := reputation.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range reputation.abi.Events[event].Inputs {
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

// ReputationResponseAppended represents a ResponseAppended event raised by the Reputation contract.
type ReputationResponseAppended struct {
	AgentId       *big.Int
	ClientAddress common.Address
	FeedbackIndex uint64
	Responder     common.Address
	ResponseURI   string
	ResponseHash  [32]byte
	Raw           *types.Log // Blockchain specific contextual infos
}

const ReputationResponseAppendedEventName = "ResponseAppended"

// ContractEventName returns the user-defined event name.
func (ReputationResponseAppended) ContractEventName() string {
	return ReputationResponseAppendedEventName
}

// UnpackResponseAppendedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ResponseAppended(uint256 indexed agentId, address indexed clientAddress, uint64 feedbackIndex, address indexed responder, string responseURI, bytes32 responseHash)
func (reputation *Reputation) UnpackResponseAppendedEvent(log *types.Log) (*ReputationResponseAppended, error) {
	event := "ResponseAppended"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != reputation.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ReputationResponseAppended)
	if len(log.Data) > 0 {
		if err := reputation.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range reputation.abi.Events[event].Inputs {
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
