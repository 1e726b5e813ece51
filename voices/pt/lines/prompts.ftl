ready = Leiam seu personagem em segredo, e confirmem.
team = { TURN() ->
   *[1] Missão { FORM($quest, "label") }. { $seat } lidera e escolhe { $count }.
    [2] A missão { FORM($quest, "label") } leva { $count }. { $seat } lidera.
    [3] { $seat } lidera a missão { FORM($quest, "label") }. Escolha { $count }.
}
team_again = { TURN() ->
   *[1] Agora { $seat } lidera. Escolha { $count }.
    [2] É a vez de { $seat }. Escolha { $count }.
    [3] { $seat }, sua vez de escolher { $count }.
}
two_fails = Só cai com duas Falhas.
vote = { TURN() ->
   *[1] Conversem e votem.
    [2] Discutam e votem.
    [3] Opinem e votem.
}
last_chance = Última chance. Se esta equipe for rejeitada, o Mal vence.
card = { TURN() ->
   *[1] { $seats }: joguem suas cartas.
    [2] { $seats }: suas cartas.
}
everyone_picks = Todos, peguem o celular e escolham, para esconder quem tem a adaga.
assassin = Assassino, aponte Merlin no celular.
knife = Se você tem a adaga, aponte Merlin no celular.

watch = { $seat }, quem você vai vigiar?
loyalty = { $seat }, responda no celular.
or_messengers = Ou, em vez disso, aponte os dois Mensageiros Bons.

waiting-one = { TURN() ->
   *[1] { $seat }, a mesa está esperando você.
    [2] { $seat }, tem uma pergunta no seu celular.
}
waiting-group = { $seats }: confiram se o celular recebeu a resposta.
waiting-ready = Ainda sem confirmar o personagem: { $seats }.
waiting-vote = Falta votar: { $seats }.
waiting-all_ready = Todos, leiam seu personagem no celular, e confirmem.
waiting-all_vote = Nenhum voto ainda. Votem quando terminarem de conversar.
