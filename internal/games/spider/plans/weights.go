//go:build !js

package plans

import "embed"

//go:embed weights/*.bin
var weightFiles embed.FS
