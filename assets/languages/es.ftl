language-name = Español

menu-tagline = Une las fichas y llega a 2048
menu-start = ¿Empezar una partida? (Y/N)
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
menu-custom-note = tamaño y meta
menu-loading = Leyendo tus partidas...
menu-learn = Aprender
menu-new = Nueva partida
menu-other = Otros juegos
menu-other-note = diario, sprint, a medida
menu-deal = { $size } hasta { $tile }
menu-due = { $count } por hacer

daily-new = nuevo hoy
daily-unfinished = sin terminar
daily-done = hecho
daily-streak = racha { $days }
daily-share = Hice { $score } puntos: { $command }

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
game-daily = Reto { $date }
game-thinking = Pensando...
game-hint = Pista: { $way }
game-autoplay = Automático
game-ask-new-round = ¿Terminarla y empezar otra? (Y/N)
game-ask-autoplay = ¿Dejar que juegue la máquina? (Y/N)
game-ask-autoplay-note = Pasará a ser práctica, sin clasificar
game-win = ¡Has ganado! Tiempo { $time }
game-win-note = Llegaste a { $tile }. ¿Seguir? (Y/N)
game-over = Fin del juego
game-time = Tiempo { $time }
game-rank-of = Puesto { $rank } de { $rounds }
game-new-best = ¡Nuevo récord!
game-unranked = Práctica: no se clasifica
game-kept = Vale tu resultado anterior: { $score }
game-move-limit = Límite: 10 millones de jugadas
game-made = Llegaste a { $tile }
game-take-back = { $key } deshace la jugada
game-goal = Meta { $tile }
game-best-now = Nuevo récord
game-ask-daily-note = Así acaba tu único intento de hoy
game-ask-autoplay-kept = { $score } cuenta; el resto es práctica
game-you-win = ¡Has ganado!
game-won-in = en { $time }
game-fastest = tu mejor tiempo
game-keep-going = ¿Seguir? (Y/N)
game-play-on = Seguir
game-end-round = Terminar
game-again = ¿Otra partida? (Y/N)
game-play = Jugar
game-menu = Menú

way-left = izquierda
way-up = arriba
way-down = abajo
way-right = derecha

speed-steps = { $steps ->
        [one] { $steps } paso/s
       *[other] { $steps } pasos/s
    }
speed-flat-out = al máximo

list-name = Nombre
list-round = Ronda
list-time = Tiempo
list-date = Fecha
list-kind = Nota
list-undos = Desh.
list-hints = Pistas
list-unfinished = en curso
list-reopened = reabierta
list-practice = práctica
list-daily = reto
list-busy = ya abierta
list-just-played = recién jugada
list-position = { $position } de { $count }
list-unassisted-best = Récord sin ayuda { $score }
list-loading = Cargando...
list-no-scores = Aún no hay partidas de { $size }.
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
list-with-assists = con ayuda
list-tile-at = { $tile } a los
list-no-sprints = Aún no has ganado este sprint.
list-how-to-sprint = Empieza uno en los otros juegos.

stats-rounds = Partidas
stats-wins = Victorias
stats-mean = Media
stats-unassisted = Sin ayuda
stats-max-tiles = Fichas máximas
stats-trend = { $count ->
        [one] Última partida
       *[other] Últ. { $count } partidas
    }
stats-streak = Racha
stats-accuracy = Precisión
stats-given-up = Abandonadas
stats-how-to-fill = Termina una ronda para ver gráficos.

replay-round = Repetición: partida { $round }
replay-file = Repetición
replay-playing = En marcha
replay-paused = En pausa
replay-end = Fin

review-round = Análisis de la partida { $round }
review-file = Análisis
review-working = Analizando tus jugadas...
review-accuracy = Precisión { $percent }%
review-clean = No se ven errores. ¡Bien jugado!
review-mistake = Error en el paso { $step }
review-blunder = Error grave en el paso { $step }
review-both = { $fault }. { $merit }.
review-only-risks = Sin pronóstico: solo esquina y riesgo
review-out-of-reach = { $tile } era improbable: ahí solo cuentan los riesgos
review-no-moves = No hay jugadas que analizar.
review-cannot-tell = Ninguna jugada arriesgada ni esquina abandonada. El resto no se puede juzgar.
review-small-slips = No fue una sola jugada: se sumaron fallos leves.
review-unlucky = Sin error claro: el azar costó más que tus jugadas.
review-turning-point = Momento clave en el paso { $step }
review-fall = Prob. de { $tile }: { $before }% → { $after }%
review-before = Antes
review-played = Jugada { $arrow }
review-better = Mejor { $arrow }
review-chance-of = Opción de { $tile } { $whose }
review-survival = Prob. de aguantar seis jugadas
review-find = ¿Encuentras una jugada mejor?

settings-theme = Tema
settings-colors = Colores
settings-animation = Animación
settings-language = Idioma
settings-name = Nombre
settings-bell = Sonido
settings-mouse = Ratón
settings-auto = auto ({ $value })
settings-on = sí
settings-off = no
settings-slow = lenta
settings-normal = normal
settings-fast = rápida
settings-true-color = color real
settings-dark = oscuro
settings-light = claro
settings-colorblind = daltonismo
settings-mono = sin color
settings-theme-note = Añade los tuyos en la carpeta themes
settings-colors-note = Prueba con menos si se ven mal
settings-animation-note = Nunca retrasa las teclas
settings-language-note = Auto usa el del sistema
settings-name-note = Cada nombre sigue sus propias rondas
settings-bell-note = Suena al ganar o perder
settings-mouse-note = Si se activa, impide seleccionar texto
settings-clock = Reloj
settings-clock-note = Muestra el tiempo mientras juegas
settings-tutor = Tutor
settings-tutor-note = Explica errores graves; es una ayuda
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
settings-were-reset = Vuelven las teclas de siempre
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
help-hint = El porcentaje no es una promesa. Indica cuántas veces lo lograría desde aquí alguien del nivel que pide esta meta. A mayor meta, mejor jugador.
help-accuracy = La precisión cuenta también los fallos leves: 100% es perfecto; 0%, no mejor que el azar.
help-assists = Deshacer y pedir pistas son ayudas.
help-practice = Lo que juega la máquina, o sigue de una repetición o un tablero dado, es práctica sin clasificar.
help-more = más ↓
help-drills = Vale toda jugada casi tan buena como la mejor. Un ejercicio fallado vuelve pronto, girado. Los ejercicios no puntúan.
help-given-up = Una ronda que terminas antes de tiempo y sin ganar cuenta como abandonada. La media, el porcentaje de victorias y los gráficos la omiten.
help-sprint = El reloj nunca se detiene. Junto a cada ficha, - indica ventaja sobre el récord y + retraso. Solo se guarda el sprint que llega a su ficha.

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
key-new-round = nueva
key-menu = menú
key-stop = parar
key-speed = ritmo
key-take-over = tomar control
key-review = analizar
key-quit = salir
key-next-round = otra partida
key-scores = récords
key-back = volver
key-play = jugar
key-select = elegir
key-yes-or-no = sí o no
key-open = abrir
key-start = empezar
key-change = cambiar
key-yes = sí
key-no = no
key-keep-going = seguir
key-end-round = terminar
key-show-assisted = ver todas
key-hide-assisted = solo sin ayuda
key-pause = pausa
key-step = paso
key-cancel = cancelar
key-replay = repetición
key-resume = reanudar
key-mistake = sig. error
key-try-again = jugar aquí
key-save = guardar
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
key-see-best = ver la mejor
key-see-yours = ver la tuya
key-drill-it = ejercitar
key-progress = progreso
key-find = buscarla
key-reveal = mostrar
key-mistakes = errores
key-new = nueva
key-board = tablero
key-result = resultado
key-shape = forma
key-goal = meta
key-order = orden
key-player = jugador
key-delete = borrar
key-restart = reiniciar
key-give-up = abandonar

tip-no-move = No quedan jugadas
tip-only = { $way }: la única jugada
tip-any = { $way }, aunque vale cualquiera
tip-any-but = Cualquiera salvo { $way }
tip-best = { $way }: la mejor jugada
tip-chance = Probabilidad de { $tile }: { $percent }%

fault-goal = { $way }: deja pasar el { $tile }
fault-risk = { $way }: sin sitio, { $percent }% de perder en seis jugadas
fault-cramped = { $way }: deja solo { $cells ->
        [one] una casilla libre
       *[other] { $cells } casillas libres
    }
fault-corner = { $way }: saca el { $tile } de su esquina
fault-return = { $way }: deja el { $tile } fuera de la esquina
fault-forced = { $way }: { $percent }% de que una jugada forzada saque el { $tile }
fault-row = { $way }: deja suelta la { $wall ->
        [left] columna izquierda
        [right] columna derecha
        [up] fila superior
       *[down] fila inferior
    }
fault-merges = { $way }: pierde las uniones que forman { $tile }
fault-buried = { $way }: entierra el { $tile } entre fichas mayores
fault-chain = { $way }: separa el { $tile } de la cadena
fault-other = { $way }: { $percent }% de llegar a { $tile }
fault-blocked = { $way }: deja el { $tile } sin camino a una esquina
fault-slow = { $way }: retrasa las uniones que forman { $tile }
fault-pair = { $way }: deja los dos { $tile } más separados

merit-goal = { $way }: forma el { $tile }
merit-safe = { $way }: deja sitio para mover
merit-risk = { $way }: baja el riesgo al { $percent }%
merit-room = { $way }: libera { $cells ->
        [one] una casilla
       *[other] { $cells } casillas
    }
merit-corner = { $way }: deja el { $tile } en su esquina
merit-return = { $way }: pone el { $tile } en la esquina
merit-forced = { $way }: reserva una jugada segura
merit-row = { $way }: deja llena la { $wall ->
        [left] columna izq.
        [right] columna der.
        [up] fila superior
       *[down] fila inferior
    }
merit-merges = { $way }: prepara uniones hasta { $tile }
merit-buried = { $way }: mantiene el { $tile } a mano
merit-chain = { $way }: deja el { $tile } en la cadena
merit-opens = { $way }: abre una esquina al { $tile }
merit-pair = { $way }: deja más cerca los dos { $tile }

learn-drills = Ejercicios
learn-own = { $count ->
        [one] { $count } tuyo
       *[other] { $count } tuyos
    }
learn-lesson = Lección
learn-lesson-note = cinco minutos
learn-progress = Progreso
learn-about = Analiza una partida con V y sus errores serán ejercicios.
learn-commonest = Tu error más común: { $kind }
learn-no-reviews = Analiza una partida con V para ver aquí tu precisión.
learn-fastest = Mejores tiempos
learn-no-progress = Aún no hay nada que mostrar.

kind-goal = dejar pasar la meta
kind-room = quedarse sin sitio
kind-corner = dejar la esquina
kind-return = no volver a la esquina
kind-forced = arriesgar una jugada forzada
kind-row = soltar la fila llena
kind-merges = perder uniones
kind-buried = enterrar una ficha pequeña
kind-chain = romper la cadena
kind-other = otro

drill-ask = ¿La mejor jugada para llegar a { $tile }?
drill-from = De tu partida { $round }
drill-right = ¡Correcto!
drill-as-good = Correcto: tan buena como la mejor
drill-wrong = Hay una jugada mejor
drill-tally = Aciertos: { $solved } de { $tried }
drill-done = Eso es todo por ahora
drill-done-text = Los ejercicios resueltos vuelven en unos días. Analiza una partida para tener más.

lesson-corner = 1 de 4: Elige una esquina
lesson-corner-text = Mantén tu ficha mayor en una esquina toda la partida. Ahí nunca estorba. Siguen tres tableros: en cada uno, haz la jugada que creas mejor.
lesson-row = 2 de 4: Mantén llena su fila
lesson-row-text = Una fila llena y sin nada que unir no se desliza. Llena la fila o columna de tu ficha mayor y tres de las cuatro jugadas serán seguras.
lesson-chain = 3 de 4: Forma una cadena
lesson-chain-text = Alinea las fichas de mayor a menor, como 256, 128, 64. Una unión en el extremo menor desencadena las demás. Busca la jugada que la inicia.
lesson-recover = 4 de 4: Recupérate
lesson-recover-text = A veces la única jugada saca tu ficha mayor. Devuélvela enseguida. Si una ficha pequeña ha ocupado la esquina, apártala primero.
lesson-done = Fin de la lección
lesson-done-text = Ahora juega una partida. Al terminar, V muestra dónde se torció, y tus errores se convierten en ejercicios.

line-welcome = 2048 en modo de línea. Escribe help para ver los comandos.
line-help = Comandos: left, up, right, down, undo, redo, hint, board, row y un número, column y un número, new, scores, review, next, back, help, quit, y para responder, y (sí) o n (no). También vale la tecla de cada comando.
line-unknown = Eso no hace nada aquí. Escribe help para ver los comandos.
line-moved = { $way }.
line-merged = Se forma { $tile } en fila { $row }, columna { $column }.
line-spawned = Nuevo { $tile } en fila { $row }, columna { $column }.
line-score = Puntos: { $score }.
line-blocked = { $way }: sin salida.
line-undone = Deshecho: { $way }.
line-row = Fila { $number }: { $cells }.
line-column = Columna { $number }: { $cells }.
line-empty = vacía
line-next-round = ¿Jugar otra partida? (Y/N)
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

delete-round = ¿Borrar la ronda { $round }? (Y/N)
delete-all = ¿Borrar las { $count } rondas? (Y/N)
delete-with-drills = También sus análisis y ejercicios
delete-for-good = No se puede deshacer
delete-yes = Borrar
delete-no = Conservar

whose-beginner = para un principiante
whose-practised = para alguien con práctica
whose-expert = para un experto
whose-solver = para el autojuego
whose-perfect = con juego perfecto
