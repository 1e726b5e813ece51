# What the narrator remembers of the evening, said as a game ends.
tally = 玩完{ $count }局，好人{ FORM($good, "label") }勝，壞人{ FORM($evil, "label") }勝。
revenge = { $seat }向{ $other }報了那一刀的仇。
first_win = { $seats }終於拿下今晚第一勝。
streak = { $seats }已經連贏{ $count }局。
good_streak = 好人已經連贏{ $count }局。
evil_streak = 壞人已經連贏{ $count }局。

quick_offer = 大家已經熟悉夜晚了，房主可以選擇快速夜晚。
quick_night = 接下來的夜晚會快一點。
full_night = 接下來的夜晚恢復原本的速度。

# The post-mortem.
success = { FORM($round, "nth") }輪，{ $seat }派出{ $seats }，任務成功。
fail = { FORM($round, "nth") }輪，{ $seat }派出{ $seats }，任務失敗。
no_team = { FORM($round, "nth") }輪，沒有任何隊伍出發。
spies = 隊伍裡的壞人是{ $seats }。
no_spies = 隊伍裡都是好人。
failed_by = 出失敗的是{ $seats }。

# These go before a whole sentence whose own wordings have each been heard twice.
of_team = { $seat }隊{ $line }
of_round = { FORM($round, "nth") }輪：{ $line }
of_game = 第{ FORM($count, "label") }局：{ $line }
again = 似曾相識：{ $line }
