//go:build !js

package textfile

import (
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

func gbkDecoder() decoder  { return simplifiedchinese.GBK.NewDecoder() }
func big5Decoder() decoder { return traditionalchinese.Big5.NewDecoder() }
