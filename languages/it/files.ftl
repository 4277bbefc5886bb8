### Model-written translation of ../en/files.ftl.

file-cannot-read = impossibile leggere { $path }: { $cause }
file-cannot-write = impossibile scrivere { $path }: { $cause }
file-cause = { $missing ->
    [yes] il file o la cartella non esiste
   *[no] { $cause }
}
file-too-large = supera il limite di { $most } MiB per una partita salvata
file-not-regular = non è un file normale
file-read-only = il file è di sola lettura
file-link-loop = i suoi collegamenti simbolici girano in tondo

file-save-in-load = un file caricato non può scrivere file; togli il suo `salva`
file-not-a-save = { $path } non è una partita salvata, quindi resta com'è; scegli un altro nome
file-nothing-to-save = non c'è ancora niente da salvare, e { $path } contiene una partita; intendevi `carica`?
file-of-another-game = { $path } non è un salvataggio di questa partita, quindi resta com'è; scegli un altro nome, o scrivi `salva { $path } sostituisci`

file-too-deep = `carica` si annida al massimo per { $most } livelli
file-too-deep-fix = forse un file carica se stesso?
file-no-game = { $path } non contiene una partita
file-load-stopped = il caricamento è stato interrotto, e la partita resta com'era

negation-allowed = questo comando è permesso, ma `!` dice che va rifiutato
negation-wrong-code = questo comando è rifiutato con `{ $code }`, non con `{ $wanted }`: { $error }
negation-not-understood = Un `!` da solo vuole una riga comprensibile; se intendi proprio questa, scrivi `! ({ $code })`.
negation-unknown-code = il codice di errore `{ $code }` non esiste
negation-unknown-code-fix = `!` da solo mostra il codice di un rifiuto
