# The events of the base game.

dealt = { TURN() ->
   *[1] 身分發好了。
    [2] 新的身分來了。
    [3] 重新洗牌，身分確定了。
}
proposal = { TURN() ->
   *[1] { $seat }選{ $seats }。
    [2] { $seat }派{ $seats }。
}

approved = { TURN() ->
   *[1] { FORM($ayes, "label") }比{ FORM($noes, "label") }通過。
    [2] { $ayes }票通過。
}
rejected = { TURN() ->
   *[1] { FORM($ayes, "label") }比{ FORM($noes, "label") }否決。
    [2] { $noes }票反對，否決。
}
all_approved = { TURN() ->
   *[1] 全數通過。
    [2] 一致通過。
}
all_rejected = { TURN() ->
   *[1] 全數否決。
    [2] 所有人都反對。
}
withdrawn = { $seat }撤回了隊伍。已投的票作廢，不公開。
tied = 平手，隊伍被否決。
were_against = 反對的是{ $seats }。
were_for = 贊成的是{ $seats }。
rejections = { TURN() ->
   *[1] 已經否決{ $count }次。
    [2] 連續否決{ $count }次了。
}
four_rejections = 已經否決四次。再一次，壞人就獲勝。

success = { TURN() ->
   *[1] { FORM($quest, "nth") }任務成功。
    [2] 任務{ FORM($quest, "label") }成功。
    [3] 任務{ FORM($quest, "label") }完成。
}
fail = { TURN() ->
   *[1] { FORM($quest, "nth") }任務失敗。
    [2] 任務{ FORM($quest, "label") }失敗。
    [3] 任務{ FORM($quest, "label") }被破壞。
}
cards = { TURN() ->
   *[1] { $cards }。
    [2] 有{ $cards }。
}
only_one_fail = 僅一張失敗。
good_leads = { TURN() ->
   *[1] 好人{ FORM($more, "label") }比{ FORM($fewer, "label") }領先。
    [2] { FORM($more, "label") }比{ FORM($fewer, "label") }，好人領先。
}
evil_leads = { TURN() ->
   *[1] 壞人{ FORM($more, "label") }比{ FORM($fewer, "label") }領先。
    [2] { FORM($more, "label") }比{ FORM($fewer, "label") }，壞人領先。
}
level = { TURN() ->
   *[1] { FORM($count, "label") }比{ FORM($count, "label") }。
    [2] 各贏{ $count }個。
}
decider = { TURN() ->
   *[1] { FORM($count, "label") }比{ FORM($count, "label") }！
    [2] 各{ $count }勝！
}

hunt = { TURN() ->
   *[1] 好人完成了三個任務。但壞人還有最後一次機會。
    [2] 好人拿下三個任務，換壞人拔刀了。
    [3] 三個任務到手，不過還有一刀沒落下。
}
knife_points = 這一刀，刺向{ $seats }。
hit-merlin = { TURN() ->
   *[1] 正是梅林！
    [2] 梅林被找到了！
    [3] 沒錯，就是梅林！
}
hit-messengers = 正是兩位好人信使！
miss-merlin = { TURN() ->
   *[1] 不是梅林！
    [2] 刺錯人了！
    [3] 可惜，這位不是梅林！
}
miss-messengers = 沒有全部刺中！

evil_was = 壞人是{ $seats }。
merlin_was = 梅林是{ $seat }。

ending-three_fails = { TURN() ->
   *[1] 三個任務失敗，壞人獲勝！
    [2] 任務第三次失敗，壞人獲勝！
    [3] 三個任務被破壞，壞人獲勝！
}
ending-five_rejections = 連續否決五次，壞人獲勝！
ending-merlin_assassinated = { TURN() ->
   *[1] 刺殺成功，壞人獲勝！
    [2] 一刀逆轉，壞人獲勝！
    [3] 三個任務都白忙了，壞人獲勝！
}
ending-messengers_assassinated = 信使被刺，壞人獲勝！
ending-assassin_missed = { TURN() ->
   *[1] 刺殺失敗，好人獲勝！
    [2] 梅林活了下來，好人獲勝！
    [3] 祕密守住了，好人獲勝！
}
ending-good_rogue = 第三個成功的任務有俠盜標記，之前的某個任務也有。正義俠盜單獨獲勝！
ending-evil_rogue = 第三個失敗的任務有俠盜標記，之前的某個任務也有。邪惡俠盜單獨獲勝！
