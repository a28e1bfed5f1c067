# The command

downloading = Downloading Pyodide, which runs Python in a browser. This is only needed once.
    .builder = Downloading JupyterLite. This is only needed once.
    .kernel = Downloading the libraries that its notebooks use. This is only needed once.
building-lite = Putting the notebooks in JupyterLite…
compiling = Getting the app ready to start quickly…
uncompiled = Node.js is missing or could not run Pyodide. The site will work, but it will take longer to start.
built = The site is ready in { $folder } ({ NUMBER($megabytes, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB).
    .public = { $count ->
        [one] It includes the 1 file in { $folder }, which anyone who opens the site can read.
       *[other] It includes all { $count } files in { $folder }, which anyone who opens the site can read.
    }
    .try = To try it, run this and open { $address } in your browser:

error-no-npm = Building the site needs npm, to download Pyodide. Install Node.js, which comes with npm, and try again.
error-download = npm could not download Pyodide { $version } ({ $cause }). Check your connection and npm's settings, and try again.
error-integrity = What npm downloaded is not the real Pyodide { $version }, so it was not used. Check which registry npm uses, and try again.
error-pip = pip could not download JupyterLite and its libraries ({ $cause }). Check your connection and pip's settings, and try again.
error-lite = JupyterLite could not be built ({ $cause }).
error-unread = { $file } could not be read ({ $cause }).
error-notebooks-folder = { $folder } is not a folder. After --notebooks, name the folder that holds your notebooks, or nothing for ours.
    .empty = There is no notebook in { $folder }.
    .big = { $folder } holds more than { $files } files or { $megabytes } MB, which is the limit. Put what you want to publish in a folder of its own.
error-no-name = The folder's name is empty. Say where to build the site: pasoapaso site DIR
error-not-folder = { $folder } is a file, not a folder. Choose another name.
error-in-the-way = { $file } is not ours, or someone has edited it, so nothing was changed. Move it, or choose another folder.
error-site-folder = The site could not be written to { $folder } ({ $cause }).

# The page

loading = Loading
    .download = Getting the game out of its box…
    .start = Setting the table…
lite = Notebooks that run in your browser, with nothing to install.
    .limits = Fetching Python… Your changes stay in this browser. The experiments panel and its charts need Python on a computer.
failed = The app could not load. Check your connection and try again.
    .retry = Try again
old-browser = This browser cannot run the app. Update it, or try another one.
from-file = This page does not work when opened as a file. Put its folder on a website, or run this inside the folder and open { $address } in your browser:
no-script = This app needs JavaScript. Turn it on in your browser and reload the page.
offline-ready = Now it works offline too.
updated = There is a new version. Your game will be kept.
    .now = Update
    .later = Later
licences = This site includes other people's software. These are its licences.
