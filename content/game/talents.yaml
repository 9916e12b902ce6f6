# The better a bard is, the further away the target can be. The distances here are those of a beginner.
interactions:
  peacemaking:
    use: peacemaking
    on: animal
    within: 9
    effects: {state: calm}
    waits: [5s, 10s]
    instrument: instrument
    plays: musicianship
    easier_by: 10
    messages:
      {prompt: whom_to_calm, which_instrument: which_instrument, done: calmed, missed: not_calmed, played_poorly: played_poorly,
       pointless: cannot_be_calmed, wrong_target: cannot_be_calmed, too_soon: skill_too_soon}
  discordance:
    use: discordance
    on: animal
    within: 9
    effects: {state: weakened}
    waits: [8s, 5s]
    instrument: instrument
    plays: musicianship
    easier_by: 10
    messages:
      {prompt: whom_to_weaken, which_instrument: which_instrument, done: weakened, missed: not_weakened, played_poorly: played_poorly,
       pointless: cannot_be_weakened, wrong_target: cannot_be_weakened, too_soon: skill_too_soon}
  provocation:
    use: provocation
    on: animal
    within: 9
    effects: {state: provoked}
    waits: [10s, 10s]
    instrument: instrument
    plays: musicianship
    easier_by: 5
    messages:
      {prompt: whom_to_provoke, which_instrument: which_instrument, done: provoked, missed: not_provoked, played_poorly: played_poorly,
       pointless: cannot_be_provoked, wrong_target: cannot_be_provoked, too_soon: skill_too_soon}
  meditation:
    use: meditation
    effects: {state: trance}
    waits: [10s, 10s]
    messages: {done: in_a_trance, missed: cannot_focus, pointless: at_peace, too_soon: skill_too_soon}
  begging:
    use: begging
    on: anyone
    within: 2
    takes: 2s
    check: [0, 100]
    effects: {alms: true}
    waits: [10s, 10s]
    messages:
      {prompt: whom_to_beg, done: given_alms, missed: refused_alms, pointless: cannot_beg, wrong_target: cannot_beg,
       too_soon: skill_too_soon}

items:
  lute: {graphics: [0xEB3], weight: 5, uses: [350, 450], groups: [instrument]}
  drums: {graphics: [0xE9C], weight: 4, uses: [350, 450], groups: [instrument]}
  tambourine: {graphics: [0xE9E, 0xE9D], uses: [350, 450], groups: [instrument]}
  lap_harp: {graphics: [0xEB2], weight: 10, uses: [350, 450], groups: [instrument]}
  harp: {graphics: [0xEB1], weight: 35, uses: [350, 450], groups: [instrument]}

messages:
  skill_too_soon: {numbers: [500118], texts: [to use another skill]}
  which_instrument: {numbers: [500617]}
  played_poorly: {numbers: [500612], texts: [you play poorly]}
  whom_to_calm: {numbers: [1049525]}
  calmed: {numbers: [1049532]}
  not_calmed: {numbers: [1049531]}
  cannot_be_calmed: {numbers: [1049527, 1049528, 1049526]}
  whom_to_weaken: {numbers: [1049541]}
  weakened: {numbers: [1049539]}
  not_weakened: {numbers: [1049540]}
  cannot_be_weakened: {numbers: [1049537, 1049535]}
  whom_to_provoke: {numbers: [501587, 1008085]}
  provoked: {numbers: [501602]}
  not_provoked: {numbers: [501599]}
  cannot_be_provoked: {numbers: [501589, 501590, 1049446, 1049450, 501593]}
  in_a_trance: {numbers: [501851]}
  cannot_focus: {numbers: [501850, 500135, 501845]}
  at_peace: {numbers: [501846]}
  whom_to_beg: {numbers: [500397]}
  given_alms: {numbers: [500405]}
  refused_alms: {numbers: [500404, 500406, 500407]}
  cannot_beg: {numbers: [500399, 500398, 500401, 500402]}
