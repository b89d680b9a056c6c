language-name = Français

menu-start = Nouvelle partie ? (Y/N)
menu-continue = Reprendre la partie { $round } ? (Y/N)
menu-yes = Oui, jouer
menu-no = Non, quitter
menu-daily = Défi du jour
menu-scores = Meilleurs scores
menu-history = Historique
menu-statistics = Statistiques
menu-settings = Réglages
menu-help = Aide
menu-custom = Partie sur mesure
menu-loading = Lecture de vos parties...
menu-learn = Apprendre
menu-new = Nouvelle partie
menu-deal = { $size } jusqu'à { $tile }
menu-due = { $count } à revoir
menu-player = Joueur : { $name }
players-title = Qui joue ?
players-note = Un nouveau nom ajoute un joueur
players-rename = Changer de nom
players-merge-ask = Fusionner ces deux joueurs ? (Y/N)
players-merge = Fusionner
players-merge-dailies = Défis du jour qui ne compteront plus : { $count }

daily-new = nouveau
daily-unfinished = en cours
daily-done = joué
daily-streak = Série { $days }
daily-streak-label = Série
daily-share = Mon score est de { $score } : { $command }
daily-title = Défi · { $date }
daily-longest = Meilleure série
daily-missed = Non joué
daily-copied = Copié
daily-weekdays = Lu Ma Me Je Ve Sa Di
daily-next-hours = Le prochain dans { $hours } h
daily-next-minutes = Le prochain dans { $minutes } min

new-start = Commencer
new-edit = Placer tuiles
new-paste = Ou collez une grille ou une partie
new-editor = Votre grille
new-type-digits = Tapez la valeur de la tuile
new-shape = Forme
new-back = Retour

game-round = Partie { $round }
game-best = Record
game-score = Score
game-steps = Coups
game-max-tile = Tuile max
game-undos = Annul. { $count }
game-hints = Indices { $count }
game-practice = Entraînement
game-assisted = Avec aide
game-thinking = Réflexion...
game-hint = Indice : { $direction }
game-autoplay = Jeu auto
game-ask-new-round = Finir la partie et recommencer ? (Y/N)
game-ask-autoplay = Laisser jouer le solveur ? (Y/N)
game-ask-autoplay-note = Ce sera un entraînement non classé
game-win = Gagné ! Temps { $time }
game-win-note = { $tile } atteint. Continuer ? (Y/N)
game-over = Partie terminée
game-time = Temps { $time }
game-rank = Rang { $rank }
game-to-rank = { $points } du rang { $rank }
game-rank-of = Rang { $rank } sur { $rounds }
game-new-best = Nouveau record !
game-unranked = Entraînement : non classé
game-kept = Votre score précédent reste : { $score }
game-move-limit = Limite : 10 millions de coups
game-made = Vous avez atteint { $tile }
game-first-ever = Votre premier { $tile } !
game-goal = But { $tile }
game-ask-daily-note = Cela termine l'unique essai du jour
game-ask-autoplay-kept = { $score } reste classé, pas la suite
game-you-win = Gagné !
game-won-in = en { $time }
game-fastest = Votre meilleur temps
game-keep-going = Continuer ? (Y/N)
game-go-on = Suite
game-end-round = Finir
game-yes = Oui
game-no = Non
game-menu = Menu

direction-left = gauche
direction-up = haut
direction-down = bas
direction-right = droite

speed-steps = { $steps ->
        [one] { $steps } coup/s
       *[other] { $steps } coups/s
    }
speed-flat-out = à fond

list-name = Nom
list-round = Partie
list-time = Temps
list-date = Date
list-undos = { $count ->
    [one] { $count } retour
    *[other] { $count } retours
    }
list-hints = { $count ->
    [one] { $count } indice
    *[other] { $count } indices
    }
list-unfinished = en cours
list-in-play = en cours
list-assisted = avec aide
list-unassisted = sans aide
list-reopened = rouverte
list-practice = entraîn.
list-daily = défi
list-busy = déjà ouverte
list-position = { $position } sur { $count }
list-loading = Chargement...
list-no-scores = Pas encore de partie en { $size }.
list-barely-begun = Une partie compte dès son 20e coup.
list-no-unassisted = Aucune partie en { $size } sans aide.
list-how-to-start = Appuyez sur Esc et lancez une partie.
list-imported = importée
list-goal = But
list-sprint = sprint
list-given-up = abandonnée
list-known-seed = graine déjà jouée
list-by-score = par score
list-by-tile = par tuile
list-by-time = par temps
list-by-newest = plus récentes
list-everyone = tous
list-tile-at = { $tile } à
list-no-sprints = Aucun sprint de ce type n'est gagné.
list-how-to-sprint = Lancez-en un depuis le menu.

stats-rounds = Parties
stats-wins = Victoires
stats-win-rate = Gagnées
stats-mean = Moyenne
stats-times = { $count } fois
stats-unassisted = Sans aide
stats-trend = { $count ->
        [one] Dernier score
       *[other] { $count } dern. scores
    }
stats-accuracy = Précision
stats-given-up = Abandons
stats-how-to-fill = Finissez une partie pour les graphiques.

replay-round = Relecture : partie { $round }
replay-file = Relecture
replay-playing = Lecture
replay-end = Fin
replay-next = Suit { $arrow }

review-round = Analyse de la partie { $round }
review-file = Analyse
review-working = Analyse de vos coups...
review-accuracy = Précision { $percent }%
review-clean = Aucune erreur trouvée. Bien joué !
review-only-habit = Aucun coup ne ressort, mais une habitude, oui.
review-only-risks = Sans prévision : coin et risques seuls
review-out-of-reach = { $tile } était improbable : seuls les risques y comptent
review-no-moves = Aucun coup à analyser.
review-cannot-tell = Aucun coup risqué, aucun coin quitté. Le coach ne peut pas juger le reste.
review-small-slips = Aucun coup fatal : de petits écarts se sont cumulés.
review-unlucky = Pas d'erreur nette : le hasard a coûté plus que vos coups.
review-fall = Chances de { $tile } : { $before }% → { $after }%
moment-turning-point = Tournant
moment-blunder = Gaffe
moment-mistake = Erreur
moment-decline = Le déclin
moment-heading = { $label } au coup { $step }
moment-step = coup { $step }
moment-times = { $count } fois
moment-moves = { $count } coups
moment-played = Joué { $arrow }
moment-better = Mieux : { $arrow }
review-played = Joué { $arrow }
review-better = Mieux { $arrow }
review-chance = Chances de { $tile }
review-peak = max { $percent }%
review-survival = Chances de tenir six coups
review-example = Par exemple
decline-steps = Tout s'est gâté du coup { $from } au coup { $to }
decline-corner = la plus grosse tuile a perdu son coin
decline-chain = le { $tile } a été coupé de la chaîne
decline-buried = une petite tuile a été enfermée
decline-room = les fusions ont manqué
decline-luck = C'est surtout la malchance

settings-theme = Thème
settings-colors = Couleurs
settings-tiles = Tuiles
settings-animation = Animation
settings-language = Langue
settings-name = Nom
settings-players = Joueurs
settings-players-add = ajouter...
settings-bell = Bip
settings-mouse = Souris
settings-auto = auto ({ $value })
settings-on = oui
settings-off = non
settings-slow = lente
settings-normal = normale
settings-fast = rapide
settings-true-color = 24 bits
settings-pictures = images
settings-blocks = blocs
settings-text = texte
settings-dark = sombre
settings-light = clair
settings-colorblind = daltonien
settings-mono = sans couleur
settings-theme-note = Ajoutez les vôtres au dossier themes
settings-colors-note = Réduisez si les couleurs sont fausses
settings-tiles-note = Images : kitty, Konsole ou Ghostty
settings-animation-note = Ne retarde jamais les touches
settings-language-note = Auto suit le système
settings-name-note = Vos parties et votre record vous suivent
settings-players-note = Chacun a ses parties et ses exercices
settings-bell-note = Sonne à la victoire ou à la défaite
settings-mouse-note = Activée, empêche la sélection de texte
settings-clock = Chrono
settings-clock-note = Affiche le temps pendant le jeu
settings-tutor = Tuteur
settings-tutor-note = Retient les erreurs ; compte comme aide
settings-keyboard = Clavier
settings-keyboard-note = Met les touches de jeu sous la main
settings-own-keys = sur mesure
settings-keys = Touches
settings-keys-note = Choisissez une touche par action
settings-press = tapez une touche
settings-reserved = Cette touche a un rôle fixe
settings-classic = classique
settings-clear = transparent
settings-reset = Rétablir toutes les touches
settings-taken = { $key } était à « { $action } »
settings-taken-last = { $key } était à « { $action } », qui n'a plus de touche
settings-no-key = aucune
settings-history = Historique
settings-history-clear = effacer...
settings-history-empty = vide
settings-history-note = Efface toutes les parties, après accord

help-game = En jeu
help-menu = Dans le menu
help-this-screen = Sur cet écran
help-rules = Comment jouer
help-terms = Lexique
help-everywhere = Partout
help-slide = Appuyez sur une flèche : toutes les tuiles glissent de ce côté.
help-merge = Deux tuiles égales n'en font qu'une : 2 et 2 font 4. Une nouvelle tuile suit chaque coup.
help-goal = Formez la tuile visée, souvent 2048, pour gagner. Si rien ne bouge, la partie est finie.
help-saved = Quittez sans crainte : tout est gardé.
help-stripes = Si les tuiles sont rayées ou peu lisibles, choisissez les tuiles en texte dans les réglages.
help-hint = Le pourcentage n'est pas une promesse. Il dit combien de fois un joueur du niveau de cet objectif y arriverait d'ici. Plus l'objectif est haut, meilleur est ce joueur.
help-accuracy = La précision compte aussi les petits écarts. 100% est parfait, 0% ne vaut pas mieux que le hasard.
help-assists = Annulations et indices sont des aides.
help-tutor = Le tuteur retient une erreur et dit pourquoi. Jouez un autre coup, ou attendez un instant et appuyez sur la même touche. Il compte comme une aide.
help-practice = Une partie jouée par le solveur, ou reprise d'un replay ou d'une grille, n'est pas classée.
help-more = suite ↓
help-drills = Tout coup presque aussi bon que le meilleur est juste. Un exercice raté revient vite, pivoté. Les exercices ne changent aucun score.
help-given-up = Une partie arrêtée avant la fin et sans victoire est abandonnée. La moyenne, le taux de victoires et les graphiques l'ignorent.
help-sprint = Le chrono ne s'arrête jamais. À côté de chaque tuile, - indique une avance sur le record et + un retard. Seul un sprint réussi est gardé.
help-daily = Tout le monde a la même partie le même jour. Seul le premier essai compte. Un jour prend la couleur de sa plus grosse tuile ; un jour manqué se joue en entraînement.
help-line = Une variante joue les prochains coups sur une copie de la grille. Ses nouvelles tuiles sont des exemples : votre partie peut différer.
help-progress = Récent couvre vos dix dernières manches, et avant, jusqu'à trente plus anciennes. Le chiffre d'une habitude est la part des occasions où vous y avez cédé. Seules les manches analysées en montrent.

window-too-small = Fenêtre trop petite
window-needed = Requis { $size }
window-now = Actuel { $size }

notice-not-saving = Pas de sauvegarde : { $cause }
notice-not-saved = Derniers changements non enregistrés : { $cause }
notice-set-aside = Fichier mis de côté sous { $file } : { $cause }
notice-unusable = Impossible d'utiliser { $file } : { $cause }
notice-newer = { $file } vient d'une version plus récente et reste intact
notice-settings = Incorrect dans settings.json, donc ignoré : { $names }
notice-busy = La partie { $round } est ouverte dans une autre fenêtre
notice-no-round = Il n'y a pas de partie { $round }
notice-renumbered = Une autre partie { $former } est arrivée, celle-ci devient la { $round }
notice-paste = Collage illisible : { $cause }
notice-key = { $key } est sans effet ici : essayez un clavier latin

key-move = déplacer
key-undo = annuler
key-redo = rétablir
key-hint = indice
key-autoplay = jeu auto
key-new-round = nouvelle partie
key-menu = menu
key-stop = arrêter
key-speed = vitesse
key-take-over = à mon tour
key-review = analyser
key-quit = quitter
key-scores = scores
key-daily = défi
key-calendar = calendrier
key-day = jour
key-month = mois
key-copy = copier
key-back = retour
key-play = jouer
key-select = choisir
key-yes-or-no = oui ou non
key-open = ouvrir
key-start = lancer
key-change = changer
key-change-sprint = forme et tuile
key-yes = oui
key-no = non
key-keep-going = continuer
key-end-round = terminer
key-show-assisted = toutes
key-hide-assisted = sans aide
key-pause = pause
key-step = coup
key-cancel = annuler
key-replay = revoir
key-continue = continuer
key-try-again = jouer d'ici
key-save = enregistrer
key-add = ajouter
key-scroll = défiler
key-page = sauter
key-ends = début, fin
key-help = aide
key-suspend = suspendre
key-redraw = redessiner
key-practice = s'exercer
key-edit = placer tuiles
key-tile = tuile
key-clear = effacer
key-next = suivant
key-browse = suivant
key-see-best = le meilleur
key-find = chercher
key-moment = moment
key-shape = forme
key-goal = but
key-order = ordre
key-player = joueur
key-switch = changer
key-delete = supprimer
key-give-up = abandonner
key-show-line = montrer
key-again = revoir
key-see-worse = voir le mauvais coup
key-lesson = leçon
key-tutor = jouer avec le tuteur
key-try-it = essayer
key-read-on = lire la suite

tip-no-move = Plus aucun coup possible
tip-only = le seul coup
tip-any = bien, comme tous les autres coups ici
tip-best = un bon coup ici
tip-not = Évitez { $direction }
tip-not-either = Évitez { $direction } et { $other }
tip-makes-and = forme { $tile } ; { $merit }
tip-last-hope = le meilleur coup, mais avec { $percent }% de risque de perdre bientôt

fault-goal = manque l'occasion de former { $tile } tout de suite
fault-sure = manque le plus court chemin sûr vers { $tile }
fault-placed = ne place pas le nouveau { $tile } à côté du { $other }
fault-risk = encombre le plateau, avec { $percent }% de risque de perdre en six coups
fault-corner = sort le { $tile } de son coin
fault-wall = décolle { $tile } de son bord
fault-return = laisse le { $tile } hors du coin
fault-filled = met le { $other } dans le coin dont le { $tile } a besoin
fault-forced = a { $percent }% de risque de vous obliger à sortir le { $tile } de son coin
fault-row = laisse la { $wall ->
        [left] colonne de gauche
        [right] colonne de droite
        [up] ligne du haut
       *[down] ligne du bas
    } libre de glisser
fault-merges = manque une suite de fusions qui forme { $tile }
fault-buried = enterre le { $tile } parmi de plus grosses tuiles
fault-chain = sépare le { $tile } des tuiles plus grandes
fault-other = donne { $percent }% de chances d'atteindre { $tile }
fault-early = vient trop tôt et { $fault }
fault-other-risk = a { $percent }% de risque de perdre en six coups
fault-blocked = retarde l'arrivée du { $tile } dans un coin
fault-slow = met plus longtemps à former { $tile }

merit-goal = forme le { $tile }
merit-sure = atteint { $tile } à coup sûr en { $moves } coups
merit-placed = forme { $tile } juste à côté du { $other }
merit-safe = garde de la place
merit-risk = réduit le risque de perdre bientôt à { $percent }%
merit-corner = garde le { $tile } dans son coin
merit-wall = garde { $tile } contre son bord
merit-return = met le { $tile } dans le coin
merit-forced = vous laisse un coup qui garde le { $tile } dans son coin
merit-row = { $wall ->
        [left] la colonne gauche
        [right] la colonne droite
        [up] la ligne du haut
       *[down] la ligne du bas
    } tient bon
merit-merges = lance une suite de fusions vers { $tile }
merit-sooner = mène plus vite à { $tile }
merit-buried = garde le { $tile } à portée
merit-chain = garde le { $tile } près des tuiles plus grandes
merit-opens = donne au { $tile } une chance d'atteindre un coin
merit-recovery = laisse pleine la { $line } du { $tile }, et { $direction } sort alors le { $other } du coin
merit-recovery-gap = laisse une seule case vide dans la { $line } du { $tile }. Une fois remplie, { $direction } sort le { $other } du coin
line-is-column = colonne
line-is-row = ligne
merit-fills = remplit la { $wall ->
    [left] colonne de gauche
    [right] colonne de droite
    [up] ligne du haut
    *[down] ligne du bas
    }

learn-drills = Exercices
learn-own = { $count ->
        [one] { $count } personnel
       *[other] { $count } personnels
    }
learn-progress = Progrès
learn-covers = Parties analysées : { $count }
learn-about = Analysez une partie avec V et ses erreurs deviennent des exercices.
learn-no-reviews = Jouez une manche, puis analysez-la avec V.
learn-fastest = Meilleurs temps
learn-no-progress = Rien à montrer pour l'instant.
learn-results = Résultats
learn-habits = Habitudes
learn-lately = Récent
learn-before = Avant
learn-reached = { $tile } atteint
learn-next = À travailler

drill-ask = Le meilleur coup pour atteindre { $tile } ?
drill-from = De votre partie { $round }
drill-turned = Le plateau est retourné.
drill-right = Correct !
drill-as-good = aussi bon que tout autre coup
drill-unfinished = Plus de coups, et ce n'est pas fait
drill-tally = Réussis : { $solved } sur { $tried }
drill-done = C'est tout pour le moment
drill-done-text = Les exercices réussis reviennent dans quelques jours. Analysez une partie pour en avoir d'autres.
drill-first = Votre début { $arrow }
drill-follow-up = Trouvez maintenant la suite
drill-go-on-merge = Continuez, et formez { $tile }
drill-go-on-corner = Continuez, et mettez { $tile } dans un coin
drill-go-on-room = Continuez jusqu'à { $cells } cases libres
drill-go-on-last = Continuez, et tenez six coups

lesson-corner = Choisir un coin
lesson-corner-text = Gardez votre plus grosse tuile dans un coin toute la partie. Elle n'y gêne jamais. En bas à gauche, ces deux coups ne la déplacent jamais. Haut la décolle du bord : gardez ce coup en dernier recours.
lesson-row = Garder sa ligne pleine
lesson-row-text = Une ligne pleine sans fusion possible ne glisse pas. Remplissez celle de votre plus grosse tuile, et droite devient sûr aussi. Après chaque fusion, comblez d'abord le trou.
lesson-chain = Former une chaîne
lesson-chain-text = Alignez les tuiles par ordre décroissant : 256, 128, 64, 32. Au bout de la ligne, revenez par la suivante : 16, 8. Une paire du côté des petites déclenche tout le reste.
lesson-recover = Se rattraper
lesson-recover-text = Si votre plus grande tuile sort de son coin, ramenez-la aussitôt. Si une autre a pris le coin, remplissez la colonne de la plus grande, jouez en haut pour écarter l'autre, puis glissez. Sur un plateau bloqué, même haut vaut mieux que perdre.
lesson-trap = Le piège des lignes
lesson-buried = Une tuile enterrée
lesson-beyond = Après 2048
lesson-trap-text = Si vos lignes sont pleines et que rien ne fusionne, il ne reste que haut, qui déloge votre plus grosse tuile. Le danger vient un coup avant : trois tuiles sur la plus haute ligne occupée, qu'une nouvelle peut compléter.
lesson-buried-text = Une petite tuile parmi des grosses ne peut pas fusionner et bloque la chaîne. Regardez ce qu'une grosse tuile va recouvrir. Pour la libérer, faites glisser la ligne du dessus jusqu'à y placer une petite.
lesson-beyond-text = Après 2048, les grosses tuiles restent longtemps et la place manque. Jouez la deuxième ligne comme la première : pleine et en ordre, sa plus grosse tuile au-dessus de la plus petite de la première.
lesson-learnt = À retenir
lesson-next = Ensuite

line-welcome = 2048 en mode ligne. Tapez help pour voir les commandes.
line-help = Commandes : left, up, right, down, undo, redo, hint, line, board, row et un numéro, column et un numéro, new, scores, review, tutor, next, back, help, quit, et y (oui) ou n (non) pour répondre. La touche d'une commande marche aussi.
line-unknown = Sans effet ici. Tapez help pour voir les commandes.
line-moved = { $direction }.
line-merged = { $tile } formé ligne { $row }, colonne { $column }.
line-spawned = Nouveau { $tile } en ligne { $row }, colonne { $column }.
line-score = Score { $score }.
line-blocked = { $direction } : bloqué.
line-undone = Annulé : { $direction }.
line-row = Ligne { $number } : { $cells }.
line-column = Colonne { $number } : { $cells }.
line-empty = vide
line-marked = Cases marquées
line-cell = { $tile } en ligne { $row }, colonne { $column }
line-go-on = Tapez next pour continuer.
line-help-lists = Listes : scores, history, statistics, progress. Ajoutez une forme comme 3x3, un nom, tile, time, unassisted ou sprint. Aussi : sprint et une tuile, delete et un numéro de partie.

date-today = ce jour
date-yesterday = hier
date-short = { $day }/{ $month }

sprint-title = Sprint
sprint-about = contre la montre
sprint-to = Sprint à { $tile }
sprint-ready = Le premier coup lance le chrono
sprint-missed = Plus de coup avant { $tile }
sprint-ahead = { $gap } d'avance
sprint-behind = { $gap } de retard
sprint-not-kept = Cet essai n'est pas gardé
sprint-ask-give-up = Abandonner ce sprint ? (Y/N)
sprint-ask-quit = Quitter et perdre ce sprint ? (Y/N)

delete-round = Supprimer la partie { $round } ? (Y/N)
delete-all = Supprimer les { $count } parties ? (Y/N)
delete-with-drills = Avec leurs analyses et exercices
delete-everyones = Celles de tous, avec leurs exercices
delete-for-good = C'est définitif
delete-yes = Supprimer
delete-no = Garder
reset-ask = Rétablir toutes les touches ? (Y/N)
reset-own-keys = Vos propres touches seront perdues
reset-yes = Rétablir

whose-beginner = pour un débutant
whose-practised = pour un joueur exercé
whose-expert = pour un expert
whose-solver = pour le solveur
whose-perfect = en jeu parfait

text-labelled = { $label } : { $words }
text-joined = { $one }. { $two }

rule-merge = Fusionnez les tuiles égales dès qu'elles s'alignent, les grosses d'abord
rule-merges = Enchaînez les fusions : deux 8 font un 16, qui rejoint ensuite un autre 16
rule-placed = Fusionnez vers la tuile que le résultat doit rejoindre ensuite
rule-room = Quand le plateau est presque plein, vérifiez si la prochaine tuile peut vous bloquer
rule-corner = Avant chaque coup, vérifiez que votre plus grosse tuile reste en place
rule-return = Pour reprendre un coin, remplissez la colonne ou la ligne de votre plus grande tuile, écartez celle qui bloque, puis glissez
rule-return-wall = Ramenez d'abord votre plus grande tuile contre un bord, puis dans un coin
rule-return-now = Prenez tout de suite un coin libre, avant qu'une autre tuile le fasse
rule-forced = Vérifiez qu'une nouvelle tuile ne peut pas bloquer tous vos coups sûrs
rule-row = Remplissez la ligne de votre plus grosse tuile avant de la longer
rule-buried = Vérifiez qu'aucune petite tuile ne finit enfermée par des grosses
rule-chain = Gardez chaque grosse tuile contre la suivante en taille
rule-row-kept = Vérifiez que la ligne de votre plus grosse tuile reste pleine
rule-setup = Cherchez un coup qui aligne deux tuiles égales, pour les fusionner ensuite
rule-other = Imaginez chaque coup, et choisissez celui qui garde ensemble les tuiles de taille proche

ending-title = Exemple après { $direction }
ending-title-trap = Ce que permet { $direction }
ending-examples = Les tuiles neuves (•) sont des exemples
ending-makes = Cela forme { $tile }
ending-room = De la place : { $cells } cases libres
ending-lasts = Six coups plus tard, la partie continue
ending-cornered = { $tile } est dans un coin
ending-taken = Le coin du { $tile } est pris
ending-free = Aucun { $tile } n'est enfermé
ending-linked = Le { $tile } est dans la chaîne
ending-settled = Le { $tile } a son coin et sa ligne pleine

habit-corner = pas de coin
habit-corner-count = Votre plus grosse tuile a passé { $count } coups hors d'un coin
habit-corner-remedy = Choisissez un coin et n'en sortez pas votre plus grosse tuile
habit-wall = quitter le bord
habit-wall-count = Vous avez quitté le bord { $count } fois sans y être forcé
habit-wall-remedy = Essayez les trois autres coups avant de décoller vos grosses tuiles du bord
habit-row = ligne qui glisse
habit-row-count = Vous avez fait glisser votre plus grosse tuile hors du coin { $count } fois
habit-shun = fuir un coup
habit-shun-count = Vous avez évité { $direction } { $count } fois alors que c'était le meilleur coup
habit-shun-remedy = Quand la grille se bloque, envisagez les quatre coups, même celui que vous évitez
habit-merges = différer les fusions
habit-merges-count = Vous avez différé une grosse fusion { $count } fois

tutor-play = Jouer avec le tuteur
tutor-wait = Attendez
tutor-choice = Cherchez un autre coup, ou refaites { $key } pour le jouer
tutor-choice-typed = Tapez un autre coup, hint, line, ou de nouveau { $direction } pour le jouer.
tutor-stops = Coups retenus : { $count }
tutor-rate = Arrêts sur 100 coups
