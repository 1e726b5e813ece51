# 说书人的讲法。这里没有的句子，沿用简洁版。

night-dusk = 夜幕降临卡美洛，火把渐渐暗了。请放下手机，闭上眼睛，伸出拳头。
night-dusk_cards = 夜幕降临卡美洛，火把渐渐暗了。请盖好身份牌，闭上眼睛，伸出拳头。
night-thumbs = { $who }，趁着夜色，竖起大拇指。
night-open-evil = { $who }请睁眼，认一认与你共谋的人。
night-shut = 请闭眼，继续安睡。
night-shut_thumbs = 请闭眼，收起大拇指。四下又是一片寂静。
night-morning = 请把手收回。东方已经泛白。
night-dawn = 卡美洛天亮了，所有人请睁眼。

day-dealt = 群臣齐聚圆桌，却并非人人忠心。身份已经发好。
day-proposal = { TURN() ->
   *[1] { $seat }点将，点的是{ $seats }。
    [2] { $seat }要把王国托付给{ $seats }。
    [3] 人选已定，{ $seat }派出{ $seats }。
}
day-approved = { TURN() ->
   *[1] { FORM($ayes, "label") }比{ FORM($noes, "label") }，圆桌准了这支队伍。
    [2] { $ayes }票同意，{ $noes }票反对，队伍通过。
}
day-rejected = { TURN() ->
   *[1] { FORM($ayes, "label") }比{ FORM($noes, "label") }，圆桌不答应，队伍被否决。
    [2] 疑心占了上风。{ $noes }票反对，队伍被否决。
}
day-all_approved = 众口一词，全票通过。
day-all_rejected = 竟无一人赞成，队伍被否决。
day-tied = 两边各不相让，平票，队伍被否决。
day-rejections = { TURN() ->
   *[1] 已经否决{ $count }次，人心开始浮动。
    [2] { $count }支队伍无功而返，蜡烛越烧越短。
}
day-four_rejections = 已经否决四次，王国危在旦夕。再有一次，坏人获胜。
day-success = { TURN() ->
   *[1] 骑士们高举旗帜，得胜归来。{ FORM($quest, "nth") }个任务成功。
    [2] 敲响钟声吧！{ FORM($quest, "nth") }个任务成功。
    [3] 不负众望，{ FORM($quest, "nth") }个任务成功。
}
day-fail = { TURN() ->
   *[1] 骑士们默默归来。{ FORM($quest, "nth") }个任务失败。
    [2] 噩耗传到卡美洛，{ FORM($quest, "nth") }个任务失败。
    [3] 战旗倒在泥里，{ FORM($quest, "nth") }个任务失败。
}
day-cards = 翻开的牌里，有{ $cards }。
day-only_one_fail = 有一张失败，但还不够两张。
day-good_leads = 曙光在前，好人{ FORM($more, "label") }比{ FORM($fewer, "label") }领先。
day-evil_leads = 阴云渐浓，坏人{ FORM($more, "label") }比{ FORM($fewer, "label") }领先。
day-level = { FORM($count, "label") }比{ FORM($count, "label") }，势均力敌。
day-decider = { FORM($count, "label") }比{ FORM($count, "label") }。成败在此一举。
day-hunt = 三个任务告捷，卡美洛一片欢腾。可大厅的角落里，有人拔出了刀。
day-knife_points = 满堂寂静。刀锋一转，指向{ $seats }。
day-hit-merlin = 一刀命中，正是梅林！
day-miss-merlin = 这一刀刺错了人，不是梅林！
day-evil_was = 面具揭下，站在坏人一边的是{ $seats }。
day-merlin_was = 而真正的梅林，是{ $seat }。
day-ending-three_fails = 三个任务毁于一旦，黑暗笼罩王国。坏人获胜！
day-ending-five_rejections = 五次议而不决，王国分崩离析。坏人获胜！
day-ending-merlin_assassinated = 大法师倒下，卡美洛随之陷落。坏人获胜！
day-ending-messengers_assassinated = 信使倒在路上，捷报再也送不到了。坏人获胜！
day-ending-assassin_missed = 梅林安然无恙，王国得救了。好人获胜！

prompts-ready = 请避开旁人，看清自己的命运，然后点确认。
prompts-team = { TURN() ->
   *[1] { FORM($quest, "nth") }个任务就在眼前。{ $seat }，你是队长，请选{ $count }人出征。
    [2] 传令官带来了{ FORM($quest, "nth") }个任务。{ $seat }，由你带队，请点{ $count }人。
    [3] { FORM($quest, "nth") }个任务即将启程。{ $seat }，你信得过哪{ $count }个人？
}
prompts-team_again = { TURN() ->
   *[1] 王冠传到{ $seat }手中，请选{ $count }人。
    [2] { $seat }，但愿你更得人心。请选{ $count }人。
}
prompts-two_fails = 这个任务不易动摇，两张失败才算失败。
prompts-vote = { TURN() ->
   *[1] 请诸位畅所欲言，说完再投票。
    [2] 这支队伍信得过吗？请先讨论，再投票。
    [3] 赞成也好，反对也罢，请先发言，再投票。
}
prompts-last_chance = 这是最后的希望。这支队伍再被否决，坏人获胜。
prompts-card = { TURN() ->
   *[1] { $seats }，出征吧，请出任务牌。
    [2] { $seats }，成败在你们手中，请出任务牌。
}
prompts-assassin = 刺客，你只有一刀。请在手机上指认梅林。
prompts-knife = 持刀的人，你只有一刀。请在手机上指认梅林。

big_box-check_began = 全场肃静。{ $checker }要查验{ $target }的阵营，看看是忠是奸。
big_box-reversed = 有人暗中施法，魔法反转了结果。
big_box-not_reversed = 两道法术相撞，魔法互相抵消。
