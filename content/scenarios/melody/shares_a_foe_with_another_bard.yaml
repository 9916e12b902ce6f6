about: Another bard calms the mongbat too. Told that it is calm already, Melody stops playing and strikes it.
persona: melody
given:
  seasoned: true
  worn: [katana]
  skills: {provocation: 0, musicianship: 100, peacemaking: 100}
  nearby: [mongbat]
others:
  - {persona: melody, name: Harmony}
faults: {lag: 500ms}
lasts: 1m
expect:
  sometime: ended(calm, 'succeeded') > 0 && run.gold_earned > 0
  always: ended(calm, 'failed') == 0
