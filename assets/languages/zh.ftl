language-name = 简体中文

menu-tagline = 合并数字方块，拼出 2048
menu-start = 开始新游戏？(Y/N)
menu-continue = 继续第 { $round } 局？(Y/N)
menu-yes = 是，开玩
menu-no = 否，退出
menu-daily = 每日挑战
menu-scores = 排行榜
menu-history = 历史对局
menu-statistics = 统计
menu-settings = 设置
menu-help = 帮助
menu-custom = 自定义游戏
menu-custom-note = 棋盘与目标
menu-loading = 正在读取对局...

daily-new = 今日未玩
daily-unfinished = 未完成
daily-done = 已完成
daily-streak = 连续 { $days } 天
daily-share = 我得了 { $score } 分：{ $command }

new-size = 棋盘大小
new-target = 目标方块
new-start = 开始
new-rows = 行数
new-columns = 列数
new-edit = 摆放方块
new-paste = 也可以粘贴棋盘或对局
new-editor = 你的棋盘
new-type-digits = 输入数字即可设置方块

game-round = 第 { $round } 局
game-best = 最高
game-score = 得分
game-steps = 步数
game-max-tile = 最大方块
game-target = 目标 { $tile }
game-undos = 撤销 { $count }
game-hints = 提示 { $count }
game-practice = 练习
game-daily = 每日挑战 { $date }
game-thinking = 思考中...
game-hint = 提示：{ $way }
game-autoplay = 自动游戏
game-ask-new-round = 结束本局并开始新的一局？(Y/N)
game-ask-autoplay = 让电脑来玩？(Y/N)
game-ask-autoplay-note = 本局将算作练习，不计入排行榜
game-win = 你赢了！用时 { $time }
game-win-note = 拼出了 { $tile }。继续玩吗？(Y/N)
game-over = 游戏结束
game-time = 用时 { $time }
game-rank-of = 第 { $rank } 名（共 { $rounds } 局）
game-new-best = 新纪录！
game-unranked = 练习，不计排名
game-kept = 保留此前的成绩：{ $score }
game-move-limit = 每局以一千万步为限
game-made = 拼出了 { $tile }
game-tile-at = { $tile } 用时

way-left = 向左
way-up = 向上
way-down = 向下
way-right = 向右

speed-steps = 每秒 { $steps } 步
speed-flat-out = 全速

list-rank = 名次
list-name = 玩家
list-round = 局
list-time = 用时
list-date = 日期
list-won = 获胜
list-size = 棋盘
list-kind = 备注
list-yes = 是
list-undos = 撤销
list-hints = 提示
list-unfinished = 未完成
list-reopened = 已重开
list-practice = 练习
list-daily = 每日
list-busy = 在别的窗口
list-just-played = 刚玩过
list-position = { $position } / { $count }
list-unassisted-best = 无辅助最高 { $score }
list-unassisted-only = 仅无辅助
list-loading = 读取中...
list-no-scores = 还没有 { $size } 的成绩。
list-no-unassisted = { $size } 的每一局都用过撤销或提示。
list-no-rounds = 还没有对局。
list-how-to-start = 按 Esc 返回，开始一局新游戏吧。
list-imported = 导入

stats-rounds = 局数
stats-wins = 获胜
stats-mean = 平均
stats-unassisted = 无辅助
stats-max-tiles = 最大方块
stats-trend = 最近 { $count } 局得分
stats-streak = 连续挑战

replay-round = 回放第 { $round } 局
replay-file = 回放
replay-playing = 播放中
replay-paused = 已暂停
replay-end = 已结束

review-round = 复盘第 { $round } 局
review-file = 复盘
review-working = 正在分析每一步...
review-accuracy = 准确率 { $percent }%
review-clean = 没有发现失误，下得好！
review-mistake = 失误：第 { $step } 步
review-blunder = 严重失误：第 { $step } 步
review-both = { $fault }。{ $merit }。
review-only-risks = 此处没有预测，只评判确切的风险
review-out-of-reach = { $tile } 机会太小，那一段只评判风险
review-no-moves = 没有可复盘的走法。
review-cannot-tell = 没有发现冒险的走法，其余的教练无法评判。
review-small-slips = 没有哪一步单独致败，是小失误累积所致。
review-unlucky = 没有明显失误，新方块造成的损失更多。
review-blame = 损失的机会（百分点）：走法 { $moves }，运气 { $luck }
review-turning-point = 转折点：第 { $step } 步
review-fall = { $tile } 的机会：{ $before }% → { $after }%
review-before = 走之前
review-played = 实际 { $arrow }
review-better = 更好 { $arrow }
review-chance-of = 拼出 { $tiles } 的机会
review-survival = 撑过六步的机会

settings-theme = 主题
settings-colors = 颜色数
settings-animation = 动画
settings-language = 语言
settings-name = 玩家名
settings-bell = 提示音
settings-mouse = 鼠标
settings-auto = 自动（{ $value }）
settings-on = 开
settings-off = 关
settings-slow = 慢
settings-normal = 正常
settings-fast = 快
settings-true-color = 真彩色
settings-dark = 深色
settings-light = 浅色
settings-colorblind = 色盲友好
settings-mono = 无颜色
settings-theme-note = 可在 themes 文件夹中添加主题
settings-colors-note = 颜色显示不对时，可以调少一些
settings-animation-note = 按键从不等待动画
settings-language-note = 自动即跟随系统
settings-name-note = 显示在排行榜中
settings-bell-note = 获胜或失败时响铃
settings-mouse-note = 开启后无法用鼠标选择文字
settings-clock = 计时器
settings-clock-note = 游戏时显示用时

help-game = 游戏中
help-menu = 主菜单
help-this-screen = 当前界面
help-rules = 玩法
help-terms = 说明
help-everywhere = 任何界面
help-slide = 每一步都会滑动所有方块。
help-merge = 相同的两个方块相遇就合并。
help-goal = 拼出目标方块即获胜。
help-saved = 每一步都会保存，可随时退出。
help-hint = “机会”指守住角落的玩家拼出目标方块的概率。
help-accuracy = 准确率也计入小失误：100% 为没有失误，0% 与随机走法相当。
help-assists = 撤销和提示记为辅助。
help-practice = 自动游戏或接手回放的对局算作练习，不计排名。
help-more = 更多 ↓
help-points = 损失的百分点是机会每次下跌之和，分为走法和新方块造成的。

window-too-small = 窗口太小
window-needed = 需要 { $size }
window-now = 当前 { $size }

notice-not-saving = 无法保存：{ $cause }
notice-not-saved = 最近的更改未能保存：{ $cause }
notice-set-aside = 文件已损坏，另存为 { $file }：{ $cause }
notice-unusable = 无法使用 { $file }：{ $cause }
notice-newer = { $file } 来自更新的版本，未作改动
notice-settings = 已忽略 settings.json 中有误的设置：{ $names }
notice-busy = 第 { $round } 局已在另一个窗口中打开
notice-no-round = 没有第 { $round } 局
notice-renumbered = 另一个第 { $former } 局被复制进来，本局改为第 { $round } 局
notice-paste = 无法读取粘贴的内容：{ $cause }

key-move = 移动
key-undo = 撤销
key-redo = 重做
key-hint = 提示
key-autoplay = 自动游戏
key-new-round = 新一局
key-menu = 菜单
key-stop = 停止
key-speed = 速度
key-take-over = 接手
key-review = 复盘
key-quit = 退出
key-next-round = 下一局
key-scores = 排行榜
key-back = 返回
key-play = 开始
key-select = 选择
key-yes-or-no = 是或否
key-open = 打开
key-start = 开始
key-change = 更改
key-yes = 是
key-no = 否
key-keep-going = 继续
key-end-round = 结束本局
key-show-assisted = 显示全部
key-hide-assisted = 隐藏辅助局
key-size = 棋盘
key-pause = 暂停
key-step = 单步
key-cancel = 取消
key-replay = 回放
key-resume = 继续
key-mistake = 切换失误
key-try-again = 从这里重玩
key-save = 保存
key-scroll = 滚动
key-page = 翻页
key-ends = 开头、末尾
key-help = 帮助
key-suspend = 挂起
key-redraw = 重绘
key-practice = 练习
key-edit = 摆放方块
key-tile = 方块
key-clear = 清除

tip-no-move = 已无路可走
tip-only = { $way }：唯一的走法
tip-any = { $way }，不过怎么走都行
tip-any-but = 除了{ $way }，怎么走都行
tip-best = { $way }：机会最大
tip-chance = 拼出 { $tile } 的机会：{ $percent }%

fault-goal = { $way }：错过了 { $tile }
fault-risk = { $way }：没有空间，六步内有 { $percent }% 会输
fault-cramped = { $way }：只剩 { $cells } 个空格
fault-corner = { $way }：把 { $tile } 带离了角落
fault-return = { $way }：{ $tile } 仍不在角落
fault-forced = { $way }：有 { $percent }% 会被迫把 { $tile } 带离角落
fault-row = { $way }：{ $wall ->
    [left] 最左列
    [right] 最右列
    [up] 顶行
    *[down] 底行
    }可能滑动
fault-merges = { $way }：错过了合成 { $tile } 的连锁
fault-buried = { $way }：{ $tile } 被大方块困住
fault-chain = { $way }：{ $tile } 脱离了链条
fault-other = { $way }：有 { $percent }% 拼出 { $tile }
fault-blocked = { $way }：{ $tile } 回不了角落
fault-slow = { $way }：推迟了合成 { $tile }
fault-pair = { $way }：两个 { $tile } 离得更远

merit-goal = { $way }：拼出 { $tile }
merit-safe = { $way }：留有余地
merit-risk = { $way }：把风险降到 { $percent }%
merit-room = { $way }：留出 { $cells } 个空格
merit-corner = { $way }：让 { $tile } 留在角落
merit-return = { $way }：把 { $tile } 送回角落
merit-forced = { $way }：留下安全的下一步
merit-row = { $way }：保持{ $wall ->
    [left] 最左列
    [right] 最右列
    [up] 顶行
    *[down] 底行
    }填满
merit-merges = { $way }：可连续合成 { $tile }
merit-buried = { $way }：{ $tile } 不会被困
merit-chain = { $way }：让 { $tile } 留在链条中
merit-opens = { $way }：为 { $tile } 让出角落
merit-pair = { $way }：两个 { $tile } 靠得更近
