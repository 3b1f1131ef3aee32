// Package fields holds named values whose meaning only a game knows: its options, and its part of a save's header.
// It also reads and joins the JSON objects that they are written in.
package fields

import (
	"encoding/json"
	"maps"
	"strconv"
)

// Map is named values, as text. It is never changed once made. In JSON it is an object,
// in which a value that spells a boolean or a whole number is written as one.
type Map map[string]string

// With is m with one value replaced, or removed if that is empty.
func (m Map) With(name, value string) Map {
	changed := make(Map, len(m)+1)
	maps.Copy(changed, m)
	changed[name] = value
	if value == "" {
		delete(changed, name)
	}
	return changed
}

// Encode is a value as JSON.
func Encode(value string) json.RawMessage {
	number, err := strconv.ParseUint(value, 10, 64)
	if value == "true" || value == "false" || err == nil && strconv.FormatUint(number, 10) == value {
		return json.RawMessage(value)
	}
	quoted, _ := json.Marshal(value) // any string can be written
	return quoted
}

// MarshalJSON implements json.Marshaler.
func (m Map) MarshalJSON() ([]byte, error) {
	raw := make(Object, len(m))
	for name, value := range m {
		raw[name] = Encode(value)
	}
	return json.Marshal(raw)
}

// UnmarshalJSON implements json.Unmarshaler.
func (m *Map) UnmarshalJSON(data []byte) error {
	var object Object
	if err := json.Unmarshal(data, &object); err != nil {
		return err
	}
	*m = object.Map()
	return nil
}

// Map is the members as text. It passes over lists, objects and nulls.
func (o Object) Map() Map {
	m := make(Map, len(o))
	for name, value := range o {
		switch value[0] {
		case '[', '{', 'n':
		case '"':
			var text string
			_ = json.Unmarshal(value, &text) // it has been parsed once
			m[name] = text
		default:
			m[name] = string(value)
		}
	}
	return m
}
