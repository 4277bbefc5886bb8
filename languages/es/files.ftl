### Model-written translation of ../en/files.ftl.

file-cannot-read = no se puede leer { $path }: { $cause }
file-cannot-write = no se puede escribir { $path }: { $cause }
file-cause = { $missing ->
    [yes] no existe ese archivo o carpeta
   *[no] { $cause }
}
file-too-large = supera el límite de { $most } MiB para una partida guardada
file-not-regular = no es un archivo normal
file-read-only = el archivo es de solo lectura
file-link-loop = sus enlaces simbólicos forman un círculo

file-save-in-load = un archivo cargado no puede escribir otro; quítale el `guardar`
file-not-a-save = { $path } no es una partida guardada, así que no se toca; elige otro nombre
file-nothing-to-save = aún no hay nada que guardar, y { $path } contiene una partida; ¿querías decir `cargar`?
file-of-another-game = { $path } no es una copia anterior de esta partida, así que no se toca; elige otro nombre, o escribe `guardar { $path } reemplazar`

file-too-deep = `cargar` se puede anidar hasta { $most } niveles
file-too-deep-fix = ¿algún archivo se carga a sí mismo?
file-no-game = { $path } no contiene ninguna partida
file-load-stopped = se detuvo la carga, y la partida sigue como estaba

negation-allowed = este comando está permitido, pero `!` dice que debe rechazarse
negation-wrong-code = este comando se rechaza con `{ $code }`, no con `{ $wanted }`: { $error }
negation-not-understood = Un `!` solo necesita una línea que se entienda; si esta es a propósito, escribe `! ({ $code })`.
negation-unknown-code = no existe el código de error `{ $code }`
negation-unknown-code-fix = `!` sin más muestra el código de un rechazo
