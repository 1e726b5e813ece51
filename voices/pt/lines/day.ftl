dealt = { TURN() ->
   *[1] Personagens distribuídos.
    [2] Saíram novos personagens.
    [3] Novo sorteio.
}
proposal = { TURN() ->
   *[1] { $seat } propõe { $seats }.
    [2] { $seat } escolhe { $seats }.
    [3] { $seat } indica { $seats }.
}

approved = { TURN() ->
   *[1] Aprovada, { FORM($ayes, "label") } a { FORM($noes, "label") }.
    [2] Passou, { FORM($ayes, "label") } a { FORM($noes, "label") }.
}
rejected = { TURN() ->
   *[1] Rejeitada, { FORM($noes, "label") } a { FORM($ayes, "label") }.
    [2] Recusada, { FORM($noes, "label") } a { FORM($ayes, "label") }.
}
all_approved = { TURN() ->
   *[1] Aprovada por todos.
    [2] Todos a favor.
}
all_rejected = { TURN() ->
   *[1] Rejeitada por todos.
    [2] Todos contra.
}
withdrawn = { $seat } retira a equipe. Os votos são descartados sem ninguém ver.
tied = Empate: equipe rejeitada.
were_against = Contra: { $seats }.
were_for = A favor: { $seats }.
rejections = { TURN() ->
   *[1] Já são { FORM($count, "feminine") } rejeições.
    [2] { FORM($count, "feminine") } rejeições seguidas.
}
four_rejections = Quatro rejeições. Mais uma, e o Mal vence.

success = { TURN() ->
   *[1] Missão { FORM($quest, "label") } cumprida.
    [2] A missão { FORM($quest, "label") } deu certo.
    [3] Sucesso na missão { FORM($quest, "label") }.
}
fail = { TURN() ->
   *[1] A missão { FORM($quest, "label") } fracassou.
    [2] Missão { FORM($quest, "label") } perdida.
    [3] Fracasso na missão { FORM($quest, "label") }.
}
cards = { TURN() ->
   *[1] { $cards }.
    [2] Com { $cards }.
}
only_one_fail = Só uma Falha.
good_leads = { TURN() ->
   *[1] { FORM($more, "label") } a { FORM($fewer, "label") } para o Bem.
    [2] Vantagem do Bem, { FORM($more, "label") } a { FORM($fewer, "label") }.
}
evil_leads = { TURN() ->
   *[1] { FORM($more, "label") } a { FORM($fewer, "label") } para o Mal.
    [2] Vantagem do Mal, { FORM($more, "label") } a { FORM($fewer, "label") }.
}
level = { TURN() ->
   *[1] { FORM($count, "feminine") } missão para cada lado.
    [2] Empate, { $count } a { $count }.
}
decider = { TURN() ->
   *[1] { FORM($count, "feminine") } missões cada!
    [2] { $count } a { $count }!
}

hunt = { TURN() ->
   *[1] O Bem tem três missões. Mas o Mal tem uma última chance.
    [2] Três missões para o Bem. Agora o Mal saca a adaga.
    [3] O Bem já tem as suas três. Mas ainda falta a adaga.
}
knife_points = A adaga aponta para { $seats }.
hit-merlin = { TURN() ->
   *[1] É Merlin!
    [2] Acharam Merlin!
    [3] Sim, é Merlin!
}
hit-messengers = São os dois Mensageiros Bons!
miss-merlin = { TURN() ->
   *[1] Não é Merlin!
    [2] Pessoa errada!
    [3] Não, não é Merlin!
}
miss-messengers = Essa não é a dupla!

evil_was = Do lado do Mal: { $seats }.
merlin_was = Merlin era { $seat }.

ending-three_fails = { TURN() ->
   *[1] Três missões fracassaram. O Mal vence!
    [2] É o terceiro fracasso. O Mal vence!
    [3] Três missões derrubadas. O Mal vence!
}
ending-five_rejections = Cinco equipes rejeitadas em sequência. O Mal vence!
ending-merlin_assassinated = { TURN() ->
   *[1] Merlin cai. O Mal vence!
    [2] A adaga rouba a partida. O Mal vence!
    [3] Três missões, e tudo em vão. O Mal vence!
}
ending-messengers_assassinated = Os Mensageiros caem. O Mal vence!
ending-assassin_missed = { TURN() ->
   *[1] A adaga errou. O Bem vence!
    [2] Merlin vive. O Bem vence!
    [3] O segredo está a salvo. O Bem vence!
}
ending-good_rogue = O terceiro sucesso tem a marca de um Ladino, assim como uma missão anterior. O Ladino Bom vence sozinho!
ending-evil_rogue = O terceiro fracasso tem a marca de um Ladino, assim como uma missão anterior. O Ladino Mau vence sozinho!
