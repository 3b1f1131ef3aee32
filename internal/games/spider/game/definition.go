package game

import (
	"context"
	"fmt"
	"io"
	"iter"
	"strconv"

	"mulligan/internal/fields"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/dealer"
	"mulligan/internal/games/spider/format"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/solitaire"
	"mulligan/internal/textfile"
)

// Kind names Spider in saves, links and commands.
const Kind play.Kind = "spider"

const (
	suitsName = "suits"
	winnable  = "winnable"
)

// Definition is Spider.
var Definition = &play.Definition{
	Kind:  Kind,
	Level: settings.Choice{Key: "spiderLevel", Values: []string{winnable, play.AnyLevel}, Default: winnable},
	Options: []play.Option{{
		Name: suitsName, Default: "1", Always: true, Help: "Start a game with this many suits; 1 by default.",
		Setting: settings.Choice{Key: "spiderSuits", Values: []string{"1", "2", "4"}, Default: "1"},
		Label: func(p *locale.Printer, value string) string {
			return p.F("spider.suits", locale.Args{"Count": int(suitsOf(fields.Map{suitsName: value}))})
		},
	}},
	Dailies: []play.Choice{{Level: winnable, Options: optionsOf(1)}, {Level: winnable, Options: optionsOf(2)}, {Level: winnable, Options: optionsOf(4)}},

	Open: open, Generate: generate, Read: read, Resembles: resembles, ParseLink: parseLink,
	Numbered: func(number uint64, options fields.Map) (play.Header, error) {
		return deals(options).Numbered(number, optionsOf(suitsOf(options)))
	},
	Link: func(h play.Header) []string { return []string{h.Fields[suitsName], solitaire.LinkPart(h)} },
	Progress: func(p *locale.Printer, h play.Header, sketch string) string {
		return p.F("spider.runs", locale.Args{"Runs": ReadSketch(h, sketch).Runs})
	},
}

func optionsOf(suits spider.Suits) fields.Map { return fields.Map{suitsName: strconv.Itoa(int(suits))} }

// suitsOf is one suit unless the options say two or four.
func suitsOf(options fields.Map) spider.Suits {
	return max(1, map[string]spider.Suits{"2": 2, "4": 4}[options[suitsName]])
}

func deals(options fields.Map) solitaire.Deals {
	return solitaire.Deals{Kind: Kind, File: format.Game(suitsOf(options)), Packs: format.Packs}
}

// generate needs no search.
func generate(_ context.Context, order play.Order) (play.Header, error) {
	suits, number := suitsOf(order.Options), dealer.Any(order.Seed)
	if order.Level != play.AnyLevel {
		number = dealer.Winnable(suits, order.Seed)
	}
	return deals(order.Options).Dealt(uint64(number), order.Level, optionsOf(suits))
}

// withOwnSuits lets a deal's cards say how many suits it has.
func withOwnSuits(h play.Header) play.Header {
	if deal, err := spider.ParseDeal(h.Start); err == nil {
		h.Fields = h.Fields.With(suitsName, optionsOf(spider.SuitsOf(deal))[suitsName])
	}
	return h
}

func read(file io.Reader, options fields.Map) iter.Seq2[play.Entry, error] {
	return func(yield func(play.Entry, error) bool) {
		for entry, err := range deals(options).Read(file, nil) {
			if entry.Header = withOwnSuits(entry.Header); !yield(entry, err) {
				return
			}
		}
	}
}

// resembles claims a file whose cards come so often that no game of one deck can be meant.
func resembles(opening []byte, fault *textfile.Error) play.Likeness {
	if (fault.Cause == textfile.MissingCards && fault.Count > 3*spider.Size/4 || fault.Cause == textfile.SurplusCard) && solitaire.RepeatsCards(opening) {
		return play.Certain
	}
	return play.Unlike
}

func parseLink(parts []string) (play.Header, bool) {
	if len(parts) != 2 {
		return play.Header{}, false
	}
	options := fields.Map{suitsName: parts[0]}
	h, ok := deals(options).ParseLinkPart(parts[1], options)
	return h, ok && withOwnSuits(h).Fields[suitsName] == parts[0]
}

func startOf(h play.Header) (position, error) {
	deal, err := spider.ParseDeal(h.Start)
	if err != nil {
		return position{}, err
	}
	p := spider.NewPosition(deal)
	if _, named := h.Fields[suitsName]; named && suitsOf(h.Fields) != p.Suits {
		return position{}, fmt.Errorf("the deal has %d suits, not %s", p.Suits, h.Fields[suitsName])
	}
	return p, nil
}
