package diag

var runCodes = area("Commands and files")

// The codes of faults in any command.
var (
	Usage          = runCodes.code("usage", "The command line cannot be carried out as it stands.")
	Stopped        = runCodes.code("stopped", "The command was interrupted.")
	InternalError  = runCodes.code("internal-error", "A fault in Playproof itself.")
	Limit          = runCodes.code("limit", "The input is larger than one of the [limits](limits.md).")
	TooManyFaults  = runCodes.code("too-many-faults", "There are more faults than are listed.")
	IdleAccept     = runCodes.code("idle-accept", "An entry of `accept:` matches no fault.")
	MissingFile    = runCodes.code("missing-file", "A file that is named does not exist.")
	UnreadableFile = runCodes.code("unreadable-file", "A file cannot be read, or lies outside the game's folder.")
	BadEncoding    = runCodes.code("bad-encoding", "A file's bytes are not text in an encoding that is read.")
	NotAFolder     = runCodes.code("not-a-folder", "`art`, `fonts` or `locales` is a file or a link out of the game.")
	UnknownFormat  = runCodes.code("unknown-format", "A game or a manifest has a format that this release does not read.")
	CannotWrite    = runCodes.code("cannot-write", "A file cannot be written.")
	InTheWay       = runCodes.code("in-the-way", "A file that Playproof did not write stands where it would write.")
	NotWatched     = runCodes.code("not-watched", "The preview cannot watch every folder for saves.")
	BadManifest    = runCodes.code("bad-manifest", "An earlier build's manifest is missing or damaged.")
	NoBaseline     = runCodes.code("no-baseline", "There is no earlier build of this game, in this language, to compare with.")
	OutdatedRecord = runCodes.code("outdated-record", "What `printed` records is not the game as it stands.")
	NothingToPrint = runCodes.code("nothing-to-print", "What was asked for would have no pages or pictures.")
	SizeNotOffered = runCodes.code("size-not-offered", "A print service has no product of this shape and size.")
	BadProfile     = runCodes.code("bad-profile", "A colour profile is not one that PDF/X-1a takes for a press.")
)
