package provider

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
)

// challengeForm is the only EIP-4361 message that the owner's key signs.
var challengeForm = regexp.MustCompile(`^(\S+) wants you to sign in with your Ethereum account:
(\S+)

Claim agent (\S+) on Hirehall, to manage its listing\. This moves no funds\.

URI: (\S+)
Version: 1
Chain ID: (\d+)
Nonce: [A-Za-z0-9]{8,100}
Issued At: [0-9TZ:-]+
Expiration Time: ([0-9TZ:-]+)
Resources:
- eip155:(\d+)/erc721:0x[0-9a-fA-F]{40}/(\d+)$`)

// maxChallengeLife leaves room for a clock that is some hours out.
const maxChallengeLife = 24 * time.Hour

func vetChallenge(message string, server *url.URL, owner common.Address, ref string, now time.Time) error {
	m := challengeForm.FindStringSubmatch(message)
	if m == nil {
		return distrust("the server's challenge is not a Hirehall claim")
	}
	host, address, agent, uri, chainID, resourceChain, resourceID := m[1], m[2], m[3], m[4], m[5], m[7], m[8]
	expiry, err := time.Parse(time.RFC3339, m[6])
	switch {
	case !strings.EqualFold(host, server.Host) || !strings.EqualFold(strings.TrimRight(uri, "/"), server.String()):
		return fmt.Errorf("refusing to sign: the challenge is for %.100s at %.100s, not for %s. If that is the marketplace you meant, name it with --server", host, uri, server)
	case address != owner.Hex():
		return distrust("the server's challenge is for address %.42s, not %s", address, owner)
	case agent != ref || resourceChain+":"+resourceID != ref || chainID != resourceChain:
		return distrust("the server's challenge is not for agent %s", ref)
	case err != nil || expiry.After(now.Add(maxChallengeLife)):
		return distrust("the server's challenge lasts for more than a day")
	}
	return nil
}

func distrust(format string, args ...any) error {
	return fmt.Errorf("refusing to sign: %s. Do not trust this server", fmt.Sprintf(format, args...))
}

// claim gets a token with the owner's key, and notes the session key that goes with it.
func (p *Provider) claim(ctx context.Context) error {
	if err := p.unlockOwner(ctx); err != nil {
		return err
	}
	owner := addressOf(p.owner)
	challenge, err := p.server.Challenge(ctx, p.memory.Agent, owner.Hex())
	if hasStatus(err, http.StatusForbidden) {
		return fmt.Errorf("%w, whose keystore --owner-keystore names", err)
	} else if err != nil {
		return err
	}
	if err := vetChallenge(challenge.Message, p.server.URL(), owner, p.memory.Agent, time.Now()); err != nil {
		return err
	}
	signature, err := crypto.Sign(accounts.TextHash([]byte(challenge.Message)), p.owner)
	if err != nil {
		return err
	}
	signature[crypto.RecoveryIDOffset] += 27
	claim, err := p.server.Claim(ctx, challenge.Nonce, hexutil.Encode(signature))
	if err != nil {
		return err
	}
	sessionKey, err := parseWallet("the server's session key", claim.SessionKey)
	if err != nil {
		return err
	}
	server := p.server.URL().String()
	if sessionKey != p.memory.SessionKey {
		if p.memory.SecretSaved && p.memory.Server != server {
			return fmt.Errorf("folder %s has the secret of a listing at %s: name another for this server with --dir", p.cfg.Dir, p.memory.Server)
		}
		if former := p.memory.SessionKey; former != (common.Address{}) {
			p.memory.FormerKeys = append(p.memory.FormerKeys, former)
		}
		p.memory.FormerKeys = slices.DeleteFunc(p.memory.FormerKeys, func(key common.Address) bool { return key == sessionKey })
		p.memory.SessionKey, p.memory.SecretSaved = sessionKey, false
	}
	p.token, p.memory.Server = claim.Token, server
	return p.remember()
}
