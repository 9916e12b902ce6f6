"""The agents of a run, with the wire on either side. They do no I/O, so live play and replay share them."""
