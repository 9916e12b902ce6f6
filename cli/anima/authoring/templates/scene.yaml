# Something that several characters act out together. They must all be members of one population.
cast: [${persona}]          # add the other personas; the first one calls them
at: minoc_inn               # where they gather
hours: [20:00, 22:00]       # when it may begin; it plays once a day
steps:                      # each starts with one of the cast, or with everyone
  - ${persona}: say "Shall we stretch our legs?"
  - everyone: travel together to minoc_bank
