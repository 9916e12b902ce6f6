# The better a bard is, the further away the target can be. The distances here are those of a beginner.
talents:
  peacemaking:
    effect: calm
    reach: 9
    waits: [5s, 10s]
    instrument: instrument
    plays: musicianship
    easier_by: 10
    messages:
      {prompt: whom_to_calm, which_instrument: which_instrument, done: calmed, failed: not_calmed,
       played_poorly: played_poorly, pointless: cannot_be_calmed, too_soon: skill_too_soon}
  discordance:
    effect: weaken
    reach: 9
    waits: [8s, 5s]
    instrument: instrument
    plays: musicianship
    easier_by: 10
    messages:
      {prompt: whom_to_weaken, which_instrument: which_instrument, done: weakened, failed: not_weakened,
       played_poorly: played_poorly, pointless: cannot_be_weakened, too_soon: skill_too_soon}
  provocation:
    effect: provoke
    reach: 9
    waits: [10s, 10s]
    instrument: instrument
    plays: musicianship
    easier_by: 5
    messages:
      {prompt: whom_to_provoke, which_instrument: which_instrument, done: provoked, failed: not_provoked,
       played_poorly: played_poorly, pointless: cannot_be_provoked, too_soon: skill_too_soon}
  meditation:
    effect: trance
    waits: [10s, 10s]
    messages: {done: in_a_trance, failed: cannot_focus, pointless: at_peace, too_soon: skill_too_soon}
  begging:
    effect: beg
    reach: 2
    takes: 2s
    waits: [10s, 10s]
    messages: {prompt: whom_to_beg, done: given_alms, failed: refused_alms, pointless: cannot_beg, too_soon: skill_too_soon}
