package klondike

import (
	"encoding/json"
	"errors"

	"mulligan/internal/cards"
)

// A position travels as JSON to a search in another thread.

var errPile = errors.New("no pile holds such cards")

type columnJSON struct {
	Cards  []cards.Card
	Hidden uint8
}

// MarshalJSON implements json.Marshaler.
func (c Column) MarshalJSON() ([]byte, error) { return json.Marshal(columnJSON{c.Cards(), c.hidden}) }

// UnmarshalJSON implements json.Unmarshaler.
func (c *Column) UnmarshalJSON(data []byte) error {
	var in columnJSON
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	if len(in.Cards) > tallestColumn || int(in.Hidden) > len(in.Cards) {
		return errPile
	}
	*c = NewColumn(in.Cards, int(in.Hidden))
	return nil
}

type talonJSON struct {
	Waste, Stock []cards.Card
	Unseen       uint8
}

// MarshalJSON implements json.Marshaler.
func (t Talon) MarshalJSON() ([]byte, error) {
	return json.Marshal(talonJSON{t.Waste(), t.Stock(), t.unseen})
}

// UnmarshalJSON implements json.Unmarshaler.
func (t *Talon) UnmarshalJSON(data []byte) error {
	var in talonJSON
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	if len(in.Waste)+len(in.Stock) > len(t.cards) || int(in.Unseen) > len(in.Stock) {
		return errPile
	}
	*t = NewTalon(in.Waste, in.Stock)
	t.unseen = in.Unseen
	return nil
}
