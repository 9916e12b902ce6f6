interactions:
  tame:
    use: animal_taming
    on: animal
    within: 3
    takes: 10500ms
    effect: tame
    messages:
      {prompt: 502789, begun: 1010597, done: tamed, missed: 502798, too_hard: 502806, wrong_target: cannot_be_tamed,
       moved_away: 502795, no_room: 1049611, too_soon: skill_too_soon}
