package fields

import (
	"encoding/json"
	"maps"
	"testing"
)

func TestValuesKeepTheirTypesInJSON(t *testing.T) {
	m := Map{"a": "3", "b": "true", "c": "007", "d": "18446744073709551615", "e": "18446744073709551616", "f": "null"}
	const want = `{"a":3,"b":true,"c":"007","d":18446744073709551615,"e":"18446744073709551616","f":"null"}`
	data, _ := json.Marshal(m)
	var back Map
	if err := json.Unmarshal(data, &back); err != nil || string(data) != want || !maps.Equal(back, m) {
		t.Errorf("wrote %s, read %v, %v", data, back, err)
	}
}

func TestWithLeavesTheOriginal(t *testing.T) {
	m := Map{"a": "1", "b": "2"}
	if got := m.With("a", "").With("c", "3"); !maps.Equal(got, Map{"b": "2", "c": "3"}) || !maps.Equal(m, Map{"a": "1", "b": "2"}) {
		t.Errorf("got %v from %v", got, m)
	}
}

func TestJoinKeepsTheOrderAndPassesOverEmptyObjects(t *testing.T) {
	if got := Join([]byte("{}"), []byte(`{"b":{}}`+"\n"), nil, []byte(`{"a":1}`)); string(got) != `{"b":{},"a":1}` {
		t.Errorf("got %s", got)
	}
}
