package buyer

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/marketplace/api"
)

// Listings prints what is for hire.
func (b *Buyer) Listings(ctx context.Context) error {
	listings, err := b.server.Listings(ctx)
	if err != nil {
		return err
	}
	if b.network.Demo {
		b.con.Progressf("This is a devnet: its tokens and records are demo data.")
	}
	if len(listings) == 0 {
		b.con.Printf("Nothing is listed on this server.")
	}
	for i, listing := range listings {
		if i > 0 {
			b.con.Printf("")
		}
		b.con.Printf("%s: %s", nameOf(listing), listing.Name)
		b.con.Printf("  %s", listing.Description)
		b.con.Printf("  price    %s", b.tokens(listing.Price))
		b.con.Printf("  agent    %s, %s", listing.Ref, listing.Category)
		b.con.Printf("  record   %s", recordOf(listing.Record))
		b.con.Printf("  example  %s %s%s", b.cfg.Program, example(listing), b.cfg.Flags)
		if !listing.Hireable {
			b.con.Printf("  Not hireable now: %s", textOf(listing.Reason))
		}
	}
	return b.con.Document(api.ListingPage{Items: listings})
}

func recordOf(r api.Record) string {
	text := fmt.Sprintf("%d completed for %d paying buyers, %d refunded, %d disputed; apart from those, %d sponsored and %d self-hires completed",
		r.Completed, r.PayingBuyers, r.Refunded, r.Disputed, r.Sponsored.Completed, r.SelfHires.Completed)
	if t := r.FundedToSubmitted; t.MedianSeconds != nil {
		text += fmt.Sprintf("; delivered in a median of %d s, of %d timed", *t.MedianSeconds, t.Samples)
	}
	return text
}

func nameOf(listing api.Listing) string { return cmp.Or(textOf(listing.Slug), listing.Ref) }

// example returns the arguments that hire a listing for its example. The words
// are a stranger's, so neither a shell nor this program may read more into them.
func example(listing api.Listing) string {
	words := []string{"hire", operand(nameOf(listing)), operand(listing.Example.Target)}
	for _, name := range slices.Sorted(maps.Keys(listing.Example.Options)) {
		value := string(listing.Example.Options[name])
		var text string
		if json.Unmarshal([]byte(value), &text) == nil && (takesText(listing, name) || !json.Valid([]byte(text))) && value != "null" {
			value = text
		}
		words = append(words, "--option", console.ShellWord(name+"="+value))
	}
	return strings.Join(words, " ")
}

// operand keeps a word from being taken for a flag, such as --yes.
func operand(word string) string {
	if strings.HasPrefix(word, "-") {
		word = " " + word
	}
	return console.ShellWord(word)
}
