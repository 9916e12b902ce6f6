about: One try at any interaction.
takes: {job: interaction}
needs: can_do(job)
steps:
  - perform job
