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
	Bin: "0x60a034606f57601f611ee238819003918201601f19168301916001600160401b03831184841017607357808492602094604052833981010312606f57516001600160a01b03811690819003606f57608052604051611e5a908161008882396080518181816109230152610c930152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c80630d8e6e2c146112d9578063232b0810146112245780633c036a7e14610b9257806342dd519c14610b0e5780634ab3ca9914610a5e5780636e04cacd146109fb57806381bbba5814610952578063bc4d861b1461090e578063c2349ab214610769578063d9d84224146100e35763f2d8175914610092575f80fd5b346100df5760403660031901126100df576100ab611340565b6004355f52600160205260405f209060018060a01b03165f5260205260206001600160401b0360405f205416604051908152f35b5f80fd5b346100df5760a03660031901126100df576004356024356001600160401b0381116100df57366023820112156100df57610127903690602481600401359101611458565b906044356001600160401b0381116100df5761014790369060040161136c565b9190926064356001600160401b0381116100df5761016990369060040161136c565b94906084358015908115036100df57835115610706575b5f915f975f985b86518a10156101f4576001600160a01b036101a28b89611773565b5116885f52600160205260405f209060018060a01b03165f526020526001600160401b0360405f20541681018091116101e057600190990198610187565b634e487b7160e01b5f52601160045260245ffd5b959394969761020287611441565b966102106040519889611420565b80885261021f601f1991611441565b015f5b8181106106e35750505f5b8551811015610368575f8a81526001602052604090206001600160a01b036102558389611773565b511660018060a01b03165f5260205260405f205f908054905b816001600160401b038416106102895750505060010161022d565b9091988a6102978b84611632565b508d60ff825460881c1680610361575b610354576102ba90886001840191611e10565b1590811561033e575b50610333578161032061032c93610326938e6001600160401b038f6102fb906102f38d60018060a01b0392611773565b51169261166b565b6040519261030884611405565b835216602082015261031a8383611773565b52611773565b50611798565b99611bf1565b919061026e565b509861032c90611bf1565b61034d9150600201888a611e10565b158f6102c3565b5050509861032c90611bf1565b508a6102a7565b868a8961037483611441565b926103826040519485611420565b808452601f1961039182611441565b013660208601376103a181611441565b6103ae6040519182611420565b8181526103ba82611441565b602082019190601f19013683376103d083611441565b916103de6040519384611420565b8383526103ea84611441565b602084019190601f190136833761040085611441565b9061040e6040519283611420565b85825261041a86611441565b602083019590601f190136873761043087611c0e565b9461043a88611c0e565b9761044481611441565b996104526040519b8c611420565b818b5261045e82611441565b60208c019c90601f1901368e375f8e5b8482106105ae5760e08f8f8f8f8f8f8f8f8f8f60206104986040519d8d8f9e8f9081520190611399565b8c8103828e01529151808352910192905f5b81811061058c575050506020908a830360408c015251918281520192905f5b8181106105705750505060209088830360608a015251918281520192905f5b818110610554575050509161050a8260209488610518950360808a01526114b3565b9086820360a08801526114b3565b9184830360c086015251918281520191905f5b818110610539575050500390f35b8251151584528594506020938401939092019160010161052b565b825160ff168552899850602094850194909201916001016104e8565b8251600f0b85528b9a50602094850194909201916001016104c9565b82516001600160401b031685528d9c50602094850194909201916001016104aa565b86908e9083908f9082908f828f818e8d82808f6001600160a01b036105d38386611773565b5151166105e08386611773565b51602001516001600160401b0316906105f892611c57565b986001600160a01b0361060b8386611773565b5151169161061891611773565b5261062291611773565b51602001516001600160401b03169161063a91611773565b52818454998a600f0b9161064d91611773565b528860801c60ff169161065f91611773565b526040518390806106738160018701611543565b0361067e9082611420565b6106888284611773565b5261069291611773565b50604051806002819301906106a691611543565b036106b19082611420565b6106bb8284611773565b526106c591611773565b506106cf91611773565b9060881c60ff16151590526001018e61046e565b6020906040516106f281611405565b5f81525f8382015282828c01015201610222565b9250835f525f60205260405f20604051808260208294549384815201905f5260205f20925f5b81811061074757505061074192500382611420565b92610180565b84546001600160a01b031683526001948501948694506020909301920161072c565b346100df5760a03660031901126100df57600435610785611340565b9061078e611356565b90606435916001600160401b0383116100df576107b76001600160401b0393369060040161136c565b93909116926107c7841515611b6f565b80156108dd577fb1c6be0b5b8aef6539e2fac0fd131a2faa7b49edf8e505b5eb0ad487d56051d4916108c191845f52600160205260405f2060018060a01b0388165f526020526108266001600160401b0360405f205416871115611baf565b845f52600260205260405f2060018060a01b0388165f5260205260405f20865f52602052600160405f206001600160401b0361086481835416611bf1565b166001600160401b0319825416178155818060a01b0333165f520160205260405f206001600160401b0361089a81835416611bf1565b166001600160401b031982541617905560405195865260606020870152606086019161164b565b608435604085015233946001600160a01b0316939081900390a4005b60405162461bcd60e51b8152602060048201526009602482015268456d7074792055524960b81b6044820152606490fd5b346100df575f3660031901126100df576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b346100df5760803660031901126100df576024356001600160401b0381116100df576109829036906004016113d5565b6044356001600160401b0381116100df576109a190369060040161136c565b929091606435916001600160401b0383116100df5760609460ff946109cd6109d895369060040161136c565b9490936004356117d4565b906001600160401b0360409493945194168452600f0b6020840152166040820152f35b346100df5760803660031901126100df57610a14611340565b610a1c611356565b606435906001600160401b0382116100df57602092610a42610a4d9336906004016113d5565b9290916004356116a9565b6001600160401b0360405191168152f35b346100df5760403660031901126100df57600435602435906001600160401b038216918281036100df57610a93903383611c57565b805460ff8160881c16610ad75760ff60881b1916600160881b17905533907f25156fd3288212246d8b008d5921fde376c71ed14ac2e072a506eb06fde6d09d5f80a4005b60405162461bcd60e51b815260206004820152600f60248201526e105b1c9958591e481c995d9bdad959608a1b6044820152606490fd5b346100df5760203660031901126100df576004355f525f60205260405f206040519081602082549182815201915f5260205f20905f5b818110610b7357610b6f85610b5b81870382611420565b604051918291602083526020830190611399565b0390f35b82546001600160a01b0316845260209093019260019283019201610b44565b346100df576101003660031901126100df576004356024359081600f0b8092036100df576044359060ff82168092036100df576064356001600160401b0381116100df57610be490369060040161136c565b906084356001600160401b0381116100df57610c0490369060040161136c565b9060a4356001600160401b0381116100df57610c2490369060040161136c565b91909260c4356001600160401b0381116100df57610c4690369060040161136c565b95909660128a116111eb578a6f4b3b4ca85a86c47a098a223fffffffff191315806111d1575b1561119a57604051636caf395f60e11b8152336004820152602481018a90526020816044817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa90811561118f575f91611154575b5061110f575f89815260016020908152604080832033845290915290208054156110c6575b60405160a081018181106001600160401b03821117610fdc576040528c815260208101908c8252604081015f8152610d293686886115ed565b9060608301918252610d3c36898b6115ed565b93608084019485528554600160401b811015610fdc57806001610d629201885587611632565b9490946110b3575184549151925171ffffffffffffffffffffffffffffffffffff199092166fffffffffffffffffffffffffffffffff9091161760809290921b60ff60801b169190911790151560881b60ff60881b1617825551805160018301916001600160401b038211610fdc57610ddb835461150b565b601f8111611062575b50602090601f8311600114610ffb576002949392915f9183610ff0575b50508160011b915f199060031b1c19161790555b0190518051906001600160401b038211610fdc578190610e35845461150b565b601f8111610f83575b50602090601f8311600114610f20575f92610f15575b50508160011b915f199060031b1c19161790555b546001600160401b03169960405182848237808381015f81520390209b6040519b8c5260208c015260408b015260608a0161010090526101008a0190610ead9261164b565b9088820360808a0152610ebf9261164b565b9086820360a0880152610ed19261164b565b9084820360c0860152610ee39261164b565b9160e43560e0820152803393037f6a4a61743519c9d648a14e6493f47dbe3ff1aa29e7785c96c8326a205e58febc91a4005b015190508f80610e54565b5f8581528281209350601f198516905b818110610f6b5750908460019594939210610f53575b505050811b019055610e68565b01515f1960f88460031b161c191690558f8080610f46565b92936020600181928786015181550195019301610f30565b82811115610e3e57909150835f5260205f20601f840160051c9060208510610fd4575b849392601f0160051c82900391015f5b828110610fc4575050610e3e565b5f81830155859450600101610fb6565b5f9150610fa6565b634e487b7160e01b5f52604160045260245ffd5b015190505f80610e01565b90601f19831691845f52815f20925f5b81811061104a575091600193918560029897969410611032575b505050811b019055610e15565b01515f1960f88460031b161c191690555f8080611025565b9293602060018192878601518155019501930161100b565b82811115610de457835f5260205f20601f840160051c90602085106110ab575b81601f9101920160051c03905f5b82811061109e575050610de4565b5f82820155600101611090565b5f9150611082565b634e487b7160e01b5f525f60045260245ffd5b895f525f60205260405f208054600160401b811015610fdc576110ee916001820181556115c4565b81546001600160a01b0360039290921b91821b19163390911b179055610cf0565b60405162461bcd60e51b815260206004820152601960248201527f53656c662d666565646261636b206e6f7420616c6c6f776564000000000000006044820152606490fd5b90506020813d602011611187575b8161116f60209383611420565b810103126100df575180151581036100df578c610ccb565b3d9150611162565b6040513d5f823e3d90fd5b60405162461bcd60e51b815260206004820152600f60248201526e76616c756520746f6f206c6172676560881b6044820152606490fd5b506f4b3b4ca85a86c47a098a2240000000008b1315610c6c565b60405162461bcd60e51b8152602060048201526011602482015270746f6f206d616e7920646563696d616c7360781b6044820152606490fd5b346100df5760603660031901126100df576112bb611254611243611340565b61124b611356565b90600435611c57565b805460ff6112c960026112936040519561127c876112758160018501611543565b0388611420565b61128c6040518094819301611543565b0382611420565b60405195869585600f0b8752848660801c16602088015260a0604088015260a087019061131c565b90858203606087015261131c565b9160881c16151560808301520390f35b346100df575f3660031901126100df57610b6f6040516112fa604082611420565b60058152640322e302e360dc1b60208201526040519182916020835260208301905b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b602435906001600160a01b03821682036100df57565b604435906001600160401b03821682036100df57565b9181601f840112156100df578235916001600160401b0383116100df57602083818601950101116100df57565b90602080835192838152019201905f5b8181106113b65750505090565b82516001600160a01b03168452602093840193909201916001016113a9565b9181601f840112156100df578235916001600160401b0383116100df576020808501948460051b0101116100df57565b604081019081106001600160401b03821117610fdc57604052565b90601f801991011681019081106001600160401b03821117610fdc57604052565b6001600160401b038111610fdc5760051b60200190565b929161146382611441565b936114716040519586611420565b602085848152019260051b81019182116100df57915b81831061149357505050565b82356001600160a01b03811681036100df57815260209283019201611487565b9080602083519182815201916020808360051b8301019401925f915b8383106114de57505050505090565b90919293946020806114fc600193601f19868203018752895161131c565b970193019301919392906114cf565b90600182811c92168015611539575b602083101461152557565b634e487b7160e01b5f52602260045260245ffd5b91607f169161151a565b5f92918154916115528361150b565b80835292600181169081156115a7575060011461156e57505050565b5f9081526020812093945091925b83831061158d575060209250010190565b60018160209294939454838587010152019101919061157c565b915050602093945060ff929192191683830152151560051b010190565b80548210156115d9575f5260205f2001905f90565b634e487b7160e01b5f52603260045260245ffd5b9291926001600160401b038211610fdc5760405191611616601f8201601f191660200184611420565b8294818452818301116100df578281602093845f960137010152565b80548210156115d9575f52600360205f20910201905f90565b908060209392818452848401375f828201840152601f01601f1916010190565b6001600160401b036001911601906001600160401b0382116101e057565b906001600160401b03809116911601906001600160401b0382116101e057565b9392915f6001600160a01b0383161561170b57506001600160401b0316908115611700576116fd945f52600260205260405f209060018060a01b03165f5260205260405f20905f5260205260405f20611d6d565b90565b90506116fd93611cdc565b9493915050825f525f60205260405f20915f938354935b8486106117325750505050505090565b909192939495611767600191611761878761174d8c886115c4565b878060a01b0391549060031b1c1688611cdc565b90611689565b96019493929190611722565b80518210156115d95760209160051b010190565b9060138110156115d95760051b0190565b5f1981146101e05760010190565b81156117c057600160ff1b81145f198314166101e0570590565b634e487b7160e01b5f52601260045260245ffd5b9496929391908115611b2a576117eb913691611458565b925f905f975f985b86518a101561184c576001600160a01b0361180e8b89611773565b5116885f52600160205260405f209060018060a01b03165f526020526001600160401b0360405f20541681018091116101e0576001909901986117f3565b969092959498509690929661186087611441565b9661186e6040519889611420565b80885261187d601f1991611441565b015f5b818110611b075750505f5b855181101561198e575f8281526001602052604090206001600160a01b036118b38389611773565b511660018060a01b03165f5260205260405f205f908054905b816001600160401b038416106118e75750505060010161188b565b9091988a6118f58b84611632565b508d60ff825460881c1680611986575b611979576119189060018301908c611e10565b15908115611963575b50611958578161032061195193610326938e6001600160401b038f6102fb906102f38d60018060a01b0392611773565b91906118cc565b509861195190611bf1565b6119729150600201888a611e10565b155f611921565b5050509861195190611bf1565b506001611905565b5097965050505050908115611afc575f9061026094604051956119b18188611420565b3687375f5b848110611a4b575050505f9160015b60ff811660128111611a0b576119db9087611787565b516119e960ff861688611787565b5110611a03575b60ff1660ff81146101e0576001016119c5565b9250826119f0565b50509350611a41611a27856001600160401b03939594956117a6565b611a3b60ff611a3587611df1565b16611e02565b906117a6565b600f0b9316929190565b611a826001600160a01b03611a608386611773565b5151166001600160401b036020611a778588611773565b510151169084611c57565b549060ff82600f0b9260801c1694611a9e60ff611a3588611df1565b83810293905f8212600160ff1b8214166101e05781850514901517156101e0575f83820193841291129080158216911516176101e05760019194611af5611aee611ae8838c611787565b51611798565b918a611787565b52016119b6565b505f92508291829150565b602090604051611b1681611405565b5f81525f8382015282828c01015201611880565b60405162461bcd60e51b815260206004820152601860248201527f636c69656e7441646472657373657320726571756972656400000000000000006044820152606490fd5b15611b7657565b60405162461bcd60e51b81526020600482015260116024820152700696e646578206d757374206265203e203607c1b6044820152606490fd5b15611bb657565b60405162461bcd60e51b8152602060048201526013602482015272696e646578206f7574206f6620626f756e647360681b6044820152606490fd5b6001600160401b03166001600160401b0381146101e05760010190565b90611c1882611441565b611c256040519182611420565b8281528092611c36601f1991611441565b01905f5b828110611c4657505050565b806060602080938501015201611c3a565b916001600160401b031691611c6d831515611b6f565b805f52600160205260405f2060018060a01b0383165f52602052611ca06001600160401b0360405f205416841115611baf565b5f52600160205260405f209060018060a01b03165f5260205260405f20905f19016001600160401b0381116101e057611cd891611632565b5090565b5f8181526001602090815260408083206001600160a01b039095168084529490915281205490959491936001600160401b0391909116929190835b611d22575050505050565b909192949395611d5690875f52600260205260405f20855f5260205260405f20875f52602052611761848460405f20611d6d565b9480156101e057949593945f190192919083611d17565b9192905f918415611de05760015f959493959301945b84841015611dd857600584901b8301356001600160a01b03811681036100df576001600160a01b03165f90815260208790526040902054600191611dd0916001600160401b031690611689565b930192611d83565b945092505050565b92546001600160401b031693505050565b60ff166012039060ff82116101e057565b604d81116101e057600a0a90565b811592918315611e21575b50505090565b61128c929350611e4a91611e369136916115ed565b602081519101209260405192838092611543565b60208151910120145f8080611e1b56",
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
