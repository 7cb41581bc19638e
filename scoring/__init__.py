"""Text in, score and evidence out. Nothing here knows of Django.

`scoring.grader` is the interface and is light to import. `scoring.default`
implements it and brings in torch, so the web process never imports it.
"""
