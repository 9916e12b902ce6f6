about: Tries an interaction once.
takes: {job: interaction}
needs: lacking(job) == ""
steps:
  - perform job
