dusk = 天黑请闭眼。放下手机，伸出拳头。
dusk_cards = 天黑请闭眼。盖好身份牌，伸出拳头。
as_dealt = 两位兰斯洛特，夜里按开局的阵营行动。
safeguard = 所有人请闭眼，收起大拇指。

evil = 所有坏人
evil_except = 除了{ $roles }以外的坏人

thumbs = { $who }，竖起大拇指。
you_too = { $who }，也竖起大拇指。

open-evil = { $who }请睁眼，确认同伴。

# 这两句用于快速夜晚。
look = { $who }睁眼。
hands_away = 收手。

shut = 请闭眼。
shut_thumbs = 请闭眼，收起大拇指。

morning = 请把手收回。
countdown = 三，二，一。
dawn = 天亮了，请睁眼。
