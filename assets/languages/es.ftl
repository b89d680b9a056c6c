language-name = Español

menu-start = ¿Nueva partida? (Y/N)
menu-continue = ¿Continuar la partida { $round }? (Y/N)
menu-yes = Sí, jugar
menu-no = No, salir
menu-daily = Reto diario
menu-scores = Récords
menu-history = Historial
menu-statistics = Estadísticas
menu-settings = Ajustes
menu-help = Ayuda
menu-custom = Partida a medida
menu-loading = Leyendo tus partidas...
menu-learn = Aprender
menu-new = Nueva partida
menu-deal = { $size } hasta { $tile }
menu-due = { $count } por hacer
menu-player = Juega { $name }
players-title = ¿Quién juega?
players-note = Un nombre nuevo añade un jugador
players-rename = Cambiar tu nombre
players-merge-ask = ¿Unir a estos dos jugadores? (Y/N)
players-merge = Unir
players-merge-dailies = Retos diarios que pasan a práctica: { $count }

daily-new = nuevo hoy
daily-unfinished = sin terminar
daily-done = jugado
daily-streak = Racha { $days }
daily-streak-label = Racha
daily-share = Hice { $score } puntos: { $command }
daily-title = Reto · { $date }
daily-longest = Mejor racha
daily-missed = Sin jugar
daily-copied = Copiado
daily-weekdays = Lu Ma Mi Ju Vi Sá Do
daily-next-hours = El siguiente, en { $hours } h
daily-next-minutes = El siguiente, en { $minutes } min

new-start = Empezar
new-edit = Poner fichas
new-paste = O pega un tablero o una partida
new-editor = Tu tablero
new-type-digits = Escribe el número de la ficha
new-shape = Forma
new-back = Volver

game-round = Ronda { $round }
game-best = Récord
game-score = Puntos
game-steps = Pasos
game-max-tile = Ficha máx.
game-undos = Deshechos { $count }
game-hints = Pistas { $count }
game-practice = Práctica
game-assisted = Con ayuda
game-thinking = Pensando...
game-hint = Pista: { $direction }
game-autoplay = Automático
game-ask-new-round = ¿Terminarla y empezar otra? (Y/N)
game-ask-autoplay = ¿Dejar que juegue la máquina? (Y/N)
game-ask-autoplay-note = Pasará a ser práctica, sin clasificar
game-win = ¡Has ganado! Tiempo { $time }
game-win-note = Llegaste a { $tile }. ¿Seguir? (Y/N)
game-over = Fin del juego
game-time = Tiempo { $time }
game-rank = Puesto { $rank }
game-to-rank = { $points } para el { $rank }.º
game-rank-of = Puesto { $rank } de { $rounds }
game-new-best = ¡Nuevo récord!
game-unranked = Práctica: no se clasifica
game-kept = Vale tu resultado anterior: { $score }
game-move-limit = Límite: 10 millones de jugadas
game-made = Llegaste a { $tile }
game-first-ever = ¡Tu primer { $tile }!
game-goal = Meta { $tile }
game-ask-daily-note = Así acaba tu único intento de hoy
game-ask-autoplay-kept = { $score } cuenta; el resto es práctica
game-you-win = ¡Has ganado!
game-won-in = en { $time }
game-fastest = Tu mejor tiempo
game-keep-going = ¿Seguir? (Y/N)
game-go-on = Seguir
game-end-round = Acabar
game-yes = Sí
game-no = No
game-menu = Menú

direction-left = izquierda
direction-up = arriba
direction-down = abajo
direction-right = derecha

speed-steps = { $steps ->
        [one] { $steps } paso/s
       *[other] { $steps } pasos/s
    }
speed-flat-out = al máximo

list-name = Nombre
list-round = Ronda
list-time = Tiempo
list-date = Fecha
list-undos = { $count }× deshacer
list-hints = { $count ->
    [one] { $count } pista
    *[other] { $count } pistas
    }
list-unfinished = en curso
list-in-play = en juego
list-assisted = con ayuda
list-unassisted = sin ayuda
list-reopened = reabierta
list-practice = práctica
list-daily = reto
list-busy = ya abierta
list-position = { $position } de { $count }
list-loading = Cargando...
list-no-scores = Aún no hay partidas de { $size }.
list-barely-begun = Una partida cuenta desde su jugada 20.
list-no-unassisted = Ninguna partida de { $size } sin ayuda.
list-how-to-start = Pulsa Esc y empieza una partida.
list-imported = importada
list-goal = Meta
list-sprint = sprint
list-given-up = abandonada
list-known-seed = semilla ya jugada
list-by-score = por puntos
list-by-tile = por ficha
list-by-time = por tiempo
list-by-newest = más recientes
list-everyone = todos
list-tile-at = { $tile } a los
list-no-sprints = Aún no has ganado este sprint.
list-how-to-sprint = Empieza uno desde el menú.

stats-rounds = Partidas
stats-wins = Victorias
stats-win-rate = Ganadas
stats-mean = Media
stats-times = { $count ->
    [one] { $count } vez
    *[other] { $count } veces
    }
stats-unassisted = Sin ayuda
stats-trend = { $count ->
        [one] Última partida
       *[other] Últ. { $count } partidas
    }
stats-accuracy = Precisión
stats-given-up = Abandonadas
stats-how-to-fill = Termina una ronda para ver gráficos.

replay-round = Repetición: partida { $round }
replay-file = Repetición
replay-playing = En marcha
replay-end = Fin
replay-next = Sigue { $arrow }

review-round = Análisis de la partida { $round }
review-file = Análisis
review-working = Analizando tus jugadas...
review-accuracy = Precisión { $percent }%
review-clean = No se ven errores. ¡Bien jugado!
review-only-habit = No destaca ninguna jugada, pero sí un hábito.
review-only-risks = Sin pronóstico: solo esquina y riesgo
review-out-of-reach = { $tile } era improbable: ahí solo cuentan los riesgos
review-no-moves = No hay jugadas que analizar.
review-cannot-tell = Ninguna jugada arriesgada ni esquina abandonada. El resto no se puede juzgar.
review-small-slips = No fue una sola jugada: se sumaron fallos leves.
review-unlucky = Sin error claro: el azar costó más que tus jugadas.
review-fall = Prob. de { $tile }: { $before }% → { $after }%
moment-turning-point = Momento clave
moment-blunder = Error grave
moment-mistake = Error
moment-decline = Se torció
moment-heading = { $label } en el paso { $step }
moment-step = paso { $step }
moment-times = { $count } veces
moment-moves = { $count } jugadas
moment-played = Jugaste { $arrow }
moment-better = Mejor era { $arrow }
review-played = Jugada { $arrow }
review-better = Mejor { $arrow }
review-chance = Opciones de { $tile }
review-peak = máx. { $percent }%
review-survival = Prob. de aguantar seis jugadas
review-example = Por ejemplo
decline-steps = Se torció entre los pasos { $from } y { $to }
decline-corner = la ficha mayor perdió su esquina
decline-chain = el { $tile } quedó fuera de la cadena
decline-buried = una ficha pequeña quedó encerrada
decline-room = se acabaron las fusiones
decline-luck = Fue sobre todo mala suerte

settings-theme = Tema
settings-colors = Colores
settings-tiles = Fichas
settings-animation = Animación
settings-language = Idioma
settings-name = Nombre
settings-players = Jugadores
settings-players-add = añadir...
settings-bell = Sonido
settings-mouse = Ratón
settings-auto = auto ({ $value })
settings-on = sí
settings-off = no
settings-slow = lenta
settings-normal = normal
settings-fast = rápida
settings-true-color = color real
settings-pictures = imágenes
settings-blocks = bloques
settings-text = texto
settings-dark = oscuro
settings-light = claro
settings-colorblind = daltonismo
settings-mono = sin color
settings-theme-note = Añade los tuyos en la carpeta themes
settings-colors-note = Prueba con menos si se ven mal
settings-tiles-note = Imágenes: kitty, Konsole o Ghostty
settings-animation-note = Nunca retrasa las teclas
settings-language-note = Auto usa el del sistema
settings-name-note = Conservas tus partidas y tu récord
settings-players-note = Cada uno con sus partidas y ejercicios
settings-bell-note = Suena al ganar o perder
settings-mouse-note = Si se activa, impide seleccionar texto
settings-clock = Reloj
settings-clock-note = Muestra el tiempo mientras juegas
settings-tutor = Tutor
settings-tutor-note = Frena errores y cuenta como ayuda
settings-keyboard = Teclado
settings-keyboard-note = Deja a mano las teclas de movimiento
settings-own-keys = a medida
settings-keys = Teclas
settings-keys-note = Elige una tecla para cada acción
settings-press = pulsa una tecla
settings-reserved = Esa tecla tiene una función fija
settings-classic = clásico
settings-clear = transparente
settings-reset = Restablecer las teclas
settings-taken = { $key } era de «{ $action }»
settings-taken-last = { $key } era de «{ $action }», que queda sin tecla
settings-no-key = sin tecla
settings-history = Historial
settings-history-clear = borrar...
settings-history-empty = vacío
settings-history-note = Borra todas las rondas, tras preguntar

help-game = En la partida
help-menu = En el menú
help-this-screen = En esta pantalla
help-rules = Cómo jugar
help-terms = Términos
help-everywhere = En todas partes
help-slide = Pulsa una flecha y todas las fichas se deslizan hacia allí.
help-merge = Dos fichas iguales se unen en una: 2 y 2 dan 4. Tras cada jugada aparece otra.
help-goal = Ganas al formar la ficha meta, casi siempre 2048. Si nada se mueve, la partida acaba.
help-saved = Sal cuando quieras: todo se guarda.
help-stripes = Si las fichas salen con rayas o se leen mal, elige fichas de texto en los ajustes.
help-hint = El porcentaje no es una promesa. Indica cuántas veces lo lograría desde aquí alguien del nivel que pide esta meta. A mayor meta, mejor jugador.
help-accuracy = La precisión cuenta también los fallos leves: 100% es perfecto; 0%, no mejor que el azar.
help-assists = Deshacer y pedir pistas son ayudas.
help-tutor = El tutor frena un error y dice por qué. Elige otra jugada, o espera un momento y pulsa la misma tecla. Cuenta como ayuda.
help-practice = Lo que juega la máquina, o sigue de una repetición o un tablero dado, es práctica sin clasificar.
help-more = más ↓
help-drills = Vale toda jugada casi tan buena como la mejor. Un ejercicio fallado vuelve pronto, girado. Los ejercicios no puntúan.
help-given-up = Una ronda que terminas antes de tiempo y sin ganar cuenta como abandonada. La media, el porcentaje de victorias y los gráficos la omiten.
help-sprint = El reloj nunca se detiene. Junto a cada ficha, - indica ventaja sobre el récord y + retraso. Solo se guarda el sprint que llega a su ficha.
help-daily = Todos juegan la misma partida el mismo día. Solo cuenta el primer intento. Cada día lleva el color de su ficha mayor, y uno perdido se puede jugar como práctica.
help-line = Una variante juega las próximas jugadas en una copia del tablero. Sus fichas nuevas son ejemplos: tu partida puede ser distinta.
help-progress = Ahora son tus diez últimas rondas, y antes, hasta treinta anteriores. La cifra de un hábito dice cuántas veces lo hiciste pudiendo hacerlo. Solo las rondas analizadas muestran hábitos.

window-too-small = Ventana muy pequeña
window-needed = Mínimo { $size }
window-now = Ahora { $size }

notice-not-saving = No se está guardando: { $cause }
notice-not-saved = No se guardaron los últimos cambios: { $cause }
notice-set-aside = Archivo apartado como { $file }: { $cause }
notice-unusable = No se puede usar { $file }: { $cause }
notice-newer = { $file } es de una versión más reciente y se deja intacto
notice-settings = Incorrecto en settings.json, se ignora: { $names }
notice-busy = La partida { $round } está abierta en otra ventana
notice-no-round = No existe la partida { $round }
notice-renumbered = Llegó otra partida { $former }, así que esta es la { $round }
notice-paste = No se entiende lo pegado: { $cause }
notice-key = { $key } no sirve aquí: prueba un teclado latino

key-move = mover
key-undo = deshacer
key-redo = rehacer
key-hint = pista
key-autoplay = auto
key-new-round = nueva partida
key-menu = menú
key-stop = parar
key-speed = ritmo
key-take-over = tomar control
key-review = analizar
key-quit = salir
key-scores = récords
key-daily = reto
key-calendar = calendario
key-day = día
key-month = mes
key-copy = copiar
key-back = volver
key-play = jugar
key-select = elegir
key-yes-or-no = sí o no
key-open = abrir
key-start = empezar
key-change = cambiar
key-change-sprint = forma y ficha
key-yes = sí
key-no = no
key-keep-going = seguir
key-end-round = terminar
key-show-assisted = todas
key-hide-assisted = sin ayuda
key-pause = pausa
key-step = paso
key-cancel = cancelar
key-replay = repetición
key-continue = continuar
key-try-again = jugar aquí
key-save = guardar
key-add = añadir
key-scroll = desplazar
key-page = saltar
key-ends = inicio, fin
key-help = ayuda
key-suspend = suspender
key-redraw = redibujar
key-practice = practicar
key-edit = poner fichas
key-tile = ficha
key-clear = borrar
key-next = siguiente
key-browse = siguiente
key-see-best = ver la mejor
key-find = buscarla
key-moment = momento
key-shape = forma
key-goal = meta
key-order = orden
key-player = jugador
key-switch = cambiar
key-delete = borrar
key-give-up = abandonar
key-show-line = muéstralo
key-again = otra vez
key-see-worse = ver la peor
key-lesson = lección
key-tutor = jugar con el tutor
key-try-it = probar
key-read-on = seguir leyendo

tip-no-move = No quedan jugadas
tip-only = la única jugada
tip-any = bien, como cualquier otra jugada aquí
tip-best = una buena jugada
tip-not = Evita { $direction }
tip-not-either = Evita { $direction } y { $other }
tip-makes-and = forma { $tile }; { $merit }
tip-last-hope = la mejor jugada, pero con un { $percent }% de riesgo de perder pronto

fault-goal = deja pasar la ocasión de formar { $tile } ya
fault-sure = pierde el camino seguro más corto a { $tile }
fault-placed = no pone el nuevo { $tile } junto al { $other }
fault-risk = llena el tablero, con un { $percent }% de riesgo de perder en seis jugadas
fault-corner = saca el { $tile } de su esquina
fault-wall = separa el { $tile } de su pared
fault-return = deja el { $tile } fuera de la esquina
fault-filled = mete el { $other } en la esquina que necesita el { $tile }
fault-forced = tiene un { $percent }% de riesgo de que la próxima jugada deba sacar el { $tile } de su esquina
fault-row = deja suelta la { $wall ->
        [left] columna izquierda
        [right] columna derecha
        [up] fila superior
       *[down] fila inferior
    }
fault-merges = pierde una serie de fusiones que forma { $tile }
fault-buried = entierra el { $tile } entre fichas mayores
fault-chain = separa el { $tile } de las fichas mayores
fault-other = da un { $percent }% de opciones de llegar a { $tile }
fault-early = llega demasiado pronto y { $fault }
fault-other-risk = tiene un { $percent }% de riesgo de perder en seis jugadas
fault-blocked = retrasa la llegada del { $tile } a una esquina
fault-slow = tarda más en formar { $tile }

merit-goal = forma el { $tile }
merit-sure = llega seguro a { $tile } en { $moves } jugadas
merit-placed = forma { $tile } justo al lado del { $other }
merit-safe = deja sitio para mover
merit-risk = reduce el riesgo de perder pronto al { $percent }%
merit-corner = deja el { $tile } en su esquina
merit-wall = deja el { $tile } en su pared
merit-return = pone el { $tile } en la esquina
merit-forced = te deja una jugada que mantiene el { $tile } en su esquina
merit-row = deja llena la { $wall ->
        [left] columna izq.
        [right] columna der.
        [up] fila superior
       *[down] fila inferior
    }
merit-merges = inicia una serie de fusiones hacia { $tile }
merit-sooner = llega antes al { $tile }
merit-buried = mantiene el { $tile } a mano
merit-chain = mantiene el { $tile } junto a las fichas mayores
merit-opens = da al { $tile } una opción de llegar a una esquina
merit-recovery = deja llena la { $line } del { $tile }, y así { $direction } saca el { $other } de la esquina
merit-recovery-gap = deja un solo hueco en la { $line } del { $tile }. Cuando se llene, { $direction } saca el { $other } de la esquina
line-is-column = columna
line-is-row = fila
merit-fills = llena la { $wall ->
    [left] columna izquierda
    [right] columna derecha
    [up] fila superior
    *[down] fila inferior
    }

learn-drills = Ejercicios
learn-own = { $count ->
        [one] { $count } tuyo
       *[other] { $count } tuyos
    }
learn-progress = Progreso
learn-covers = Partidas analizadas: { $count }
learn-about = Analiza una partida con V y sus errores serán ejercicios.
learn-no-reviews = Juega una ronda y analízala con V.
learn-fastest = Mejores tiempos
learn-no-progress = Aún no hay nada que mostrar.
learn-results = Resultados
learn-habits = Hábitos
learn-lately = Ahora
learn-before = Antes
learn-reached = Llegar a { $tile }
learn-next = Practica ahora

drill-ask = ¿La mejor jugada para llegar a { $tile }?
drill-from = De tu partida { $round }
drill-turned = El tablero está girado.
drill-right = ¡Correcto!
drill-as-good = tan buena como cualquier otra
drill-unfinished = Sin movimientos, y sin lograrlo
drill-tally = Aciertos: { $solved } de { $tried }
drill-done = Eso es todo por ahora
drill-done-text = Los ejercicios resueltos vuelven en unos días. Analiza una partida para tener más.
drill-first = Empezaste { $arrow }
drill-follow-up = Ahora encuentra la continuación
drill-go-on-merge = Sigue y forma el { $tile }
drill-go-on-corner = Sigue y lleva el { $tile } a una esquina
drill-go-on-room = Sigue hasta tener { $cells } casillas libres
drill-go-on-last = Sigue, y aguanta seis movimientos

lesson-corner = Elige una esquina
lesson-corner-text = Mantén tu ficha mayor en una esquina toda la partida. Ahí nunca estorba. Si está abajo a la izquierda, esas dos jugadas nunca la mueven. Arriba la despega de su pared: déjala para el final.
lesson-row = Mantén llena su fila
lesson-row-text = Una fila llena y sin nada que unir no se desliza. Llena la fila de tu ficha mayor y podrás mover también a la derecha. Tras cada unión en ella, tapa primero el hueco.
lesson-chain = Forma una cadena
lesson-chain-text = Alinea las fichas de mayor a menor: 256, 128, 64, 32. Al final de la fila, vuelve por la siguiente: 16, 8. Un par en el extremo menor desencadena las demás.
lesson-recover = Recupérate
lesson-recover-text = Si tu ficha mayor sale de su esquina, devuélvela enseguida. Si otra ocupa la esquina, llena la columna de la mayor, mueve arriba para apartar la otra y deslízala. Con el tablero atascado, hasta arriba es mejor que perder.
lesson-trap = La trampa de las filas
lesson-buried = Una ficha enterrada
lesson-beyond = Después del 2048
lesson-trap-text = Si todas tus filas están llenas y nada se une, solo queda arriba, que saca tu ficha mayor. El peligro llega una jugada antes: tres fichas juntas en la fila ocupada más alta, cuyo hueco puede tapar una nueva.
lesson-buried-text = Una ficha pequeña entre mayores no puede unirse y bloquea tu cadena. Antes de bajar una grande, mira qué va a tapar. Para liberarla, desliza la fila de encima hasta ponerle una pequeña.
lesson-beyond-text = Tras el 2048, las fichas grandes se quedan mucho y tienes menos casillas. Juega la segunda fila como la primera: llena y en orden, con su ficha mayor sobre el extremo menor de la primera.
lesson-learnt = Recuerda
lesson-next = Siguiente

line-welcome = 2048 en modo de línea. Escribe help para ver los comandos.
line-help = Comandos: left, up, right, down, undo, redo, hint, line, board, row y un número, column y un número, new, scores, review, tutor, next, back, help, quit, y para responder, y (sí) o n (no). También vale la tecla de cada comando.
line-unknown = Eso no hace nada aquí. Escribe help para ver los comandos.
line-moved = { $direction }.
line-merged = Se forma { $tile } en fila { $row }, columna { $column }.
line-spawned = Nuevo { $tile } en fila { $row }, columna { $column }.
line-score = Puntos: { $score }.
line-blocked = { $direction }: sin salida.
line-undone = Deshecho: { $direction }.
line-row = Fila { $number }: { $cells }.
line-column = Columna { $number }: { $cells }.
line-empty = vacía
line-marked = Marcadas
line-cell = { $tile } en la fila { $row }, columna { $column }
line-go-on = Escribe next para seguir.
line-help-lists = Listas: scores, history, statistics, progress. Añade una forma como 3x3, un nombre, tile, time, unassisted o sprint. Además: sprint y una ficha, delete y un número de ronda.

date-today = hoy
date-yesterday = ayer
date-short = { $day }/{ $month }

sprint-title = Sprint
sprint-about = contra el reloj
sprint-to = Sprint a { $tile }
sprint-ready = Tu primera jugada inicia el reloj
sprint-missed = Sin jugadas antes de { $tile }
sprint-ahead = { $gap } de ventaja
sprint-behind = { $gap } de retraso
sprint-not-kept = Este intento no se guarda
sprint-ask-give-up = ¿Abandonar este sprint? (Y/N)
sprint-ask-quit = ¿Salir y perder este sprint? (Y/N)

delete-round = ¿Borrar la ronda { $round }? (Y/N)
delete-all = ¿Borrar las { $count } rondas? (Y/N)
delete-with-drills = También sus análisis y ejercicios
delete-everyones = Las de todos, con sus ejercicios
delete-for-good = No se puede deshacer
delete-yes = Borrar
delete-no = Conservar
reset-ask = ¿Restablecer las teclas? (Y/N)
reset-own-keys = Se perderán las que elegiste
reset-yes = Restablecer

whose-beginner = para un principiante
whose-practised = para alguien con práctica
whose-expert = para un experto
whose-solver = para el autojuego
whose-perfect = con juego perfecto

text-labelled = { $label }: { $words }
text-joined = { $one }. { $two }

rule-merge = Une las fichas iguales en cuanto se alineen, las mayores primero
rule-merges = Encadena fusiones: dos 8 forman un 16, que luego se une a otro 16
rule-placed = Fusiona hacia la ficha con la que el resultado se unirá después
rule-room = Con el tablero casi lleno, mira si la próxima ficha nueva puede dejarte sin jugadas
rule-corner = Antes de mover, comprueba que tu ficha mayor no se desplace
rule-return = Para recuperar la esquina, llena la columna o fila de tu ficha mayor, aparta la que estorba y deslízala
rule-return-wall = Devuelve primero tu ficha mayor a una pared, y luego a una esquina
rule-return-now = Ocupa enseguida una esquina libre, antes que otra ficha
rule-forced = Comprueba que una ficha nueva no pueda bloquear todas tus jugadas seguras
rule-row = Llena la fila de tu ficha mayor antes de mover a lo largo de ella
rule-buried = Comprueba que ninguna ficha pequeña quede encerrada entre mayores
rule-chain = Mantén cada ficha grande junto a la siguiente mayor
rule-row-kept = Comprueba que la fila de tu ficha mayor siga llena tras mover
rule-setup = Busca una jugada que alinee dos fichas iguales para fusionarlas después
rule-other = Imagina cada jugada y elige la que deje juntas las fichas parecidas

ending-title = Ejemplo tras { $direction }
ending-title-trap = Lo que permite { $direction }
ending-examples = Las fichas nuevas (•) son ejemplos
ending-makes = Eso forma { $tile }
ending-room = Hay sitio: { $cells } casillas libres
ending-lasts = Seis movimientos después, sigue viva
ending-cornered = { $tile } está en una esquina
ending-taken = La esquina del { $tile } está ocupada
ending-free = Ningún { $tile } está encerrado
ending-linked = El { $tile } está en la cadena
ending-settled = El { $tile } tiene esquina y fila llena

habit-corner = sin esquina
habit-corner-count = Tu ficha mayor pasó { $count } jugadas fuera de las esquinas
habit-corner-remedy = Elige una esquina y no saques de ella tu ficha mayor
habit-wall = dejar la pared
habit-wall-count = Dejaste la pared { $count } veces sin necesidad
habit-wall-remedy = Prueba las otras tres jugadas antes de despegar tus fichas grandes de su pared
habit-row = deslizar la fila
habit-row-count = Deslizaste tu ficha mayor fuera de su esquina { $count } veces
habit-shun = evitar una jugada
habit-shun-count = Evitaste mover { $direction } { $count } veces cuando era la mejor jugada
habit-shun-remedy = Si el tablero se atasca, mira los cuatro movimientos, también el que nunca juegas
habit-merges = aplazar uniones
habit-merges-count = Aplazaste una unión grande { $count } veces

tutor-play = Jugar con el tutor
tutor-wait = Espera
tutor-choice = Busca otra jugada, o pulsa { $key } otra vez para hacerla
tutor-choice-typed = Escribe otra jugada, hint, line, u otra vez { $direction } para hacerla.
tutor-stops = Paradas del tutor: { $count }
tutor-rate = Paradas cada 100
