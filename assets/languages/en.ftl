language-name = English

menu-start = Start a new round? (Y/N)
menu-continue = Continue round { $round }? (Y/N)
menu-yes = Yes, play
menu-yes-continue = Yes, continue
menu-no = No, quit
menu-daily = Daily challenge
menu-scores = High scores
menu-history = History
menu-statistics = Statistics
menu-settings = Settings
menu-help = Help
menu-custom = Custom game
menu-loading = Reading your rounds...
menu-learn = Learn
menu-new = New round
menu-deal = { $size } to { $tile }
menu-due = { $count ->
    [one] { $count } drill due
    *[other] { $count } drills due
    }
menu-player = Playing as { $name }
players-title = Who is playing?
players-note = Type a new name to add a player
players-rename = Change your name
players-merge-ask = Merge these two players? (Y/N)
players-merge = Merge
players-merge-dailies = { $count ->
    [one] { $count } daily becomes practice
    *[other] { $count } dailies become practice
    }

daily-new = new today
daily-unfinished = unfinished
daily-done = played
daily-streak = Streak { $days }
daily-streak-label = Streak
daily-days = { $days }
daily-title = Daily · { $date }
daily-longest = Longest streak
daily-missed = Not played
daily-weekdays = Mo Tu We Th Fr Sa Su
daily-months = January February March April May June July August September October November December
daily-month = { $month } { $year }
daily-next-hours = The next one is in { $hours } h
daily-next-minutes = The next one is in { $minutes } min
card-points = { $count } points
card-steps = { $count ->
    [one] { $count } step
    *[other] { $count } steps
    }
card-won = won
card-copied = Copied
card-select = If it does not paste, select it here.
card-too-large = Enlarge the window to select it.

new-start = Start
new-edit = Set tiles
new-paste = Or paste a board or a game
new-editor = Your board
new-type-digits = Type a number to set the tile
new-shape = Shape
new-back = Back

game-round = Round { $round }
game-best = Best
game-score = Score
game-steps = Steps
game-max-tile = Max tile
game-undos = Undos { $count }
game-hints = Hints { $count }
game-practice = Practice
game-assisted = Assisted
game-thinking = Thinking...
game-hint = Hint: { $direction }
game-autoplay = Autoplay
game-ask-new-round = End it and start a new round? (Y/N)
game-ask-autoplay = Let the solver play? (Y/N)
game-ask-autoplay-note = The round becomes unranked practice
game-win = You win! Time { $time }
game-win-note = You made { $tile }. Keep going? (Y/N)
game-over = Game over
game-time = Time { $time }
game-rank = Rank { $rank }
game-to-average = { $points } to your average
game-to-top = { $points } to the top ten
game-to-best = { $points } to your best
game-rank-of = Rank { $rank } of { $rounds }
game-new-best = A new best!
game-unranked = Practice: not ranked
game-kept = Your earlier finish stands: { $score }
game-move-limit = A round ends at 10 million moves
game-made = You made { $tile }
game-first-ever = Your first { $tile }!
game-goal = Goal { $tile }
game-ask-daily-note = This ends today's only ranked try
game-ask-autoplay-kept = { $score } stays ranked; the rest is practice
game-you-win = You win!
game-won-in = in { $time }
game-fastest = Your fastest yet
game-keep-going = Keep going? (Y/N)
game-go-on = Go on
game-end-round = End
game-yes = Yes
game-no = No
game-menu = Menu

direction-left = left
direction-up = up
direction-down = down
direction-right = right
direction-left-column = left column
direction-right-column = right column
direction-top-row = top row
direction-bottom-row = bottom row

speed-steps = { $steps ->
        [one] { $steps } step/s
       *[other] { $steps } steps/s
    }
speed-flat-out = flat out

list-name = Name
list-round = Round
list-time = Time
list-date = Date
list-undos = { $count ->
    [one] { $count } undo
    *[other] { $count } undos
    }
list-hints = { $count ->
    [one] { $count } hint
    *[other] { $count } hints
    }
list-unfinished = unfinished
list-in-play = in play
list-assisted = assisted
list-tutor = tutor
list-unassisted = unassisted
list-reopened = reopened
list-practice = practice
list-daily = daily
list-busy = open elsewhere
list-position = { $position } of { $count }
list-loading = Loading...
list-no-scores = No { $size } rounds yet.
list-no-wins = No { $size } round has been won yet.
list-barely-begun = A round counts here from its 20th step.
list-no-unassisted = Every { $size } round had an undo or a hint.
list-how-to-start = Press Esc and start a new round.
list-imported = imported
list-goal = Goal
list-sprint = sprint
list-given-up = given up
list-known-seed = seed played before
list-by-score = by score
list-by-tile = by tile
list-by-time = by win time
list-by-newest = newest first
list-everyone = everyone
list-tile-at = { $tile } at
list-no-sprints = No such sprint has been won yet.
list-how-to-sprint = Start one from the menu.

stats-rounds = Rounds
stats-wins = Wins
stats-win-rate = Win rate
stats-mean = Average
stats-times = { $count ->
    [1] once
    *[other] { $count } times
    }
stats-unassisted = Unassisted
stats-trend = { $count ->
        [one] The last score
       *[other] Last { $count } scores
    }
stats-accuracy = Accuracy
stats-given-up = Given up
stats-how-to-fill = Play a round to its end to see charts.

replay-round = Replay of round { $round }
replay-file = Replay
replay-playing = Playing
replay-end = The end
replay-next = Next { $arrow }

review-round = Review of round { $round }
review-file = Review
review-working = Checking your moves...
review-accuracy = Accuracy { $percent }%
review-clean = No mistake found, well played
review-only-risks = No chance here: corner and risks count
review-out-of-reach = { $tile } was a long shot: only risks count there
review-no-moves = There are no moves to review
review-cannot-tell = The coach found no move to blame
moment-blunder = Blunder
moment-mistake = Mistake
moment-corner-lost = Corner lost
moment-way-back = Corner missed
moment-example = Example
moment-step = step { $step }
moment-played = You played { $arrow }
moment-better = Better was { $arrow }
review-played = Played { $arrow }
review-better = Better { $arrow }
review-chance = Chance of { $tile }
review-survival = Chance of lasting six moves
review-example = For example
advice-corner = Keep your largest tile in a corner
advice-wall = Keep your large tiles against their wall
advice-row = Keep your largest tile's row full
advice-all-moves = Do not rule out a direction
advice-merges = Merge your larger tiles sooner
advice-room = On a crowded board, make room first
advice-safe-move = Always keep a safe move in hand
advice-order = Keep your tiles in order of size
advice-look-ahead = Picture each move before you play it
advice-steps = It cost you at { $steps }

settings-theme = Theme
settings-colors = Colours
settings-tiles = Tiles
settings-animation = Animation
settings-language = Language
settings-name = Name
settings-players = Players
settings-players-add = add...
settings-bell = Bell
settings-mouse = Mouse
settings-auto = auto ({ $value })
settings-on = on
settings-off = off
settings-slow = slow
settings-normal = normal
settings-fast = fast
settings-true-color = true colour
settings-pictures = pictures
settings-blocks = blocks
settings-text = text
settings-dark = dark
settings-light = light
settings-colorblind = colour-blind
settings-mono = no colour
settings-theme-note = Add your own in the themes folder
settings-colors-note = Try fewer if the colours look wrong
settings-tiles-note = Pictures need kitty, Konsole or Ghostty
settings-animation-note = Keys never wait for it
settings-language-note = Auto follows the system
settings-name-note = Your rounds and best stay yours
settings-players-note = Each has their own rounds and drills
settings-bell-note = Rings on a win or a loss
settings-mouse-note = While on, it takes over text selection
settings-clock = Clock
settings-clock-note = Shows the time while you play
settings-tutor = Tutor
settings-tutor-note = Stops mistakes, and counts as help
settings-keyboard = Keyboard
settings-keyboard-note = Puts the move keys under your hand
settings-own-keys = your own
settings-keys = Keys
settings-keys-note = Choose a key for each action
settings-press = press a key
settings-reserved = That key has a fixed meaning
settings-classic = classic
settings-clear = clear
settings-reset = Reset all keys
settings-taken = { $key } was taken from "{ $action }"
settings-taken-last = { $key } was taken from "{ $action }", which now has no key
settings-no-key = no key
settings-history = History
settings-history-clear = clear...
settings-history-empty = empty
settings-history-note = Deletes every round, after a question

help-game = In the game
help-menu = In the menu
help-this-screen = On this screen
help-rules = How to play
help-terms = Terms
help-everywhere = Everywhere
help-slide = Press an arrow key, and all the tiles slide that way.
help-merge = Two tiles with the same number join into one: 2 and 2 make 4. A new tile comes after each move.
help-goal = Make the goal tile, usually 2048, to win. The game is over when no tile can move.
help-saved = Quit at any time: every move is saved.
help-stripes = If the tiles are striped or hard to read, set Tiles to text in the settings.
help-hint = The percentage is no promise. It is how often a player of about the right strength for this goal would make it from here. The higher the goal, the better that player.
help-accuracy = Accuracy counts small slips too: 100% is flawless, 0% no better than random.
help-assists = Undos and hints count as assists.
help-tutor = The tutor holds back a mistake and says why. Pick another move, or pause and press the same key to play it anyway. It counts as help.
help-practice = A round that autoplay plays, or that goes on from a replay or a given board, is practice. It is not ranked.
help-more = more ↓
help-drills = Any move about as good as the best is correct. A missed drill returns soon, turned. Drills touch no score.
help-given-up = A round that you end with moves left, and without a win, is given up. The average, the win rate and the bars leave it out.
help-sprint = The clock never pauses. Beside each tile, - means ahead of the best run and + behind it. Only a sprint that makes its tile is kept.
help-daily = Everyone gets the same game on the same date. Only your first try counts. A day has the colour of its largest tile, and a missed one can be played as practice.
help-line = A line plays the next few moves on a copy of the board. Its new tiles are examples, so your game may go otherwise.
help-progress = Lately is your last ten rounds, and before is up to thirty earlier ones. A habit's figure is how often you did it when you could have. Only reviewed rounds show habits.

window-too-small = Window too small
window-needed = Need { $size }
window-now = Now { $size }

notice-not-saving = Not saving: { $cause }
notice-not-saved = The latest changes were not saved: { $cause }
notice-set-aside = File set aside as { $file }: { $cause }
notice-unusable = Cannot use { $file }: { $cause }
notice-newer = { $file } is from a newer version, and is left untouched
notice-settings = Wrong in settings.json, and ignored: { $names }
notice-busy = Round { $round } is open in another window
notice-no-round = There is no round { $round }
notice-renumbered = Another round { $former } came in, so this is round { $round }
notice-paste = Cannot read the paste: { $cause }
notice-key = { $key } is not a key here: try a Latin layout

key-move = move
key-undo = undo
key-redo = redo
key-hint = hint
key-autoplay = autoplay
key-new-round = new round
key-menu = menu
key-stop = stop
key-speed = speed
key-take-over = take over
key-review = review
key-quit = quit
key-scores = scores
key-daily = daily
key-calendar = calendar
key-day = day
key-month = month
key-share = share
key-back = back
key-play = play
key-select = select
key-yes-or-no = yes or no
key-open = open
key-start = start
key-change = change
key-change-sprint = shape and tile
key-yes = yes
key-no = no
key-keep-going = keep going
key-end-round = end round
key-show-assisted = all
key-hide-assisted = unassisted
key-pause = pause
key-step = step
key-cancel = cancel
key-replay = replay
key-continue = continue
key-try-again = play from here
key-save = save
key-add = add
key-scroll = scroll
key-page = jump
key-ends = first, last
key-help = help
key-suspend = suspend
key-redraw = redraw
key-practice = practise
key-edit = set tiles
key-tile = tile
key-clear = clear
key-next = next
key-browse = next
key-see-best = see the best
key-find = find it
key-moment = moment
key-shape = shape
key-goal = goal
key-order = order
key-player = player
key-switch = switch
key-delete = delete
key-give-up = give up
key-show-line = show me
key-again = again
key-see-worse = see the worse move
key-lesson = lesson
key-tutor = play with the tutor
key-try-it = try it
key-read-on = read on

tip-no-move = No move is left
tip-only = the only move
tip-only-safe = the only safe move
tip-or = or { $direction }
tip-equal = starting with { $direction } will do too
tip-joins = joins the marked { $tile }s
tip-prepares = prepares to merge the marked tiles
tip-then = Then { $moves } can make { $tile }
tip-not = Not { $direction }
tip-not-yet = Not { $direction } yet
tip-last-hope = is your best hope, but the risk of losing soon is { $percent }%
job-limit = { $tile } is the largest tile that fits, so play on for points
job-corner = next, get { $tile } into the marked corner
job-clear = next, merge or move the marked tile, to free the corner for { $tile }
job-pin = next, fill the marked cells, so that { $tile } stays put while you free its corner
job-row = next, fill the marked gap, so that your { $row } cannot slide
job-grow = grow the marked { $tile } first: it splits { $before } from { $after }
job-pair = next, work on merging the marked { $tile }s
job-another = next, get another { $tile } to join the marked one

fault-goal = misses the chance to make { $tile } now
fault-sure = misses the quickest certain way to { $tile }
fault-placed = misses making { $tile } beside its next partner
fault-risk = { $percent }% risk of losing within six moves
fault-corner = pulls { $tile } out of its corner
fault-wall = pulls { $tile } away from its wall
fault-return = leaves { $tile } out of the corner
fault-filled = fills the corner that { $tile } needs
fault-forced = may force your next move to pull { $tile } out of its corner
fault-row = leaves your { $row } loose, so large tiles can slide
fault-merges = delays the merges that make { $tile }
fault-buried = shuts a small tile in among larger ones
fault-chain = splits your large tiles apart
fault-other = leaves a board that is harder to win
fault-blocked = delays getting { $tile } into a corner

merit-goal = makes { $tile }
merit-sure = is certain to reach { $tile } in { $moves } moves
merit-placed = makes { $tile } beside the tile that it joins next
merit-safe = keeps room to move
merit-corner = keeps { $tile } in its corner
merit-wall = keeps { $tile } against its wall
merit-return = puts { $tile } in the corner
merit-forced = leaves you a next move that keeps { $tile } in its corner
merit-row = leaves your { $row } full, so it cannot slide
merit-merges = starts a run of merges that can make { $tile }
merit-buried = keeps your small tiles free
merit-chain = keeps your large tiles together
merit-opens = opens a way to a corner for { $tile }
merit-other = leaves the best board
merit-recovery = leaves { $tile } in a full { $line }, so { $direction } can then free the corner for it
merit-recovery-gap = leaves one gap in { $tile }'s { $line }. Once it is full, moving { $direction } frees the corner for { $tile }
line-is-column = column
line-is-row = row

learn-drills = Drills
learn-own = { $count } from your games
learn-progress = Progress
learn-covers = { $count ->
    [0] No round has been reviewed yet
    [one] Accuracy and habits: 1 reviewed round
    *[other] Accuracy and habits: { $count } reviewed rounds
    }
learn-about = Review a round with V, and its mistakes become drills.
learn-no-reviews = Play a round, and review it with V.
learn-fastest = Best times
learn-no-progress = Nothing to show yet.
learn-results = Results
learn-habits = Habits
learn-lately = Lately
learn-before = Before
learn-reached = Reached { $tile }
learn-next = Practise next

drill-ask = Which move is best for making { $tile }?
drill-from = From your round { $round }
drill-right = Correct!
puzzle-find = { $count ->
    [one] Find the better move
    *[other] Find { $count } better moves
    }
puzzle-ask = Find a better move
puzzle-again = Try again
drill-as-good = as good as any move here
drill-unfinished = Out of moves, and not there yet
drill-tally = { $solved } of { $tried } correct
drill-done = That is all for now
drill-done-text = Solved drills come back in a few days. Review a round to get new ones.
drill-first = You began { $arrow }
drill-follow-up = Now find the follow-up
drill-go-on-merge = Go on, and make { $tile }
drill-go-on-corner = Go on, and get { $tile } into a corner
drill-go-on-room = Go on, until { $cells } cells are free
drill-go-on-last = Go on, and last six moves

lesson-corner = Pick a corner
lesson-corner-text = Keep your largest tile in one corner, all game long. There it is never in the way. With it at the bottom left, as here, down and left never move it. Up lifts it off its wall, so leave that move for last.
lesson-row = Keep its row full
lesson-row-text = A full row with nothing to merge cannot slide. Fill the row of your largest tile, and you can move right too. After each merge in that row, fill the gap first.
lesson-chain = Build a chain
lesson-chain-text = Line up tiles from large to small: 256, 128, 64, 32. At the end of the row, turn back along the next one: 16, 8. Now one pair at the small end sets off all the rest.
lesson-recover = Recover
lesson-recover-text = When your largest tile is pulled out, bring it back at once. If another tile has taken the corner, fill the column of your largest tile, move up to lift the other tile away, and slide in. On a jammed board, even up is better than losing.
lesson-trap = The trap of full rows
lesson-buried = A buried tile
lesson-beyond = Life after 2048
lesson-trap-text = If all your rows are full and nothing merges, only up is left, and that pulls your largest tile out. The danger comes a move earlier: three tiles packed in the highest row in use, where a new one can fill the gap.
lesson-buried-text = A small tile among larger ones cannot merge, and it blocks your chain. Before you drop a large tile, look at what it will cover. To free a small tile, slide the row above it until a small one is on top.
lesson-beyond-text = After 2048 the large tiles stay for long, so you have fewer cells to work in. Play the second row as you played the first: keep it full, and in order, with its largest tile over the small end of the first.
lesson-learnt = Remember
lesson-next = Next

line-welcome = 2048 in line mode. Type help for the commands.
line-help = Commands: left, up, right, down, undo, redo, hint, line, board, row and a number, column and a number, new, scores, review, share, tutor, next, back, help, quit, and y or n to a question. A command's key works too.
line-unknown = That does nothing here. Type help for the commands.
line-moved = { $direction }.
line-merged = Made { $tile } at row { $row }, column { $column }.
line-spawned = New { $tile } at row { $row }, column { $column }.
line-score = Score { $score }.
line-blocked = { $direction } is blocked.
line-undone = Took back { $direction }.
line-row = Row { $number }: { $cells }.
line-column = Column { $number }: { $cells }.
line-empty = empty
line-marked = Marked
line-cell = { $tile } at row { $row }, column { $column }
line-go-on = Type next to go on.
line-tutor = Type tutor to play with the tutor.
line-help-lists = Lists: scores, history, statistics, progress. Add a shape such as 3x3, a name, tile, time, unassisted or sprint. Also: sprint and a tile, delete and a round's number.

date-today = today
date-yesterday = yesterday
date-short = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    *[12] Dec
    } { $day }

sprint-title = Sprint
sprint-about = race the clock
sprint-to = Sprint to { $tile }
sprint-ready = Your first move starts the clock
sprint-missed = No move left before { $tile }
sprint-ahead = { $gap } ahead
sprint-behind = { $gap } behind
sprint-average = Average of last { $count }: { $time }
sprint-not-kept = This try is not kept
sprint-ask-give-up = Give up this sprint? (Y/N)
sprint-ask-quit = Quit, and lose this sprint? (Y/N)

delete-round = Delete round { $round }? (Y/N)
delete-all = Delete all { $count } rounds? (Y/N)
delete-with-drills = Their reviews and drills go too
delete-everyones = Every player's, with their drills
delete-for-good = This cannot be undone
delete-yes = Delete
delete-no = Keep
reset-ask = Reset all keys? (Y/N)
reset-own-keys = The keys that you chose will go
reset-yes = Reset

whose-beginner = for a beginner
whose-practised = for a practised player
whose-expert = for an expert
whose-solver = for the solver
whose-perfect = for perfect play

text-labelled = { $label }: { $words }
text-joined = { $one }. { $two }
text-either = { $one } or { $two }
text-comma = { $one }, { $two }

rule-merges = Plan merges that feed each other: two 8s make a 16, which then joins another 16
rule-corner = Before each move, check that your largest tile stays put
rule-return = To regain a corner, fill your largest tile's column or row, move the blocking tile away, and slide in
rule-forced = Check that one new tile cannot block all your safe moves
rule-row = Fill the row or column with your large tiles before you move along it
rule-buried = Check that no small tile ends up shut in by larger ones
rule-chain = Keep each large tile touching the next larger one

ending-title = Example after { $direction }
ending-title-trap = What { $direction } allows
ending-examples = New tiles (•) are only examples
ending-makes = That makes { $tile }
ending-room = Room again: { $cells } cells are free
ending-lasts = Six moves on, the game is still alive
ending-cornered = { $tile } has a corner
ending-taken = { $tile } is shut out of its corner
ending-free = No { $tile } is shut in
ending-linked = The { $tile } is in the chain
ending-settled = { $tile } has its corner and a full row

habit-corner = no corner
habit-corner-count = Your largest tile spent { $count } moves out of the corners
habit-wall = leaving the wall
habit-wall-count = You needlessly pulled large tiles away from their wall { $count } times
habit-row = sliding an open row
habit-row-count = You slid your largest tile out of its corner { $count } times
habit-shun = avoiding one move
habit-shun-count = You avoided moving { $direction } { $count } times when it was the best move
habit-merges = putting off merges
habit-merges-count = You put off a large merge { $count } times

tutor-play = Play with the tutor
tutor-wait = Wait
tutor-choice = Find another move, or press { $key } again to play it
tutor-again = { $key } again plays it
tutor-choice-typed = Type another move, hint, line, or { $direction } again to play it.
tutor-stops = { $count ->
    [0] The tutor stopped no move
    [one] The tutor stopped { $count } move
    *[other] The tutor stopped { $count } moves
    }
tutor-rate = Stops in 100 moves
