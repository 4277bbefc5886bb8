### Saving and loading, and `!`. Errors are clauses, with no capital and no full stop.

## Reading and writing. $cause is one of the clauses below, or the words of the operating system.

file-cannot-read = cannot read { $path }: { $cause }
file-cannot-write = cannot write { $path }: { $cause }
# The system's $cause is in English, so a translation says "there is no such file or folder" under [yes].
file-cause = { $missing ->
    [yes] { $cause }
   *[no] { $cause }
}
file-too-large = it passes the limit of { $most } MiB for a saved game
file-not-regular = it is not a regular file
file-read-only = the file is read-only
file-link-loop = its symbolic links go round in a circle

## `save`.

file-save-in-load = a loaded file may not write a file; remove its `save`
file-not-a-save = { $path } is not a saved game, so it is left alone; choose another name
file-nothing-to-save = there is nothing to save yet, and { $path } holds a game; did you mean `load`?
file-of-another-game = { $path } is no earlier save of this game, so it is left alone; choose another name, or say `save { $path } replace`

## `load`.

file-too-deep = `load` nests at most { $most } deep
# Follows file-too-deep after a semicolon.
file-too-deep-fix = does a file load itself?
file-no-game = { $path } holds no game
file-load-stopped = the load was stopped, and the game is as it was

## `! COMMAND` says that a command must be refused, and `! (CODE) COMMAND` with which error code. $error is a whole refusal.

negation-allowed = this command is allowed, but `!` says that it must be refused
negation-wrong-code = this command is refused with `{ $code }`, not `{ $wanted }`: { $error }
negation-not-understood = A bare `!` needs a line that is understood; if this one is meant, write `! ({ $code })`.
negation-unknown-code = there is no error code `{ $code }`
# Follows negation-unknown-code after a semicolon.
negation-unknown-code-fix = `!` alone shows a refusal's code
