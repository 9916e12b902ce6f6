about: One try at any interaction.
takes: {job: interaction}
needs: lacking(job) == ""
steps:
  - perform job
