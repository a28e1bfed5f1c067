help = Paso a paso teaches board games one step at a time.
    .app = Opens the app in your browser.
    .notebooks = Copies the book's notebooks to DIR (never over one that you edited) and opens JupyterLab.
    .serve = Gives a class one link to a notebook, and to those that it links to, with live boards and no code.
    .export = Runs a notebook and makes one page of it, to send or to print.
    .rules = Answers a question about the rules, or lists them all with where they come from.
    .narrate = Tells one game between bots, step by step.
    .replay = Tells a saved game.
    .simulate = Plays many games between bots and counts how they end.
    .lessons = Lists the lessons of a game's course.
    .quiz = Prints a worksheet, and then its answers. With -o, as a page with pictures.
    .report = Tells who understood what, from a folder of exported progress. With -o, as a page with pictures.
    .components = Prints the game's pieces as a TOML file, for you to edit.
    .print = Makes a page to print: a player aid, the rules and any pieces to cut out.
    .site = Builds a folder that any static web host can serve. It needs no server, and works offline.
help-flags =
    .lang = the language; by default, your computer's
    .players = how many players
    .seed = the game's number: the same number gives the same game
    .bot = which bot plays; by default, the game's first
    .option = an option of the game; you can give several
    .games = how many games; by default, 1000
    .workers = how many processes share the games; by default, 1
    .count = how many questions; by default, 10
    .rule = ask only about this rule; repeat it for more
    .components = a file with your own pieces
    .game = a Python file with a game of your own, whose name you can then leave out
    .course = a folder with lessons of your own
    .notebooks = add JupyterLite, with the book or with all the files in your folder
    .save = also save the game in this file
    .output = write to this file
    .json = write JSON, for another program to read
    .csv = write CSV, for a spreadsheet
    .misreadings = how many misreadings of each game get a position; by default, 5
    .port = the port to listen on
    .host = the address to listen on; 0.0.0.0 lets in everyone on your network
    .visitors = how many tabs can be open at once; by default, 40
    .no-browser = do not open a browser
    .copy-only = copy the book and trust it, without opening JupyterLab
help-games = Games (GAME) and their options. The first value is the default. A house rule has its range, and its usual value in brackets.

serving = Paso a paso is at { $address } (press Ctrl+C to stop it).
    .shared = { $visitors ->
        [one] There is room for 1 visitor.
       *[other] There is room for { $visitors } visitors at once.
    } Anyone on your network can open it at:
    .no-network = This computer does not seem to be on a network, so nobody else can open it yet.
    .unencrypted = Traffic between the server and its kernels, inside this computer, is not encrypted. That needs newer versions of ipykernel, jupyter-client and pyzmq.
checking = Checking { $file }…
copied = The notebooks are in { $folder }.
    .kept = { $file } differs from ours, so it was left as it is.
written = { $file } is ready.
narrating = { $title }, game number { $seed }
simulating = Playing
interrupted = Stopped.
simulated = { $games ->
        [one] 1 game, of { $rounds } rounds. How it ended for the players:
       *[other] { $games } games, of { $rounds } rounds on average. How they ended for the players:
    }
    .speed = { $inputs } choices, rolls and draws, at { $speed } a second.
quiz = { $title }: what happens next?
    .answers = Answers
percent = { NUMBER($value, minimumFractionDigits: 1) }%

error-command = There is no command called { $value }. Choose from: { $valid }.
error-flag = { $value } cannot be used here. Choose from: { $valid }.
error-flag-value = Write that flag like this: { $usage }
error-extra = { $value } is one word too many. See pasoapaso --help.
error-no-game = Say which game. Choose from: { $valid }.
error-no-file = Say which saved game: pasoapaso replay FILE
error-no-notebook = Say which notebook: pasoapaso { $command } NOTEBOOK.ipynb
error-over-notebook = -o names the web page to write, which must not be a notebook or a PDF. Try -o { $name }.html, and print that page if you want a PDF.
error-no-exports = Say which folder or files hold your pupils' exports: pasoapaso report FILE...
error-json-or-csv = Choose either --json or --csv.
error-no-folder = Say where to build the site: pasoapaso site DIR
error-page-or-json = -o writes a page to print, so it cannot go with --json. Leave one out.
error-no-output = Say where to write the page: pasoapaso { $command } -o { $name }.html
error-option-form = Write an option as KEY=VALUE, not { $value }. The keys are: { $valid }.
error-host = { $value } is not an address of this computer. To let in everyone on your network, write --host 0.0.0.0
error-port-busy = Port { $port } is in use by another program. Pick another one with --port.
error-port-denied = You are not allowed to use port { $port }. Pick one from 1024 to 65535 with --port.
error-system = The system refused something that was needed: { $cause }
