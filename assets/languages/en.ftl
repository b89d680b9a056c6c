language-name = English

menu-tagline = Join the tiles, and get to 2048
menu-start = Start a new game? (Y/N)
menu-continue = Continue round { $round }? (Y/N)
menu-yes = Yes, play
menu-no = No, quit
menu-daily = Daily challenge
menu-scores = High scores
menu-history = History
menu-statistics = Statistics
menu-settings = Settings
menu-help = Help
menu-custom = Custom game
menu-custom-note = size and target
menu-loading = Reading your rounds...
menu-learn = Learn
menu-new = New round
menu-other = Other games
menu-other-note = daily, sprint, custom
menu-deal = { $size } to { $tile }
menu-due = { $count ->
    [one] { $count } drill due
    *[other] { $count } drills due
    }

daily-new = new today
daily-unfinished = unfinished
daily-done = done
daily-streak = streak { $days }
daily-share = I scored { $score }: { $command }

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
game-daily = Daily { $date }
game-thinking = Thinking...
game-hint = Hint: { $way }
game-autoplay = Autoplay
game-ask-new-round = End this round and start anew? (Y/N)
game-ask-autoplay = Let the solver play? (Y/N)
game-ask-autoplay-note = The round becomes unranked practice
game-win = You win! Time { $time }
game-win-note = You made { $tile }. Keep going? (Y/N)
game-over = Game over
game-time = Time { $time }
game-rank-of = Rank { $rank } of { $rounds }
game-new-best = A new best!
game-unranked = Practice: not ranked
game-kept = Your earlier finish stands: { $score }
game-move-limit = A round ends at 10 million moves
game-made = You made { $tile }
game-take-back = { $key } takes it back
game-goal = Goal { $tile }
game-best-now = New best
game-ask-daily-note = This ends today's only ranked try
game-ask-autoplay-kept = { $score } stays ranked; the rest is practice
game-you-win = You win!
game-won-in = in { $time }
game-fastest = your fastest
game-keep-going = Keep going? (Y/N)
game-play-on = Play on
game-end-round = End round
game-again = Play again? (Y/N)
game-play = Play
game-menu = Menu

way-left = left
way-up = up
way-down = down
way-right = right

speed-steps = { $steps ->
        [one] { $steps } step/s
       *[other] { $steps } steps/s
    }
speed-flat-out = flat out

list-name = Name
list-round = Round
list-time = Time
list-date = Date
list-kind = Note
list-undos = Undos
list-hints = Hints
list-unfinished = unfinished
list-reopened = reopened
list-practice = practice
list-daily = daily
list-busy = open elsewhere
list-just-played = just played
list-position = { $position } of { $count }
list-unassisted-best = Unassisted best { $score }
list-loading = Loading...
list-no-scores = No { $size } rounds yet.
list-no-unassisted = Every { $size } round had an undo or a hint.
list-how-to-start = Press Esc and start a new game.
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
list-with-assists = with assists
list-tile-at = { $tile } at
list-no-sprints = No such sprint has been won yet.
list-how-to-sprint = Start one under Other games.

stats-rounds = Rounds
stats-wins = Wins
stats-mean = Mean
stats-unassisted = Unassisted
stats-max-tiles = Max tiles
stats-trend = { $count ->
        [one] The last score
       *[other] Last { $count } scores
    }
stats-streak = Daily streak
stats-accuracy = Accuracy
stats-given-up = Given up
stats-how-to-fill = Play a round to its end to see charts.

replay-round = Replay of round { $round }
replay-file = Replay
replay-playing = Playing
replay-paused = Paused
replay-end = The end

review-round = Review of round { $round }
review-file = Review
review-working = Going through your moves...
review-accuracy = Accuracy { $percent }%
review-clean = No mistake found. Well played!
review-mistake = Mistake at step { $step }
review-blunder = Blunder at step { $step }
review-both = { $fault }. { $merit }.
review-only-risks = No chance here: corner and risks count
review-out-of-reach = { $tile } was a long shot: only risks count there
review-no-moves = There are no moves to review.
review-cannot-tell = No risky move or pulled corner found. The coach cannot judge the rest.
review-small-slips = No single move lost it: small slips added up.
review-unlucky = No clear mistake: the new tiles cost more than your moves.
review-turning-point = Turning point at step { $step }
review-fall = Chance of { $tile }: { $before }% → { $after }%
review-before = Before
review-played = Played { $arrow }
review-better = Better { $arrow }
review-chance-of = Chance of { $tile } { $whose }
review-survival = Chance of lasting six moves
review-find = Can you find the better move?

settings-theme = Theme
settings-colors = Colours
settings-animation = Animation
settings-language = Language
settings-name = Name
settings-bell = Bell
settings-mouse = Mouse
settings-auto = auto ({ $value })
settings-on = on
settings-off = off
settings-slow = slow
settings-normal = normal
settings-fast = fast
settings-true-color = true colour
settings-dark = dark
settings-light = light
settings-colorblind = colour-blind
settings-mono = no colour
settings-theme-note = Add your own in the themes folder
settings-colors-note = Try fewer if the colours look wrong
settings-animation-note = Keys never wait for it
settings-language-note = Auto follows the system
settings-name-note = Each name has its own rounds to continue
settings-bell-note = Rings on a win or a loss
settings-mouse-note = While on, it takes over text selection
settings-clock = Clock
settings-clock-note = Shows the time while you play
settings-tutor = Tutor
settings-tutor-note = Explains each blunder; is an assist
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
settings-were-reset = The usual keys are back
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
help-hint = The percentage is no promise. It is how often a player of about the right strength for this goal would make it from here. The higher the goal, the better that player.
help-accuracy = Accuracy counts small slips too: 100% is flawless, 0% no better than random.
help-assists = Undos and hints count as assists.
help-practice = A round that autoplay plays, or that goes on from a replay or a given board, is practice. It is not ranked.
help-more = more ↓
help-drills = Any move about as good as the best is right. A missed drill returns soon, turned. Drills touch no score.
help-given-up = A round that you end with moves left, and without a win, is given up. The mean, the share of wins and the charts leave it out.
help-sprint = The clock never pauses. Beside each tile, - means ahead of the best run and + behind it. Only a sprint that makes its tile is kept.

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
key-next-round = next round
key-scores = scores
key-back = back
key-play = play
key-select = select
key-yes-or-no = yes or no
key-open = open
key-start = start
key-change = change
key-yes = yes
key-no = no
key-keep-going = keep going
key-end-round = end round
key-show-assisted = show assisted
key-hide-assisted = hide assisted
key-pause = pause
key-step = step
key-cancel = cancel
key-replay = replay
key-resume = resume
key-mistake = next mistake
key-try-again = play from here
key-save = save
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
key-see-best = see the best
key-see-yours = see yours
key-drill-it = drill it
key-progress = progress
key-find = find it
key-reveal = show it
key-mistakes = mistakes
key-new = new
key-board = board
key-result = result
key-shape = shape
key-goal = goal
key-order = order
key-player = player
key-delete = delete
key-restart = restart
key-give-up = give up

tip-no-move = No move is left
tip-only = { $way }: the only move
tip-any = { $way }, though any move will do
tip-any-but = Any move but { $way }
tip-best = { $way }: the best move
tip-chance = Chance of { $tile }: { $percent }%

fault-goal = { $way }: passes up { $tile }
fault-risk = { $way }: no room, { $percent }% to lose within six moves
fault-cramped = { $way }: leaves only { $cells ->
    [one] one cell
    *[other] { $cells } cells
    } free
fault-corner = { $way }: pulls { $tile } out of its corner
fault-return = { $way }: leaves { $tile } out of the corner
fault-forced = { $way }: { $percent }% that the only move left pulls { $tile } out
fault-row = { $way }: leaves the { $wall ->
    [left] left column
    [right] right column
    [up] top row
    *[down] bottom row
    } free to slide
fault-merges = { $way }: misses the merges that make { $tile }
fault-buried = { $way }: buries the { $tile } among larger tiles
fault-chain = { $way }: cuts the { $tile } off from the chain
fault-other = { $way }: { $percent }% chance of { $tile }
fault-blocked = { $way }: leaves { $tile } no way to a corner
fault-slow = { $way }: puts off the merges that make { $tile }
fault-pair = { $way }: leaves the two { $tile }s farther apart

merit-goal = { $way }: makes { $tile }
merit-safe = { $way }: keeps room to move
merit-risk = { $way }: cuts the risk to { $percent }%
merit-room = { $way }: frees { $cells } cells
merit-corner = { $way }: keeps { $tile } in its corner
merit-return = { $way }: puts { $tile } in the corner
merit-forced = { $way }: keeps a safe move in hand
merit-row = { $way }: keeps the { $wall ->
    [left] left column
    [right] right column
    [up] top row
    *[down] bottom row
    } full
merit-merges = { $way }: sets up merges into { $tile }
merit-buried = { $way }: keeps the { $tile } within reach
merit-chain = { $way }: keeps the { $tile } in the chain
merit-opens = { $way }: opens a corner for { $tile }
merit-pair = { $way }: has the two { $tile }s closer

learn-drills = Drills
learn-own = { $count } from your games
learn-lesson = Lesson
learn-lesson-note = five minutes
learn-progress = Progress
learn-about = Review a round with V, and its mistakes become drills.
learn-commonest = Your commonest mistake: { $kind }
learn-no-reviews = Review a round with V to see your accuracy here.
learn-fastest = Best times
learn-no-progress = Nothing to show yet.

kind-goal = passing up the goal
kind-room = running out of room
kind-corner = leaving the corner
kind-return = not going back to the corner
kind-forced = risking a forced move
kind-row = loosening the full row
kind-merges = missing merges
kind-buried = burying a small tile
kind-chain = breaking the chain
kind-other = other

drill-ask = Which move is best for making { $tile }?
drill-from = From your round { $round }
drill-right = Correct!
drill-as-good = Correct: as good as the best
drill-wrong = There is a better move
drill-tally = { $solved } of { $tried } correct
drill-done = That is all for now
drill-done-text = Solved drills come back in a few days. Review a round to get new ones.

lesson-corner = 1 of 4: Pick a corner
lesson-corner-text = Keep your largest tile in one corner, all game long. There it is never in the way. Three boards follow: on each, play the move that you think is best.
lesson-row = 2 of 4: Keep its row full
lesson-row-text = A full row with nothing to merge cannot slide. Fill the row or column of your largest tile, and three of the four moves are safe.
lesson-chain = 3 of 4: Build a chain
lesson-chain-text = Line up tiles from large to small, such as 256, 128, 64. One merge at the small end then sets off all the rest. Look for the move that starts it.
lesson-recover = 4 of 4: Recover
lesson-recover-text = Sometimes the only move pulls your largest tile out. Bring it back at once. If a small tile has taken the corner, move that out of the way first.
lesson-done = That was the lesson
lesson-done-text = Now play a round. At game over, V shows where it turned, and your own mistakes become drills.

line-welcome = 2048 in line mode. Type help for the commands.
line-help = Commands: left, up, right, down, undo, redo, hint, board, row and a number, column and a number, new, scores, review, next, back, help, quit, and y or n to a question. A command's key works too.
line-unknown = That does nothing here. Type help for the commands.
line-moved = { $way }.
line-merged = Made { $tile } at row { $row }, column { $column }.
line-spawned = New { $tile } at row { $row }, column { $column }.
line-score = Score { $score }.
line-blocked = { $way } is blocked.
line-undone = Took back { $way }.
line-row = Row { $number }: { $cells }.
line-column = Column { $number }: { $cells }.
line-empty = empty
line-next-round = Play the next round? (Y/N)
line-go-on = Type next to go on.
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
sprint-not-kept = This try is not kept

delete-round = Delete round { $round }? (Y/N)
delete-all = Delete all { $count } rounds? (Y/N)
delete-with-drills = Their reviews and drills go too
delete-for-good = This cannot be undone
delete-yes = Delete
delete-no = Keep

whose-beginner = for a beginner
whose-practised = for a practised player
whose-expert = for an expert
whose-solver = for the solver
whose-perfect = for perfect play
