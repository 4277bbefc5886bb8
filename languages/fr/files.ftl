### Model-written translation of ../en/files.ftl.

file-cannot-read = impossible de lire { $path } : { $cause }
file-cannot-write = impossible d'écrire { $path } : { $cause }
file-cause = { $missing ->
    [yes] ce fichier ou ce dossier n'existe pas
   *[no] { $cause }
}
file-too-large = il dépasse la limite de { $most } Mio d'une partie enregistrée
file-not-regular = ce n'est pas un fichier ordinaire
file-read-only = le fichier est en lecture seule
file-link-loop = ses liens symboliques tournent en rond

file-save-in-load = un fichier chargé ne peut pas écrire de fichier ; enlève son `enregistrer`
file-not-a-save = { $path } n'est pas une partie enregistrée, et reste donc intact ; choisis un autre nom
file-nothing-to-save = il n'y a encore rien à enregistrer, et { $path } contient une partie ; voulais-tu dire `charger` ?
file-of-another-game = { $path } n'est pas une sauvegarde de cette partie, et reste donc intact ; choisis un autre nom, ou tape `enregistrer { $path } remplacer`

file-too-deep = `charger` s'imbrique au plus { $most } fois
file-too-deep-fix = un fichier se charge-t-il lui-même ?
file-no-game = { $path } ne contient aucune partie
file-load-stopped = le chargement a été arrêté, et la partie n'a pas changé

negation-allowed = cette commande est permise, mais `!` dit qu'elle doit être refusée
negation-wrong-code = cette commande est refusée avec `{ $code }`, et non `{ $wanted }` : { $error }
negation-not-understood = Un `!` seul demande une ligne compréhensible ; si celle-ci est voulue, écris `! ({ $code })`.
negation-unknown-code = le code d'erreur `{ $code }` n'existe pas
negation-unknown-code-fix = `!` seul montre le code d'un refus
