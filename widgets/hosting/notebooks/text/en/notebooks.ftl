answers = Answers
dead-link = Its link to { $link } will not work, because that is not a notebook that exists. Only notebooks are served.

error-copy = The notebooks could not be copied to { $folder } ({ $cause }).
error-not-notebook = This is not a Jupyter notebook. Choose an .ipynb file that was saved by Jupyter.
    .cut-off = This notebook cannot be read. It may be cut off, or mistyped in a text editor.
    .damaged = This notebook is damaged: { $cause }
error-language = This notebook is written in { $language }, and only Python can be run here.
error-too-many = Its links lead to more than { $most } notebooks, which is the limit.
error-cell = Cell { $number }, which begins { $start }, fails with { $cause }
    .slow = Cell { $number }, which begins { $start }, was still running after { $cause } seconds, which is the limit.
    .dead = Python stopped all of a sudden in cell { $number }, which begins { $start }.
