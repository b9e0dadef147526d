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

// AccountCall is an auto generated low-level Go binding around an user-defined struct.
type AccountCall struct {
	To    common.Address
	Value *big.Int
	Data  []byte
}

// AccountKey is an auto generated low-level Go binding around an user-defined struct.
type AccountKey struct {
	Expiry       *big.Int
	KeyType      uint8
	IsSuperAdmin bool
	PublicKey    []byte
}

// AccountSpendInfo is an auto generated low-level Go binding around an user-defined struct.
type AccountSpendInfo struct {
	Token        common.Address
	Period       uint8
	Limit        *big.Int
	Spent        *big.Int
	LastUpdated  *big.Int
	CurrentSpent *big.Int
	Current      *big.Int
}

// AccountMetaData contains all meta data concerning the Account contract.
var AccountMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"orchestrator\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"CannotSelfExecute\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"ExceededSpendLimit\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidNonce\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"KeyDoesNotExist\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"KeyHashIsZero\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NoSpendPermissions\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"PaymentError\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"SuperAdminCanExecuteEverything\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"SuperAdminCanSpendAnything\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Unauthorized\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"UnauthorizedCall\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnsupportedKey\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnsupportedToken\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"uint40\",\"name\":\"expiry\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"keyType\",\"type\":\"uint8\"},{\"internalType\":\"bool\",\"name\":\"isSuperAdmin\",\"type\":\"bool\"},{\"internalType\":\"bytes\",\"name\":\"publicKey\",\"type\":\"bytes\"}],\"indexed\":false,\"internalType\":\"structAccount.Key\",\"name\":\"key\",\"type\":\"tuple\"}],\"name\":\"Authorized\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bytes4\",\"name\":\"fnSel\",\"type\":\"bytes4\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"can\",\"type\":\"bool\"}],\"name\":\"CanExecuteSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"}],\"name\":\"Revoked\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"enumPeriod\",\"name\":\"period\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"limit\",\"type\":\"uint256\"}],\"name\":\"SpendLimitSet\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"ORCHESTRATOR\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"uint40\",\"name\":\"expiry\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"keyType\",\"type\":\"uint8\"},{\"internalType\":\"bool\",\"name\":\"isSuperAdmin\",\"type\":\"bool\"},{\"internalType\":\"bytes\",\"name\":\"publicKey\",\"type\":\"bytes\"}],\"internalType\":\"structAccount.Key\",\"name\":\"key\",\"type\":\"tuple\"}],\"name\":\"authorize\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"canExecute\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"}],\"name\":\"canExecutePackedInfos\",\"outputs\":[{\"internalType\":\"bytes32[]\",\"name\":\"\",\"type\":\"bytes32[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"},{\"internalType\":\"uint256\",\"name\":\"nonce\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"recipient\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"fee\",\"type\":\"uint256\"}],\"name\":\"charge\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"}],\"name\":\"getKey\",\"outputs\":[{\"components\":[{\"internalType\":\"uint40\",\"name\":\"expiry\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"keyType\",\"type\":\"uint8\"},{\"internalType\":\"bool\",\"name\":\"isSuperAdmin\",\"type\":\"bool\"},{\"internalType\":\"bytes\",\"name\":\"publicKey\",\"type\":\"bytes\"}],\"internalType\":\"structAccount.Key\",\"name\":\"key\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getKeys\",\"outputs\":[{\"components\":[{\"internalType\":\"uint40\",\"name\":\"expiry\",\"type\":\"uint40\"},{\"internalType\":\"uint8\",\"name\":\"keyType\",\"type\":\"uint8\"},{\"internalType\":\"bool\",\"name\":\"isSuperAdmin\",\"type\":\"bool\"},{\"internalType\":\"bytes\",\"name\":\"publicKey\",\"type\":\"bytes\"}],\"internalType\":\"structAccount.Key[]\",\"name\":\"keys\",\"type\":\"tuple[]\"},{\"internalType\":\"bytes32[]\",\"name\":\"keyHashes\",\"type\":\"bytes32[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint192\",\"name\":\"seqKey\",\"type\":\"uint192\"}],\"name\":\"getNonce\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"name\":\"onERC721Received\",\"outputs\":[{\"internalType\":\"bytes4\",\"name\":\"\",\"type\":\"bytes4\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"}],\"name\":\"revoke\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"internalType\":\"structAccount.Call[]\",\"name\":\"calls\",\"type\":\"tuple[]\"}],\"name\":\"run\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"target\",\"type\":\"address\"},{\"internalType\":\"bytes4\",\"name\":\"fnSel\",\"type\":\"bytes4\"},{\"internalType\":\"bool\",\"name\":\"can\",\"type\":\"bool\"}],\"name\":\"setCanExecute\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"enumPeriod\",\"name\":\"period\",\"type\":\"uint8\"},{\"internalType\":\"uint256\",\"name\":\"limit\",\"type\":\"uint256\"}],\"name\":\"setSpendLimit\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"}],\"name\":\"spendInfos\",\"outputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"enumPeriod\",\"name\":\"period\",\"type\":\"uint8\"},{\"internalType\":\"uint256\",\"name\":\"limit\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"spent\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"lastUpdated\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"currentSpent\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"current\",\"type\":\"uint256\"}],\"internalType\":\"structAccount.SpendInfo[]\",\"name\":\"results\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"verify\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"valid\",\"type\":\"bool\"},{\"internalType\":\"bytes32\",\"name\":\"keyHash\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"stateMutability\":\"payable\",\"type\":\"receive\"}]",
	ID:  "Account",
	Bin: "0x60a034607457601f611e5b38819003918201601f19168301916001600160401b03831184841017607857808492602094604052833981010312607457516001600160a01b0381168103607457608052604051611dce908161008d82396080518181816105e90152818161066c01526109180152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080604052600436101561001a575b3615610018575f80fd5b005b5f3560e01c806312aaac7014610f32578063136a12f714610dd1578063150b7a0214610d6b5780632150c51814610b91578063258ae58214610b455780633e1b081214610af0578063598daac41461095957806369a78078146108f2578063b75c7dc6146107d6578063bbd6d78c14610618578063c885f95a146105d4578063cebfe33614610378578063dcc09ebf14610193578063e5adda71146101185763ff619c6b0361000e5734610114576060366003190112610114576100dc610fb7565b6044356001600160401b0381116101145760209161010161010a9236906004016110b2565b916004356114a6565b6040519015158152f35b5f80fd5b34610114576020366003190112610114576004355f52600360205260405f2060405190805480835260208301915f5260205f20905f5b81811061017d576101798561016581870382611019565b60405191829160208352602083019061107f565b0390f35b825484526020909301926001928301920161014e565b34610114576020366003190112610114576004355f52600460205260405f208054906101be826111af565b916101cc6040519384611019565b8083526101db601f19916111af565b015f5b8181106103375750505f5b82518110156102a4576101fc818361136e565b509081549160ff8316926102104285611803565b906001600160401b03600260018501549401549160081c168281105f1461029e575f915b6040519461024186610ffe565b5f8652600788101561028a57600197602087015260408601526060850152608084015260a083015260c08201526102788286611179565b526102838185611179565b50016101e9565b634e487b7160e01b5f52602160045260245ffd5b81610234565b826040518091602082016020835281518091526020604084019201905f5b8181106102d0575050500390f35b91935091602060e060019260c08751858060a01b0381511683526102fa85820151868501906110df565b60408101516040840152606081015160608401526080810151608084015260a081015160a0840152015160c08201520194019101918493926102c2565b60209060405161034681610ffe565b5f81525f838201525f60408201525f60608201525f60808201525f60a08201525f60c0820152828287010152016101de565b34610114576020366003190112610114576004356001600160401b0381116101145780600401813603916080600319840112610114573033036105c6576024810192600260ff6103c786611498565b1614806105ae575b1561059f576103dd84611498565b60648301906103f66103ef8387611439565b369161103a565b602081519101206040519060ff602083019316835260408201526040815261041f606082611019565b51902093602061042f8383611439565b908092918101031261011457356001600160a01b038116919082900361011457359564ffffffffff87168097036101145760448501359081151592838303610114576040519061047e82610fe3565b815260208082018a815260408084018781526001606086019081525f8d81526002909552919093209351845492519351915160ff60c81b92151560c81b929092166001600160d81b03199093166001600160a01b03919091161760a09390931b64ffffffffff60a01b16929092171790151560d01b60ff60d01b1617905561050587611c62565b50604051976020895260208901523560ff81168091036101145760408801525060608601523590602219018112156101145701602460048201359101906001600160401b03811161011457803603821361011457838061059485947f3d3a48be5a98628ecf98a6201185102da78bbab8f63a4b2d6b9eef354f5131f59460808060209a015260a084019161146b565b0390a2604051908152f35b63f6f83f3560e01b5f5260045ffd5b5060206105be6064840185611439565b9050146103cf565b6282b42960e81b5f5260045ffd5b34610114575f366003190112610114576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b34610114576040366003190112610114576004356024356001600160401b03811161011457366023820112156101145780600401356001600160401b038111610114573660248260051b84010111610114577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633036105c657906106a4836115ca565b155f5f9260821981360301915b858510156107b55760248560051b830101358381121561011457820190602482016001600160a01b036106e382611425565b166107a65730905b8680610787575b61073e575f9161070f6103ef849360646044890135980190611439565b9085602083519301915af1156107335760019161072b9161148b565b9401936106b1565b6040513d5f823e3d90fd5b6107836107508b926064870190611439565b60405194859463f78c1b5360e01b8652600486015260018060a01b0316602485015260606044850152606484019161146b565b0390fd5b506107a06107986064860183611439565b90848d6114a6565b156106f2565b6107af81611425565b906106eb565b869084806107cd575b6107c457005b6100189161172a565b508015156107be565b34610114576020366003190112610114576004353033036105c6576107fa81611adc565b156108e357805f5260026020525f6040812055805f52600360205260405f2080545f60018301905b8281106108bd57845f8555805f52600460205260405f208054905f81558161086c575b827fe5af7daed5ab2a2dc5f98d53619f05089c0c14d11a6621f6b906a2366c9a7ab35f80a2005b816003029160038304036108a9575f5260205f205f5b82811061088f5750610845565b805f60026003938501828155826001820155015501610882565b634e487b7160e01b5f52601160045260245ffd5b806108ca60019286611ac7565b90549060031b1c5f52826020525f604081205501610822565b63395ed8c160e21b5f5260045ffd5b34610114576080366003190112610114576044356001600160a01b0381168103610114577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633036105c6576100189060643590602435600435611387565b3461011457608036600319011261011457600435610975610fb7565b604435906007821015918261011457606435913033036105c6578415610ae15761099e856115ca565b610ad2576001600160a01b031680610ac357845f52600460205260405f205f948154955b86811080610a9c575b156109de576109d9906111a1565b6109c2565b92939495808414610a41575b7f68c781b0acb659616fc73da877ee77ae95c51ce973b6c7a762c8692058351b4a60808989610a398a8a836001610a218d8d61136e565b500155604051948552602085015260408401906110df565b6060820152a1005b600160401b8198969397959294981015610a8857806001610a65920188558761136e565b509261028a57825460ff191660ff831617909255929491939091908260806109ea565b634e487b7160e01b5f52604160045260245ffd5b508160ff610aaa838661136e565b5054169061028a57600781101561028a578514156109cb565b63350b944160e11b5f5260045ffd5b63f2fee1e160e01b5f5260045ffd5b638707510560e01b5f5260045ffd5b34610114576020366003190112610114576004356001600160c01b03811690818103610114576020915f52600582526001600160401b0360405f205416906001600160401b03199060401b1617604051908152f35b34610114576040366003190112610114576024356001600160401b03811161011457610b83610b7a60409236906004016110b2565b906004356111d3565b825191151582526020820152f35b34610114575f366003190112610114576040515f5480825281602081015f805260205f20925f5b818110610d52575050610bcd92500382611019565b5f5f5b8251811015610c1e5780610bef610be960019386611179565b51611619565b610bfa575b01610bd0565b610c048185611179565b51610c18610c11856111a1565b9486611179565b52610bf4565b50610c28816111af565b90610c366040519283611019565b808252601f19610c45826111af565b015f5b818110610d3b575050610c5a816111af565b92610c686040519485611019565b818452601f19610c77836111af565b013660208601375f5b828110610cfe578385604051809260408201926040835281518094526060830193602060608260051b8601019301945f905b828210610ccd5785806101798787838203602085015261107f565b91936001919395506020610cec8192605f198b82030186528951610f61565b97019201920186949295939195610cb2565b80610d14610d0e60019385611179565b51611110565b610d1e8285611179565b51610d298389611179565b52610d348287611179565b5201610c80565b602090610d466110ec565b82828701015201610c48565b8454835260019485019486945060209093019201610bb8565b3461011457608036600319011261011457610d84610fcd565b50610d8d610fb7565b506064356001600160401b038111610114573660238201121561011457610dbe90369060248160040135910161103a565b50604051630a85bd0160e11b8152602090f35b3461011457608036600319011261011457600435610ded610fb7565b604435916001600160e01b0319831691828403610114576064359283151591828503610114573033036105c6578315610ae1577f323232323232323232323232323232323232323232323232323232323232323284148015610f22575b15610f1357610e5986826115ec565b610f04577f7eb91b8ac56c0864a4e4f5598082d140d04bed1a4dd62a41d605be2430c494e19560809515610ed557610eb090855f52600360205260405f209060e01c6001600160601b03198460601b161790611cb3565b505b604080519485526001600160a01b039190911660208501528301526060820152a1005b610efe90855f52600360205260405f209060e01c6001600160601b03198460601b161790611bb1565b50610eb2565b6303a6f8c760e21b5f5260045ffd5b630442081560e01b5f5260045ffd5b50610f2c846115ca565b15610e4a565b3461011457602036600319011261011457610179610f51600435611110565b6040519182916020835260208301905b906020606060a09364ffffffffff815116845260ff8382015116838501526040810151151560408501520151608060608401528051918291826080860152018484015e5f828201840152601f01601f1916010190565b602435906001600160a01b038216820361011457565b600435906001600160a01b038216820361011457565b608081019081106001600160401b03821117610a8857604052565b60e081019081106001600160401b03821117610a8857604052565b90601f801991011681019081106001600160401b03821117610a8857604052565b9291926001600160401b038211610a885760405191611063601f8201601f191660200184611019565b829481845281830111610114578281602093845f960137010152565b90602080835192838152019201905f5b81811061109c5750505090565b825184526020938401939092019160010161108f565b9181601f84011215610114578235916001600160401b038311610114576020838186019501011161011457565b90600782101561028a5752565b604051906110f982610fe3565b606080835f81525f60208201525f60408201520152565b6111229061111c6110ec565b506115af565b5460405160018060a01b038216602082015260208152611143604082611019565b60ff6040519261115284610fe3565b64ffffffffff8160a01c1684526002602085015260c81c1615156040830152606082015290565b805182101561118d5760209160051b010190565b634e487b7160e01b5f52603260045260245ffd5b5f1981146108a95760010190565b6001600160401b038111610a885760051b60200190565b919082039182116108a957565b602183106113655760408314801561135b575b611340576020198301908382116108a9575f926020198582010135948561120c81611619565b1561133357505f1981018181116108a95781111561118d5781015f1901356001600160f81b0319166112f4575b5f858152600260205260409020546001600160a01b031692833b611292578315159485611269575b505050505091565b909192939450610114576001600160a01b03926112869290611656565b16145f80808080611261565b602094506112a75f949392606492369161103a565b80519060405193630b135d3f60e11b855260048501526040602485015286820190604485015e8281018201859052601f01601f191601915afa630b135d3f60e11b5f5114601f3d11161691565b905f602091604051838101918252838152611310604082611019565b604051918291518091835e8101838152039060025afa15610733575f5190611239565b96955050505050505f9190565b9061134b9291611656565b6001600160a01b03163014905f90565b50604183146111e6565b5050505f905f90565b805482101561118d575f52600360205f20910201905f90565b9291908060401c5f52600560205260405f20908154906001600160401b038216926001600160401b0384146108a9576001600160401b0392836001860116908419161790551603611416578115611411575f828194926113e98395849561172a565b826040516113f8602082611019565b525af11561140257565b63abab8fc960e01b5f5260045ffd5b505050565b633ab3447f60e11b5f5260045ffd5b356001600160a01b03811681036101145790565b903590601e198136030182121561011457018035906001600160401b0382116101145760200191813603831361011457565b908060209392818452848401375f828201840152601f01601f1916010190565b919082018092116108a957565b3560ff811681036101145790565b9190926114b2836115ca565b6115a657600481109182611581573563ffffffff60e01b811692611561575b5050905b6114df82846115ec565b61155a575f5260036020526114f8818360405f206119da565b91821561150457505090565b7f32323232323232323232323232323232323232323232323232323232323232325f52600360205261155792507fd81c43bb84708925f02ea99eec4246f220c47ce40a187edf6873548d82626b206119da565b90565b5050505f90565b6001600160e01b031960049290920360031b82901b161690505f806114d1565b501515905061159957630707070760e51b5b906114d5565b631919191960e11b611593565b50505050600190565b5f52600260205260405f209060ff825460d01c16156108e357565b80159081156115d7575090565b60ff91506115e4906115af565b5460c81c1690565b6001600160a01b031630149081611601575090565b6001600160e01b03191663e9ae5c5360e01b14919050565b5f52600260205260405f205460ff8160d01c169081611636575090565b60a01c64ffffffffff1680159150811561164e575090565b905042111590565b909160408114158061171f575b61155a57604083828101031261011457823592602081013591604181146116dd5750508060ff1c601b019060ff82116108a9576040805193845260ff909216602084810191909152918301939093526001600160ff1b0390921660608201525f9080608081015b838052039060015afa15610733575f5190565b604094929394101561118d576116ca5f936040936020968551958695013560f81c90859094939260ff6060936080840197845216602083015260408201520152565b506041811415611663565b611733816115ca565b6117ff575f52600460205260405f208054156117f0575f5b81548110156114115761175e818361136e565b50805461176e4260ff8316611803565b6001600160401b0381166001600160401b038360081c16106117c4575b50506001600282019161179f86845461148b565b8093550154106117b15760010161174b565b63482a648960e11b5f525f60045260245ffd5b68ffffffffffffffff00905f600285015560081b169068ffffffffffffffff0019161781555f8061178b565b635ee7e5b160e01b5f5260045ffd5b5050565b600781101561028a5780156119cb57600181146119bb57600281146119aa576003811461198c57600481146118505760051461183f5750600190565b61184b61155791611d11565b611d53565b5061185a81611d11565b9161186483611d53565b92600181018091116108a957611887846118826301e2850093611d53565b6111c6565b0361198457601d905b604051916101808301908382106001600160401b03831117610a885760ff91604052601f8452166020830152601f6040830152601e6060830152601f6080830152601e60a0830152601f60c0830152601f60e0830152601e610100830152601f610120830152601e610140830152601f6101608301525f935b60ff6119158685611d00565b5116620151808102908082046201518014901517156108a95761193985918361148b565b1161197d5760ff61194a8685611d00565b511690620151808202918083046201518014901517156108a957611977916119719161148b565b946111a1565b93611909565b9350915050565b601c90611890565b506203f4808101908181116108a95762093a806115579206906111c6565b5080620151806115579206906111c6565b5080610e106115579206906111c6565b5080603c6115579206906111c6565b9091611a068160e01c6001600160601b03198560601b1617836001915f520160205260405f2054151590565b928315611a93575b508215611a56575b508115611a21575090565b600191507f32323232323232323232323232323232323232320000000000000000323232325f520160205260405f2054151590565b611a8c91925060e01c73191919191919191919191919191919191919191960611b17826001915f520160205260405f2054151590565b905f611a16565b60601b6bffffffffffffffffffffffff19166332323232175f9081526001830160205260409020549092501515915f611a0e565b805482101561118d575f5260205f2001905f90565b5f818152600160205260409020548015611bab575f1981018181116108a9575f545f198101919082116108a957818103611b5f575b5050505f548015611b4b575f1901611b29815f611ac7565b8154905f199060031b1b191690555f555f5260016020525f6040812055600190565b634e487b7160e01b5f52603160045260245ffd5b611b95611b6f611b7f935f611ac7565b90549060031b1c9283925f611ac7565b819391549060031b91821b915f19901b19161790565b90555f52600160205260405f20555f8080611b11565b50505f90565b906001820191815f528260205260405f20548015155f14611c5a575f1981018181116108a95782545f198101919082116108a957818103611c25575b50505080548015611b4b575f190190611c068282611ac7565b8154905f199060031b1b19169055555f526020525f6040812055600190565b611c45611c35611b7f9386611ac7565b90549060031b1c92839286611ac7565b90555f528360205260405f20555f8080611bed565b505050505f90565b805f52600160205260405f2054155f14611cae575f54600160401b811015610a8857611c98611b7f8260018594015f555f611ac7565b90555f54905f52600160205260405f2055600190565b505f90565b5f828152600182016020526040902054611bab57805490600160401b821015610a885782611ceb611b7f846001809601855584611ac7565b90558054925f520160205260405f2055600190565b90600c81101561118d5760051b0190565b906301e2850082046107b201806107b2116108a9575b600181018082116108a957611d3c8491611d53565b11611d4f57611d4a906111a1565b611d27565b9150565b6107b11981018181116108a95761016d81029080820461016d14901517156108a9575f1982019182116108a957611da2611da892610190611d9a606483048360021c6111c6565b91049061148b565b9061148b565b6101dd81039081116108a957620151808102908082046201518014901517156108a9579056",
}

// Account is an auto generated Go binding around an Ethereum contract.
type Account struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Account) GetABI() abi.ABI {
	return c.abi
}

// NewAccount creates a new instance of Account.
func NewAccount() *Account {
	parsed, err := AccountMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Account{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Account) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address orchestrator) returns()
func (account *Account) PackConstructor(orchestrator common.Address) []byte {
	enc, err := account.abi.Pack("", orchestrator)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackORCHESTRATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc885f95a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ORCHESTRATOR() view returns(address)
func (account *Account) PackORCHESTRATOR() []byte {
	enc, err := account.abi.Pack("ORCHESTRATOR")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackORCHESTRATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc885f95a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ORCHESTRATOR() view returns(address)
func (account *Account) TryPackORCHESTRATOR() ([]byte, error) {
	return account.abi.Pack("ORCHESTRATOR")
}

// UnpackORCHESTRATOR is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc885f95a.
//
// Solidity: function ORCHESTRATOR() view returns(address)
func (account *Account) UnpackORCHESTRATOR(data []byte) (common.Address, error) {
	out, err := account.abi.Unpack("ORCHESTRATOR", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAuthorize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcebfe336.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function authorize((uint40,uint8,bool,bytes) key) returns(bytes32 keyHash)
func (account *Account) PackAuthorize(key AccountKey) []byte {
	enc, err := account.abi.Pack("authorize", key)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAuthorize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcebfe336.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function authorize((uint40,uint8,bool,bytes) key) returns(bytes32 keyHash)
func (account *Account) TryPackAuthorize(key AccountKey) ([]byte, error) {
	return account.abi.Pack("authorize", key)
}

// UnpackAuthorize is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcebfe336.
//
// Solidity: function authorize((uint40,uint8,bool,bytes) key) returns(bytes32 keyHash)
func (account *Account) UnpackAuthorize(data []byte) ([32]byte, error) {
	out, err := account.abi.Unpack("authorize", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackCanExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xff619c6b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function canExecute(bytes32 keyHash, address target, bytes data) view returns(bool)
func (account *Account) PackCanExecute(keyHash [32]byte, target common.Address, data []byte) []byte {
	enc, err := account.abi.Pack("canExecute", keyHash, target, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCanExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xff619c6b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function canExecute(bytes32 keyHash, address target, bytes data) view returns(bool)
func (account *Account) TryPackCanExecute(keyHash [32]byte, target common.Address, data []byte) ([]byte, error) {
	return account.abi.Pack("canExecute", keyHash, target, data)
}

// UnpackCanExecute is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xff619c6b.
//
// Solidity: function canExecute(bytes32 keyHash, address target, bytes data) view returns(bool)
func (account *Account) UnpackCanExecute(data []byte) (bool, error) {
	out, err := account.abi.Unpack("canExecute", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackCanExecutePackedInfos is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe5adda71.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function canExecutePackedInfos(bytes32 keyHash) view returns(bytes32[])
func (account *Account) PackCanExecutePackedInfos(keyHash [32]byte) []byte {
	enc, err := account.abi.Pack("canExecutePackedInfos", keyHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCanExecutePackedInfos is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe5adda71.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function canExecutePackedInfos(bytes32 keyHash) view returns(bytes32[])
func (account *Account) TryPackCanExecutePackedInfos(keyHash [32]byte) ([]byte, error) {
	return account.abi.Pack("canExecutePackedInfos", keyHash)
}

// UnpackCanExecutePackedInfos is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe5adda71.
//
// Solidity: function canExecutePackedInfos(bytes32 keyHash) view returns(bytes32[])
func (account *Account) UnpackCanExecutePackedInfos(data []byte) ([][32]byte, error) {
	out, err := account.abi.Unpack("canExecutePackedInfos", data)
	if err != nil {
		return *new([][32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([][32]byte)).(*[][32]byte)
	return out0, nil
}

// PackCharge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x69a78078.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function charge(bytes32 keyHash, uint256 nonce, address recipient, uint256 fee) returns()
func (account *Account) PackCharge(keyHash [32]byte, nonce *big.Int, recipient common.Address, fee *big.Int) []byte {
	enc, err := account.abi.Pack("charge", keyHash, nonce, recipient, fee)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCharge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x69a78078.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function charge(bytes32 keyHash, uint256 nonce, address recipient, uint256 fee) returns()
func (account *Account) TryPackCharge(keyHash [32]byte, nonce *big.Int, recipient common.Address, fee *big.Int) ([]byte, error) {
	return account.abi.Pack("charge", keyHash, nonce, recipient, fee)
}

// PackGetKey is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x12aaac70.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getKey(bytes32 keyHash) view returns((uint40,uint8,bool,bytes) key)
func (account *Account) PackGetKey(keyHash [32]byte) []byte {
	enc, err := account.abi.Pack("getKey", keyHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetKey is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x12aaac70.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getKey(bytes32 keyHash) view returns((uint40,uint8,bool,bytes) key)
func (account *Account) TryPackGetKey(keyHash [32]byte) ([]byte, error) {
	return account.abi.Pack("getKey", keyHash)
}

// UnpackGetKey is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x12aaac70.
//
// Solidity: function getKey(bytes32 keyHash) view returns((uint40,uint8,bool,bytes) key)
func (account *Account) UnpackGetKey(data []byte) (AccountKey, error) {
	out, err := account.abi.Unpack("getKey", data)
	if err != nil {
		return *new(AccountKey), err
	}
	out0 := *abi.ConvertType(out[0], new(AccountKey)).(*AccountKey)
	return out0, nil
}

// PackGetKeys is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2150c518.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getKeys() view returns((uint40,uint8,bool,bytes)[] keys, bytes32[] keyHashes)
func (account *Account) PackGetKeys() []byte {
	enc, err := account.abi.Pack("getKeys")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetKeys is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2150c518.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getKeys() view returns((uint40,uint8,bool,bytes)[] keys, bytes32[] keyHashes)
func (account *Account) TryPackGetKeys() ([]byte, error) {
	return account.abi.Pack("getKeys")
}

// AccountGetKeysOutput serves as a container for the return parameters of contract
// method GetKeys.
type AccountGetKeysOutput struct {
	Keys      []AccountKey
	KeyHashes [][32]byte
}

// UnpackGetKeys is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2150c518.
//
// Solidity: function getKeys() view returns((uint40,uint8,bool,bytes)[] keys, bytes32[] keyHashes)
func (account *Account) UnpackGetKeys(data []byte) (AccountGetKeysOutput, error) {
	out, err := account.abi.Unpack("getKeys", data)
	outstruct := new(AccountGetKeysOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Keys = *abi.ConvertType(out[0], new([]AccountKey)).(*[]AccountKey)
	outstruct.KeyHashes = *abi.ConvertType(out[1], new([][32]byte)).(*[][32]byte)
	return *outstruct, nil
}

// PackGetNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e1b0812.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getNonce(uint192 seqKey) view returns(uint256)
func (account *Account) PackGetNonce(seqKey *big.Int) []byte {
	enc, err := account.abi.Pack("getNonce", seqKey)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e1b0812.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getNonce(uint192 seqKey) view returns(uint256)
func (account *Account) TryPackGetNonce(seqKey *big.Int) ([]byte, error) {
	return account.abi.Pack("getNonce", seqKey)
}

// UnpackGetNonce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e1b0812.
//
// Solidity: function getNonce(uint192 seqKey) view returns(uint256)
func (account *Account) UnpackGetNonce(data []byte) (*big.Int, error) {
	out, err := account.abi.Unpack("getNonce", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackOnERC721Received is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x150b7a02.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onERC721Received(address , address , uint256 , bytes ) returns(bytes4)
func (account *Account) PackOnERC721Received(arg0 common.Address, arg1 common.Address, arg2 *big.Int, arg3 []byte) []byte {
	enc, err := account.abi.Pack("onERC721Received", arg0, arg1, arg2, arg3)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnERC721Received is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x150b7a02.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onERC721Received(address , address , uint256 , bytes ) returns(bytes4)
func (account *Account) TryPackOnERC721Received(arg0 common.Address, arg1 common.Address, arg2 *big.Int, arg3 []byte) ([]byte, error) {
	return account.abi.Pack("onERC721Received", arg0, arg1, arg2, arg3)
}

// UnpackOnERC721Received is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x150b7a02.
//
// Solidity: function onERC721Received(address , address , uint256 , bytes ) returns(bytes4)
func (account *Account) UnpackOnERC721Received(data []byte) ([4]byte, error) {
	out, err := account.abi.Unpack("onERC721Received", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb75c7dc6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revoke(bytes32 keyHash) returns()
func (account *Account) PackRevoke(keyHash [32]byte) []byte {
	enc, err := account.abi.Pack("revoke", keyHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb75c7dc6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revoke(bytes32 keyHash) returns()
func (account *Account) TryPackRevoke(keyHash [32]byte) ([]byte, error) {
	return account.abi.Pack("revoke", keyHash)
}

// PackRun is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbbd6d78c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function run(bytes32 keyHash, (address,uint256,bytes)[] calls) returns()
func (account *Account) PackRun(keyHash [32]byte, calls []AccountCall) []byte {
	enc, err := account.abi.Pack("run", keyHash, calls)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRun is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbbd6d78c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function run(bytes32 keyHash, (address,uint256,bytes)[] calls) returns()
func (account *Account) TryPackRun(keyHash [32]byte, calls []AccountCall) ([]byte, error) {
	return account.abi.Pack("run", keyHash, calls)
}

// PackSetCanExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x136a12f7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setCanExecute(bytes32 keyHash, address target, bytes4 fnSel, bool can) returns()
func (account *Account) PackSetCanExecute(keyHash [32]byte, target common.Address, fnSel [4]byte, can bool) []byte {
	enc, err := account.abi.Pack("setCanExecute", keyHash, target, fnSel, can)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetCanExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x136a12f7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setCanExecute(bytes32 keyHash, address target, bytes4 fnSel, bool can) returns()
func (account *Account) TryPackSetCanExecute(keyHash [32]byte, target common.Address, fnSel [4]byte, can bool) ([]byte, error) {
	return account.abi.Pack("setCanExecute", keyHash, target, fnSel, can)
}

// PackSetSpendLimit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x598daac4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setSpendLimit(bytes32 keyHash, address token, uint8 period, uint256 limit) returns()
func (account *Account) PackSetSpendLimit(keyHash [32]byte, token common.Address, period uint8, limit *big.Int) []byte {
	enc, err := account.abi.Pack("setSpendLimit", keyHash, token, period, limit)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetSpendLimit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x598daac4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setSpendLimit(bytes32 keyHash, address token, uint8 period, uint256 limit) returns()
func (account *Account) TryPackSetSpendLimit(keyHash [32]byte, token common.Address, period uint8, limit *big.Int) ([]byte, error) {
	return account.abi.Pack("setSpendLimit", keyHash, token, period, limit)
}

// PackSpendInfos is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdcc09ebf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function spendInfos(bytes32 keyHash) view returns((address,uint8,uint256,uint256,uint256,uint256,uint256)[] results)
func (account *Account) PackSpendInfos(keyHash [32]byte) []byte {
	enc, err := account.abi.Pack("spendInfos", keyHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSpendInfos is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdcc09ebf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function spendInfos(bytes32 keyHash) view returns((address,uint8,uint256,uint256,uint256,uint256,uint256)[] results)
func (account *Account) TryPackSpendInfos(keyHash [32]byte) ([]byte, error) {
	return account.abi.Pack("spendInfos", keyHash)
}

// UnpackSpendInfos is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdcc09ebf.
//
// Solidity: function spendInfos(bytes32 keyHash) view returns((address,uint8,uint256,uint256,uint256,uint256,uint256)[] results)
func (account *Account) UnpackSpendInfos(data []byte) ([]AccountSpendInfo, error) {
	out, err := account.abi.Unpack("spendInfos", data)
	if err != nil {
		return *new([]AccountSpendInfo), err
	}
	out0 := *abi.ConvertType(out[0], new([]AccountSpendInfo)).(*[]AccountSpendInfo)
	return out0, nil
}

// PackVerify is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x258ae582.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verify(bytes32 digest, bytes signature) view returns(bool valid, bytes32 keyHash)
func (account *Account) PackVerify(digest [32]byte, signature []byte) []byte {
	enc, err := account.abi.Pack("verify", digest, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerify is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x258ae582.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verify(bytes32 digest, bytes signature) view returns(bool valid, bytes32 keyHash)
func (account *Account) TryPackVerify(digest [32]byte, signature []byte) ([]byte, error) {
	return account.abi.Pack("verify", digest, signature)
}

// AccountVerifyOutput serves as a container for the return parameters of contract
// method Verify.
type AccountVerifyOutput struct {
	Valid   bool
	KeyHash [32]byte
}

// UnpackVerify is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x258ae582.
//
// Solidity: function verify(bytes32 digest, bytes signature) view returns(bool valid, bytes32 keyHash)
func (account *Account) UnpackVerify(data []byte) (AccountVerifyOutput, error) {
	out, err := account.abi.Unpack("verify", data)
	outstruct := new(AccountVerifyOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Valid = *abi.ConvertType(out[0], new(bool)).(*bool)
	outstruct.KeyHash = *abi.ConvertType(out[1], new([32]byte)).(*[32]byte)
	return *outstruct, nil
}

// AccountAuthorized represents a Authorized event raised by the Account contract.
type AccountAuthorized struct {
	KeyHash [32]byte
	Key     AccountKey
	Raw     *types.Log // Blockchain specific contextual infos
}

const AccountAuthorizedEventName = "Authorized"

// ContractEventName returns the user-defined event name.
func (AccountAuthorized) ContractEventName() string {
	return AccountAuthorizedEventName
}

// UnpackAuthorizedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Authorized(bytes32 indexed keyHash, (uint40,uint8,bool,bytes) key)
func (account *Account) UnpackAuthorizedEvent(log *types.Log) (*AccountAuthorized, error) {
	event := "Authorized"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != account.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AccountAuthorized)
	if len(log.Data) > 0 {
		if err := account.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range account.abi.Events[event].Inputs {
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

// AccountCanExecuteSet represents a CanExecuteSet event raised by the Account contract.
type AccountCanExecuteSet struct {
	KeyHash [32]byte
	Target  common.Address
	FnSel   [4]byte
	Can     bool
	Raw     *types.Log // Blockchain specific contextual infos
}

const AccountCanExecuteSetEventName = "CanExecuteSet"

// ContractEventName returns the user-defined event name.
func (AccountCanExecuteSet) ContractEventName() string {
	return AccountCanExecuteSetEventName
}

// UnpackCanExecuteSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event CanExecuteSet(bytes32 keyHash, address target, bytes4 fnSel, bool can)
func (account *Account) UnpackCanExecuteSetEvent(log *types.Log) (*AccountCanExecuteSet, error) {
	event := "CanExecuteSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != account.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AccountCanExecuteSet)
	if len(log.Data) > 0 {
		if err := account.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range account.abi.Events[event].Inputs {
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

// AccountRevoked represents a Revoked event raised by the Account contract.
type AccountRevoked struct {
	KeyHash [32]byte
	Raw     *types.Log // Blockchain specific contextual infos
}

const AccountRevokedEventName = "Revoked"

// ContractEventName returns the user-defined event name.
func (AccountRevoked) ContractEventName() string {
	return AccountRevokedEventName
}

// UnpackRevokedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Revoked(bytes32 indexed keyHash)
func (account *Account) UnpackRevokedEvent(log *types.Log) (*AccountRevoked, error) {
	event := "Revoked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != account.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AccountRevoked)
	if len(log.Data) > 0 {
		if err := account.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range account.abi.Events[event].Inputs {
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

// AccountSpendLimitSet represents a SpendLimitSet event raised by the Account contract.
type AccountSpendLimitSet struct {
	KeyHash [32]byte
	Token   common.Address
	Period  uint8
	Limit   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const AccountSpendLimitSetEventName = "SpendLimitSet"

// ContractEventName returns the user-defined event name.
func (AccountSpendLimitSet) ContractEventName() string {
	return AccountSpendLimitSetEventName
}

// UnpackSpendLimitSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SpendLimitSet(bytes32 keyHash, address token, uint8 period, uint256 limit)
func (account *Account) UnpackSpendLimitSetEvent(log *types.Log) (*AccountSpendLimitSet, error) {
	event := "SpendLimitSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != account.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AccountSpendLimitSet)
	if len(log.Data) > 0 {
		if err := account.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range account.abi.Events[event].Inputs {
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
func (account *Account) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], account.abi.Errors["CannotSelfExecute"].ID.Bytes()[:4]) {
		return account.UnpackCannotSelfExecuteError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["ExceededSpendLimit"].ID.Bytes()[:4]) {
		return account.UnpackExceededSpendLimitError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["InvalidNonce"].ID.Bytes()[:4]) {
		return account.UnpackInvalidNonceError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["KeyDoesNotExist"].ID.Bytes()[:4]) {
		return account.UnpackKeyDoesNotExistError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["KeyHashIsZero"].ID.Bytes()[:4]) {
		return account.UnpackKeyHashIsZeroError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["NoSpendPermissions"].ID.Bytes()[:4]) {
		return account.UnpackNoSpendPermissionsError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["PaymentError"].ID.Bytes()[:4]) {
		return account.UnpackPaymentErrorError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["SuperAdminCanExecuteEverything"].ID.Bytes()[:4]) {
		return account.UnpackSuperAdminCanExecuteEverythingError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["SuperAdminCanSpendAnything"].ID.Bytes()[:4]) {
		return account.UnpackSuperAdminCanSpendAnythingError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return account.UnpackUnauthorizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["UnauthorizedCall"].ID.Bytes()[:4]) {
		return account.UnpackUnauthorizedCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["UnsupportedKey"].ID.Bytes()[:4]) {
		return account.UnpackUnsupportedKeyError(raw[4:])
	}
	if bytes.Equal(raw[:4], account.abi.Errors["UnsupportedToken"].ID.Bytes()[:4]) {
		return account.UnpackUnsupportedTokenError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// AccountCannotSelfExecute represents a CannotSelfExecute error raised by the Account contract.
type AccountCannotSelfExecute struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CannotSelfExecute()
func AccountCannotSelfExecuteErrorID() common.Hash {
	return common.HexToHash("0x0e9be31c21f6d5c325d1d5d70079b6b440d1ac57faaaaebaf4079b393c657b3d")
}

// UnpackCannotSelfExecuteError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CannotSelfExecute()
func (account *Account) UnpackCannotSelfExecuteError(raw []byte) (*AccountCannotSelfExecute, error) {
	out := new(AccountCannotSelfExecute)
	if err := account.abi.UnpackIntoInterface(out, "CannotSelfExecute", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountExceededSpendLimit represents a ExceededSpendLimit error raised by the Account contract.
type AccountExceededSpendLimit struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ExceededSpendLimit(address token)
func AccountExceededSpendLimitErrorID() common.Hash {
	return common.HexToHash("0x9054c91211854ec3cd08fff8932f13daba50fe7d90620d8bf73ba1598f983401")
}

// UnpackExceededSpendLimitError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ExceededSpendLimit(address token)
func (account *Account) UnpackExceededSpendLimitError(raw []byte) (*AccountExceededSpendLimit, error) {
	out := new(AccountExceededSpendLimit)
	if err := account.abi.UnpackIntoInterface(out, "ExceededSpendLimit", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountInvalidNonce represents a InvalidNonce error raised by the Account contract.
type AccountInvalidNonce struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidNonce()
func AccountInvalidNonceErrorID() common.Hash {
	return common.HexToHash("0x756688fec2871909d72599c334b663ffcc94654c438569966c7fd3ab3a351f34")
}

// UnpackInvalidNonceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidNonce()
func (account *Account) UnpackInvalidNonceError(raw []byte) (*AccountInvalidNonce, error) {
	out := new(AccountInvalidNonce)
	if err := account.abi.UnpackIntoInterface(out, "InvalidNonce", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountKeyDoesNotExist represents a KeyDoesNotExist error raised by the Account contract.
type AccountKeyDoesNotExist struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyDoesNotExist()
func AccountKeyDoesNotExistErrorID() common.Hash {
	return common.HexToHash("0xe57b6304b06ed565b21b6693ea7b3b5f4ac54acda42cee19555462b4f13dfc01")
}

// UnpackKeyDoesNotExistError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyDoesNotExist()
func (account *Account) UnpackKeyDoesNotExistError(raw []byte) (*AccountKeyDoesNotExist, error) {
	out := new(AccountKeyDoesNotExist)
	if err := account.abi.UnpackIntoInterface(out, "KeyDoesNotExist", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountKeyHashIsZero represents a KeyHashIsZero error raised by the Account contract.
type AccountKeyHashIsZero struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyHashIsZero()
func AccountKeyHashIsZeroErrorID() common.Hash {
	return common.HexToHash("0x8707510509b61df4571cd44fa5c0fb5cece0187e23c66be0aff4b06c5d2d5674")
}

// UnpackKeyHashIsZeroError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyHashIsZero()
func (account *Account) UnpackKeyHashIsZeroError(raw []byte) (*AccountKeyHashIsZero, error) {
	out := new(AccountKeyHashIsZero)
	if err := account.abi.UnpackIntoInterface(out, "KeyHashIsZero", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountNoSpendPermissions represents a NoSpendPermissions error raised by the Account contract.
type AccountNoSpendPermissions struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoSpendPermissions()
func AccountNoSpendPermissionsErrorID() common.Hash {
	return common.HexToHash("0x5ee7e5b18508864df50fcc8df20a2192958706c5c35c5d4e233aaf094775c784")
}

// UnpackNoSpendPermissionsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoSpendPermissions()
func (account *Account) UnpackNoSpendPermissionsError(raw []byte) (*AccountNoSpendPermissions, error) {
	out := new(AccountNoSpendPermissions)
	if err := account.abi.UnpackIntoInterface(out, "NoSpendPermissions", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountPaymentError represents a PaymentError error raised by the Account contract.
type AccountPaymentError struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PaymentError()
func AccountPaymentErrorErrorID() common.Hash {
	return common.HexToHash("0xabab8fc9002ca0f2a01bae2e9579e201be7bbe6bb441677d85817a93e7625153")
}

// UnpackPaymentErrorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PaymentError()
func (account *Account) UnpackPaymentErrorError(raw []byte) (*AccountPaymentError, error) {
	out := new(AccountPaymentError)
	if err := account.abi.UnpackIntoInterface(out, "PaymentError", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountSuperAdminCanExecuteEverything represents a SuperAdminCanExecuteEverything error raised by the Account contract.
type AccountSuperAdminCanExecuteEverything struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SuperAdminCanExecuteEverything()
func AccountSuperAdminCanExecuteEverythingErrorID() common.Hash {
	return common.HexToHash("0x04420815428d173fc7bc8fbe3c2b3767cccbb8021f050bc6f51cece351426eea")
}

// UnpackSuperAdminCanExecuteEverythingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SuperAdminCanExecuteEverything()
func (account *Account) UnpackSuperAdminCanExecuteEverythingError(raw []byte) (*AccountSuperAdminCanExecuteEverything, error) {
	out := new(AccountSuperAdminCanExecuteEverything)
	if err := account.abi.UnpackIntoInterface(out, "SuperAdminCanExecuteEverything", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountSuperAdminCanSpendAnything represents a SuperAdminCanSpendAnything error raised by the Account contract.
type AccountSuperAdminCanSpendAnything struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SuperAdminCanSpendAnything()
func AccountSuperAdminCanSpendAnythingErrorID() common.Hash {
	return common.HexToHash("0xf2fee1e19850d3bf9beb1a52227ce76d7de7358af3a738df34357d024e99ad44")
}

// UnpackSuperAdminCanSpendAnythingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SuperAdminCanSpendAnything()
func (account *Account) UnpackSuperAdminCanSpendAnythingError(raw []byte) (*AccountSuperAdminCanSpendAnything, error) {
	out := new(AccountSuperAdminCanSpendAnything)
	if err := account.abi.UnpackIntoInterface(out, "SuperAdminCanSpendAnything", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountUnauthorized represents a Unauthorized error raised by the Account contract.
type AccountUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func AccountUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (account *Account) UnpackUnauthorizedError(raw []byte) (*AccountUnauthorized, error) {
	out := new(AccountUnauthorized)
	if err := account.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountUnauthorizedCall represents a UnauthorizedCall error raised by the Account contract.
type AccountUnauthorizedCall struct {
	KeyHash [32]byte
	Target  common.Address
	Data    []byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnauthorizedCall(bytes32 keyHash, address target, bytes data)
func AccountUnauthorizedCallErrorID() common.Hash {
	return common.HexToHash("0xf78c1b53728161c7b894f70584e1d57b91dc7e37c72b4256cfd7bb47483a20cf")
}

// UnpackUnauthorizedCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnauthorizedCall(bytes32 keyHash, address target, bytes data)
func (account *Account) UnpackUnauthorizedCallError(raw []byte) (*AccountUnauthorizedCall, error) {
	out := new(AccountUnauthorizedCall)
	if err := account.abi.UnpackIntoInterface(out, "UnauthorizedCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountUnsupportedKey represents a UnsupportedKey error raised by the Account contract.
type AccountUnsupportedKey struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnsupportedKey()
func AccountUnsupportedKeyErrorID() common.Hash {
	return common.HexToHash("0xf6f83f35fc5999436c1263c9fd3b7c0c23c757cdc7d7ebfd162fd5b9ffd88581")
}

// UnpackUnsupportedKeyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnsupportedKey()
func (account *Account) UnpackUnsupportedKeyError(raw []byte) (*AccountUnsupportedKey, error) {
	out := new(AccountUnsupportedKey)
	if err := account.abi.UnpackIntoInterface(out, "UnsupportedKey", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AccountUnsupportedToken represents a UnsupportedToken error raised by the Account contract.
type AccountUnsupportedToken struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnsupportedToken()
func AccountUnsupportedTokenErrorID() common.Hash {
	return common.HexToHash("0x6a1728823cfcc894fe1dcf37bfe71f201fb66b0b61862091f422023e22ea5ab9")
}

// UnpackUnsupportedTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnsupportedToken()
func (account *Account) UnpackUnsupportedTokenError(raw []byte) (*AccountUnsupportedToken, error) {
	out := new(AccountUnsupportedToken)
	if err := account.abi.UnpackIntoInterface(out, "UnsupportedToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}
