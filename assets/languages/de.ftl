language-name = Deutsch

menu-start = Neue Runde starten? (Y/N)
menu-continue = Runde { $round } fortsetzen? (Y/N)
menu-yes = Ja, spielen
menu-no = Nein, beenden
menu-daily = Tagesaufgabe
menu-scores = Bestenliste
menu-history = Verlauf
menu-statistics = Statistik
menu-settings = Einstellungen
menu-help = Hilfe
menu-custom = Eigenes Spiel
menu-loading = Runden werden gelesen...
menu-learn = Lernen
menu-new = Neue Runde
menu-deal = { $size } bis { $tile }
menu-due = { $count } fällig
menu-player = Es spielt { $name }
players-title = Wer spielt?
players-note = Ein neuer Name legt einen Spieler an
players-rename = Namen ändern
players-merge-ask = Beide Spieler vereinen? (Y/N)
players-merge = Vereinen

daily-new = heute neu
daily-unfinished = angefangen
daily-done = gespielt
daily-streak = Serie { $days }
daily-streak-label = Serie
daily-share = Meine Punktzahl ist { $score }: { $command }
daily-title = Täglich · { $date }
daily-longest = Längste Serie
daily-missed = Nicht gespielt
daily-copied = Kopiert
daily-weekdays = Mo Di Mi Do Fr Sa So
daily-next-hours = Die nächste in { $hours } Std.
daily-next-minutes = Die nächste in { $minutes } Min.

new-start = Start
new-edit = Steine setzen
new-paste = Oder Brett bzw. Spiel einfügen
new-editor = Dein Brett
new-type-digits = Tippe eine Zahl für den Stein
new-shape = Form
new-back = Zurück

game-round = Runde { $round }
game-best = Rekord
game-score = Punkte
game-steps = Züge
game-max-tile = Max. Stein
game-undos = Rückn. { $count }
game-hints = Tipps { $count }
game-practice = Training
game-assisted = Mit Hilfe
game-thinking = Denke nach...
game-hint = Tipp: { $direction }
game-autoplay = Autoplay
game-ask-new-round = Runde beenden und neu starten? (Y/N)
game-ask-autoplay = Den Computer spielen lassen? (Y/N)
game-ask-autoplay-note = Die Runde wird Training ohne Wertung
game-win = Gewonnen! Zeit { $time }
game-win-note = { $tile } erreicht. Weiterspielen? (Y/N)
game-over = Spiel vorbei
game-time = Zeit { $time }
game-rank = Platz { $rank }
game-to-rank = { $points } bis Platz { $rank }
game-rank-of = Platz { $rank } von { $rounds }
game-new-best = Neuer Rekord!
game-unranked = Training: ohne Wertung
game-kept = Dein früheres Ergebnis gilt: { $score }
game-move-limit = Eine Runde endet nach 10 Mio. Zügen
game-made = Du hast { $tile } erreicht
game-first-ever = Deine erste { $tile }!
game-take-back = { $key } nimmt den Zug zurück
game-goal = Ziel { $tile }
game-ask-daily-note = Das beendet den einzigen Versuch heute
game-ask-autoplay-kept = { $score } zählt, der Rest ist Training
game-you-win = Gewonnen!
game-won-in = in { $time }
game-fastest = Deine Bestzeit
game-keep-going = Weiterspielen? (Y/N)
game-go-on = Weiter
game-end-round = Ende
game-yes = Ja
game-no = Nein
game-menu = Menü

way-left = links
way-up = hoch
way-down = runter
way-right = rechts

speed-steps = { $steps ->
        [one] { $steps } Zug/s
       *[other] { $steps } Züge/s
    }
speed-flat-out = Vollgas

list-name = Name
list-round = Runde
list-time = Zeit
list-date = Datum
list-undos = { $count }× zurück
list-hints = { $count ->
    [one] { $count } Tipp
    *[other] { $count } Tipps
    }
list-unfinished = angefangen
list-in-play = läuft
list-assisted = mit Hilfe
list-unassisted = ohne Hilfe
list-reopened = fortgesetzt
list-practice = Training
list-daily = Tagesaufgabe
list-busy = woanders offen
list-position = { $position } von { $count }
list-loading = Wird geladen...
list-no-scores = Noch keine Runden auf { $size }.
list-barely-begun = Eine Runde zählt hier ab dem 20. Zug.
list-no-unassisted = Keine Runde auf { $size } ohne Hilfe.
list-how-to-start = Drücke Esc und starte eine neue Runde.
list-imported = importiert
list-goal = Ziel
list-sprint = Sprint
list-given-up = aufgegeben
list-known-seed = Seed schon gespielt
list-by-score = nach Punkten
list-by-tile = nach Stein
list-by-time = nach Zeit
list-by-newest = neueste zuerst
list-everyone = alle
list-tile-at = { $tile } nach
list-no-sprints = Noch kein solcher Sprint gewonnen.
list-how-to-sprint = Starte einen im Menü.

stats-rounds = Runden
stats-wins = Siege
stats-win-rate = Siegquote
stats-mean = Schnitt
stats-times = { $count }-mal
stats-unassisted = Ohne Hilfe
stats-trend = { $count ->
        [one] Letzte Runde
       *[other] Letzte { $count } Runden
    }
stats-accuracy = Genauigkeit
stats-given-up = Aufgegeben
stats-how-to-fill = Spiele eine Runde zu Ende für Diagramme.

replay-round = Replay von Runde { $round }
replay-file = Replay
replay-playing = Läuft
replay-end = Ende
replay-next = Jetzt { $arrow }

review-round = Analyse von Runde { $round }
review-file = Analyse
review-working = Züge werden geprüft...
review-accuracy = Genauigkeit { $percent }%
review-clean = Kein Fehler gefunden. Gut gespielt!
review-only-habit = Kein einzelner Zug fällt auf, wohl aber eine Gewohnheit.
review-only-risks = Keine Prognose: Ecke und Risiko zählen
review-out-of-reach = { $tile } war fern: dort zählt nur Risiko
review-no-moves = Keine Züge zum Analysieren.
review-cannot-tell = Kein riskanter Zug, keine verlassene Ecke. Den Rest kann der Coach nicht beurteilen.
review-small-slips = Kein Zug war allein schuld: Kleine Fehler summierten sich.
review-unlucky = Kein klarer Fehler: Neue Steine kosteten mehr als deine Züge.
review-fall = Chance auf { $tile }: { $before }% → { $after }%
moment-turning-point = Wendepunkt
moment-blunder = Grober Fehler
moment-mistake = Fehler
moment-decline = Es kippte
moment-heading = { $label } bei Zug { $step }
moment-step = Zug { $step }
moment-times = { $count }-mal
moment-played = Gespielt { $arrow }
moment-better = Besser war { $arrow }
review-played = Gezogen { $arrow }
review-better = Besser { $arrow }
review-chance = Chance auf { $tile }
review-peak = max. { $percent }%
review-survival = Chance, sechs Züge zu überstehen
review-example = Zum Beispiel
decline-steps = Es kippte in den Zügen { $from } bis { $to }
decline-corner = der größte Stein verlor die Ecke
decline-chain = die { $tile } verlor den Anschluss
decline-buried = ein kleiner Stein wurde eingeschlossen
decline-room = es fehlten passende Paare
decline-luck = Das war vor allem Pech

settings-theme = Design
settings-colors = Farben
settings-tiles = Kacheln
settings-animation = Animation
settings-language = Sprache
settings-name = Name
settings-players = Spieler
settings-players-add = hinzufügen...
settings-bell = Signalton
settings-mouse = Maus
settings-auto = auto ({ $value })
settings-on = an
settings-off = aus
settings-slow = langsam
settings-normal = normal
settings-fast = schnell
settings-true-color = True Color
settings-pictures = Bilder
settings-blocks = Blöcke
settings-text = Text
settings-dark = dunkel
settings-light = hell
settings-colorblind = farbenblind
settings-mono = ohne Farbe
settings-theme-note = Eigene gehören in den Ordner themes
settings-colors-note = Bei falschen Farben weniger wählen
settings-tiles-note = Bilder nur in kitty, Konsole, Ghostty
settings-animation-note = Tasten warten nie darauf
settings-language-note = Auto folgt dem System
settings-name-note = Runden und Rekord bleiben erhalten
settings-players-note = Jeder hat eigene Runden und Übungen
settings-bell-note = Ertönt bei Sieg oder Niederlage
settings-mouse-note = Wenn an, ist Text nicht markierbar
settings-clock = Uhr
settings-clock-note = Zeigt die Zeit beim Spielen
settings-tutor = Tutor
settings-tutor-note = Warnt vor Fallen; zählt als Hilfe
settings-keyboard = Tastatur
settings-keyboard-note = Legt die Zugtasten unter deine Hand
settings-own-keys = eigene
settings-keys = Tasten
settings-keys-note = Wähle eine Taste für jede Aktion
settings-press = Taste drücken
settings-reserved = Diese Taste ist fest belegt
settings-classic = klassisch
settings-clear = transparent
settings-reset = Alle Tasten zurücksetzen
settings-taken = { $key } gehörte zu „{ $action }“
settings-taken-last = { $key } gehörte zu „{ $action }“, das nun keine Taste hat
settings-no-key = keine
settings-history = Verlauf
settings-history-clear = leeren...
settings-history-empty = leer
settings-history-note = Löscht alle Runden, nach einer Frage

help-game = Im Spiel
help-menu = Im Menü
help-this-screen = In dieser Ansicht
help-rules = So wird gespielt
help-terms = Begriffe
help-everywhere = Überall
help-slide = Drücke eine Pfeiltaste, und alle Steine rutschen dorthin.
help-merge = Zwei gleiche Steine werden einer: 2 und 2 ergeben 4. Nach jedem Zug kommt ein neuer.
help-goal = Mit dem Zielstein, meist 2048, gewinnst du. Geht kein Zug mehr, ist das Spiel aus.
help-saved = Beende jederzeit: Alles ist gesichert.
help-stripes = Sind die Steine gestreift oder schwer lesbar, stelle sie in den Einstellungen auf Text.
help-hint = Die Prozentzahl ist kein Versprechen. So oft schafft es von hier, wer etwa stark genug für dieses Ziel ist. Je höher das Ziel, desto stärker diese Person.
help-accuracy = Die Genauigkeit zählt auch kleine Fehler: 100% ist makellos, 0% nicht besser als Zufall.
help-assists = Rücknahmen und Tipps zählen als Hilfe.
help-practice = Was der Computer spielt oder aus einem Replay oder Brett weitergeht, ist Training ohne Wertung.
help-more = mehr ↓
help-drills = Richtig ist jeder Zug, der etwa so gut ist wie der beste. Eine verfehlte Übung kommt bald gedreht wieder. Übungen ändern keine Punkte.
help-given-up = Eine Runde, die du ohne Sieg vorzeitig beendest, gilt als aufgegeben. Mittelwert, Siegquote und Diagramme lassen sie aus.
help-sprint = Die Uhr hält nie an. Neben jedem Stein heißt - vor der Bestzeit und + dahinter. Nur ein Sprint, der sein Ziel erreicht, wird gespeichert.
help-daily = Am selben Tag spielen alle dasselbe Spiel. Nur der erste Versuch zählt. Ein Tag hat die Farbe seines größten Steins; ein verpasster lässt sich als Übung spielen.
help-line = Eine Variante spielt die nächsten Züge auf einer Kopie des Bretts. Ihre neuen Steine sind Beispiele, dein Spiel kann anders laufen.
help-progress = Zuletzt sind deine letzten zehn Runden, davor bis zu dreißig frühere. Die Zahl einer Gewohnheit sagt, wie oft du es bei Gelegenheit getan hast. Nur analysierte Runden zeigen Gewohnheiten.

window-too-small = Fenster zu klein
window-needed = Nötig: { $size }
window-now = Jetzt: { $size }

notice-not-saving = Kein Speichern: { $cause }
notice-not-saved = Letzte Änderungen nicht gespeichert: { $cause }
notice-set-aside = Datei als { $file } beiseitegelegt: { $cause }
notice-unusable = { $file } ist nicht nutzbar: { $cause }
notice-newer = { $file } stammt aus einer neueren Version und bleibt unverändert
notice-settings = Falsch in settings.json und ignoriert: { $names }
notice-busy = Runde { $round } ist in einem anderen Fenster offen
notice-no-round = Es gibt keine Runde { $round }
notice-renumbered = Eine andere Runde { $former } kam hinzu, daher ist dies Runde { $round }
notice-paste = Eingefügtes nicht lesbar: { $cause }
notice-key = { $key } ist hier nicht belegt: Versuche ein lateinisches Layout

key-move = ziehen
key-undo = Rückn.
key-redo = wiederh.
key-hint = Tipp
key-autoplay = Autoplay
key-new-round = neue Runde
key-menu = Menü
key-stop = Stopp
key-speed = Tempo
key-take-over = übernehmen
key-review = Analyse
key-quit = beenden
key-scores = Rekorde
key-daily = täglich
key-calendar = Kalender
key-day = Tag
key-month = Monat
key-copy = kopieren
key-back = zurück
key-play = spielen
key-select = wählen
key-yes-or-no = ja oder nein
key-open = öffnen
key-start = Start
key-change = ändern
key-change-sprint = Form und Ziel
key-yes = ja
key-no = nein
key-keep-going = weiter
key-end-round = Runde beenden
key-show-assisted = alle
key-hide-assisted = ohne Hilfe
key-pause = Pause
key-step = Schritt
key-cancel = Abbruch
key-replay = Replay
key-continue = fortsetzen
key-try-again = ab hier weiter
key-save = sichern
key-add = hinzufügen
key-scroll = scrollen
key-page = springen
key-ends = Anfang, Ende
key-help = Hilfe
key-suspend = anhalten
key-redraw = neu zeichnen
key-practice = üben
key-edit = Steine setzen
key-tile = Stein
key-clear = leeren
key-next = weiter
key-browse = weiter
key-see-best = bester Zug
key-find = suchen
key-moment = Moment
key-shape = Form
key-goal = Ziel
key-order = Reihenfolge
key-player = Spieler
key-switch = wechseln
key-delete = löschen
key-give-up = aufgeben
key-show-line = zeig es
key-again = noch mal
key-see-worse = schlechterer Zug
key-lesson = Lektion
key-try-it = ausprobieren
key-read-on = weiterlesen

tip-no-move = Kein Zug mehr möglich
tip-only = der einzige Zug
tip-any = gut, wie hier jeder andere Zug
tip-best = hier ein guter Zug
tip-not = Nicht { $direction }
tip-makes-and = bildet die { $tile }; { $merit }
tip-last-hope = der beste Zug, doch zu { $percent }% ist das Spiel bald verloren

fault-goal = verpasst es, jetzt die { $tile } zu bilden
fault-sure = verpasst den schnellsten sicheren Weg zur { $tile }
fault-placed = bringt die neue { $tile } nicht neben die { $other }
fault-risk = verstopft das Brett: { $percent }% Verlustrisiko binnen sechs Zügen
fault-corner = zieht die { $tile } aus ihrer Ecke
fault-wall = hebt die { $tile } von der Wand
fault-return = lässt die { $tile } außerhalb der Ecke
fault-filled = schiebt die { $other } in die Ecke, die die { $tile } braucht
fault-forced = riskiert zu { $percent }%, dass der nächste Zug die { $tile } aus der Ecke ziehen muss
fault-row = lässt die { $wall ->
        [left] linke Spalte
        [right] rechte Spalte
        [up] obere Zeile
       *[down] untere Zeile
    } verschiebbar
fault-merges = verpasst eine Folge von Verschmelzungen zur { $tile }
fault-buried = begräbt die { $tile } zwischen größeren Steinen
fault-chain = trennt die { $tile } von den größeren Steinen
fault-other = bietet { $percent }% Chance auf { $tile }
fault-early = kommt zu früh und { $fault }
fault-other-risk = hat { $percent }% Verlustrisiko binnen sechs Zügen
fault-blocked = verlängert den Weg der { $tile } in eine Ecke
fault-slow = braucht länger bis zur { $tile }

merit-goal = bildet die { $tile }
merit-sure = erreicht die { $tile } sicher in { $moves } Zügen
merit-placed = bildet die { $tile } direkt neben der { $other }
merit-safe = lässt Platz zum Ziehen
merit-risk = senkt das Verlustrisiko auf { $percent }%
merit-corner = hält die { $tile } in ihrer Ecke
merit-wall = hält die { $tile } an der Wand
merit-return = bringt die { $tile } in die Ecke
merit-forced = lässt einen Folgezug, der die { $tile } in der Ecke hält
merit-row = hält die { $wall ->
        [left] linke Spalte
        [right] rechte Spalte
        [up] obere Zeile
       *[down] untere Zeile
    } voll
merit-merges = beginnt eine Folge von Verschmelzungen zur { $tile }
merit-sooner = führt schneller zur { $tile }
merit-buried = hält die { $tile } erreichbar
merit-chain = hält die { $tile } bei den größeren Steinen
merit-opens = macht der { $tile } den Weg in eine Ecke frei
merit-recovery = lässt die { $line } der { $tile } voll, sodass { $direction } die { $other } aus der Ecke holt
merit-recovery-gap = lässt eine Lücke in der { $line } der { $tile }. Ist sie gefüllt, holt { $direction } die { $other } aus der Ecke
line-is-column = Spalte
line-is-row = Zeile
merit-fills = füllt die { $wall ->
    [left] linke Spalte
    [right] rechte Spalte
    [up] obere Zeile
    *[down] untere Zeile
    }

learn-drills = Übungen
learn-own = { $count } eigene
learn-progress = Fortschritt
learn-covers = Analysierte Runden: { $count }
learn-about = Analysiere eine Runde mit V, und ihre Fehler werden zu Übungen.
learn-no-reviews = Spiele eine Runde und analysiere sie mit V.
learn-fastest = Bestzeiten
learn-no-progress = Noch nichts zu zeigen.
learn-results = Ergebnisse
learn-habits = Gewohnheiten
learn-lately = Zuletzt
learn-before = Davor
learn-reached = { $tile } erreicht
learn-next = Übe als Nächstes

drill-ask = Welcher Zug führt am besten zur { $tile }?
drill-from = Aus deiner Runde { $round }
drill-right = Richtig!
drill-as-good = so gut wie jeder andere Zug
drill-unfinished = Keine Züge mehr, und nicht geschafft
drill-tally = { $solved } von { $tried } richtig
drill-done = Das ist vorerst alles
drill-done-text = Gelöste Übungen kommen in ein paar Tagen wieder. Analysiere eine Runde, um neue zu erhalten.
drill-first = Dein Anfang { $arrow }
drill-follow-up = Finde nun den Folgezug
drill-go-on-merge = Weiter, bilde die { $tile }
drill-go-on-corner = Weiter, bring die { $tile } in eine Ecke
drill-go-on-room = Weiter, bis { $cells } Felder frei sind
drill-go-on-last = Weiter, und halte sechs Züge durch

lesson-corner = Wähle eine Ecke
lesson-corner-text = Halte deinen größten Stein das ganze Spiel in einer Ecke. Dort ist er nie im Weg. Liegt er unten links, bewegen runter und links ihn nie. Hoch löst ihn von der Wand, also spiele das zuletzt.
lesson-row = Halte die Reihe voll
lesson-row-text = Eine volle Reihe ohne Paar kann nicht rutschen. Fülle die Reihe deines größten Steins, dann geht auch rechts. Schließe nach jedem Verschmelzen dort zuerst die Lücke.
lesson-chain = Baue eine Kette
lesson-chain-text = Reihe die Steine von groß nach klein auf: 256, 128, 64, 32. Am Ende der Reihe kehre in der nächsten um: 16, 8. Ein Paar am kleinen Ende löst dann alle weiteren aus.
lesson-recover = Rette die Lage
lesson-recover-text = Wird dein größter Stein herausgezogen, bring ihn sofort zurück. Ist die Ecke besetzt, fülle die Spalte deines größten Steins, hebe den anderen mit hoch weg und rücke nach. Klemmt das Brett, ist selbst hoch besser als zu verlieren.
lesson-trap = Die Falle voller Reihen
lesson-buried = Ein begrabener Stein
lesson-beyond = Nach der 2048
lesson-trap-text = Sind alle Reihen voll und ohne Paar, bleibt nur hoch, und das zieht deinen größten Stein heraus. Die Gefahr kommt einen Zug früher: drei Steine in der obersten belegten Reihe, deren Lücke ein neuer füllen kann.
lesson-buried-text = Ein kleiner Stein zwischen größeren kann nicht verschmelzen und sperrt die Kette. Schau, was ein großer Stein zudecken wird. Zum Befreien schiebe die Reihe darüber, bis ein kleiner obenauf liegt.
lesson-beyond-text = Nach der 2048 bleiben die großen Steine lange liegen, du hast also weniger Platz. Spiele die zweite Reihe wie die erste: voll und geordnet, ihr größter Stein über dem kleinen Ende der ersten.
lesson-learnt = Zum Merken
lesson-next = Als Nächstes

line-welcome = 2048 im Zeilenmodus. Gib help ein, um die Befehle zu sehen.
line-help = Befehle: left, up, right, down, undo, redo, hint, line, board, row und eine Zahl, column und eine Zahl, new, scores, review, next, back, help, quit sowie y oder n auf eine Frage. Die Taste eines Befehls geht auch.
line-unknown = Das bewirkt hier nichts. Gib help ein, um die Befehle zu sehen.
line-moved = { $direction }.
line-merged = { $tile } entsteht in Zeile { $row }, Spalte { $column }.
line-spawned = Neue { $tile } in Zeile { $row }, Spalte { $column }.
line-score = Punkte: { $score }.
line-blocked = { $direction } ist blockiert.
line-undone = Zurückgenommen: { $direction }.
line-row = Zeile { $number }: { $cells }.
line-column = Spalte { $number }: { $cells }.
line-empty = leer
line-go-on = Gib next ein, um fortzufahren.
line-help-lists = Listen: scores, history, statistics, progress. Dazu passen eine Form wie 3x3, ein Name, tile, time, unassisted oder sprint. Außerdem: sprint und ein Stein, delete und eine Rundennummer.

date-today = heute
date-yesterday = gestern
date-short = { $day }.{ $month }.

sprint-title = Sprint
sprint-about = gegen die Uhr
sprint-to = Sprint bis { $tile }
sprint-ready = Dein erster Zug startet die Uhr
sprint-missed = Kein Zug mehr vor { $tile }
sprint-ahead = { $gap } voraus
sprint-behind = { $gap } zurück
sprint-not-kept = Dieser Versuch zählt nicht
sprint-ask-give-up = Diesen Sprint aufgeben? (Y/N)
sprint-ask-quit = Beenden und Sprint verlieren? (Y/N)

delete-round = Runde { $round } löschen? (Y/N)
delete-all = Alle { $count } Runden löschen? (Y/N)
delete-with-drills = Samt Analysen und Übungen
delete-everyones = Die aller Spieler, samt Übungen
delete-for-good = Das lässt sich nicht zurücknehmen
delete-yes = Löschen
delete-no = Behalten
reset-ask = Alle Tasten zurücksetzen? (Y/N)
reset-own-keys = Deine eigenen Tasten gehen verloren
reset-yes = Zurücksetzen

whose-beginner = für Anfänger
whose-practised = für Geübte
whose-expert = für Könner
whose-solver = für den Löser
whose-perfect = bei perfektem Spiel

text-labelled = { $label }: { $words }
text-joined = { $one }. { $two }

rule-merge = Verschmilz gleiche Steine, sobald sie in einer Reihe liegen, die größten zuerst
rule-merges = Plane Verschmelzungen in Folge: Zwei 8er ergeben eine 16, die dann auf eine andere 16 trifft
rule-placed = Verschmilz zu dem Stein hin, mit dem das Ergebnis als Nächstes verschmelzen soll
rule-room = Ist das Brett fast voll, wähle den Zug, nach dem du wieder verschmelzen kannst
rule-corner = Prüfe vor jedem Zug, ob dein größter Stein liegen bleibt
rule-return = So holst du die Ecke zurück: Fülle die Spalte oder Zeile deines größten Steins, zieh den Stein aus der Ecke und rücke nach
rule-return-now = Besetze eine freie Ecke sofort, bevor es ein anderer Stein tut
rule-forced = Prüfe, ob ein neuer Stein alle sicheren Züge blockieren könnte
rule-row = Fülle die Reihe deines größten Steins, bevor du an ihr entlang ziehst
rule-buried = Achte darauf, dass größere Steine keinen kleinen einschließen
rule-chain = Halte jeden großen Stein am nächstgrößeren
rule-row-kept = Prüfe, ob die Reihe deines größten Steins nach dem Zug voll bleibt
rule-setup = Suche einen Zug, der zwei gleiche Steine in eine Reihe legt, um sie danach zu verschmelzen
rule-other = Stell dir jeden Zug vor und wähle den, der ähnlich große Steine beisammen hält

ending-title = Beispiel nach { $direction }
ending-title-trap = Was { $direction } zulässt
ending-examples = Neue Steine (•) sind nur Beispiele
ending-makes = Das ergibt { $tile }
ending-room = Wieder Platz: { $cells } Felder frei
ending-lasts = Sechs Züge später läuft das Spiel noch
ending-cornered = { $tile } hat eine Ecke
ending-taken = Die Ecke der { $tile } ist besetzt
ending-free = Keine { $tile } ist eingeschlossen
ending-linked = Die { $tile } ist in der Kette
ending-settled = Die { $tile } hat Ecke und volle Reihe

habit-corner = keine Ecke
habit-corner-count = Dein größter Stein lag { $count } Züge lang in keiner Ecke
habit-corner-remedy = Wähle eine Ecke und zieh deinen größten Stein nie heraus
habit-wall = Wand verlassen
habit-wall-count = Du hast die Wand { $count }-mal ohne Not verlassen
habit-wall-remedy = Probiere die anderen drei Züge, bevor du die großen Steine von der Wand löst
habit-row = offene Reihe schieben
habit-row-count = Du hast deinen größten Stein { $count }-mal aus der Ecke geschoben
habit-shun = einen Zug meiden
habit-shun-count = Du hast { $direction } { $count }-mal gemieden, obwohl es der beste Zug war
habit-shun-remedy = Wird es eng, prüfe alle vier Züge, auch den, den du nie spielst
habit-merges = Paare liegen lassen
habit-merges-count = Du hast { $count }-mal ein großes Paar liegen lassen

tutor-trap = Vorsicht bei { $direction }
tutor-habit = Deine Gewohnheit
