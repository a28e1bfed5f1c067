# The command

downloading = Downloading Pyodide, which runs Python in a browser. This is only needed once.
compiling = Getting the app ready to start quickly…
uncompiled = Node.js is missing or could not run Pyodide. The site will work, but it will take longer to start.
built = The site is ready in { $folder } ({ NUMBER($megabytes, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB).
    .try = To try it, run this and open { $address } in your browser:

error-no-npm = Building the site needs npm, to download Pyodide. Install Node.js, which comes with npm, and try again.
error-download = npm could not download Pyodide { $version } ({ $cause }). Check your connection and npm's settings, and try again.
error-integrity = What npm downloaded is not the real Pyodide { $version }, so it was not used. Check which registry npm uses, and try again.
error-no-name = The folder's name is empty. Say where to build the site: pasoapaso site DIR
error-not-folder = { $folder } is a file, not a folder. Choose another name.
error-in-the-way = { $file } is not ours, or someone has edited it, so nothing was changed. Move it, or choose another folder.
error-site-folder = The site could not be written to { $folder } ({ $cause }).

# The page

loading = Loading
    .download = Getting the game out of its box…
    .start = Setting the table…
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
