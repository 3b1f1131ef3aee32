package fields

import (
	"bytes"
	"encoding/json"
)

// Object is a JSON object whose members are kept as they were written.
type Object map[string]json.RawMessage

// ParseObject reads a file that a player may have edited. It returns nil unless that is an object.
func ParseObject(data []byte) (object Object) {
	if json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &object) != nil { // Notepad adds the mark
		return nil
	}
	return object
}

// File is the object with a member on each line.
func (o Object) File() ([]byte, error) {
	data, err := json.MarshalIndent(o, "", "  ")
	return append(data, '\n'), err
}

// Join is one JSON object with the members of several, in their order.
func Join(objects ...[]byte) []byte {
	var members [][]byte
	for _, object := range objects {
		object = bytes.TrimSpace(object)
		if len(object) > len("{}") {
			members = append(members, object[1:len(object)-1])
		}
	}
	return append(append([]byte("{"), bytes.Join(members, []byte(","))...), '}')
}
