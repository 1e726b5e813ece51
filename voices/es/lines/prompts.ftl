ready = Lean su personaje en secreto, y confirmen.
team = { TURN() ->
   *[1] Misión { FORM($quest, "label") }. { $seat } elige a { $count }.
    [2] A la misión { FORM($quest, "label") } van { $count }. Lidera { $seat }.
    [3] { $seat } lidera la misión { FORM($quest, "label") }. Elige a { $count }.
}
team_again = { TURN() ->
   *[1] Ahora lidera { $seat }. Elige a { $count }.
    [2] Turno de { $seat }. Elige a { $count }.
    [3] { $seat }, te toca elegir a { $count }.
}
two_fails = Se pierde con dos Fracasos.
vote = { TURN() ->
   *[1] Háblenlo y voten.
    [2] Debatan y voten.
    [3] Opinen y voten.
}
last_chance = Última oportunidad. Si se rechaza este equipo, gana el Mal.
card = { TURN() ->
   *[1] { $seats }: jueguen su carta.
    [2] { $seats }: sus cartas.
}
everyone_picks = Todos, tomen el teléfono y elijan, para ocultar quién tiene la daga.
assassin = Asesino, señala a Merlín en tu teléfono.
knife = Si tienes la daga, señala a Merlín en tu teléfono.

watch = { $seat }, ¿a quién vigilas?
loyalty = { $seat }, responde en tu teléfono.
or_messengers = O, en su lugar, señala a los dos Mensajeros Buenos.

waiting-one = { TURN() ->
   *[1] { $seat }, la mesa te espera.
    [2] { $seat }, tienes una pregunta en el teléfono.
}
waiting-group = { $seats }: revisen que el teléfono tenga su respuesta.
waiting-ready = Sin confirmar su personaje: { $seats }.
waiting-vote = { $seats ->
    [one] Falta por votar { $seats }.
   *[other] Faltan por votar { $seats }.
}
waiting-all_ready = Lean todos su personaje en el teléfono, y confirmen.
waiting-all_vote = Aún no hay votos. Voten cuando terminen de hablar.
