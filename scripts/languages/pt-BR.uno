# One short round typed in Brazilian Portuguese.
language pt-BR
regras official
jogadores Ana, João e Bia
mão Ana = vermelho 5, pular vermelho, curinga +4
mao João = azul 5, verde 2
mão Bia = 7 amarelo, inverter amarelo
top = vermelho 3
deck stack verde 9, verde 8, verde 7, verde 6, verde 4, verde três, verde 1, amarelo 1, amarelo 2, amarelo tres, amarelo 4
começar
Ana: vermelho 5
! (no-match) João: verde 2
João: jogo cinco azul
Bia: denunciar
Bia: comprar
Ana: coringa +4 vermelho uno
João: desafiar
placar
mao João
Bia: compro uma carta
Ana: bloqueio vermelho
expect winner Ana
