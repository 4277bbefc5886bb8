### Model-written translation of ../en/files.ftl.

file-cannot-read = não foi possível ler { $path }: { $cause }
file-cannot-write = não foi possível gravar { $path }: { $cause }
file-cause = { $missing ->
    [yes] esse arquivo ou pasta não existe
   *[no] { $cause }
}
file-too-large = passa do limite de { $most } MiB para um jogo salvo
file-not-regular = não é um arquivo comum
file-read-only = o arquivo é somente leitura
file-link-loop = os links simbólicos dele andam em círculo

file-save-in-load = um arquivo carregado não pode gravar arquivos; tire o `salvar` dele
file-not-a-save = { $path } não é um jogo salvo, então fica como está; escolha outro nome
file-nothing-to-save = ainda não há o que salvar, e { $path } contém um jogo; você quis dizer `carregar`?
file-of-another-game = { $path } não é uma gravação anterior deste jogo, então fica como está; escolha outro nome ou digite `salvar { $path } substituir`

file-too-deep = `carregar` aceita no máximo { $most } níveis, um dentro do outro
file-too-deep-fix = será que um arquivo carrega a si mesmo?
file-no-game = { $path } não contém um jogo
file-load-stopped = o carregamento foi interrompido, e o jogo está como antes

negation-allowed = este comando é permitido, mas `!` diz que ele deve ser recusado
negation-wrong-code = este comando é recusado com `{ $code }`, e não `{ $wanted }`: { $error }
negation-not-understood = Um `!` sozinho precisa de uma linha compreensível; se é esta mesmo, escreva `! ({ $code })`.
negation-unknown-code = não existe o código de erro `{ $code }`
negation-unknown-code-fix = `!` sozinho mostra o código de uma recusa
