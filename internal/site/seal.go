package site

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"

	"playproof/internal/output"
)

// Page is sealed by a comment at its end.
var Page = output.Sealed(nil, func(sum uint32) []byte { return fmt.Appendf(nil, "<!-- Playproof %08x -->\n", sum) })

// JPEG is sealed by a comment before its last marker.
var JPEG = output.Sealed([]byte("\xff\xd9"), func(sum uint32) []byte { return fmt.Appendf(nil, "\xff\xfe\x00\x14Playproof %08x", sum) })

// Font is the kind of a font's copy. Its licence may forbid any change, so the checksum is in its name.
func Font(name string) output.Kind {
	stem := strings.TrimSuffix(name, path.Ext(name))
	return output.Kind{Ours: output.ByContent(func(content []byte) bool { return strings.HasSuffix(stem, checksum(content)) })}
}

func checksum(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("-%x", sum[:6])
}
