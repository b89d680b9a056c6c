language-name = Français

menu-tagline = Fusionnez les tuiles jusqu'à 2048
menu-start = Commencer une partie ? (Y/N)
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
menu-custom-note = taille et but
menu-loading = Lecture de vos parties...
menu-learn = Apprendre
menu-new = Nouvelle partie
menu-other = Autres jeux
menu-other-note = du jour, sprint, libre
menu-deal = { $size } jusqu'à { $tile }
menu-due = { $count } à revoir

daily-new = nouveau
daily-unfinished = en cours
daily-done = terminé
daily-streak = série { $days }
daily-share = Mon score est de { $score } : { $command }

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
game-daily = Défi { $date }
game-thinking = Réflexion...
game-hint = Indice : { $way }
game-autoplay = Jeu auto
game-ask-new-round = Finir la partie et recommencer ? (Y/N)
game-ask-autoplay = Laisser jouer le solveur ? (Y/N)
game-ask-autoplay-note = Ce sera un entraînement non classé
game-win = Gagné ! Temps { $time }
game-win-note = { $tile } atteint. Continuer ? (Y/N)
game-over = Partie terminée
game-time = Temps { $time }
game-rank-of = Rang { $rank } sur { $rounds }
game-new-best = Nouveau record !
game-unranked = Entraînement : non classé
game-kept = Votre score précédent reste : { $score }
game-move-limit = Limite : 10 millions de coups
game-made = Vous avez atteint { $tile }
game-take-back = { $key } annule ce coup
game-goal = But { $tile }
game-best-now = Record battu
game-ask-daily-note = Cela termine l'unique essai du jour
game-ask-autoplay-kept = { $score } reste classé, pas la suite
game-you-win = Gagné !
game-won-in = en { $time }
game-fastest = votre record
game-keep-going = Continuer ? (Y/N)
game-play-on = Continuer
game-end-round = Terminer
game-again = Rejouer ? (Y/N)
game-play = Jouer
game-menu = Menu

way-left = gauche
way-up = haut
way-down = bas
way-right = droite

speed-steps = { $steps ->
        [one] { $steps } coup/s
       *[other] { $steps } coups/s
    }
speed-flat-out = à fond

list-name = Nom
list-round = Partie
list-time = Temps
list-date = Date
list-kind = Note
list-undos = Annul.
list-hints = Indices
list-unfinished = en cours
list-reopened = rouverte
list-practice = entraîn.
list-daily = défi
list-busy = déjà ouverte
list-just-played = juste jouée
list-position = { $position } sur { $count }
list-unassisted-best = Record sans aide { $score }
list-loading = Chargement...
list-no-scores = Pas encore de partie en { $size }.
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
list-with-assists = avec aide
list-tile-at = { $tile } à
list-no-sprints = Aucun sprint de ce type n'est gagné.
list-how-to-sprint = Lancez-en un dans les autres jeux.

stats-rounds = Parties
stats-wins = Victoires
stats-mean = Moyenne
stats-unassisted = Sans aide
stats-max-tiles = Tuiles max
stats-trend = { $count ->
        [one] Dernier score
       *[other] { $count } dern. scores
    }
stats-streak = Série
stats-accuracy = Précision
stats-given-up = Abandons
stats-how-to-fill = Finissez une partie pour les graphiques.

replay-round = Relecture : partie { $round }
replay-file = Relecture
replay-playing = Lecture
replay-paused = En pause
replay-end = Fin

review-round = Analyse de la partie { $round }
review-file = Analyse
review-working = Analyse de vos coups...
review-accuracy = Précision { $percent }%
review-clean = Aucune erreur trouvée. Bien joué !
review-mistake = Erreur au coup { $step }
review-blunder = Gaffe au coup { $step }
review-both = { $fault }. { $merit }.
review-only-risks = Sans prévision : coin et risques seuls
review-out-of-reach = { $tile } était improbable : seuls les risques y comptent
review-no-moves = Aucun coup à analyser.
review-cannot-tell = Aucun coup risqué, aucun coin quitté. Le coach ne peut pas juger le reste.
review-small-slips = Aucun coup fatal : de petits écarts se sont cumulés.
review-unlucky = Pas d'erreur nette : le hasard a coûté plus que vos coups.
review-turning-point = Tournant au coup { $step }
review-fall = Chances de { $tile } : { $before }% → { $after }%
review-before = Avant
review-played = Joué { $arrow }
review-better = Mieux { $arrow }
review-chance-of = Chance de { $tile } { $whose }
review-survival = Chances de tenir six coups
review-find = Trouverez-vous un meilleur coup ?

settings-theme = Thème
settings-colors = Couleurs
settings-animation = Animation
settings-language = Langue
settings-name = Nom
settings-bell = Bip
settings-mouse = Souris
settings-auto = auto ({ $value })
settings-on = oui
settings-off = non
settings-slow = lente
settings-normal = normale
settings-fast = rapide
settings-true-color = 24 bits
settings-dark = sombre
settings-light = clair
settings-colorblind = daltonien
settings-mono = sans couleur
settings-theme-note = Ajoutez les vôtres au dossier themes
settings-colors-note = Réduisez si les couleurs sont fausses
settings-animation-note = Ne retarde jamais les touches
settings-language-note = Auto suit le système
settings-name-note = Chaque nom reprend ses propres parties
settings-bell-note = Sonne à la victoire ou à la défaite
settings-mouse-note = Activée, empêche la sélection de texte
settings-clock = Chrono
settings-clock-note = Affiche le temps pendant le jeu
settings-tutor = Tuteur
settings-tutor-note = Explique chaque gaffe ; c'est une aide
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
settings-were-reset = Les touches habituelles sont de retour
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
help-hint = Le pourcentage n'est pas une promesse. Il dit combien de fois un joueur du niveau de cet objectif y arriverait d'ici. Plus l'objectif est haut, meilleur est ce joueur.
help-accuracy = La précision compte aussi les petits écarts. 100% est parfait, 0% ne vaut pas mieux que le hasard.
help-assists = Annulations et indices sont des aides.
help-practice = Une partie jouée par le solveur, ou reprise d'un replay ou d'une grille, n'est pas classée.
help-more = suite ↓
help-drills = Tout coup presque aussi bon que le meilleur est juste. Un exercice raté revient vite, pivoté. Les exercices ne changent aucun score.
help-given-up = Une partie arrêtée avant la fin et sans victoire est abandonnée. La moyenne, le taux de victoires et les graphiques l'ignorent.
help-sprint = Le chrono ne s'arrête jamais. À côté de chaque tuile, - indique une avance sur le record et + un retard. Seul un sprint réussi est gardé.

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
key-new-round = nouvelle
key-menu = menu
key-stop = arrêter
key-speed = vitesse
key-take-over = à mon tour
key-review = analyser
key-quit = quitter
key-next-round = rejouer
key-scores = scores
key-back = retour
key-play = jouer
key-select = choisir
key-yes-or-no = oui ou non
key-open = ouvrir
key-start = lancer
key-change = changer
key-yes = oui
key-no = non
key-keep-going = continuer
key-end-round = terminer
key-show-assisted = tout voir
key-hide-assisted = sans aide
key-pause = pause
key-step = coup
key-cancel = annuler
key-replay = revoir
key-resume = reprendre
key-mistake = erreur suiv.
key-try-again = jouer d'ici
key-save = enregistrer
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
key-see-best = le meilleur
key-see-yours = le vôtre
key-drill-it = exercice
key-progress = progrès
key-find = chercher
key-reveal = montrer
key-mistakes = erreurs
key-new = nouvelle
key-board = grille
key-result = résultat
key-shape = forme
key-goal = but
key-order = ordre
key-player = joueur
key-delete = supprimer
key-restart = relancer
key-give-up = abandonner

tip-no-move = Plus aucun coup possible
tip-only = { $way } : le seul coup
tip-any = { $way }, mais tout coup convient
tip-any-but = Tout sauf { $way }
tip-best = { $way } : le meilleur coup
tip-chance = Chances de { $tile } : { $percent }%

fault-goal = { $way } : laisse passer le { $tile }
fault-risk = { $way } : à l'étroit, { $percent }% de risque de perdre en six coups
fault-cramped = { $way } : ne laisse que { $cells ->
        [one] { $cells } case libre
       *[other] { $cells } cases libres
    }
fault-corner = { $way } : sort le { $tile } de son coin
fault-return = { $way } : laisse le { $tile } hors du coin
fault-forced = { $way } : { $percent }% de risque qu'un coup forcé sorte le { $tile }
fault-row = { $way } : laisse la { $wall ->
        [left] colonne de gauche
        [right] colonne de droite
        [up] ligne du haut
       *[down] ligne du bas
    } libre de glisser
fault-merges = { $way } : rate les fusions qui donnent { $tile }
fault-buried = { $way } : enterre le { $tile } parmi de plus grosses tuiles
fault-chain = { $way } : coupe le { $tile } de la chaîne
fault-other = { $way } : { $percent }% de chances d'atteindre { $tile }
fault-blocked = { $way } : prive le { $tile } de tout accès à un coin
fault-slow = { $way } : retarde les fusions qui donnent { $tile }
fault-pair = { $way } : laisse les deux { $tile } plus éloignés

merit-goal = { $way } : forme le { $tile }
merit-safe = { $way } : garde de la place
merit-risk = { $way } : réduit le risque à { $percent }%
merit-room = { $way } : libère { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
merit-corner = { $way } : garde le { $tile } dans son coin
merit-return = { $way } : met le { $tile } dans le coin
merit-forced = { $way } : garde un coup sûr en réserve
merit-row = { $way } : { $wall ->
        [left] la colonne gauche
        [right] la colonne droite
        [up] la ligne du haut
       *[down] la ligne du bas
    } tient bon
merit-merges = { $way } : prépare la fusion en { $tile }
merit-buried = { $way } : garde le { $tile } à portée
merit-chain = { $way } : garde le { $tile } dans la chaîne
merit-opens = { $way } : ouvre un coin au { $tile }
merit-pair = { $way } : rapproche les deux { $tile }

learn-drills = Exercices
learn-own = { $count ->
        [one] { $count } personnel
       *[other] { $count } personnels
    }
learn-lesson = Leçon
learn-lesson-note = cinq minutes
learn-progress = Progrès
learn-about = Analysez une partie avec V et ses erreurs deviennent des exercices.
learn-commonest = Votre erreur la plus fréquente : { $kind }
learn-no-reviews = Analysez une partie avec V pour voir ici votre précision.
learn-fastest = Meilleurs temps
learn-no-progress = Rien à montrer pour l'instant.

kind-goal = laisser passer le but
kind-room = manquer de place
kind-corner = quitter le coin
kind-return = ne pas revenir au coin
kind-forced = risquer un coup forcé
kind-row = dégarnir la ligne pleine
kind-merges = rater des fusions
kind-buried = enterrer une petite tuile
kind-chain = briser la chaîne
kind-other = autre

drill-ask = Le meilleur coup pour atteindre { $tile } ?
drill-from = De votre partie { $round }
drill-right = Correct !
drill-as-good = Correct : aussi bon que le meilleur
drill-wrong = Il y a un meilleur coup
drill-tally = Réussis : { $solved } sur { $tried }
drill-done = C'est tout pour le moment
drill-done-text = Les exercices réussis reviennent dans quelques jours. Analysez une partie pour en avoir d'autres.

lesson-corner = 1 sur 4 : Choisir un coin
lesson-corner-text = Gardez votre plus grosse tuile dans un coin toute la partie. Elle n'y gêne jamais. Trois grilles suivent. Sur chacune, jouez le coup qui vous semble le meilleur.
lesson-row = 2 sur 4 : Garder sa ligne pleine
lesson-row-text = Une ligne pleine sans fusion possible ne glisse pas. Remplissez la ligne ou la colonne de votre plus grosse tuile, et trois coups sur quatre sont sûrs.
lesson-chain = 3 sur 4 : Former une chaîne
lesson-chain-text = Alignez les tuiles par ordre décroissant, comme 256, 128, 64. Une fusion du côté des petites déclenche toutes les autres. Cherchez le coup qui l'amorce.
lesson-recover = 4 sur 4 : Se rattraper
lesson-recover-text = Parfois, le seul coup possible déloge votre plus grosse tuile. Ramenez-la aussitôt. Si une petite tuile a pris le coin, écartez-la d'abord.
lesson-done = Fin de la leçon
lesson-done-text = Jouez maintenant une partie. À la fin, V montre où elle a basculé, et vos erreurs deviennent des exercices.

line-welcome = 2048 en mode ligne. Tapez help pour voir les commandes.
line-help = Commandes : left, up, right, down, undo, redo, hint, board, row et un numéro, column et un numéro, new, scores, review, next, back, help, quit, et y (oui) ou n (non) pour répondre. La touche d'une commande marche aussi.
line-unknown = Sans effet ici. Tapez help pour voir les commandes.
line-moved = { $way }.
line-merged = { $tile } formé ligne { $row }, colonne { $column }.
line-spawned = Nouveau { $tile } en ligne { $row }, colonne { $column }.
line-score = Score { $score }.
line-blocked = { $way } : bloqué.
line-undone = Annulé : { $way }.
line-row = Ligne { $number } : { $cells }.
line-column = Colonne { $number } : { $cells }.
line-empty = vide
line-next-round = Jouer la partie suivante ? (Y/N)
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

delete-round = Supprimer la partie { $round } ? (Y/N)
delete-all = Supprimer les { $count } parties ? (Y/N)
delete-with-drills = Avec leurs analyses et exercices
delete-for-good = C'est définitif
delete-yes = Supprimer
delete-no = Garder

whose-beginner = pour un débutant
whose-practised = pour un joueur exercé
whose-expert = pour un expert
whose-solver = pour le solveur
whose-perfect = en jeu parfait
