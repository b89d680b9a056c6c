language-name = Русский

menu-start = Новая партия? (Y/N)
menu-continue = Продолжить партию { $round }? (Y/N)
menu-yes = Да, играть
menu-yes-continue = Да, продолжить
menu-no = Нет, выйти
menu-daily = Игра дня
menu-scores = Рекорды
menu-history = История
menu-statistics = Статистика
menu-settings = Настройки
menu-help = Справка
menu-custom = Своя игра
menu-loading = Загрузка партий...
menu-learn = Обучение
menu-new = Новая партия
menu-deal = { $size } до { $tile }
menu-due = задач: { $count }
menu-player = Играет { $name }
players-title = Кто играет?
players-note = Новое имя добавит игрока
players-rename = Сменить имя
players-merge-ask = Объединить этих игроков? (Y/N)
players-merge = Объединить
players-merge-dailies = Игр дня станут тренировкой: { $count }

daily-new = новая
daily-unfinished = не окончена
daily-done = сыграна
daily-streak = Серия { $days }
daily-streak-label = Серия
daily-days = { $days }
daily-title = День · { $date }
daily-longest = Лучшая серия
daily-missed = Не сыграно
daily-weekdays = Пн Вт Ср Чт Пт Сб Вс
daily-months = Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь
daily-month = { $month } { $year }
daily-next-hours = Следующий через { $hours } ч
daily-next-minutes = Следующий через { $minutes } мин
card-points = Очки: { $count }
card-steps = Ходы: { $count }
card-won = победа
card-copied = Скопировано
card-select = Не вставляется? Выделите здесь.
card-too-large = Увеличьте окно, чтобы выделить.

new-start = Начать
new-edit = Задать плитки
new-paste = Или вставьте поле либо партию
new-editor = Ваше поле
new-type-digits = Введите число для плитки
new-shape = Поле
new-back = Назад

game-round = Партия { $round }
game-best = Рекорд
game-score = Счёт
game-steps = Ходы
game-max-tile = Максимум
game-undos = Отмены { $count }
game-hints = Советы { $count }
game-practice = Тренировка
game-assisted = С помощью
game-thinking = Думаю...
game-hint = Совет: { $direction }
game-autoplay = Автоигра
game-ask-new-round = Закончить и начать заново? (Y/N)
game-ask-autoplay = Передать игру компьютеру? (Y/N)
game-ask-autoplay-note = Партия станет тренировкой вне зачёта
game-win = Победа! Время { $time }
game-win-note = Вы собрали { $tile }. Продолжить? (Y/N)
game-over = Игра окончена
game-time = Время { $time }
game-rank = Место { $rank }
game-to-average = { $points } до среднего
game-to-top = { $points } до десятки
game-to-best = { $points } до рекорда
game-rank-of = Место { $rank } из { $rounds }
game-new-best = Новый рекорд!
game-unranked = Тренировка: вне зачёта
game-kept = В силе прежний результат: { $score }
game-move-limit = Предел партии: 10 млн ходов
game-made = Вы собрали { $tile }
game-first-ever = Ваша первая { $tile }!
game-goal = Цель { $tile }
game-ask-daily-note = Это завершит единственную попытку дня
game-ask-autoplay-kept = { $score } в зачёте, дальше тренировка
game-you-win = Победа!
game-won-in = за { $time }
game-fastest = Ваше лучшее время
game-keep-going = Продолжить? (Y/N)
game-go-on = Дальше
game-end-round = Конец
game-yes = Да
game-no = Нет
game-menu = Меню

direction-left = влево
direction-up = вверх
direction-down = вниз
direction-right = вправо
direction-left-column = левый столбец
direction-right-column = правый столбец
direction-top-row = верхний ряд
direction-bottom-row = нижний ряд

speed-steps = { $steps ->
        [one] { $steps } ход/с
        [few] { $steps } хода/с
       *[many] { $steps } ходов/с
    }
speed-flat-out = максимум

list-name = Имя
list-round = Партия
list-time = Время
list-date = Дата
list-undos = { $count ->
    [one] { $count } отмена
    [few] { $count } отмены
    *[many] { $count } отмен
    }
list-hints = { $count ->
    [one] { $count } совет
    [few] { $count } совета
    *[many] { $count } советов
    }
list-unfinished = не окончена
list-in-play = в игре
list-assisted = с помощью
list-tutor = наставник
list-unassisted = без помощи
list-reopened = продолжена
list-practice = тренировка
list-daily = игра дня
list-busy = в другом окне
list-position = { $position } из { $count }
list-loading = Загрузка...
list-no-scores = Партий { $size } пока нет.
list-no-wins = На { $size } побед пока нет.
list-barely-begun = Партия появится здесь с 20-го хода.
list-no-unassisted = Все партии { $size } с отменой или советом.
list-how-to-start = Нажмите Esc и начните новую игру.
list-imported = импорт
list-goal = Цель
list-sprint = спринт
list-given-up = брошена
list-known-seed = знакомый расклад
list-by-score = по счёту
list-by-tile = по плитке
list-by-time = по времени
list-by-newest = сначала новые
list-everyone = все
list-tile-at = { $tile } за
list-no-sprints = Такой спринт ещё не пройден.
list-how-to-sprint = Начните его из меню.

stats-rounds = Партии
stats-wins = Победы
stats-win-rate = Доля побед
stats-mean = Среднее
stats-times = { $count ->
    [one] { $count } раз
    [few] { $count } раза
    *[many] { $count } раз
    }
stats-unassisted = Без помощи
stats-trend = { $count ->
        [one] За { $count } партию
        [few] За { $count } партии
       *[many] За { $count } партий
    }
stats-accuracy = Точность
stats-given-up = Брошено
stats-how-to-fill = Доиграйте партию, и появятся графики.

replay-round = Повтор партии { $round }
replay-file = Повтор
replay-playing = Идёт
replay-end = Конец
replay-next = Далее { $arrow }

review-round = Разбор партии { $round }
review-file = Разбор
review-working = Разбираю ваши ходы...
review-accuracy = Точность { $percent }%
review-clean = Ошибок не найдено. Отличная игра!
review-only-risks = Без прогноза: важны угол и риск
review-out-of-reach = До { $tile } было далеко: учтён лишь риск
review-no-moves = Нет ходов для разбора
review-cannot-tell = Явных ошибок не найдено
moment-blunder = Грубая ошибка
moment-mistake = Ошибка
moment-corner-lost = Угол потерян
moment-way-back = Угол упущен
moment-example = Пример
moment-step = ход { $step }
moment-played = Сыграно { $arrow }
moment-better = Лучше { $arrow }
review-played = Сыграно { $arrow }
review-better = Лучше { $arrow }
review-chance = Шанс на { $tile }
review-survival = Шанс продержаться шесть ходов
review-example = Например
advice-corner = Держите старшую плитку в углу
advice-wall = Держите крупные плитки у стены
advice-row = Держите главный ряд полным
advice-all-moves = Не исключайте ни одно направление
advice-merges = Объединяйте крупные плитки раньше
advice-room = Когда тесно, освобождайте место
advice-safe-move = Оставляйте безопасный ход
advice-order = Держите плитки по порядку
advice-look-ahead = Представьте ход, прежде чем делать
advice-steps = Потери: { $steps }

settings-theme = Тема
settings-colors = Цвета
settings-tiles = Плитки
settings-animation = Анимация
settings-language = Язык
settings-name = Имя
settings-players = Игроки
settings-players-add = добавить...
settings-bell = Звук
settings-mouse = Мышь
settings-auto = авто ({ $value })
settings-on = вкл.
settings-off = выкл.
settings-slow = медленно
settings-normal = обычно
settings-fast = быстро
settings-true-color = полный цвет
settings-pictures = картинки
settings-blocks = блоки
settings-text = текст
settings-dark = тёмная
settings-light = светлая
settings-colorblind = дальтонизм
settings-mono = без цвета
settings-theme-note = Свои темы кладите в папку themes
settings-colors-note = Цвета искажены? Выберите поменьше
settings-tiles-note = Картинки: kitty, Konsole или Ghostty
settings-animation-note = Не задерживает нажатия клавиш
settings-language-note = Авто: как в системе
settings-name-note = Ваши партии и рекорд сохранятся
settings-players-note = У каждого свои партии и задачи
settings-bell-note = Сигнал при победе и поражении
settings-mouse-note = Если включена, текст не выделяется
settings-clock = Часы
settings-clock-note = Показывают время в ходе игры
settings-tutor = Наставник
settings-tutor-note = Останавливает ошибки; это помощь
settings-keyboard = Раскладка
settings-keyboard-note = Клавиши ходов будут под рукой
settings-own-keys = свои
settings-keys = Клавиши
settings-keys-note = Выберите клавишу для каждого действия
settings-press = нажмите клавишу
settings-reserved = Эту клавишу нельзя переназначить
settings-classic = классическая
settings-clear = прозрачная
settings-reset = Сбросить все клавиши
settings-taken = { $key } снята с «{ $action }»
settings-taken-last = { $key } снята с «{ $action }»: там больше нет клавиши
settings-no-key = нет
settings-history = История
settings-history-clear = очистить...
settings-history-empty = пусто
settings-history-note = Удаляет все партии после вопроса

help-game = В игре
help-menu = В меню
help-this-screen = На этом экране
help-rules = Как играть
help-terms = Термины
help-everywhere = Везде
help-slide = Нажмите стрелку, и все плитки сдвинутся в ту сторону.
help-merge = Две одинаковые плитки сливаются: 2 и 2 дают 4. После каждого хода появляется новая.
help-goal = Соберите целевую плитку, обычно 2048, и вы победили. Нет ходов — игра окончена.
help-saved = Выйти можно всегда: ходы сохраняются.
help-stripes = Если на плитках полосы или их трудно читать, выберите в настройках текстовые плитки.
help-hint = Процент ничего не обещает. Так часто цели отсюда достиг бы игрок подходящего для неё уровня. Чем выше цель, тем он сильнее.
help-accuracy = Точность учитывает и мелкие промахи: 100% — безупречно, 0% — не лучше случайных ходов.
help-assists = Отмены и советы считаются помощью.
help-tutor = Наставник останавливает ошибку и объясняет её. Выберите другой ход или после паузы нажмите ту же клавишу. Это считается помощью.
help-practice = Партия компьютера или продолжение повтора либо заданного поля — тренировка вне зачёта.
help-more = ещё ↓
help-drills = Верен любой ход, который почти не хуже лучшего. Нерешённая задача скоро вернётся повёрнутой. На счёт задачи не влияют.
help-given-up = Партия, прерванная без победы, считается брошенной. В среднее, долю побед и графики она не входит.
help-sprint = Часы не останавливаются. Рядом с плиткой - значит быстрее рекорда, а + медленнее. Сохраняется только пройденный спринт.
help-daily = В один день у всех одна и та же игра. Засчитывается только первая попытка. День окрашен в цвет крупнейшей плитки, а пропущенный можно сыграть как тренировку.
help-line = Вариант показывает несколько ходов на копии поля. Новые плитки в нём даны для примера, и ваша игра может пойти иначе.
help-progress = «Сейчас» означает десять последних раундов, «раньше» означает до тридцати прежних. Число у привычки показывает, как часто вы так делали, когда могли. Привычки видны только в разобранных раундах.

window-too-small = Окно слишком мало
window-needed = Нужно { $size }
window-now = Сейчас { $size }

notice-not-saving = Сохранение не работает: { $cause }
notice-not-saved = Последние изменения не сохранены: { $cause }
notice-set-aside = Файл отложен как { $file }: { $cause }
notice-unusable = Нельзя использовать { $file }: { $cause }
notice-newer = Файл { $file } создан более новой версией и оставлен без изменений
notice-settings = Неверно в settings.json и пропущено: { $names }
notice-busy = Партия { $round } открыта в другом окне
notice-no-round = Партии { $round } нет
notice-renumbered = Появилась другая партия { $former }, поэтому номер этой теперь { $round }
notice-paste = Вставку не прочесть: { $cause }
notice-key = { $key } здесь не работает: включите латинскую раскладку

key-move = ход
key-undo = отменить
key-redo = вернуть
key-hint = совет
key-autoplay = автоигра
key-new-round = новая партия
key-menu = меню
key-stop = стоп
key-speed = скорость
key-take-over = перехват
key-review = разбор
key-quit = выход
key-scores = рекорды
key-daily = вызов
key-calendar = календарь
key-day = день
key-month = месяц
key-share = поделиться
key-back = назад
key-play = играть
key-select = выбор
key-yes-or-no = да или нет
key-open = открыть
key-start = начать
key-change = изменить
key-change-sprint = поле и цель
key-yes = да
key-no = нет
key-keep-going = продолжить
key-end-round = закончить
key-show-assisted = все
key-hide-assisted = без помощи
key-pause = пауза
key-step = шаг
key-cancel = отмена
key-replay = повтор
key-continue = продолжить
key-try-again = играть отсюда
key-save = сохранить
key-add = добавить
key-scroll = листать
key-page = переход
key-ends = начало, конец
key-help = справка
key-suspend = свернуть
key-redraw = обновить
key-practice = тренировка
key-edit = задать плитки
key-tile = плитка
key-clear = очистить
key-next = далее
key-browse = далее
key-see-best = лучший ход
key-find = найти
key-moment = момент
key-shape = поле
key-goal = цель
key-order = порядок
key-player = игрок
key-switch = сменить
key-delete = удалить
key-give-up = сдаться
key-show-line = показать
key-again = ещё раз
key-see-worse = худший ход
key-lesson = урок
key-tutor = игра с наставником
key-try-it = попробовать
key-read-on = читать дальше

tip-no-move = Ходов больше нет
tip-only = единственный ход
tip-only-safe = единственный безопасный ход
tip-or = или { $direction }
tip-equal = можно начать и с хода { $direction }
tip-joins = сливает отмеченные { $tile }
tip-prepares = готовит слияние отмеченных
tip-then = Затем { $moves } может дать { $tile }
tip-not = Не { $direction }
tip-not-yet = Пока не { $direction }
tip-last-hope = лучший ход, но риск скоро проиграть { $percent }%
job-limit = больше { $tile } не собрать: играйте на очки
job-corner = затем заведите { $tile } в отмеченный угол
job-clear = затем объедините или сдвиньте отмеченную плитку, чтобы освободить угол для { $tile }
job-pin = заполните отмеченное: { $tile } устоит, пока вы освобождаете угол
job-row = заполните отмеченное, чтобы закрепить { $row }
job-grow = растите отмеченную { $tile }: она делит { $before } и { $after }
job-pair = сведите отмеченные { $tile }
job-another = затем подведите ещё одну { $tile } к отмеченной

fault-goal = упускает возможность сразу получить { $tile }
fault-sure = упускает самый быстрый верный путь к { $tile }
fault-placed = не даёт { $tile } рядом с парой
fault-risk = риск проиграть за шесть ходов { $percent }%
fault-corner = уводит { $tile } из угла
fault-wall = отрывает { $tile } от стены
fault-return = оставляет { $tile } вне угла
fault-filled = занимает угол, нужный { $tile }
fault-forced = может вынудить увести { $tile } из угла
fault-row = оставляет { $row } подвижным
fault-merges = откладывает слияния до { $tile }
fault-buried = запирает малую плитку
fault-chain = разделяет крупные плитки
fault-other = усложняет позицию
fault-blocked = откладывает возвращение { $tile } в угол

merit-goal = собирает { $tile }
merit-sure = наверняка даёт { $tile } за { $moves } хода
merit-placed = даёт { $tile } рядом с будущей парой
merit-safe = оставляет место для ходов
merit-corner = держит { $tile } в углу
merit-wall = держит { $tile } у стены
merit-return = ставит { $tile } в угол
merit-forced = оставляет ход, который удержит { $tile } в углу
merit-row = оставляет { $row } полным
merit-merges = начинает серию слияний до { $tile }
merit-buried = не запирает малые плитки
merit-chain = держит крупные плитки вместе
merit-opens = открывает { $tile } путь в угол
merit-other = даёт лучшую позицию
merit-recovery = { $line } с { $tile } заполнится, и ход { $direction } освободит угол
merit-recovery-gap = { $line } с { $tile } почти полон. Потом ход { $direction } освободит угол
line-is-column = столбец
line-is-row = ряд

learn-drills = Задачи
learn-own = ваших: { $count }
learn-progress = Прогресс
learn-covers = Разобрано партий: { $count }
learn-about = Разберите партию клавишей V, и её ошибки станут задачами.
learn-no-reviews = Сыграйте раунд и разберите его клавишей V.
learn-fastest = Лучшее время
learn-no-progress = Пока показать нечего.
learn-results = Результаты
learn-habits = Привычки
learn-lately = Сейчас
learn-before = Раньше
learn-reached = Собрано { $tile }
learn-next = Что отработать

drill-ask = Какой ход лучше, чтобы собрать { $tile }?
drill-from = Из вашей партии { $round }
drill-right = Верно!
puzzle-find = Найти ходы: { $count }
puzzle-ask = Найдите ход лучше
puzzle-again = Ещё раз
drill-as-good = не хуже любого другого хода
drill-unfinished = Ходы кончились, а цель не достигнута
drill-tally = Верно { $solved } из { $tried }
drill-done = Пока это всё
drill-done-text = Решённые задачи вернутся через несколько дней. Разберите партию, чтобы получить новые.
drill-first = Первый ход { $arrow }
drill-follow-up = Теперь найдите продолжение
drill-go-on-merge = Продолжайте и соберите { $tile }
drill-go-on-corner = Продолжайте и верните { $tile } в угол
drill-go-on-room = Продолжайте, нужно свободных клеток: { $cells }
drill-go-on-last = Продержитесь шесть ходов

lesson-corner = Выберите угол
lesson-corner-text = Всю игру держите крупнейшую плитку в одном углу. Там она не мешает. Если она слева внизу, ходы вниз и влево её не сдвинут. Ход вверх отрывает её от стенки, оставьте его напоследок.
lesson-row = Держите ряд полным
lesson-row-text = Полный ряд, где нечему сливаться, не сдвинется. Заполните ряд крупнейшей плитки, и можно ходить и вправо. После слияния в нём сначала закройте дыру.
lesson-chain = Стройте цепочку
lesson-chain-text = Выстраивайте плитки по убыванию: 256, 128, 64, 32. В конце ряда поверните назад по следующему: 16, 8. Одна пара на младшем конце запустит все слияния.
lesson-recover = Как спастись
lesson-recover-text = Если наибольшая плитка вышла из угла, сразу верните её. Если угол занят, заполните её столбец, ходом вверх уберите чужую плитку и сдвиньтесь в угол. На забитом поле даже ход вверх лучше проигрыша.
lesson-trap = Ловушка полных рядов
lesson-buried = Запертая плитка
lesson-beyond = После 2048
lesson-trap-text = Если все ряды полны и слияний нет, остаётся ход вверх, а он уводит крупнейшую плитку. Опасность возникает ходом раньше: в верхнем занятом ряду три плитки, и новая может закрыть дыру.
lesson-buried-text = Мелкая плитка среди крупных не сливается и рвёт цепочку. Смотрите, что накроет крупная плитка. Чтобы освободить мелкую, сдвигайте ряд над ней, пока сверху не окажется мелкая.
lesson-beyond-text = После 2048 крупные плитки лежат долго, и места меньше. Играйте второй ряд так же, как первый: полным и по порядку, с крупнейшей плиткой над младшим концом первого.
lesson-learnt = Запомните
lesson-next = Дальше

line-welcome = 2048 в строчном режиме. Список команд: введите help.
line-help = Команды: left, up, right, down, undo, redo, hint, line, board, row и номер, column и номер, new, scores, review, share, tutor, next, back, help, quit, а также y или n в ответ на вопрос. Клавиша команды тоже работает.
line-unknown = Здесь это не действует. Список команд: введите help.
line-moved = { $direction }.
line-merged = Получилось { $tile }: строка { $row }, столбец { $column }.
line-spawned = Новая плитка { $tile }: строка { $row }, столбец { $column }.
line-score = Счёт { $score }.
line-blocked = { $direction } хода нет.
line-undone = Отменён ход: { $direction }.
line-row = Строка { $number }: { $cells }.
line-column = Столбец { $number }: { $cells }.
line-empty = пусто
line-marked = Отмечено
line-cell = { $tile } в строке { $row }, столбце { $column }
line-go-on = Введите next, чтобы продолжить.
line-tutor = Введите tutor, чтобы играть с наставником.
line-help-lists = Списки: scores, history, statistics, progress. Можно добавить форму, например 3x3, имя, tile, time, unassisted или sprint. А также: sprint и плитка, delete и номер партии.

date-today = сегодня
date-yesterday = вчера
date-short = { $day } { $month ->
    [1] янв
    [2] фев
    [3] мар
    [4] апр
    [5] мая
    [6] июн
    [7] июл
    [8] авг
    [9] сен
    [10] окт
    [11] ноя
    *[12] дек
    }

sprint-title = Спринт
sprint-about = на время
sprint-to = Спринт до { $tile }
sprint-ready = Первый ход запустит часы
sprint-missed = Ходы кончились до { $tile }
sprint-ahead = быстрее на { $gap }
sprint-behind = медленнее на { $gap }
sprint-average = Среднее за последние { $count }: { $time }
sprint-not-kept = Попытка не сохраняется
sprint-ask-give-up = Бросить этот спринт? (Y/N)
sprint-ask-quit = Выйти и потерять спринт? (Y/N)

delete-round = Удалить партию { $round }? (Y/N)
delete-all = Удалить все партии ({ $count })? (Y/N)
delete-with-drills = Вместе с разборами и задачами
delete-everyones = Партии всех игроков и задачи
delete-for-good = Отменить это нельзя
delete-yes = Удалить
delete-no = Оставить
reset-ask = Сбросить все клавиши? (Y/N)
reset-own-keys = Ваши назначения пропадут
reset-yes = Сбросить

whose-beginner = для новичка
whose-practised = для опытного игрока
whose-expert = для мастера
whose-solver = для автоигры
whose-perfect = при идеальной игре

text-labelled = { $label }: { $words }
text-joined = { $one }. { $two }
text-either = { $one } или { $two }
text-comma = { $one }, { $two }

rule-merges = Стройте слияния подряд: две 8 дают 16, а она сливается с другой 16
rule-corner = Перед ходом проверьте, останется ли крупнейшая плитка на месте
rule-return = Чтобы вернуть угол, заполните столбец или ряд с наибольшей плиткой, уберите мешающую и сдвиньтесь в угол
rule-forced = Проверьте, не перекроет ли одна новая плитка все безопасные ходы
rule-row = Заполните ряд крупнейшей плитки, прежде чем ходить вдоль него
rule-buried = Следите, чтобы крупные плитки не заперли мелкую
rule-chain = Держите каждую крупную плитку рядом со следующей по величине

ending-title = Пример: { $direction }
ending-title-trap = Чем грозит ход { $direction }
ending-examples = Новые плитки (•) даны для примера
ending-makes = Получилось { $tile }
ending-room = Снова есть место, клеток: { $cells }
ending-lasts = Через шесть ходов игра продолжается
ending-cornered = { $tile } стоит в углу
ending-taken = Угол плитки { $tile } занят
ending-free = Ни одна { $tile } не заперта
ending-linked = { $tile } стоит в цепочке
ending-settled = { $tile } в углу, и ряд полон

habit-corner = игра без угла
habit-corner-count = Крупнейшая плитка была не в углу, ходов: { $count }
habit-wall = уход от стенки
habit-wall-count = Уходов от стенки без нужды: { $count }
habit-row = сдвиг неполного ряда
habit-row-count = Сдвигов крупнейшей плитки из угла: { $count }
habit-shun = боязнь одного хода
habit-shun-count = Ход { $direction } был лучшим, но вы его избегали, случаев: { $count }
habit-merges = отложенные слияния
habit-merges-count = Отложенных крупных слияний: { $count }

tutor-play = Игра с наставником
tutor-wait = Стоп
tutor-choice = Найдите другой ход или нажмите { $key } ещё раз
tutor-again = Ещё раз { $key }, чтобы сыграть
tutor-choice-typed = Введите другой ход, hint, line или ещё раз { $direction }.
tutor-stops = Остановлено ходов: { $count }
tutor-rate = Стопов на 100 ходов
