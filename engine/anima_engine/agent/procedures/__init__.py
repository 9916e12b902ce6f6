"""Layer 1b, procedures: the interpreter, and the verbs that an author's steps are made of."""
