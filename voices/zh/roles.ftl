### Each role's texts, wherever they are used. An id here is a whole key, with its area first.

## merlin

terms-roles-merlin =
    .name = 梅林
    .called = 梅林
    .does = 天黑时能看到坏人。最后如果被刺中，坏人获胜。
    .wants = 带好人做成三个任务，同时藏好自己。
night-open-merlin = { $who }请睁眼。
phone-own_role-merlin = 天黑时你能看到坏人。最后如果你被刺中，坏人获胜。
phone-clue-evil = { $names }是坏人。
phone-clue-looks_evil = { $names }看起来是坏人，但其中一人是不忠实的仆人。
storyteller-night-open-merlin = { $who }请睁眼。看清席间的阴影，守住这个秘密。

## percival

terms-roles-percival =
    .name = 派西维尔
    .called = 派西维尔
    .does = 天黑时能看到梅林。有莫甘娜时会看到两个人，但分不清谁是谁。
    .wants = 做成三个任务。认出真梅林，替梅林挡刀。
night-open-percival = { $who }请睁眼。
lesson-roles-percival = 派西维尔是好人，能看到梅林。
phone-own_role-percival = 天黑时你能看到梅林。有莫甘娜时你会看到两个人，但分不清谁是谁。
phone-clue-merlin = { $names }是梅林。
phone-clue-merlin_or_morgana = { $names }之中，一人是梅林，一人是莫甘娜。
storyteller-night-open-percival = { $who }请睁眼，寻找你发誓守护的大法师。

## servant

terms-roles-servant =
    .name = 忠臣
    .called = 忠臣
    .does = 没有特殊能力的好人，只能出成功。
    .wants = 做成三个任务。找出可信的人，掩护梅林。
phone-own_role-servant = 你没有特殊能力。

## cleric

terms-roles-cleric =
    .name = 教士
    .called = 教士
    .does = 天黑时能看到首任队长的阵营。
    .wants = 做成三个任务。用好首任队长的阵营这条线索。
night-choose_leader = 天黑之前，请先选出首任队长。
night-leader = 首任队长，请按手机的提示，竖起大拇指或举起拳头。
night-leader_cards = 首任队长，是坏人就竖起大拇指，是好人就举起拳头。
night-checks_as-evil = 队长如果是{ $role }，必须竖起大拇指。
night-checks_as-choice = 队长如果是{ $role }，可以任选一种。
night-open-first_leader = { $who }请睁眼。拇指是坏人，拳头是好人。
night-shut_leader = 请闭眼。队长把手放下。
big_box-leader_checked = 请所有人再看一次身份，看看有没有新线索。
lesson-roles-cleric = 教士是好人，能看到首任队长的阵营。
prompts-cleric = 请保持安静。教士要验首任队长。{ $seat }，请在手机上作答。
prompts-thumb = { $seat }，你是首任队长。请看手机，记住天黑时该做的手势。
phone-ask-thumb =
    .title = 教士要验你的阵营
    .does = 你是首任队长。按住最下方的按钮，看看今晚该怎么伸手。
    .confirm = 我知道怎么做了
    .waiting = 首任队长{ $names }正在为夜晚做准备
phone-own_role-cleric = 天黑时你能看到首任队长的阵营。
phone-clue-good_leader = 首任队长{ $names }的查验结果是好人。
phone-clue-evil_leader = 首任队长{ $names }的查验结果是坏人。
phone-note-thumb = 夜里叫到队长时，请竖起大拇指。
phone-note-fist = 夜里叫到队长时，请举起拳头，不要竖拇指。
table-asked-thumb = 正在看夜里该怎么比手势
storyteller-night-open-first_leader = { $who }请睁眼，看看领队之人是忠是奸。拇指是坏人，拳头是好人。

## troublemaker

terms-roles-troublemaker =
    .name = 捣蛋鬼
    .called = 捣蛋鬼
    .does = 是好人，但被验阵营时总是显示为坏人。
    .wants = 做成三个任务，哪怕被验成坏人。
lesson-roles-troublemaker = 捣蛋鬼是好人，但被验时总是显示为坏人。
phone-own_role-troublemaker = 你是好人，但被验阵营时总是显示为坏人。

## untrustworthy_servant

terms-roles-untrustworthy_servant =
    .name = 不忠实的仆人
    .called = 不忠实的仆人
    .does = 是好人，能看到刺客，但在梅林眼里是坏人。三个任务成功后如果被刺客招募，就变成坏人，代替刺客开刀。
    .wants = 做成三个任务。也要留意谁是梅林：一旦被招募，刺中梅林你才能赢。
night-open-untrustworthy_servant = { $who }请睁眼。
big_box-recruit_named = 刺客要招募{ $target }。
big_box-recruited = 招募成功！{ $target }正是不忠实的仆人，现在加入坏人，代替刺客开刀。
big_box-not_recruited = 招募失败。{ $target }不是不忠实的仆人，仍由刺客开刀。
lesson-roles-untrustworthy_servant = 不忠实的仆人是好人，能看到刺客，在梅林眼里却是坏人。最后如果被刺客招募，就变成坏人，代替刺客开刀。
prompts-recruit = 刺客，请先猜谁是不忠实的仆人。猜对了，对方就加入坏人。
phone-ask-recruit =
    .title = 谁是不忠实的仆人？
    .does = 如果刺客猜中，那人就变成坏人，并接过刀。
    .confirm = 招募{ $names }
    .waiting = 刺客正在寻找招募对象
phone-own_role-untrustworthy_servant = 你能看到刺客，但在梅林眼里是坏人。三个任务成功后如果被刺客招募，你就变成坏人，代替刺客开刀。
phone-clue-assassin = { $names }是刺客。
phone-log-recruitment_hit = 刺客招募了{ $target }，此人变成坏人。
phone-log-recruitment_miss = 刺客想招募{ $target }，但猜错了。
table-asked-recruit =
    .title = 刺客招募
    .line = 谁是不忠实的仆人？
storyteller-night-open-untrustworthy_servant = { $who }请睁眼，记住那个会来引诱你的人。

## good_lancelot

terms-roles-good_lancelot =
    .name = 蓝兰斯洛特
    .called = 蓝兰斯洛特
    .does = 开局是好人。不用变体时，两位兰斯洛特互相认识。
    .wants = 游戏结束时你在哪个阵营，就要让哪个阵营获胜。
night-open-lancelot = { $who }请睁眼，互相确认。
lesson-roles-good_lancelot = 兰斯洛特有两位，蓝的是好人，红的是坏人。
phone-own_role-good_lancelot = 你开局是好人。不用变体时，你和红兰斯洛特互相认识。
phone-clue-lancelot = { $names }是另一位兰斯洛特。
storyteller-night-open-lancelot = { $who }请睁眼，见一见另一个自己。

## good_sorcerer

terms-roles-good_sorcerer =
    .name = 术士（蓝）
    .called = 蓝方术士
    .does = 可以出魔法牌，反转任务结果。
    .wants = 做成三个任务。觉得任务会失败时，就出魔法牌。
lesson-roles-good_sorcerer = 蓝方术士可以出魔法牌，反转任务结果。
phone-own_role-good_sorcerer = 你可以出魔法牌，反转任务结果。

## good_rogue

terms-roles-good_rogue =
    .name = 流氓（蓝）
    .called = 蓝方流氓
    .does = 先出过一次流氓成功，再在第三个成功的任务里出一次，就单独获胜。游戏进行到第五轮，才能和好人一起获胜。
    .wants = 先出一次流氓成功，第三次成功时再出一次。或者拖到第五轮，和好人一起赢。
lesson-roles-good_rogue = 蓝方流氓先出一次流氓成功，再在第三个成功的任务里出一次，就单独获胜。
phone-own_role-good_rogue = 先出过一次流氓成功，再在第三个成功的任务里出一次，你就单独获胜。游戏进行到第五轮，你才能和好人一起获胜。

## junior_messenger

terms-roles-junior_messenger =
    .name = 初级信使
    .called = 初级信使
    .does = 可以出两次信使成功。累计三张，第五轮就抵消一张失败。但两位好人信使都被刺中，坏人获胜。
    .wants = 做成三个任务。把信送出去，同时藏好自己。
lesson-roles-junior_messenger = 两位好人信使各能出两次信使成功。满三张，第五轮抵消一张失败。
phone-own_role-junior_messenger = 你可以出两次信使成功。累计三张，第五轮就抵消一张失败。但你和高级信使都被刺中，坏人获胜。

## senior_messenger

terms-roles-senior_messenger =
    .name = 高级信使
    .called = 高级信使
    .does = 和初级信使一样，可以出两次信使成功。两人都被刺中，坏人获胜。
    .wants = 做成三个任务。把信送出去，同时藏好自己。
night-open-senior_messenger = { $who }请睁眼。
lesson-roles-senior_messenger = 最后坏人可以不刺梅林，改刺这两位信使。
phone-own_role-senior_messenger = 你可以出两次信使成功。累计三张，第五轮就抵消一张失败。但你和初级信使都被刺中，坏人获胜。
phone-clue-junior_messenger = { $names }是初级信使。
storyteller-night-open-senior_messenger = { $who }请睁眼，记住与你同路的人。

## tristan

terms-roles-tristan =
    .name = 崔斯坦
    .called = 崔斯坦
    .does = 和伊索德互相认识。两人都被刺中，坏人获胜。
    .wants = 做成三个任务。相信伊索德，但别让人看出来。
lesson-roles-tristan = 崔斯坦和伊索德是一对恋人，都是好人，互相认识。
phone-own_role-tristan = 你和伊索德互相认识。你们都被刺中，坏人获胜。
night-open-tristan = { $who }请睁眼，互相确认。
storyteller-night-open-tristan = { $who }请睁眼，找到你的心上人。
phone-clue-lover = { $names }是你的恋人，也是好人。

## isolde

terms-roles-isolde =
    .name = 伊索德
    .called = 伊索德
    .does = 和崔斯坦互相认识。两人都被刺中，坏人获胜。
    .wants = 做成三个任务。相信崔斯坦，但别让人看出来。
lesson-roles-isolde = 最后坏人可以不刺梅林，改刺这对恋人。
phone-own_role-isolde = 你和崔斯坦互相认识。你们都被刺中，坏人获胜。

## lovers

prompts-or_lovers = 也可以改为指认崔斯坦和伊索德。
phone-hunt-lovers = 崔斯坦和伊索德
phone-ask-name_lovers =
    .title = 谁是崔斯坦和伊索德？
    .does = 三个任务已经成功，但只要两位都刺中，坏人仍然获胜。
    .confirm = 刺杀{ $names }
table-moment-lovers = 是崔斯坦和伊索德吗？
day-hit-lovers = 正是崔斯坦和伊索德！
day-miss-lovers = 不是那对恋人！
day-ending-lovers_assassinated = 恋人双双被刺，坏人获胜！
story-lovers_assassinated = 最后{ $seat }开刀，识破了{ $seats }这对恋人。
terms-reasons-lovers_assassinated = 崔斯坦和伊索德都被刺中。
history-endings-lovers_assassinated = 恋人被刺中

## assassin

terms-roles-assassin =
    .name = 刺客
    .called = 刺客
    .does = 负责开刀。三个任务成功后，刺中梅林就能翻盘。
    .wants = 破坏三个任务；做不到，就找出梅林。
phone-own_role-assassin = 开局时刀在你手里。

## morgana

terms-roles-morgana =
    .name = 莫甘娜
    .called = 莫甘娜
    .does = 是坏人，假扮梅林，迷惑派西维尔。
    .wants = 破坏三个任务，或者找出梅林。让派西维尔相信你。
lesson-roles-morgana = 莫甘娜是坏人，在派西维尔眼里和梅林一样。
phone-own_role-morgana = 你假扮梅林，迷惑派西维尔。

## mordred

terms-roles-mordred =
    .name = 莫德雷德
    .called = 莫德雷德
    .does = 是坏人，但梅林看不到。
    .wants = 破坏三个任务，或者找出梅林。梅林看不到你，争取上车。
lesson-roles-mordred = 莫德雷德是坏人，但梅林看不到。
phone-own_role-mordred = 梅林看不到你。

## oberon

terms-roles-oberon =
    .name = 奥伯伦
    .called = 奥伯伦
    .does = 是坏人，但看不到其他坏人，其他坏人也看不到奥伯伦。
    .wants = 破坏三个任务，或者找出梅林。先弄清谁是同伴。
lesson-roles-oberon = 奥伯伦是坏人，但和其他坏人互不认识。
phone-own_role-oberon = 你看不到其他坏人，其他坏人也看不到你。

## minion

terms-roles-minion =
    .name = 爪牙
    .called = 爪牙
    .does = 没有特殊能力的坏人，可以出成功或失败。
    .wants = 破坏三个任务，或者找出梅林。先骗取信任，再下手。
phone-own_role-minion = 你没有特殊能力。

## trickster

terms-roles-trickster =
    .name = 骗子
    .called = 骗子
    .does = 是坏人，被验阵营时可以说谎。
    .wants = 破坏三个任务，或者找出梅林。被验正是装好人的机会。
lesson-roles-trickster = 骗子是坏人，被验时可以说谎。
phone-own_role-trickster = 被验阵营时，你可以说谎。

## lunatic

terms-roles-lunatic =
    .name = 疯子
    .called = 疯子
    .does = 是坏人，只要上车就必须出失败。
    .wants = 破坏三个任务，或者找出梅林。你藏不了票，上车要挑时机。
lesson-roles-lunatic = 疯子是坏人，上车就必须出失败。
phone-own_role-lunatic = 你只要上车就必须出失败。

## brute

terms-roles-brute =
    .name = 野蛮人
    .called = 野蛮人
    .does = 是坏人，但只能在前三轮出失败。
    .wants = 破坏三个任务，或者找出梅林。下手要趁早。
big_box-brute_spent = 从这一轮起，野蛮人不能再出失败。
lesson-roles-brute = 野蛮人是坏人，只能在前三轮出失败。
phone-own_role-brute = 你只能在前三轮出失败。

## revealer

terms-roles-revealer =
    .name = 揭露者
    .called = 揭露者
    .does = 是坏人，任务失败两次后身份公开。
    .wants = 破坏三个任务，或者找出梅林。把嫌疑揽过来，掩护同伴。
big_box-revealer = 任务第二次失败，揭露者亮明身份：是{ $seat }，属于坏人阵营。
lesson-roles-revealer = 揭露者是坏人，任务失败两次后身份公开。
phone-own_role-revealer = 任务失败两次后，你的身份公开。
phone-log-revealer_shown = { $name }暴露了，是揭露者。
storyteller-big_box-revealer = 第二次失败，有人的面具掉了。{ $seat }是揭露者，属于坏人阵营。

## evil_lancelot

terms-roles-evil_lancelot =
    .name = 红兰斯洛特
    .called = 红兰斯洛特
    .does = 开局是坏人。坏人认得他，他却看不到坏人。除非变体另有规定，必须出失败。
    .wants = 游戏结束时你在哪个阵营，就要让哪个阵营获胜。
lesson-roles-evil_lancelot = 坏人认得红兰斯洛特，他却看不到坏人。
phone-own_role-evil_lancelot = 你开局是坏人。坏人认得你，你却看不到坏人。除非变体另有规定，你必须出失败。
phone-clue-evil_lancelot = { $names }是红兰斯洛特。

## evil_sorcerer

terms-roles-evil_sorcerer =
    .name = 术士（红）
    .called = 红方术士
    .does = 不能出失败，但可以出魔法牌，反转任务结果。
    .wants = 破坏三个任务，或者找出梅林。觉得任务会成功时，就出魔法牌。
lesson-roles-evil_sorcerer = 红方术士也能出魔法牌，但不能出失败。两张魔法互相抵消。
phone-own_role-evil_sorcerer = 你不能出失败，但可以出魔法牌，反转任务结果。

## evil_rogue

terms-roles-evil_rogue =
    .name = 流氓（红）
    .called = 红方流氓
    .does = 看不到任何人，坏人和梅林也看不到他。先出过一次流氓失败，再在第三个失败的任务里出一次，就单独获胜。
    .wants = 先出一次流氓失败，第三次失败时再出一次。或者拖到第五轮，和坏人一起赢。
lesson-roles-evil_rogue = 谁都看不到红方流氓。他先出一次流氓失败，再在第三个失败的任务里出一次，就单独获胜。
phone-own_role-evil_rogue = 坏人和梅林都看不到你。先出过一次流氓失败，再在第三个失败的任务里出一次，你就单独获胜。

## evil_messenger

terms-roles-evil_messenger =
    .name = 信使（红）
    .called = 红方信使
    .does = 可以出两次信使失败，算作失败牌。累计两张，第五轮就多算一张失败。
    .wants = 破坏三个任务；做不到，就帮忙找出梅林或两位好人信使。
lesson-roles-evil_messenger = 红方信使能出两次信使失败，都算失败牌。满两张，第五轮再多算一张失败。
phone-own_role-evil_messenger = 你可以出两次信使失败，算作失败牌。累计两张，第五轮就多算一张失败。

## lancelot

# 变体三里，两位兰斯洛特看到的身份。
terms-roles-lancelot =
    .name = 兰斯洛特
    .called = 兰斯洛特
    .does = 两位兰斯洛特一好一坏，但都不知道自己的阵营。任务牌按真实阵营自动打出。
    .wants = 弄清自己是哪个阵营，再帮这个阵营获胜。
phone-own_role-lancelot = 两位兰斯洛特一好一坏，你不知道自己是哪一位。你的任务牌按真实阵营自动打出。
