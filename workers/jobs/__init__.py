"""One module for each kind of job. `table` lists them."""
